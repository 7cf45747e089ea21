"""How replies write keys, chords and numerals."""

import re

from harness import UnreadableError
from probes.common.reading import NOTE
from probes.ga.prose import Prose
from reference.scale_names import types_named

KEY = rf"{NOTE} (?:major|minor)"
SUFFIX = r"(?:maj|min|dim|aug|sus|add|alt|[mMo+°øΔ]|[#b]?\d+)*"
CHORD = rf"{NOTE}{SUFFIX}(?:/{NOTE})?(?![\w#])"
_DEGREE = r"[b#]?(?:[IV]+|[iv]+)"
NUMERAL = rf"(?<![\w#]){_DEGREE}{SUFFIX}(?:/{_DEGREE})?(?!\w)"
# A key that a text gives as its own, and not as the relative or parallel one.
STATED_KEY = rf"(?i:(?<!relative )(?<!parallel )\bkey(?::| is| of)) ({KEY})"
CHORDS = rf"{CHORD}(?:, {CHORD})*"


def scale_and_gloss(text: str) -> list[str]:
    """Both names in `Ionian (major)`. A gloss that is no scale's name is left out."""
    return [name for part in re.split(r"[()]", text) if (name := part.strip()) and types_named(name)]


def key_name(field: str) -> str:
    return Prose(field).fact(rf"\A({KEY})\Z")


def keys_in(text: str) -> list[str]:
    return re.findall(KEY, text)


def numerals_in(text: str) -> list[str]:
    """Those of the first chain, such as `ii-V-I` or `V7 → i`."""
    if chain := re.search(rf"{NUMERAL}(?: ?[-→] ?{NUMERAL})*", text):
        return re.findall(NUMERAL, chain[0])
    raise UnreadableError(f"no numeral in {text!r}")
