"""Spelling, naming and transposition on replies written here."""

import json

import pytest

from harness import Verdict
from harness.model.judging import Outcome, judge_outcome

OK, WRONG, SPELLING = Verdict.OK, Verdict.WRONG, Verdict.SPELLING
DECLINED, UNREADABLE = Verdict.DECLINED, Verdict.UNREADABLE
MINOR = ("root", "minor third", "perfect fifth")


def tool(notes, intervals=MINOR):
    return {"Error": None, "Root": "G", "Quality": "minor", "Notes": notes.split(), "Intervals": intervals}


def skill(text, confidence=1.0):
    evidence = [f"Intervals: {', '.join(MINOR)}"]
    return {"prompt": "?", "text": text, "confidence": confidence, "evidence": evidence}


def parts(root, quality, *components, bass=None):
    return json.dumps({"root": root, "quality": quality, "components": components, "bass": bass})


def shared(count, *tones):
    lines = [f"  {note} ({first} in X, {second} in Y)" for note, first, second in map(str.split, tones)]
    return "\n".join([f"Common tones ({count}):", *lines])


@pytest.mark.parametrize(
    ("name", "case", "reply", "verdict"),
    [
        ("chords.tool_spelling", "Gm", tool("G Bb D"), OK),
        ("chords.tool_spelling", "Gm", tool("G A# D"), SPELLING),
        ("chords.tool_spelling", "Gm", tool("G Bb D", ("root", "major third", "perfect fifth")), WRONG),
        ("chords.tool_spelling", "Gm", tool(""), UNREADABLE),
        ("chords.tool_spelling", "Gm", {"Error": "no"}, DECLINED),
        ("chords.tool_spelling", "Gm13", {"Error": "no"}, OK),
        ("chords.skill_spelling", "Bbm", skill("Bb minor chord contains Bb, Db, and F."), OK),
        ("chords.skill_spelling", "Bbm7", skill("Bb minor chord contains Bb, Db, and F."), WRONG),
        ("chords.skill_spelling", "Gm", skill("No idea.", 0.0), DECLINED),
        ("chords.name_of_notes", "F Bb Db", skill("Bb minor chord contains Bb, Db, and F."), OK),
        ("chords.name_of_notes", "F Bb D", skill("Bb minor chord contains Bb, Db, and F."), WRONG),
        ("chords.best_name", "F6", "Dm7/F", OK),
        ("chords.best_name", "F6", "Dm7", WRONG),
        ("chords.best_name", "Dsus4", "A(quartal)/D", OK),
        ("chords.best_name", "D7", "Forte 4-27", DECLINED),
        ("chords.name_without_bass", "E", ["E", "E", "E"], OK),
        ("chords.name_without_bass", "E", ["E", "E", "Em"], WRONG),
        ("chords.parts", "Dm7b5/F", parts("D", "minor", "ext:7", "alt:b5", bass="F"), OK),
        ("chords.parts", "Dm7b5/F", parts("D", "minor", "ext:7", "alt:b5"), WRONG),
        ("chords.common_tones", "D Bm", shared(2, "D P1 m3", "F# M3 P5"), OK),
        ("chords.common_tones", "D Bm", shared(2, "D P1 m3", "Gb M3 P5"), SPELLING),
        ("chords.common_tones", "D Bm", shared(2, "D P1 M3", "F# M3 P5"), WRONG),
        ("chords.common_tones", "D Bm", shared(1, "D P1 m3"), WRONG),
        ("chords.common_tones", "D Bm", shared(2, "D P1 m3"), UNREADABLE),
        ("chords.model_notes", "Gm", ["G", "B♭", "D"], OK),
        ("chords.model_notes", "Gbm", ["Gb", "A", "Db"], OK),
        ("chords.inversion", "D7", [4, 4, 7, 10], OK),
        ("chords.pattern_intervals", "minor-7", [0, 3, 7, 11], WRONG),
        ("chords.extended_chords", "D9", "1 3 5 b7 9", OK),
        ("chords.extended_chords", "D9", "1 3 5 7 9", WRONG),
        ("transposition.moved", "D7/F# +1", "D#7/G", OK),
        ("transposition.moved", "D7/F# +1", "Eb7/F#", WRONG),
        ("transposition.moved", "D7 -14", "C7", OK),
        ("transposition.moved", "D7 +1", "Error: no", DECLINED),
        ("transposition.flat_spelling", "Eb +3", "Gb", OK),
        ("transposition.flat_spelling", "Eb +3", "F#", SPELLING),
        ("transposition.there_and_back", "Eb7 +3", "D#7", OK),
        ("transposition.evaluated", "Dm +2", {"ResultJson": '"Em"', "Error": None}, OK),
        ("transposition.invoked", "Dm +2", "Exception in the closure", DECLINED),
    ],
)
def test_a_reply_gets_its_verdict(catalog, name, case, reply, verdict):
    assert judge_outcome(catalog.probe(name), case, Outcome("replied", reply)).verdict is verdict
