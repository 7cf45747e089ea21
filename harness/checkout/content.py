"""The content key: equal for two trees only if nothing that could change an answer differs."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from harness.model.subject import Subject
from harness.system.files import digest, digest_file


def content_key(files: Mapping[str, str], subject: Subject, command: str, sdk: str) -> str:
    words = [
        next(filter(None, groups)) for groups in re.findall(r"\"([^\"]+)\"|'([^']+)'|([^\s;&|]+)", command)
    ]
    named = {word.removeprefix("./") for word in words}
    relevant = sorted(
        f"{path} {blob}" for path, blob in files.items() if subject.matters(path) or path in named
    )
    return digest(command, sdk, *map(_outside_script, words), *relevant)


def _outside_script(word: str) -> str:
    """A build script kept outside the checkout is part of the command."""
    with suppress(OSError, RuntimeError):
        path = Path(word).expanduser()
        if path.is_absolute() and path.is_file():
            return digest_file(path)
    return ""
