"""The small members of KeySignature and Key, and the names of a key's degrees."""

from typing import Any

from harness import Ga
from probes.ga.library.key import SIGNATURE_TYPE, TYPE_OF_MODE
from probes.ga.library.notes import FLAT_NOTE, SHARP_NOTE, new_note
from probes.ga.library.operations import Maker, Operation, number, static, text
from probes.ga.library.value_types import ends, from_value
from reference.keys import Key
from reference.notes import LETTERS

_FUNCTIONS = "HarmonicFunctionAnalyzer"
_signature = from_value(SIGNATURE_TYPE)
_degree = static(f"{_FUNCTIONS}.FromScaleDegree", number)


def _signed_letters(ga: Ga, value: str) -> Any:
    signature = _signature(ga, value)
    letters = {letter: ga.invoke(f"Notes.NaturalNote.{letter}") for letter in sorted(LETTERS)}
    return [letter for letter, note in letters.items() if ga.on(signature, "IsNoteAccidented", note)]


def _by_tonic(target: str, mode: str) -> Maker:
    def signature(ga: Ga, tonic: str) -> Any:
        kind = FLAT_NOTE if Key.parse(f"{tonic} {mode}").signature < 0 else SHARP_NOTE
        return ga.on(ga.invoke(target, new_note(ga, tonic, kind)), "KeySignature.Value")

    return signature


class KeyOperation(Operation):
    target = f"{SIGNATURE_TYPE}.IsNoteAccidented"
    seconds_per_case = 0.002
    operations = {
        "sharps": static(f"{SIGNATURE_TYPE}.Sharp", number).then("AccidentedNotes"),
        "flats": static(f"{SIGNATURE_TYPE}.Flat", number).then("AccidentedNotes"),
        "side of": _signature.members(sharp="IsSharpKey", flat="IsFlatKey"),
        "letters with a sign": _signed_letters,
        "range": ends(SIGNATURE_TYPE, "min", "max"),
        "signature of the major on": _by_tonic(f"{TYPE_OF_MODE['major']}.FromKeyRoot", "major"),
        "signature of the minor on": _by_tonic("MinorKeyByRoot.Get", "minor"),
        "name of degree": _degree,
        "degree called": static(f"{_FUNCTIONS}.Parse", text),
        "function of degree": static(f"{_FUNCTIONS}.ToPrimaryCategory", _degree),
    }
