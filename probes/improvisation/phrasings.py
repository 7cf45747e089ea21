"""The two skills, asked as people ask."""

import re

from harness import Answer, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.hooks import always, facts, of_input, of_reply
from probes.common.judges import ok_if
from probes.common.parsing import parse_chord, pcs_of
from probes.common.phrasings import form_and_subject, phrased
from probes.common.reading import names
from probes.ga.skills.improvisation import Improvisation
from probes.ga.skills.outside_notes import OutsideNotes
from probes.improvisation.progressions import chords_answered, names_each
from reference.notes import Note

_SOURCE = 'Wikipedia, "Chord notation"'
_SOLO = (
    *(
        "which scale goes with {}?",
        "I need a mode for {}.",
        "{}: what do I play on it?",
        "soloing ideas on {}",
    ),
    *("how would you improvise on a {} chord", "scales for ({})", "Can I solo over {}, and with what?"),
    *("what do I play over {} in the key of G?", "over {}, which arpeggio?", 'scales for "{}"'),
)
_CHARTS = (
    *(
        "Am, F, C, G",
        "Am | F | C | G",
        "Am - F - C - G",
        "Am-F-C-G",
        "Dm7-G7-Cmaj7",
        "Am → F → C",
        "Am->F->C",
    ),
    *(
        "C C G G",
        "Dm7 G7 Dm7 G7",
        "Bb Gm Eb F",
        "A#m7 Bbm7",
        "E minor, A minor",
        "Am,F,C",
        "Em then C then G",
    ),
)
_NOTE_FORMS = (
    *("can I play {}?", "Is it OK to hold {}", "why is {} so harsh?", "tension or avoid note: {}"),
    *(
        "I keep hitting {} and it clashes",
        "A friend plays {}; why does it work?",
        "{}",
        "what about {} in a solo?",
    ),
)


def chart_of(case: str) -> list[str]:
    text = form_and_subject(_SOLO, case)[1]
    parts = re.split(r" *(?:,|\||->|-|→|then) *", text)
    return names(map(parse_chord, parts if len(parts) > 1 or text.endswith("or") else text.split()))


class SoloQuestions(MusicProbe):
    """Asking what to play, in other words

    However the question is put, and whatever stands between the chords, the skill answers for the chords that
    it names, in order, or declines. A key is not a further chord.
    """

    asks = Improvisation
    source = _SOURCE
    inputs = (
        *phrased(_SOLO, ("Em7", "D7", "Bbmaj7", "F#m", "C"), 3),
        *phrased(_SOLO[:2], ("E minor", "Bb major"), 2),
        *(_SOLO[0].format(chart) for chart in _CHARTS),
    )
    tolerates = ("respelling",)
    claims = always(False)
    expected = of_input(chart_of)
    actual = of_reply(chords_answered)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(names_each(expected, actual))

    @explains("improvisation-key-is-chord")
    def the_key_too(self, row: Row) -> bool:
        return " key of G" in row.input and row.actual == [*row.expected, "G"]

    @explains("query-extractor-splits-symbol")
    def a_major_triad(self, row: Row) -> bool:
        return " minor" in row.input and row.actual == [chord.removesuffix("m") for chord in row.expected]

    @explains("improvisation-minor-word-ignored", over="query-extractor-splits-symbol")
    def major_triads(self, row: Row) -> bool:
        return len(row.expected) > 1 and self.a_major_triad(row)

    @explains("improvisation-hyphen-is-minor")
    def with_hyphens(self, row: Row) -> bool:
        read = [chord.removesuffix("-") for chord in row.actual] if row.answered else None
        return bool(read == row.expected != row.actual)


def _note_and_chord(case: str) -> Answer:
    note, chord = re.split(
        " (?:over|against|on top of|on) ", form_and_subject(_NOTE_FORMS, case)[1], maxsplit=1
    )
    note = re.sub("^(?:an?|the note) ", "", note)
    return {"note": str(Note.parse(note)), "chord": names(parse_chord(chord).notes)}


class NoteQuestions(MusicProbe):
    """Asking about a note, in other words

    However the question is put, the skill answers for the note and the chord that it names, or declines.
    Spelling is not judged here.
    """

    asks = OutsideNotes
    source = _SOURCE
    inputs = phrased(
        _NOTE_FORMS,
        (
            "F over Cmaj7",
            "Bb against G7",
            "an E on Dm7",
            "the note G# over E7",
            "C on top of Am",
            "F sharp over C7",
            "A over Bb",
        ),
        5,
    )
    tolerates = ("respelling",)
    claims = always(False)
    expected = of_input(_note_and_chord)
    actual = facts("note", chord="chord_tones")

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(all(pcs_of(expected[part]) == pcs_of(actual[part]) for part in expected))

    @explains("outside-notes-sign-in-words")
    def natural_note(self, row: Row) -> bool:
        natural = row.answered and row.actual["note"] == row.expected["note"][0]
        in_words = re.search(r"\b[A-G] (?:sharp|flat)\b", row.input) is not None
        return natural and in_words and pcs_of(row.actual["chord"]) == pcs_of(row.expected["chord"])
