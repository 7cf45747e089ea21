"""Small operations on signatures, keys and degrees."""

from probes.common.operations import Operations, Rule, shown_in
from probes.common.reading import names
from probes.ga.library.key_operations import KeyOperation
from probes.keys.base import FUNCTIONS, SIGNATURES
from reference.keys import Key

_DEGREES = dict(zip("1234567", (*FUNCTIONS, "LeadingTone"), strict=True))
_NUMERALS = dict(zip(("I", "ii", "iii", "IV", "V", "vi", "vii"), _DEGREES.values(), strict=True))
_GROUPS = {"1": "Tonic", "2": "Subdominant", "4": "Subdominant", "5": "Dominant", "7": "Dominant"}


def _signs(signature: int | str) -> list[str]:
    return names(Key.from_signature(int(signature)).accidentals)


class KeyOperations(Operations):
    """Signatures, keys by tonic, and the names of degrees

    A signature is a number of sharps, or of flats if it is negative. Each degree has its name, by number, by
    numeral or by that name. The third and sixth degrees, whose function varies, are not grouped.
    """

    asks = KeyOperation
    source = SIGNATURES
    rules = {
        "sharps": Rule(_signs, "0", "2", "7"),
        "flats": Rule(lambda count: _signs(-int(count)), "1", "3", "7"),
        "side of": Rule(
            lambda value: {"sharp": int(value) > 0, "flat": int(value) < 0}, "-1", "1", "-7", "7"
        ),
        "letters with a sign": Rule(lambda value: sorted(n[0] for n in _signs(value)), "-4", "0", "3"),
        "range": Rule(lambda _: {"min": -7, "max": 7}, "all"),
        "signature of the major on": Rule(lambda tonic: Key.parse(tonic).signature, "C", "F", "F#", "Gb"),
        "signature of the minor on": Rule(lambda tonic: Key.parse(f"{tonic}m").signature, "A", "D#", "Eb"),
        "name of degree": Rule(_DEGREES.__getitem__, *_DEGREES),
        "degree called": Rule(lambda name: _NUMERALS.get(name, name), *_NUMERALS, *_DEGREES.values()),
        "function of degree": Rule(_GROUPS.__getitem__, *_GROUPS),
    }
    part_of_the_name = shown_in(
        "function-parse-matches-part",
        "degree called",
        lambda row: row.expected.lower().endswith(str(row.actual).lower()),
    )
