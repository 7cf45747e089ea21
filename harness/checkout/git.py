"""GitPython, with errors that name the cause."""

import os
import re
import shutil
import tempfile
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from harness.system.errors import HarnessError, SetupError
from harness.system.progress import progress_bar

_ENVIRONMENT = {
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_OPTIONAL_LOCKS": "0",  # `git status` must not write to a user's checkout.
    "GIT_LFS_SKIP_SMUDGE": "1",
}
# A hook or an alias leaves these behind, and they would point git at another repository.
_REDIRECTING = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY")
# The settings that say how to reach a repository, and whom to trust.
_KEPT = re.compile(
    r"(credential|https?|url|ssh)\..*|protocol\.(.*\.)?allow|core\.(sshcommand|askpass|gitproxy)|safe\.directory"
)


class GitError(SetupError):
    """git refused. The message is git's own first complaint."""


def require_git() -> None:
    if shutil.which("git") is None:
        raise SetupError("git was not found. Install it and put it on PATH.")


def without_credentials(text: str) -> str:
    return re.sub(r"(?<=://)[^/@\s]+@", "", text)


def _failure(errors: str) -> HarnessError:
    if "No space left on device" in errors:
        return HarnessError("The disk is full. Make room; `ga-conformance cache clear` may help.")
    lines = [line.strip() for line in errors.splitlines() if line.strip()]
    worst = [line for line in lines if line.startswith(("fatal:", "error:"))] or lines or ["git failed"]
    return GitError(without_credentials(worst[0].removeprefix("fatal:").removeprefix("error:").strip(" .")))


def git(folder: Path, *arguments: str, given: str = "", environment: Mapping[str, str] | None = None) -> str:
    """Under none of the user's settings, but for credentials and proxies."""
    return git_as_configured(
        folder, *arguments, given=given, environment=_isolated() | dict(environment or {})
    )


def _isolated() -> dict[str, str]:
    kept = _kept_settings(tuple(sorted(os.environ.items())))
    settings = [*kept, ("core.attributesFile", os.devnull), ("core.longpaths", "true")]
    environment = {
        "GIT_CONFIG_GLOBAL": os.devnull,
        "GIT_CONFIG_NOSYSTEM": "1",
        "GIT_ATTR_NOSYSTEM": "1",
        "GIT_TEMPLATE_DIR": "",
        "GIT_CONFIG_PARAMETERS": "",
        "GIT_CONFIG_COUNT": str(len(settings)),
    }
    for index, (key, value) in enumerate(settings):
        environment |= {f"GIT_CONFIG_KEY_{index}": key, f"GIT_CONFIG_VALUE_{index}": value}
    return environment


@lru_cache(maxsize=1)
def _kept_settings(_environment: object) -> list[tuple[str, str]]:
    """Read once for an environment, outside any repository."""
    listing = git_as_configured(Path(tempfile.gettempdir()), "config", "--list", "-z")
    entries = (entry.partition("\n") for entry in listing.split("\0"))
    return [
        (key, value if has_value else "true") for key, has_value, value in entries if _KEPT.fullmatch(key)
    ]


def git_as_configured(
    folder: Path, *arguments: str, given: str = "", environment: Mapping[str, str] | None = None
) -> str:
    """For the user's own checkout, where their line ends, filters and ignore lists decide what is changed."""
    require_git()
    from git import Git

    for name in _REDIRECTING:
        os.environ.pop(name, None)
    command = ["git", "-C", str(folder), "-c", "core.longpaths=true", "-c", "gc.auto=0", *arguments]
    with tempfile.TemporaryFile() as standard_input:
        standard_input.write(given.encode("utf-8", "surrogateescape"))
        standard_input.seek(0)
        status, output, errors = Git().execute(
            command,
            istream=standard_input,
            with_extended_output=True,
            with_exceptions=False,
            env={**_ENVIRONMENT, **(environment or {})},
        )
    if status:
        raise _failure(errors)
    return str(output)


def clone_without_blobs(url: str, folder: Path, environment: Mapping[str, str]) -> None:
    """A server that does not allow filters sends everything."""
    require_git()
    from git import GitCommandError, Repo

    with progress_bar(f"Cloning {without_credentials(url)}", announce=True) as update:
        try:
            Repo.clone_from(
                url,
                folder,
                progress=lambda _, done, total, __: update(float(done), float(total) if total else None),
                env={**_ENVIRONMENT, **_isolated(), **environment},
                bare=True,
                filter="blob:none",
            ).close()
        except GitCommandError as error:
            raise _failure(str(error.stderr).strip().removeprefix("stderr: '").rstrip("'")) from None
