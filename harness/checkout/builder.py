"""Turns a choice of GA into a Build, building only content that has not been built."""

import functools
import json
import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from harness.checkout.assemblies import assemblies_digest, folder_digest, hosts_in_checkout, hosts_in_folder
from harness.checkout.build import run_build
from harness.checkout.choice import GaChoice
from harness.checkout.content import content_key
from harness.checkout.pin import PIN
from harness.checkout.repository import Repository, open_repository
from harness.checkout.staleness import stale_programs
from harness.checkout.working_copy import WorkingCopy, inspect_working_copy
from harness.model.build import Build
from harness.model.subject import Subject
from harness.system import cache
from harness.system.cache import Entry
from harness.system.errors import BuildError, MissingHostError, SetupError
from harness.system.files import digest, remove_tree, write_atomically
from harness.system.progress import warn
from harness.system.sdk import RUNTIME, Dotnet, find_dotnet

_HOW_TO_BUILD = "give the command that you build it with (--build or GA_BUILD_COMMAND)"
_MANIFEST = "build.json"


class Builder(ExitStack):
    """A context manager: the clone stays safe from the cache's trimming until it ends."""

    def __init__(self, choice: GaChoice, subject: Subject) -> None:
        super().__init__()
        self.choice = choice
        self.subject = subject
        self.builds_made = 0
        self._failures: dict[str, BuildError] = {}
        self.key_of = functools.cache(self._key_of)

    @functools.cached_property
    def dotnet(self) -> Dotnet:
        return find_dotnet()

    @functools.cached_property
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

    def _key_of(self, commit: str) -> str:
        return self._key(self.repository.files(commit))

    def has_built(self, commit: str) -> bool:
        return (Entry("builds", self.key_of(commit)).folder / _MANIFEST).exists()

    @contextmanager
    def revision(self, commit: str) -> Iterator[Build]:
        key = self.key_of(commit)
        if key in self._failures:
            raise self._failures[key]
        entry = Entry("builds", key)
        with entry.held(commit) as folder:
            with entry.locked():
                hosts = self._cached_hosts(folder) or self._build_revision(commit, key, folder)
            allowed = self.choice.allow_missing_hosts
            # A run that went without a program must not be reused where that is an error.
            run_key = digest(key, "in part") if allowed and self._missing(hosts) else key
            description = self._describe(hosts, True)
            self._warn_of_missing(hosts)
            with Entry("stores", key).held(commit) as store:
                tree, files = folder / "tree", self.repository.files(commit)
                yield Build(
                    commit, False, tree, hosts, self.dotnet, store, description, run_key, allowed, files=files
                )

    @contextmanager
    def working_copy(self, folder: Path) -> Iterator[Build]:
        choice, copy = self.choice, inspect_working_copy(folder, self.subject)
        entry = Entry("builds", digest(str(copy.folder)))
        with entry.held(str(copy.folder)) as notes:
            hosts = self._build_in_place(copy, entry) if choice.build else self._hosts_of(copy.folder)
            stale = stale_programs(copy, hosts, self.subject, notes / "sources.json")
        if not hosts:
            where = choice.assemblies or f"the bin folders of {copy.folder}"
            raise MissingHostError(
                f"Found no {self._host_files()} in {where}. Build {self.subject.name} first, name the folder "
                f"with --assemblies, or {_HOW_TO_BUILD}. {self.subject.describe_programs()}"
            )
        self._warn_of_missing(hosts)
        description = self._describe(hosts, bool(choice.build))
        if stale and choice.allow_stale:
            description["stale"] = " ".join([*stale.values(), "The answers may not be this commit's."])
            warn(description["stale"])
        advice = "Have the build command build it" if choice.build else "Build it again"
        refusals = {
            program: f"{reason} {advice}, or pass --allow-stale."
            for program, reason in stale.items()
            if not choice.allow_stale
        }
        # What a companion once stored must not spare it its refusal.
        key = assemblies_digest(hosts, self.subject)
        refused = [program for program in refusals if program in self.subject.companions]
        with Entry("stores", digest(key, *refused) if refused else key).held(copy.commit) as store:
            yield Build(
                copy.commit,
                copy.dirty,
                copy.folder,
                hosts,
                self.dotnet,
                store,
                description,
                allows_missing=choice.allow_missing_hosts,
                stale=refusals,
                files=copy.files,
            )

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
        with suppress(OSError, ValueError, LookupError, TypeError):
            manifest = json.loads((folder / _MANIFEST).read_bytes())
            hosts = {host: folder / path for host, path in manifest["hosts"].items()}
            if manifest["digest"] == folder_digest(folder / "tree") and all(map(Path.is_dir, hosts.values())):
                return hosts
        if (folder / _MANIFEST).exists():
            warn("A cached build is damaged; building it again.")
        return None

    def _build_revision(self, commit: str, key: str, folder: Path) -> dict[str, Path]:
        tree, log = folder / "tree", folder / "build.log"
        (folder / _MANIFEST).unlink(missing_ok=True)
        remove_tree(tree)
        try:
            self.repository.check_out(commit, tree)
            self._run(tree, log, commit[:8])
            if not (hosts := hosts_in_checkout(tree, self.subject)):
                raise BuildError(
                    f"The build of {commit[:8]} left no {self._host_files()} in a bin folder. "
                    f"{self.subject.describe_programs()} Log: {log}"
                )
        except BaseException as error:
            if isinstance(error, BuildError):
                self._failures[key] = error  # For this process only: the cause may be the network's.
            remove_tree(tree)
            raise
        _prune(tree, {path for path in self.repository.files(commit) if self.subject.matters(path)}, hosts)
        # Written last: an entry without it is an unfinished build.
        relative = {host: path.relative_to(folder).as_posix() for host, path in hosts.items()}
        write_atomically(folder / _MANIFEST, json.dumps({"hosts": relative, "digest": folder_digest(tree)}))
        cache.trim()
        return hosts

    def _build_in_place(self, copy: WorkingCopy, entry: Entry) -> dict[str, Path]:
        key = self._key(copy.files)

        def stamp_of(hosts: Mapping[str, Path]) -> bytes:
            return digest(key, *(folder_digest(hosts[host]) for host in sorted(hosts))).encode()

        with entry.locked() as folder:
            stamp = folder / "built.txt"
            hosts = self._hosts_of(copy.folder)
            if not stamp.exists() or stamp.read_bytes() != stamp_of(hosts):
                stamp.unlink(missing_ok=True)
                self._run(copy.folder, folder / "build.log", str(copy.folder))
                hosts = self._hosts_of(copy.folder)
                write_atomically(stamp, stamp_of(hosts))
        return hosts

    def _hosts_of(self, checkout: Path) -> dict[str, Path]:
        if self.choice.assemblies:
            return hosts_in_folder(
                self.choice.assemblies.expanduser().resolve(), self.subject, self.choice.allow_missing_hosts
            )
        return hosts_in_checkout(checkout, self.subject)

    def _host_files(self) -> str:
        return " or ".join(f"{host}.dll" for host in self.subject.hosts)

    def _missing(self, hosts: Mapping[str, Path]) -> list[str]:
        return [program for program in self.subject.programs if program not in hosts]

    def _warn_of_missing(self, hosts: Mapping[str, Path]) -> None:
        for program in self._missing(hosts) if self.choice.allow_missing_hosts else ():
            warn(f"This build has no {program}.dll; the probes that need it are `absent`.")

    def _describe(self, hosts: Mapping[str, Path], built_here: bool) -> dict[str, str]:
        """Never the command itself: a header is committed, and a command is private to its machine."""
        made_by = "built by the user's command" if built_here else "built beforehand, outside the harness"
        note = {"note": self.choice.build_note} if self.choice.build_note else {}
        host = next(program for program in self.subject.programs if program in hosts)
        runtime = self.dotnet.frameworks_for(hosts[host], host)[RUNTIME]
        return {"made_by": made_by, "runtime": f".NET {runtime}", **note}


def _prune(tree: Path, kept: set[str], hosts: Mapping[str, Path]) -> None:
    """Leaves what the content key covers, so that the entry serves every commit with that key."""
    remove_tree(tree / ".git")
    for folder, subfolders, names in os.walk(tree):
        here = Path(folder)
        subfolders[:] = [name for name in subfolders if here / name not in hosts.values()]
        for name in names:
            if (here / name).relative_to(tree).as_posix() not in kept:
                (here / name).unlink()
