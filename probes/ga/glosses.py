"""The intervals by which a reply explains an interval class: `ic3 (minor 3rd)`, `ic5 | P4 / P5`."""

import re

from probes.ga.prose import Prose

_WORDS = {"semitone": "m2", "whole tone": "M2", "tritone": "A4", "TT": "A4"}
_QUALITIES = {"minor": "m", "major": "M", "perfect": "P", "augmented": "A", "diminished": "d"}
_NAME = rf"\b(?:({'|'.join(_WORDS)})|({'|'.join(_QUALITIES)}) (\d)(?:nd|rd|th)|([PMmAd]\d))\b"
_PLACES = (
    r"\bic(?P<ic>\d) \((?P<names>[^)\n]*)\)",
    r"^\| ic(?P<ic>\d) \|(?P<names>[^|\n]*)\|",
    r"(?P<names>\w+ and an? \w+) both count as ic(?P<ic>\d)",
)


def glosses(text: Prose) -> list[tuple[int, str]]:
    """Each interval class with the symbol of an interval that is said to be in it."""
    return [
        (int(place["ic"]), _WORDS.get(word) or symbol or _QUALITIES[quality] + number)
        for pattern in _PLACES
        for place in text.all(pattern)
        for word, quality, number, symbol in re.findall(_NAME, place["names"])
    ]
