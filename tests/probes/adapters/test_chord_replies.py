"""Spelling, naming and transposition on replies written here."""

import json

import pytest
from chord_models import model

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


def shared(count, *tones, chords=("D", "Bm")):
    lines = ["  {2} ({3} in {0}, {4} in {1})".format(*chords, *tone.split()) for tone in tones]
    return "\n".join([f"Common tones ({count}):", *lines])


def entry(**fields):
    return {"entry": fields}


def names(best, first, primary):
    return [best, [first, "another"], {"Primary": primary, "Others": []}]


def fields(root, quality, components, pc, intervals):
    return f"root={root} quality={quality} components=[{components}] bass=none pc={pc} intervals={intervals}"


def holding(*chords):
    return skill(
        "\n".join(["Chords that hold them:", *(f"- **{name}** ({notes})" for name, notes in chords)])
    )


def row_for(catalog, name, case, reply):
    return judge_outcome(catalog.probe(name), case, Outcome("replied", reply))


G7, DB7 = ("G7", "G B D F"), ("Db7", "Db F Ab Cb")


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
        ("chords.name_without_bass", "E", names("E", "E", "E"), OK),
        ("chords.name_without_bass", "E", names("E", "E", "Em"), WRONG),
        ("chords.parts", "Dm7b5/F", parts("D", "minor", "ext:7", "alt:b5", bass="F"), OK),
        ("chords.parts", "Dm7b5/F", parts("D", "minor", "ext:7", "alt:b5"), WRONG),
        ("chords.common_tones", "D Bm", shared(2, "D P1 m3", "F# M3 P5"), OK),
        ("chords.common_tones", "D Bm", shared(2, "D P1 m3", "Gb M3 P5"), SPELLING),
        ("chords.common_tones", "D Bm", shared(2, "D P1 M3", "F# M3 P5"), WRONG),
        ("chords.common_tones", "D Bm", shared(1, "D P1 m3"), WRONG),
        ("chords.common_tones", "D Bm", shared(2, "D P1 m3"), UNREADABLE),
        ("chords.model_notes", "Gm", model("G B♭ D"), OK),
        ("chords.model_notes", "Gbm", model("Gb A Db"), OK),
        ("chords.inversion", "D7", model("F# A C D", root=2), OK),
        ("chords.pattern_intervals", "minor-7", entry(Intervals=[0, 3, 7, 11]), WRONG),
        ("chords.extended_chords", "D9", entry(Formula="1 3 5 b7 9"), OK),
        ("chords.extended_chords", "D9", entry(Formula="1 3 5 7 9"), WRONG),
        ("transposition.moved", "D7/F# +1", "D#7/G", OK),
        ("transposition.moved", "D7/F# +1", "Eb7/F#", WRONG),
        ("transposition.moved", "D7 -14", "C7", OK),
        ("transposition.moved", "D7 +1", "Error: no", DECLINED),
        ("transposition.flat_spelling", "Eb +3", "Gb", OK),
        ("transposition.flat_spelling", "Eb +3", "F#", SPELLING),
        ("transposition.usual_spelling", "G +3", "Bb", OK),
        ("transposition.usual_spelling", "G +3", "A#", SPELLING),
        ("transposition.there_and_back", "Eb7 +3", "D#7", OK),
        ("transposition.evaluated", "Dm +2", {"ResultJson": '"Em"', "Error": None}, OK),
        ("transposition.invoked", "Dm +2", "Exception in domain.x: InvalidCastException: no", DECLINED),
        ("transposition.moved", "D7 +1", "A semitone up, that is **E♭7**.", OK),
        ("transposition.moved", "D7 +1", "Either Eb7 or E7.", UNREADABLE),
        ("transposition.moved", "D7 +1", "Sorry, that symbol is beyond me.", DECLINED),
        ("chords.skill_spelling", "Gm", skill("G minor chord contains G, Bb, and more."), UNREADABLE),
        ("chords.skill_spelling", "Gm", skill("G minor chord contains G, Bbbb, and D."), WRONG),
        ("chords.projection", "Dsus4", fields("D", "suspended", "4", 2, "P1 P4 P5"), OK),
        ("chords.projection", "Dsus4", fields("D", "major", "4", 2, "P1 P4 P5"), WRONG),
        ("chords.projection", "Dsus2", fields("D", "major", "2", 2, "P1 M2 P5"), WRONG),
        ("chords.projection", "Dsus4", fields("D", "suspended", "4", 3, "P1 P4 P5"), WRONG),
        ("chords.pattern_reachable", "minor-7", {"entry": None}, DECLINED),
        ("chords.pattern_reachable", "minor-7", entry(Name="major-6"), WRONG),
        ("chords.iconic_voicings", "Em", entry(GuitarVoicing=[-1, 2, 2, 0, 0, 0]), OK),
        ("chords.search_vocabulary", "Cm", [["C", [True, 0, [0, 3, 7]]], ["D", [True, 2, [2, 5, 9]]]], OK),
        ("chords.search_vocabulary", "Cm", [["C", [True, 0, [0, 3, 7]]], ["D", [True, 2, [2, 6, 9]]]], WRONG),
        # What later revisions say.
        ("chords.projection", "Dm7b5", fields("D", "minor", "7,b5", 2, "P1 m3 d5 m7"), OK),
        (
            "chords.evaluated_intervals",
            "Ddim7",
            {"ResultJson": '["P1", "m3", "d5", "d7"]', "Error": None},
            OK,
        ),
        (
            "chords.common_tones",
            "D7b9 F#dim",
            shared(3, "F# M3 P1", "A P5 m3", "C m7 d5", chords=("D7b9", "F#dim")),
            OK,
        ),
        ("chords.parts", "D7sus4", parts("D", None, "ext:7", "ext:sus4"), OK),
        ("chords.parts", "D7sus4", parts("D", "suspended", "ext:7", "ext:4"), OK),
        ("chords.parts", "D7(no5)", parts("D", None, "ext:7", "omit:5"), OK),
        ("transposition.moved", "D7(no5) +2", "E7(no 5)", OK),
        ("chords.name_of_notes", "G B D", holding(G7), DECLINED),
        ("chords.chords_with_notes", "F B", holding(G7, DB7, ("Bdim", "B D F")), OK),
        ("chords.chords_with_notes", "F B", holding(G7), WRONG),
        ("chords.chords_with_notes", "F B", holding(G7, DB7, ("G", "G B D")), WRONG),
        ("chords.chords_with_notes", "F B", holding(G7, ("Db7", "Db F Ab B")), SPELLING),
        ("chords.chords_with_notes", "C Db D", skill("There is no common chord with those."), OK),
        ("chords.chords_with_notes", "F B", skill("There is no common chord with those."), WRONG),
    ],
)
def test_a_reply_gets_its_verdict(catalog, name, case, reply, verdict):
    assert row_for(catalog, name, case, reply).verdict is verdict


@pytest.mark.parametrize(
    ("case", "intervals", "finding"),
    [
        ("E9", "P1, M3, P5, M9", "closure-extension-lacks-seventh"),
        ("E9b5", "P1, M3, P5, M9", "closure-alterations-dropped"),
        ("E9b5", "P1, M3, P5, m7, M9", "closure-alterations-dropped"),
        ("Edim7", "P1, m3, TT, m7", "closure-seventh-always-minor"),
        ("Em6", "P1, m3, P5", "closure-ignores-added-tones"),
        ("E7sus4", "P1, M3, P5, m7", "dsl-parser-stops-early"),
        ("E9", "P1, m3, P5, M9", None),
    ],
)
def test_a_misbuilt_chord_gets_only_its_own_cause(catalog, case, intervals, finding):
    row = row_for(catalog, "readers.closure_intervals", case, intervals)
    assert (row.verdict, row.finding) == (WRONG, finding)
