"""The reader matrix on replies written here."""

import pytest
from chord_models import model

from harness import DECLINED, Verdict
from harness.model.answers import ABSENT
from harness.model.judging import Outcome, judge_answer, judge_outcome
from probes import readers
from probes.readers import corpus
from probes.readers.base import Reader
from reference.chords import Chord
from reference.notes import SPELLINGS

OK, WRONG, REFUSED, UNREADABLE = Verdict.OK, Verdict.WRONG, Verdict.DECLINED, Verdict.UNREADABLE


def said(text, confidence=1.0):
    return {"prompt": "?", "text": text, "confidence": confidence, "evidence": []}


def progression(letter, quality, *extensions, sign=None):
    root = {"Letter": letter, "Accidental": sign and {f"Is{sign}": True}}
    chord = {"Root": root, "Quality": {f"Is{quality}": True, "IsCustom": False}, "Extensions": extensions}
    return {"Ok": {"Chords": [{"Item": chord}]}}


def built(taken, *pcs):
    return {"taken": taken, "pcs": list(pcs)}


def row_for(catalog, name, case, reply):
    return judge_outcome(catalog.probe(f"readers.{name}"), case, Outcome("replied", reply))


@pytest.mark.parametrize(
    ("name", "case", "reply", "verdict"),
    [
        ("from_symbol", "Dm7", model("D F A C"), OK),
        ("from_symbol", "Dm7", model("F A C D"), WRONG),
        ("from_symbol", "D13", model("D F# C B"), OK),
        ("from_symbol", "D/F#", model("D F# A"), OK),
        ("from_symbol", "Drum", model("D F# A"), WRONG),
        ("dsl_parser", "E♭7", {"Ok": "D#7"}, OK),
        ("dsl_parser", "Drum", {"Error": "no"}, OK),
        ("dsl_parser", "D7alt", {"Error": "no"}, OK),
        ("dsl_parser", "D7", {"Error": "no"}, REFUSED),
        ("closure_intervals", "Ddim", "P1, m3, TT", OK),
        ("closure_intervals", "Ddim", "P1, m3, fifth", UNREADABLE),
        ("progression_parser", "Bbm7", progression("B", "Minor7", sign="Flat"), OK),
        ("progression_parser", "Dø7", progression("D", "HalfDiminished7"), OK),
        ("progression_parser", "Dmadd9", progression("D", "Minor", {"IsAdd": True, "interval": 14}), OK),
        ("progression_parser", "Dm", progression("D", "Custom"), UNREADABLE),
        ("cadence_parser", "D7#5", [2, "Augmented"], OK),
        ("cadence_parser", "D7#5", [2, "Dominant"], OK),
        ("cadence_parser", "Dm9", [2, "Minor"], OK),
        ("cadence_parser", "D5", [2, "Major"], OK),
        ("cadence_parser", "D9", [2, "Other"], OK),
        ("cadence_parser", "D9", [2, "Ninth"], UNREADABLE),
        ("pitch_classes", "Dsus2", [True, 2, [2, 4, 9]], OK),
        ("pitch_classes", "Dm", [False, None, None], REFUSED),
        ("query_extractor", "Dm in a sentence", {"RootPitchClass": 2, "PitchClasses": [2, 5, 9]}, OK),
        ("chord_info", "Dm", said("D minor chord contains D, F, and A."), OK),
        ("chord_info", "Dm", said("No idea.", 0.0), REFUSED),
        ("chord_info", "D", said("No idea.", 0.0), OK),
        ("key_identification", "Dm7", ["Dm"], OK),
        ("key_identification", "Dm7", ["D"], WRONG),
        ("improvisation", "Dm7", ["Dm"], WRONG),
        ("capo", "E♭m", said("At fret 12 it sounds as **D#m**."), OK),
        ("delta", "D7", built("D7", 2, 6, 9, 0), OK),
        ("delta", "D7", {"taken": None, "pcs": None}, REFUSED),
        # What later revisions say, or would after a fix.
        ("closure_intervals", "D7#9", "P1, M3, P5, m7, A9", OK),
        ("dsl_parser", "D5", {"Ok": "D(no 3)"}, OK),
        ("shared_reader", "Dm7", [True, [0, 2, 5, 9]], OK),
        ("shared_reader", "Dm7", [True, [2, 5, 9]], WRONG),
        ("shared_reader", "Dm7", [False, None], REFUSED),
        ("vocabulary", "D7sus2", None, OK),
        ("cadence_parser", "Drum", [None, "Major"], OK),
    ],
)
def test_a_reply_gets_its_verdict(catalog, name, case, reply, verdict):
    assert row_for(catalog, name, case, reply).verdict is verdict


@pytest.mark.parametrize(
    ("name", "case", "reply", "finding"),
    [
        ("icv_neighbors", "D7(b9)", built("D7", 2, 6, 9, 0), "icv-skills-cut-symbol"),
        ("icv_neighbors", "D7b9", built("D7b9", 2, 6, 9), "icv-skills-unknown-is-major"),
        ("icv_neighbors", "DM7", built("DM7", 2, 5, 9, 0), "icv-skills-capital-m-is-minor"),
        ("icv_neighbors", "D7b9", built("D7b9", 2, 5, 9), None),
        ("voice_leading", "G#", built("G", 7, 11, 2), "voice-leading-drops-last-sign"),
        ("voice_leading", "G/B in a sentence", built("B", 11, 3, 6), "two-chord-skills-start-at-bass"),
        ("improvisation", "G/B", ["G", "B"], "improvisation-run-splits-slash"),
        ("improvisation", "G/B", ["G", "D"], None),
        ("progression_parser", "D7sus4", progression("D", "Sus4"), "progression-parser-number-is-octave"),
        ("progression_parser", "Dm7", progression("D", "Minor"), None),
        ("cadence_parser", "Dmaj9", [2, "Minor"], "cadence-parser-searches-text"),
        ("cadence_parser", "Dmaj9", [2, "Augmented"], None),
    ],
)
def test_a_misreading_gets_only_its_own_cause(catalog, name, case, reply, finding):
    row = row_for(catalog, name, case, reply)
    assert (row.verdict, row.finding) == (WRONG, finding)


def test_taking_more_of_a_symbol_is_no_new_mistake(catalog):
    mistakes = catalog.probe("readers.delta").mistakes
    cut, whole = ({"pcs": [0, 2, 6, 9], "took": taken} for taken in ("D7", "D7b9"))
    assert mistakes("D7b9", cut) == mistakes("D7b9", whole) == ["3"]


def test_the_full_corpus_has_fifty_qualities_on_every_root():
    chords = {Chord.parse(symbol) for symbol in corpus.symbols(full=True)}
    assert min(sum(chord.root == root for chord in chords) for root in SPELLINGS) >= 50


def test_every_reader_is_given_the_same_symbols(catalog):
    for probe in catalog.select(["readers"]):
        if isinstance(probe, Reader):
            assert set(corpus.symbols()) <= set(probe.declared_cases()), probe.name


def test_the_overview_tells_right_from_refused_and_misread(catalog):
    answers = [
        ("Dm", ["Dm"]),
        ("Drum", DECLINED),
        ("D7alt", DECLINED),
        ("D7", DECLINED),
        ("D9", ["D"]),
        ("D9 in a sentence", ["D9"]),
    ]
    probe = catalog.probe("readers.improvisation")
    absent = judge_answer(catalog.probe("readers.shared_reader"), "Dm", ABSENT)
    sentence, table = readers.overview([absent, *(judge_answer(probe, *answer) for answer in answers)])
    assert sentence.startswith("0 of 1 ")
    assert table.rows == [[probe.target, 2, 2, 1, 1, 0, 0]]
