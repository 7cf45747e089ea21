"""The notes of a key, from the chatbot, the two MCP servers and the API."""

import json
from collections.abc import Iterable
from typing import Any

from harness import DECLINED, Answer, Ga, Row, UnreadableError, Verdict, explains
from probes.common.judges import judge_key, judge_notes
from probes.common.parsing import key_of
from probes.common.reading import NOTE, find, names
from probes.ga.skills.base import SkillReply, ask_skill, refused
from probes.keys.base import SHARP_ROW, EveryKey, from_row, judge_fields, read_key, read_notes, read_signature
from reference.keys import Key
from reference.notes import COMMON_ROOTS, Note, spell
from reference.sets import from_id


def ask_scale_info(ga: Ga, name: str) -> SkillReply:
    return ask_skill(ga, "ScaleInfoSkill", f"Which notes make up {name}?")


def read_scale_info(reply: SkillReply) -> list[str]:
    return read_notes(find(r"notes: \*\*(.+?)\*\*", reply["text"])[1].split(" – "))


def read_scale_tool(reply: str) -> Any:
    """The degrees that get_scale_notes lists, in the API's shape; None for a refusal."""
    if reply.startswith(("Unknown root", "Invalid key")):
        return None
    find(r'^\[\{"degree"', reply)
    return [{name[0].upper() + name[1:]: value for name, value in d.items()} for d in json.loads(reply)]


class _KeyFacts(EveryKey):
    featured = ("Bb major", "B major", "D# minor")

    def expected(self, case: str) -> Answer:
        key = key_of(case)
        return {"notes": names(key.notes), "signature": key.signature, "relative": str(key.relative)}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return judge_fields(expected, actual, "relative", judge_key(expected["relative"], actual["relative"]))

    @explains("relative-key-by-sound")
    def relative_of_the_flat_twin(self, row: Row) -> bool:
        relative = key_of(row.input).relative
        twin = Key.from_signature(relative.signature - 12, relative.mode)
        return bool(row.actual == row.expected | {"relative": str(twin)})


class ScaleInfo(_KeyFacts):
    """The chatbot's notes of a key

    Seven notes on seven letters, the count of signs, and the relative key with the same signature.
    """

    target = "ScaleInfoSkill.ExecuteAsync"

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_scale_info(ga, read_key(case))

    def read(self, reply: SkillReply, case: str) -> Answer:
        if refused(reply):
            return DECLINED
        return {
            "notes": read_scale_info(reply),
            "signature": read_signature(find(r"^Key signature: (.+)$", "\n".join(reply["evidence"]))[1]),
            "relative": read_key(find(rf"Relative m\w+: ({NOTE} m\w+)", reply["text"])[1]),
        }


class ScaleGetNotes(_KeyFacts):
    """ga_scale_get_notes

    Seven notes on seven letters, the count of signs, and the relative key with the same signature.
    """

    target = "ScaleMcpTools.GetKeyNotes"

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.call(self.target, str(key_of(case).tonic), key_of(case).mode)

    def read(self, reply: Any, case: str) -> Answer:
        if reply["Error"]:
            return DECLINED
        return {
            "notes": read_notes(reply["Notes"]),
            "signature": read_signature(reply["KeySignature"]),
            "relative": read_key(reply["RelativeKey"]),
        }


class ScaleInfoRouting(EveryKey):
    """Which questions about a key ScaleInfoSkill claims

    It claims a question for a key's notes, and leaves one for its relative or parallel key to
    RelativeKeySkill.
    """

    target = "ScaleInfoSkill.CanHandle"
    source = "The descriptions of the two skills"

    def cases(self) -> Iterable[str]:
        for key in map(key_of, ("Eb major", "B minor", "F# minor", "A major")):
            other = key.relative.mode
            yield from (f"Which notes make up {key}?", f"Name the relative {other} of {key}")
            yield from (f"So what is the {kind} {other} of {key}?" for kind in ("relative", "parallel"))

    def ask(self, ga: Ga, case: str) -> Any:
        return {"claimed": ga.call(self.target, case)}

    def read(self, reply: Any, case: str) -> Answer:
        return reply["claimed"]

    def expected(self, case: str) -> Answer:
        related = "relative" in case.lower() or "parallel" in case.lower()
        if not related and "notes" not in case.lower():
            raise ValueError("expected a question for a key's notes, or its relative or parallel key")
        return not related

    @explains("scale-info-claims-related-keys")
    def claims_any_what_is(self, row: Row) -> bool:
        return row.actual is True and "what is" in row.input.lower()


class _Degrees(EveryKey):
    featured = ("G major", "F major", "E major", "Bb major")

    def degrees(self, degrees: Any) -> Answer:
        if degrees is None:
            return DECLINED
        if [degree["Degree"] for degree in degrees] != list(range(1, len(degrees) + 1)):
            raise UnreadableError("the degrees are not numbered in order")
        return {"notes": read_notes(d["Note"] for d in degrees), "pcs": [d["PitchClass"] for d in degrees]}

    def expected(self, case: str) -> Answer:
        notes = key_of(case).notes
        return {"notes": names(notes), "pcs": [note.pc for note in notes]}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return judge_fields(expected, actual, "notes", judge_notes(expected["notes"], actual["notes"]))


def _named_from(row: Row, twelve_names: str) -> bool:
    return bool(row.actual == row.expected | {"notes": from_row(key_of(row.input).notes, twelve_names)})


class ScaleNotesTool(_Degrees):
    """get_scale_notes

    Each degree has its pitch class, and its name on a letter of its own.
    """

    target = "ScaleTool.GetScaleNotes"

    def read(self, reply: str, case: str) -> Answer:
        return self.degrees(read_scale_tool(reply))

    @explains("scale-tool-refuses-flats")
    def refuses_a_flat_tonic(self, row: Row) -> bool:
        return row.actual == DECLINED and key_of(row.input).tonic.accidental < 0

    @explains("scale-tool-sharps-only")
    def named_from_the_row(self, row: Row) -> bool:
        return _named_from(row, SHARP_ROW)


class ApiScaleNotes(_Degrees):
    """The API's notes of a key

    Each degree has its pitch class, and its name on a letter of its own.
    """

    target = "ScaleNoteService.GetNotes"
    host = "GaApi"

    def ask(self, ga: Ga, case: str) -> Any:
        return {"degrees": ga.call(self.target, case)}

    def read(self, reply: Any, case: str) -> Answer:
        return self.degrees(reply["degrees"])

    @explains("api-notes-lack-c-flat")
    def refuses_c_flat(self, row: Row) -> bool:
        return row.actual == DECLINED and key_of(row.input).tonic == Note("C", -1)

    @explains("api-notes-from-one-row")
    def named_from_the_row(self, row: Row) -> bool:
        return _named_from(row, spell(COMMON_ROOTS))


class GraphqlKey(EveryKey):
    """A key in the GraphQL API

    The reply has the key's mode, whether it is a flat key, its pitch classes, and the pitch class of its
    tonic's letter, which is all that it says of the tonic.
    """

    target = "MusicTheoryQuery.GetKey"
    host = "GaApi"

    def ask(self, ga: Ga, case: str) -> Any:
        return {"key": ga.plain(ga.invoke(self.target, case), 5)}

    def read(self, reply: Any, case: str) -> Answer:
        if (key := reply["key"]) is None:
            return DECLINED
        return {
            "letter": key["Root"]["NaturalNote"]["PitchClass"]["Value"],
            "mode": key["KeyMode"].lower(),
            "flats": key["AccidentalKind"] == "Flat",
            "pcs": sorted(from_id(key["PitchClassSet"]["Value"])),
        }

    def expected(self, case: str) -> Answer:
        key = key_of(case)
        letter = Note(key.tonic.letter).pc
        return {"letter": letter, "mode": key.mode, "flats": key.signature < 0, "pcs": sorted(key.pcs)}
