"""Where revisions come from: a local repository, read in place, or a cached clone of a remote one."""

import re
import shutil
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.parse import urlparse

from harness.checkout.git import GitError, clone_without_blobs, git, without_credentials
from harness.checkout.pin import PIN, read_pin
from harness.model.subject import CODE_SUFFIXES, DATA_SUFFIXES
from harness.system.cache import Entry
from harness.system.errors import SetupError
from harness.system.files import digest, remove_tree
from harness.system.locations import PIN_FILE
from harness.system.processes import reaped
from harness.system.progress import progress_bar, warn

_HASH = re.compile(r"[0-9a-f]{7,40}")
_BRANCHES_AND_TAGS = ("+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*")


class Repository:
    """A repository on this machine. It is only ever read."""

    def __init__(self, folder: Path, name: str) -> None:
        self.folder = folder
        self.name = name

    def resolve(self, revision: str, pin_file: Path = PIN_FILE) -> str:
        wanted = read_pin(pin_file) if revision == PIN else revision.strip()
        if not wanted or wanted.startswith("-"):
            raise SetupError(f"{revision!r} is not a revision: name a commit, a branch, a tag or `pin`.")
        self._bring(wanted)
        if commit := self._commit(wanted):
            return commit
        what = (
            f"the pinned commit {wanted}" if revision == PIN else f"a commit, branch or tag named {wanted!r}"
        )
        raise SetupError(f"{self.name} does not have {what}. Name another with --ref, or another --repo.")

    def files(self, commit: str) -> dict[str, str]:
        """Path -> git's hash of its content."""
        records = (
            record.partition("\t") for record in git(self.folder, "ls-tree", "-rz", commit).split("\0")
        )
        return {path: facts.split()[2] for facts, _, path in records if path}

    def line_between(self, start: str, end: str) -> list[str]:
        """The commits from `start` to `end`, oldest first, along first parents where there is a choice."""
        listing = git(self.folder, "rev-list", "--parents", "--ancestry-path", f"{start}..{end}")
        parents = {commit: rest for commit, *rest in map(str.split, listing.splitlines())}
        if start != end and not parents:
            raise SetupError(
                f"{start[:8]} is not an ancestor of {end[:8]}. The older revision must come first."
            )
        line = [end]
        while line[-1] != start:
            line.append(next(parent for parent in parents[line[-1]] if parent == start or parent in parents))
        return line[::-1]

    def subject_line(self, commit: str) -> str:
        return git(self.folder, "log", "-1", "--no-show-signature", "--format=%cs %s", commit)

    def check_out(self, commit: str, tree: Path) -> None:
        """Makes `tree` a checkout of its own that borrows this repository's objects."""
        self._bring_files(commit)
        common = (self.folder / git(self.folder, "rev-parse", "--git-common-dir")).resolve()
        tree.mkdir(parents=True)
        hashes = git(self.folder, "rev-parse", "--show-object-format")
        git(tree, "init", "--quiet", "--template=", f"--object-format={hashes}")
        alternates = tree / ".git" / "objects" / "info" / "alternates"
        alternates.write_bytes((common / "objects").as_posix().encode() + b"\n")
        if (common / "shallow").exists():
            shutil.copy(common / "shallow", tree / ".git")
        git(tree, "config", "core.autocrlf", "false")
        git(tree, "update-ref", "--no-deref", "HEAD", commit)
        git(tree, "read-tree", commit)
        if missing := self._missing_paths(commit):
            git(tree, "update-index", "--skip-worktree", "-z", "--stdin", given="\0".join(missing))
        git(tree, "checkout-index", "--all", "-u")

    def _missing_paths(self, commit: str) -> list[str]:
        blobs = self._missing_blobs(commit)
        missing = [path for path, blob in self.files(commit).items() if blob in blobs]
        if needed := [path for path in missing if path.endswith(CODE_SUFFIXES + DATA_SUFFIXES)]:
            raise SetupError(
                f"{self.name} lacks the content of {needed[0]} at {commit[:8]}. Use a fuller --repo."
            )
        if missing:
            warn(
                f"{self.name} lacks {len(missing)} file(s) of {commit[:8]}, none a source; they are left out."
            )
        return missing

    def _missing_blobs(self, commit: str) -> set[str]:
        listing = git(self.folder, "rev-list", "--objects", "--missing=print", "--no-walk", commit)
        return {line[1:] for line in listing.splitlines() if line.startswith("?")}

    def _commit(self, revision: str) -> str | None:
        with suppress(GitError):
            return git(
                self.folder, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}"
            )
        return None

    def _bring(self, revision: str) -> None:
        """Makes sure that `revision` is here and current."""

    def _bring_files(self, commit: str) -> None:
        """Makes sure that the commit's file contents are here."""


class Clone(Repository):
    """A bare clone in the cache, without history's blobs. A commit's are fetched when it is checked out."""

    def __init__(self, url: str, resources: ExitStack) -> None:
        self._entry = Entry("clones", digest(url))
        name = without_credentials(url)
        super().__init__(resources.enter_context(self._entry.held(name)) / "git", name)
        self._is_current = False
        with self._entry.locked() as folder:
            if not self._is_whole():
                self._clone(url, folder)

    def _is_whole(self) -> bool:
        with suppress(GitError):
            git(self.folder, "--git-dir=.", "config", "remote.origin.url")
            return bool(git(self.folder, "--git-dir=.", "for-each-ref", "--count=1"))
        return False

    def _clone(self, url: str, folder: Path) -> None:
        leftovers = [path for path in folder.iterdir() if path.is_dir()]
        if leftovers:
            warn(f"The cached clone of {self.name} was half-finished or damaged; cloning again.")
        for path in leftovers:
            remove_tree(path)
        partial = folder / f"partial-{uuid.uuid4().hex[:8]}"
        with self._reaching(), reaped() as environment:
            clone_without_blobs(url, partial, environment)
        partial.rename(self.folder)
        self._is_current = True

    def _bring(self, revision: str) -> None:
        if _HASH.fullmatch(revision) and self._commit(revision):
            return  # A hash cannot have moved, so this works offline.
        if not self._is_current:
            with self._reaching():
                self._fetch("--prune", *_BRANCHES_AND_TAGS)
            self._is_current = True
        if other_ref := re.match(r"(?:refs/)?((?:pull|merge-requests)/\d+/\w+)", revision):
            ref = f"refs/{other_ref[1]}"
            git(self.folder, "update-ref", "-d", ref)  # Never fall back on where it pointed last time.
            with suppress(GitError):
                self._fetch(f"+{ref}:{ref}")

    def _bring_files(self, commit: str) -> None:
        if blobs := self._missing_blobs(commit):
            wanted = "\n".join(sorted(blobs)) + "\n"
            with self._reaching():
                self._fetch("--no-tags", "--filter=blob:none", "--stdin", given=wanted)

    def _fetch(self, *arguments: str, given: str = "") -> None:
        options = ("-c", "fetch.negotiationAlgorithm=noop") if given else ()
        with self._entry.locked(), reaped() as environment, progress_bar(f"Fetching from {self.name}"):
            for stale in self.folder.rglob("*.lock"):
                stale.unlink()  # Left by a git that was killed: we hold the only right to write.
            command = (*options, "fetch", "--quiet", "origin", *arguments)
            git(self.folder, *command, given=given, environment=environment)

    @contextmanager
    def _reaching(self) -> Iterator[None]:
        try:
            yield
        except GitError as error:
            raise SetupError(
                f"Cannot fetch from {self.name}: {error}. Check the address and the network, or give --repo "
                "a local clone. `ga-conformance cache clear` discards a damaged cached one."
            ) from None


def open_repository(location: str, resources: ExitStack) -> Repository:
    if location.startswith("-"):
        raise SetupError(f"{location!r} is not a repository: give --repo a URL or a path.")
    if location.startswith("file://"):
        from urllib.request import url2pathname

        location = url2pathname(urlparse(location).path)
    elif re.match(r"[\w+.-]+://|[\w.-]+@[\w.-]+:", location):
        return Clone(location, resources)
    folder = Path(location).expanduser().resolve()
    try:
        inside = git(folder, "rev-parse", "--show-prefix")
    except GitError as error:
        raise SetupError(f"{folder} is not a git repository: {error}.") from None
    if inside:
        raise SetupError(f"{folder} is not the top folder of a git repository.")
    return Repository(folder, str(folder))
