"""The MCP server's KeyTool."""

from typing import Any, ClassVar

from harness import DECLINED, Adapter, Ga, GaThrewError
from probes.common.parsing import key_of
from probes.ga.base import TOOL_REFUSAL, TextTool, has_error
from probes.ga.fields import Field, Phrase, each
from probes.ga.key_names import OfKey, notes_of, signature_of
from probes.ga.library.key import SIGNATURE_TYPE
from reference.keys import Key
from reference.notes import SPELLINGS, Note
from reference.sets import parse_set

TOOL = "KeyTool"
# Where a key may rightly be missing. Elsewhere this exception is a fault of the tool.
_NO_SUCH_KEY = (*TOOL_REFUSAL, "InvalidOperationException")


def _listed_as(name: str) -> str:
    key = key_of(name)
    return f"Key of {key.tonic}{'m' if key.mode == 'minor' else ''}"


class _Method(Adapter):
    refuses_with: ClassVar[tuple[str, ...]] = TOOL_REFUSAL

    def call(self, ga: Ga) -> Any:
        # In a field, since an empty text or list can be a right answer.
        try:
            return {"result": self.result_of(ga)}
        except GaThrewError as error:
            if error.kind in _NO_SUCH_KEY and not self.claimed:
                return DECLINED
            raise

    def result_of(self, ga: Ga) -> Any:
        return ga.call(self.target, *map(_listed_as, self.arguments))

    @property
    def result(self) -> Any:
        return self.reply["result"]

    @property
    def says_no(self) -> bool:
        return has_error(self.result)


class KeyList(_Method):
    """Its argument is all, major, minor, sharp, flat or a count of signs."""

    target = f"{TOOL}.GetAllKeys"
    covers = tuple(
        f"{TOOL}.Get{name}"
        for name in ("MajorKeys", "MinorKeys", "KeysByAccidentalCount", "KeysByAccidentalKind")
    )
    keys = Field(each(key_of), "result")

    def result_of(self, ga: Ga) -> Any:
        (which,), (major, minor, by_count, by_kind) = self.arguments, self.covers
        if whole := {"all": self.target, "major": major, "minor": minor}.get(which):
            return ga.call(whole)
        return ga.call(by_count, int(which)) if which.isdigit() else ga.call(by_kind, which)


class SignatureList(_Method):
    target = f"{TOOL}.GetKeySignatures"
    covers = (f"{SIGNATURE_TYPE}.Items", f"{SIGNATURE_TYPE}.AccidentedNotes")

    def signs(self, signature: int) -> list[Note]:
        return [note for entry in self._entries(signature) for note in notes_of(entry["AccidentedNotes"])]

    def keys(self, signature: int) -> list[Key]:
        return [key_of(name) for entry in self._entries(signature) for name in entry["RelatedKeys"]]

    def _entries(self, signature: int) -> list[Any]:
        return [entry for entry in self.result if signature_of(entry["Description"]) == signature]


class SignatureInfo(_Method, OfKey):
    target = f"{TOOL}.GetKeySignatureInfo"
    notes = Field(notes_of, "result", "Notes")

    @property
    def keys(self) -> list[Key]:
        """By its name, and by its tonic and mode."""
        return [key_of(self.result["Name"]), key_of(f"{self.result['Root']} {self.result['Mode']}")]

    @property
    def signs(self) -> list[list[Note]]:
        """The reply lists them twice."""
        return [notes_of(self.result[field]) for field in ("KeySignature", "Accidentals")]

    @property
    def has_flats(self) -> bool:
        return bool(self.result["AccidentalKind"].lower() == "flat")


class NoteList(_Method, OfKey):
    target = f"{TOOL}.GetKeyNotes"
    notes = Field(notes_of, "result")


class DegreeList(NoteList):
    target = f"{TOOL}.GetScaleDegrees"


class AccidentalList(NoteList):
    target = f"{TOOL}.GetKeyAccidentals"


class MemberNotes(NoteList):
    """Those of the 21 spellings that the tool finds in the key."""

    target = f"{TOOL}.IsNoteInKey"
    seconds_per_case = 0.005

    def result_of(self, ga: Ga) -> Any:
        key = _listed_as(*self.arguments)
        return [note for note in map(str, SPELLINGS) if ga.call(self.target, key, note)]


class PitchClasses(_Method, OfKey):
    target = f"{TOOL}.GetKeyPitchClasses"
    pcs = Field(parse_set, "result")


class Position(_Method, OfKey):
    target = f"{TOOL}.GetCircleOfFifthsPosition"
    fifths = Field(int, "result")


class Relative(_Method, OfKey):
    target = f"{TOOL}.GetRelativeKey"
    key = Field(key_of, "result")


class Parallel(Relative):
    target = f"{TOOL}.GetParallelKey"
    refuses_with = _NO_SUCH_KEY

    @property
    def claimed(self) -> bool:
        return super().claimed and key_of(*self.arguments).parallel.is_standard


class ByRootAndMode(Relative):
    target = f"{TOOL}.GetKeyByRootAndMode"
    refuses_with = _NO_SUCH_KEY

    def result_of(self, ga: Ga) -> Any:
        return ga.call(self.target, *self.tonic_and_mode)


class Neighbouring(_Method, OfKey):
    target = f"{TOOL}.GetNeighboringKeys"

    @property
    def below_and_above(self) -> list[Key | None]:
        found = (self.result[side] for side in ("Previous", "Next"))
        return [None if name in (None, "", "None") else key_of(name) for name in found]


class Comparison(TextTool):
    """Its arguments are two keys."""

    target = f"{TOOL}.CompareKeys"
    common_notes = Phrase(notes_of, r"(?i:common notes: ?(?:\(?none\)?)?)([^.\n]*)")
    distance = Phrase(int, r"(?i)distance:? (\d+)")

    def call(self, ga: Ga) -> Any:
        return ga.call(self.target, *map(_listed_as, self.arguments))

    @property
    def claimed(self) -> bool:
        return all(key_of(name).is_standard for name in self.arguments)

    @property
    def keys(self) -> list[Key]:
        """Those that the heading names, if there is one."""
        self.text.some(r"(?i)\bdistance\b")
        return [key_of(found[1]) for found in self.text.all(r"(?i:\bkey [12]): ((?:Key of )?\S+(?: m..or)?)")]

    @property
    def same_mode(self) -> bool:
        return self._same("mode")

    @property
    def same_tonic(self) -> bool:
        return self._same("(?:root|tonic)")

    def _same(self, what: str) -> bool:
        return self.text.fact(rf"(?i)same {what}[:?] (true|false|yes|no)\b").lower() in ("true", "yes")
