"""The notes of a key, from the chatbot, the two MCP servers and the API."""

from collections.abc import Iterable, Mapping
from typing import Any

from harness import Answer, Verdict
from probes.common.base import MusicProbe
from probes.common.hooks import fact, facts, of_input, of_reply
from probes.common.inputs import KEY_NAMES
from probes.common.judges import by, judge_key, judge_notes
from probes.common.parsing import key_of
from probes.common.reading import names
from probes.common.shown import as_notes, fields
from probes.common.statements import Statements
from probes.ga.services.music_theory_query import KeyQuery
from probes.ga.services.scale_notes import ScaleNoteService
from probes.ga.skills.scale_info import ScaleInfoGate, ScaleInfoSkill
from probes.ga.tools.scale import ScaleNotes
from probes.ga.tools.scale_mcp_tools import ScaleGetNotesTool
from probes.keys.base import SIGNATURES, EveryKey, is_standard_key, judge_fields
from reference.keys import KEYS, Key
from reference.notes import Note, spell

NOTES_OF = "Which notes make up {}?"


def _key_facts(key: Key | ScaleInfoSkill | ScaleGetNotesTool) -> Answer:
    return {"notes": names(key.notes), "signature": key.signature, "relative": str(key.relative)}


def _judge_key_facts(expected: Answer, actual: Answer) -> Verdict:
    return judge_fields(expected, actual, "relative", judge_key(expected["relative"], actual["relative"]))


class ScaleInfo(EveryKey):
    """The chatbot's notes of a key

    Seven notes on seven letters, the count of signs, and the relative key with the same signature.
    """

    asks = ScaleInfoSkill
    wording = NOTES_OF
    featured = ("Bb major", "B major", "D# minor")
    judge = by(_judge_key_facts)
    claims = of_input(is_standard_key)
    actual = of_reply(_key_facts)
    expected = of_input(key_of, _key_facts)


class ScaleGetNotes(EveryKey):
    """ga_scale_get_notes

    Seven notes on seven letters, the count of signs, and the relative key with the same signature.
    """

    asks = ScaleGetNotesTool
    featured = ScaleInfo.featured
    judge = by(_judge_key_facts)
    actual = of_reply(_key_facts)
    expected = of_input(key_of, _key_facts)


class ScaleInfoStatements(Statements):
    """All else that the chatbot says with a key's notes

    The key's name, the number of notes, the notes and the relative key are right wherever the text or the
    evidence gives them. The relative's spelling is judged above.
    """

    asks = ScaleInfoSkill
    source = SIGNATURES
    wording = NOTES_OF
    inputs = KEY_NAMES
    claims = of_input(is_standard_key)

    def truth(self, case: str) -> Mapping[str, Any]:
        key, relative = key_of(case), key_of(case).relative
        twins = (relative, *filter(relative.sounds_like, KEYS))
        return {
            "key": key,
            "size": 7,
            "notes": spell(key.notes),
            "relative": twins,
            "its mode": relative.mode,
        }


class ScaleGetNotesKey(EveryKey):
    """The key that ga_scale_get_notes names

    The Root and Mode of its reply are those of the key asked.
    """

    asks = ScaleGetNotesTool
    actual = fact("key", str)
    expected = of_input(key_of, str)


class ScaleInfoRouting(MusicProbe):
    """Which questions about a key ScaleInfoSkill claims

    It claims a question for a key's notes, and leaves one for its relative or parallel key to
    RelativeKeySkill.
    """

    asks = ScaleInfoGate
    source = "The descriptions of the two skills"
    actual = fact("accepted")

    def cases(self) -> Iterable[str]:
        for key in map(key_of, ("Eb major", "B minor", "F# minor", "A major")):
            other = key.relative.mode
            yield from (NOTES_OF.format(key), f"Name the relative {other} of {key}")
            yield from (f"So what is the {kind} {other} of {key}?" for kind in ("relative", "parallel"))

    def expected(self, case: str) -> Answer:
        related = "relative" in case.lower() or "parallel" in case.lower()
        if not related and "notes" not in case.lower():
            raise ValueError("expected a question for a key's notes, or its relative or parallel key")
        return not related


def _degrees_of(case: str) -> Answer:
    notes = key_of(case).notes
    return {"notes": names(notes), "pcs": [note.pc for note in notes]}


def _judge_degrees(expected: Answer, actual: Answer) -> Verdict:
    return judge_fields(expected, actual, "notes", judge_notes(expected["notes"], actual["notes"]))


class ScaleNotesTool(EveryKey):
    """get_scale_notes

    Each degree has its pitch class, and its name on a letter of its own.
    """

    asks = ScaleNotes
    shown = fields(pcs="pitch classes")
    featured = ("G major", "F major", "E major", "Bb major")
    expected = of_input(_degrees_of)
    judge = by(_judge_degrees)
    claims = of_input(is_standard_key)
    actual = facts(notes=fact("notes", names), pcs="pcs")


class ApiScaleNotes(EveryKey):
    """The API's notes of a key

    Each degree has its pitch class, and its name on a letter of its own.
    """

    asks = ScaleNoteService
    shown = fields(pcs="pitch classes")
    featured = ScaleNotesTool.featured
    expected = of_input(_degrees_of)
    judge = by(_judge_degrees)
    actual = facts(notes=fact("notes", names), pcs="pcs")


class GraphqlKey(EveryKey):
    """A key in the GraphQL API

    The reply has the key's mode, whether it is a flat key, its pitch classes, and the pitch class of its
    tonic's letter, which is all that it says of the tonic.
    """

    asks = KeyQuery
    shown = fields(letter=as_notes, pcs=("notes", as_notes))
    actual = facts(letter="letter_pc", mode="mode", flats="has_flats", pcs=fact("pcs", sorted))

    def expected(self, case: str) -> Answer:
        key = key_of(case)
        letter = Note(key.tonic.letter).pc
        return {"letter": letter, "mode": key.mode, "flats": key.signature < 0, "pcs": sorted(key.pcs)}
