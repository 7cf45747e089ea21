"""How replies write keys, chords and numerals."""

import re

from harness import UnreadableError
from probes.common.reading import NOTE
from probes.ga.prose import Prose

KEY = rf"{NOTE} (?:major|minor)"
SUFFIX = r"(?:maj|min|dim|aug|sus|add|alt|[mMo+°øΔ]|[#b]?\d+)*"
CHORD = rf"{NOTE}{SUFFIX}(?:/{NOTE})?(?![\w#])"
_DEGREE = r"[b#]?(?:[IV]+|[iv]+)"
NUMERAL = rf"(?<![\w#]){_DEGREE}{SUFFIX}(?:/{_DEGREE})?(?!\w)"
# A key that a text gives as its own, and not as the relative or parallel one.
STATED_KEY = rf"(?i:(?<!relative )(?<!parallel )\bkey(?::| is| of)) ({KEY})"


def key_name(field: str) -> str:
    return Prose(field).fact(rf"\A({KEY})\Z")


def numerals_in(text: str) -> list[str]:
    """Those of the first chain, such as `ii-V-I` or `V7 → i`."""
    if chain := re.search(rf"{NUMERAL}(?: ?[-→] ?{NUMERAL})*", text):
        return re.findall(NUMERAL, chain[0])
    raise UnreadableError(f"no numeral in {text!r}")
