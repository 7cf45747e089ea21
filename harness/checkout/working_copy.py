"""A user's own checkout: which commit it is at, and whether it differs from it."""

from dataclasses import dataclass
from pathlib import Path

from harness.checkout.git import GitError, git_as_configured
from harness.model.subject import Subject
from harness.system.errors import SetupError
from harness.system.files import digest_file

NOT_A_FILE = "not a file"


@dataclass(frozen=True)
class WorkingCopy:
    folder: Path
    commit: str
    dirty: bool
    # Path -> a hash of its content, uncommitted work included.
    files: dict[str, str]


def inspect_working_copy(folder: Path, subject: Subject) -> WorkingCopy:
    folder = folder.expanduser().resolve()
    if not (folder / ".git").exists():
        problem = "is not the top folder of a git checkout" if folder.is_dir() else "is not a folder"
        raise SetupError(
            f"{folder} {problem}, so its commit is unknown. "
            f"Point --ga or GA_CHECKOUT at a clone of {subject.name}."
        )
    try:
        commit = git_as_configured(folder, "rev-parse", "--verify", "HEAD")
        staged = git_as_configured(folder, "ls-files", "--stage", "-z").split("\0")
        status = git_as_configured(
            folder, "status", "--porcelain", "-z", "--no-renames", "--untracked-files=all"
        ).split("\0")
    except GitError as error:
        raise SetupError(f"Cannot read the checkout {folder}: {error}.") from None
    files = {path: facts.split()[1] for facts, _, path in (line.partition("\t") for line in staged) if path}
    changed = [line[3:] for line in status if line and (line[:2] != "??" or subject.matters(line[3:]))]
    for path in changed:
        files[path] = digest_file(folder / path) if (folder / path).is_file() else NOT_A_FILE
    return WorkingCopy(folder, commit, bool(changed), files)
