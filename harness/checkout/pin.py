"""Reads ga-pin.txt."""

import re
from pathlib import Path

from harness.system.errors import SetupError
from harness.system.files import decode_text

PIN = "pin"


def read_pin(path: Path) -> str:
    """The one commit hash in the file, whole or short. `#` starts a comment."""
    try:
        text = decode_text(path.read_bytes())
    except FileNotFoundError:
        raise SetupError(f"There is no pin file at {path}. Name a revision with --ref.") from None
    words = [word for line in text.splitlines() for word in line.partition("#")[0].split()]
    if len(words) != 1 or not re.fullmatch(r"[0-9a-fA-F]{7,40}", words[0]):
        found = repr(" ".join(words)[:100]) if words else "nothing"
        raise SetupError(f"{path} must hold one commit hash of 7 to 40 digits; it holds {found}.")
    return words[0].lower()
