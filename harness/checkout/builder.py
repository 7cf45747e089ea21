"""Turns a choice of GA into a Build, building only content that has not been built."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from pathlib import Path

from harness.checkout.assemblies import assemblies_digest, hosts_in_checkout, hosts_in_folder, newer_source
from harness.checkout.build import run_build
from harness.checkout.choice import GaChoice
from harness.checkout.content import content_key
from harness.checkout.pin import PIN
from harness.checkout.repository import Repository, open_repository
from harness.checkout.working_copy import WorkingCopy, inspect_working_copy
from harness.model.build import Build
from harness.model.subject import Subject
from harness.system import cache
from harness.system.cache import Entry
from harness.system.errors import BuildError, SetupError
from harness.system.files import digest, remove_tree, write_atomically
from harness.system.progress import warn
from harness.system.sdk import Dotnet, find_dotnet

_HOW_TO_BUILD = "give the command that you build it with (--build or GA_BUILD_COMMAND)"


class Builder(ExitStack):
    """A context manager: the clone stays safe from the cache's trimming until it ends."""

    def __init__(self, choice: GaChoice, subject: Subject) -> None:
        super().__init__()
        self.choice = choice
        self.subject = subject
        self.builds_made = 0
        self._failures: dict[str, BuildError] = {}
        self._keys: dict[str, str] = {}

    @cached_property
    def dotnet(self) -> Dotnet:
        return find_dotnet()

    @cached_property
    def repository(self) -> Repository:
        """--repo, else the user's checkout, else the subject's home."""
        self._command()  # Without one, a clone would be wasted.
        return open_repository(self.choice.repo or str(self.choice.checkout or self.subject.repository), self)

    @contextmanager
    def chosen(self) -> Iterator[Build]:
        choice = self.choice
        if choice.checkout and (choice.ref is not None or choice.repo is not None):
            raise SetupError(
                "Give --ga or --ref, not both. To build a commit of your clone, name it with --repo."
            )
        if choice.assemblies and not choice.checkout:
            raise SetupError("--assemblies needs --ga: the checkout says which commit they were built from.")
        if choice.checkout:
            with self.working_copy(choice.checkout) as build:
                yield build
        else:
            with self.revision(self.resolve(PIN if choice.ref is None else choice.ref)) as build:
                yield build

    def resolve(self, ref: str) -> str:
        """The commit of a revision; `pin` names the pinned one."""
        return self.repository.resolve(ref, self.choice.pin_file)

    def key_of(self, commit: str) -> str:
        if commit not in self._keys:
            self._keys[commit] = self._key(self.repository.files(commit))
        return self._keys[commit]

    def has_built(self, commit: str) -> bool:
        return self._cached_hosts(Entry("builds", self.key_of(commit)).folder) is not None

    @contextmanager
    def revision(self, commit: str) -> Iterator[Build]:
        key = self.key_of(commit)
        if key in self._failures:
            raise self._failures[key]
        entry = Entry("builds", key)
        with entry.held(commit) as folder:
            with entry.locked():
                hosts = self._cached_hosts(folder) or self._build_revision(commit, key, folder)
            with self._store(key, commit) as store:
                yield Build(
                    commit, False, folder / "tree", hosts, self.dotnet, store, self._describe(True), key
                )

    @contextmanager
    def working_copy(self, folder: Path) -> Iterator[Build]:
        copy = inspect_working_copy(folder, self.subject)
        hosts = self._build_in_place(copy) if self.choice.build else self._hosts_of(copy.folder)
        if not hosts:
            where = self.choice.assemblies or f"the bin folders of {copy.folder}"
            raise SetupError(
                f"Found no {self._host_files()} in {where}. Build {self.subject.name} first, name the folder "
                f"with --assemblies, or {_HOW_TO_BUILD}."
            )
        self._warn_of_missing(hosts)
        description = self._describe(bool(self.choice.build))
        if not self.choice.build and (source := newer_source(copy.folder, copy.files, hosts, self.subject)):
            description["stale"] = f"They are older than {source}, so they may not be this commit's."
            warn(f"The assemblies are older than {source}, so they may not be this commit's. Build again.")
        with self._store(assemblies_digest(hosts, self.subject), copy.commit) as store:
            yield Build(copy.commit, copy.dirty, copy.folder, hosts, self.dotnet, store, description)

    def _command(self) -> str:
        if not (self.choice.build or "").strip():
            raise SetupError(
                f"A revision has to be built, and there is no default way to build {self.subject.name}: "
                f"{_HOW_TO_BUILD}."
            )
        return str(self.choice.build)

    def _key(self, files: Mapping[str, str]) -> str:
        return content_key(files, self.subject, self._command(), self.dotnet.require_sdk())

    def _run(self, checkout: Path, log: Path, revision: str) -> None:
        self.builds_made += 1
        run_build(self._command(), checkout, log, self.dotnet, self.choice.build_timeout, revision)

    def _cached_hosts(self, folder: Path) -> dict[str, Path] | None:
        with suppress(OSError, ValueError):
            hosts = {
                host: folder / path for host, path in json.loads((folder / "hosts.json").read_bytes()).items()
            }
            if all((path / f"{host}.dll").is_file() for host, path in hosts.items()):
                return hosts
        return None

    def _build_revision(self, commit: str, key: str, folder: Path) -> dict[str, Path]:
        tree, log = folder / "tree", folder / "build.log"
        (folder / "hosts.json").unlink(missing_ok=True)
        remove_tree(tree)
        try:
            self.repository.check_out(commit, tree)
            self._run(tree, log, commit[:8])
            if not (hosts := hosts_in_checkout(tree, self.subject)):
                raise BuildError(
                    f"The build of {commit[:8]} left no {self._host_files()} in a bin folder. Log: {log}"
                )
        except BaseException as error:
            if isinstance(error, BuildError):
                self._failures[key] = error  # For this process only: the cause may be the network's.
            remove_tree(tree)
            raise
        self._warn_of_missing(hosts)
        _prune(tree, {path for path in self.repository.files(commit) if self.subject.matters(path)}, hosts)
        # Written last: an entry without it is an unfinished build.
        relative = {host: path.relative_to(folder).as_posix() for host, path in hosts.items()}
        write_atomically(folder / "hosts.json", json.dumps(relative))
        cache.trim()
        return hosts

    def _build_in_place(self, copy: WorkingCopy) -> dict[str, Path]:
        key = self._key(copy.files)
        entry = Entry("builds", digest(str(copy.folder)))
        with entry.held(str(copy.folder)) as folder, entry.locked():
            stamp = folder / "built.txt"
            hosts = self._hosts_of(copy.folder)
            if not stamp.exists() or stamp.read_text() != key + assemblies_digest(hosts, self.subject):
                stamp.unlink(missing_ok=True)
                self._run(copy.folder, folder / "build.log", str(copy.folder))
                hosts = self._hosts_of(copy.folder)
                write_atomically(stamp, key + assemblies_digest(hosts, self.subject))
        return hosts

    def _hosts_of(self, checkout: Path) -> dict[str, Path]:
        if self.choice.assemblies:
            return hosts_in_folder(self.choice.assemblies.expanduser().resolve(), self.subject)
        return hosts_in_checkout(checkout, self.subject)

    def _host_files(self) -> str:
        return " or ".join(f"{host}.dll" for host in self.subject.hosts)

    def _warn_of_missing(self, hosts: Mapping[str, Path]) -> None:
        for host in self.subject.hosts:
            if host not in hosts:
                warn(f"This build has no {host}.dll; the probes that need it are `absent`.")

    def _describe(self, built_here: bool) -> dict[str, str]:
        """Never the command itself: a header is committed, and a command is private to its machine."""
        made_by = "built by the user's command" if built_here else "built beforehand, outside the harness"
        note = {"note": self.choice.build_note} if self.choice.build_note else {}
        return {"made_by": made_by, "runtime": f".NET {self.dotnet.runtime}", **note}

    @contextmanager
    def _store(self, key: str, commit: str) -> Iterator[Path]:
        with Entry("stores", key).held(commit) as folder:
            yield folder


def _prune(tree: Path, kept: set[str], hosts: Mapping[str, Path]) -> None:
    """Leaves what the content key covers, so that the entry serves every commit with that key."""
    remove_tree(tree / ".git")
    for folder, subfolders, names in os.walk(tree):
        here = Path(folder)
        subfolders[:] = [name for name in subfolders if here / name not in hosts.values()]
        for name in names:
            if (here / name).relative_to(tree).as_posix() not in kept:
                (here / name).unlink()
