"""A user's facts against replies written here, and what may be called."""

import pytest

from harness import Verdict
from harness.model.judging import Outcome, judge_outcome
from harness.run.reports import as_report
from harness.system.errors import SetupError
from probes.ga.typed_arguments import bound

OK, WRONG, SPELLING = Verdict.OK, Verdict.WRONG, Verdict.SPELLING
MIXOLYDIAN = "E F# G# A B C# D"


@pytest.mark.parametrize(
    ("facts", "text", "verdict"),
    [
        (MIXOLYDIAN, "It goes `E F# G# A B C# D`.", OK),
        (MIXOLYDIAN, "## Notes\nE, F♯, G♯, A, B, C♯ and D", OK),
        (MIXOLYDIAN, "E – F# – G# – A – B – C# – D – E", OK),
        (MIXOLYDIAN, "\n".join(f"| {note} | x |" for note in MIXOLYDIAN.split()), OK),
        (MIXOLYDIAN, "On C it goes C D E F G A Bb.", WRONG),
        (MIXOLYDIAN, "It goes E F# G# A B C# D#.", WRONG),
        (MIXOLYDIAN, "It goes A B C# D E F# G#.", WRONG),
        (MIXOLYDIAN, "It goes E Gb Ab A B Db D.", SPELLING),
        ("C E G", "The root is C, the third E, and the fifth G.", OK),
        ("C E G", "It holds C E G Bb.", WRONG),
        ("C E G", "It holds E G C.", Verdict.CONVENTION),
        ("c e g", "It holds C E G.", OK),
        ("Cmaj7", "That makes CΔ7.", OK),
        ("Cmaj7", "That makes Cm7.", WRONG),
        ("A minor", "Its relative is Am.", OK),
        ("A", "A player would build it on G.", WRONG),
        ("3 sharps", "The key has three sharps.", OK),
        ("3 sharps", "The key has 3 flats.", WRONG),
        ("perfect fifth; 7 semitones", "From one to the other is a P5, or 7 half steps.", OK),
        ("perfect fifth; 7 semitones", "From one to the other is a P5, or 8 half steps.", WRONG),
        ("x32010", "Fret it as x-3-2-0-1-0.", OK),
        ("x32010", "Fret it as x-3-2-0-1-3.", WRONG),
        ("span: 2", "Lowest: 2\nSpan: 3", WRONG),
        ("span: 2", "Lowest: 1\nSpan: 2", OK),
        ("without Bb", "It holds C E G.", OK),
        ("without Bb", "It holds C E G Bb.", WRONG),
        ("half cadence", "This ends on a half cadence.", OK),
        ("half cadence", "This ends on the tonic.", WRONG),
        ("C E G", "Lorem ipsum dolor.", Verdict.UNREADABLE),
        ("C E G", "Its degrees are 1 3 5.", Verdict.UNREADABLE),
        ("C E G", "Sorry, I cannot read that.", Verdict.DECLINED),
        ("declined", "Sorry, I cannot read that.", OK),
        ("declined", "It holds C E G.", WRONG),
    ],
)
def test_a_reply_is_held_to_the_stated_facts(catalog, facts, text, verdict):
    reply = Outcome("replied", {"text": text, "confidence": 1.0})
    row = judge_outcome(catalog.probe("reported.skill"), f"ModesSkill: any question => {facts}", reply)
    assert row.verdict is verdict


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Am7, 2", {"symbol": "Am7", "steps": 2}),
        ("Am7 -2", {"symbol": "Am7", "steps": -2}),
        ("steps=2 symbol=C/E", {"symbol": "C/E", "steps": 2}),
        ('{"symbol": "C7(b9,13)", "steps": 1}', {"symbol": "C7(b9,13)", "steps": 1}),
        ("C7(b9,13), 1", {"symbol": "C7(b9,13)", "steps": 1}),
    ],
)
def test_arguments_are_read_as_people_write_them(text, values):
    assert bound(text, ["symbol", "steps#"]) == values


@pytest.mark.parametrize("text", ["Am7", "Am7, two", "Am7, 2, 3", "chord=Am7 steps=2"])
def test_arguments_are_never_guessed(text):
    with pytest.raises(ValueError, match=r"write its arguments as|whole number"):
        bound(text, ["symbol", "steps#"])


@pytest.mark.parametrize(
    ("name", "probe", "entry"),
    [
        ("modesskill", "reported.skill", "ModesSkill"),
        ("VoicingComfortSkill", "reported.api_skill", "VoicingComfortSkill"),
        ("ga_chord_info", "reported.tool", "ChordMcpTools.GetChordInfo"),
        ("domain.chordIntervals", "reported.closure", "domain.chordIntervals"),
    ],
)
def test_an_entry_point_finds_its_probe(catalog, name, probe, entry):
    assert as_report(catalog, name, "C7", "C E G Bb") == (probe, f"{entry}: C7 => C E G Bb")


@pytest.mark.parametrize("name", ["ChatTool.AskChatbot", "io.httpGet", "io.writeFile", "tab.fetchUrl"])
def test_what_may_leave_the_process_is_refused(catalog, name):
    with pytest.raises(SetupError, match="never called"):
        as_report(catalog, name, "x")


def test_no_tool_runs_such_a_closure_on_a_case_s_behalf(catalog):
    with pytest.raises(ValueError, match="never called"):
        catalog.probe("reported.tool").question('ga_dsl_eval: io.writeFile, {"path": "x"}')
