"""The options with which `ask` puts a case to the same GA that a page shows."""

import re
from pathlib import Path

from harness.checkout.choice import GaChoice
from harness.results.format import LIVE, Header

# A page may be published, and a repository's address may hold a token.
_USER = re.compile(r"(?<=://)[^/]*@")


def repeat_options(header: Header, choice: GaChoice | None = None, **paths: Path | None) -> list[str]:
    """`paths` are further options, by name. Without `choice`, a dirty checkout's path is the reader's."""
    choice = choice or GaChoice()
    if header.source != LIVE:
        options = ["--recorded"]
    elif choice.checkout and choice.ref is None:
        paths = {"ga": choice.checkout, "assemblies": choice.assemblies, **paths}
        options = ["--allow-stale"] if header.is_stale else []
    elif header.dirty:
        options = ["--ga", "PATH"]
    else:
        options = ["--ref", header.commit, *(["--repo", _USER.sub("", choice.repo)] if choice.repo else [])]
        paths = {"ga": choice.checkout, **paths}
    if choice.allow_missing_hosts and header.source == LIVE:
        options.append("--allow-missing-hosts")
    named = ((f"--{name}", str(path.expanduser().resolve())) for name, path in paths.items() if path)
    return [*options, *(word for pair in named for word in pair)]
