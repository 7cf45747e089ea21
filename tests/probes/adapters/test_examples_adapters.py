"""Examples and replies that GA does not have today, written here."""

import pytest

from harness import Verdict
from harness.model.judging import Outcome, judge_outcome
from probes.ga import renames
from probes.ga.skills.set_theory_equivalence import SetTheoryEquivalence
from probes.ga.tools.descriptions import FORMS


@pytest.fixture
def row(catalog):
    return lambda name, case, reply: judge_outcome(
        catalog.probe(f"examples.{name}"), case, Outcome("replied", reply)
    )


@pytest.mark.parametrize(
    ("skill", "prompt", "confidence", "verdict"),
    [
        ("NewSkill", "name the third of Dm", 0.9, Verdict.OK),
        ("NewSkill", "name the third of Dm", 0.1, Verdict.DECLINED),
        ("CapoSkill", "where does the capo go", 0.1, Verdict.DECLINED),
        ("OutsideNotesSkill", "is it an avoid note", 0.1, Verdict.OK),
        ("OutsideNotesSkill", "is G an avoid note on D", 0.1, Verdict.DECLINED),
    ],
)
def test_a_new_example_is_judged_and_gets_no_old_finding(row, skill, prompt, confidence, verdict):
    reply = {"prompt": prompt, "searches": False, "confidence": confidence, "text": "A reply."}
    judged = row("answers", f"{skill}#0123abcd", reply)
    assert (judged.verdict, judged.finding) == (verdict, None)


@pytest.mark.parametrize(
    ("facts", "verdict"),
    [
        ({"accepted": True, "gate": True}, Verdict.OK),
        ({"accepted": False, "gate": False}, Verdict.CONVENTION),
        ({"accepted": False, "gate": True, "answerable": False}, Verdict.OK),
        ({"accepted": False, "gate": True, "answerable": True}, Verdict.DECLINED),
    ],
)
def test_a_gate_owes_only_what_its_skill_can_answer(row, facts, verdict):
    assert row("own_gate", "NewSkill: name the third of Dm", facts).verdict is verdict


@pytest.mark.parametrize(
    ("prompt", "text", "verdict"),
    [
        ("Spell an Eb minor chord", "Eb minor chord contains Eb, Gb, and Bb.", Verdict.OK),
        ("Spell an Eb minor chord", "E minor chord contains E, G, and B.", Verdict.WRONG),
        ("Name the chord G E B", "E minor chord contains E, G, and B.", Verdict.OK),
        ("Name the chord G E C", "E minor chord contains E, G, and B.", Verdict.WRONG),
        ("when is a chord minor", "E minor chord contains E, G, and B.", Verdict.OK),
        ("when is a chord augmented", "E minor chord contains E, G, and B.", Verdict.WRONG),
        ("how are chords built", "E minor chord contains E, G, and B.", Verdict.UNREADABLE),
    ],
)
def test_a_spelled_chord_is_the_one_asked(row, prompt, text, verdict):
    evidence = ["Intervals: root, minor third, perfect fifth"]
    reply = {"prompt": prompt, "text": text, "confidence": 1.0, "evidence": evidence}
    assert row("chord_info", prompt, reply).verdict is verdict


@pytest.mark.parametrize(
    ("tool", "description", "verdicts"),
    [
        ("GetChordInfo", "'Gm' returns G Bb D; 'Eb' returns Eb G A#.", ["ok", "wrong"]),
        ("GaRelativeKey", "B major → G# minor; D minor → D major.", ["ok", "wrong"]),
        ("GaCommonTones", "C and Am share E (M3/P5) and C (P1/m3).", ["ok"]),
        ("GaCommonTones", "C and Am share E (M3/P5).", ["wrong"]),
        ("GaCommonTones", "C and Am share two notes.", []),
        ("GaParseChord", "D7 → major triad + major 7th.", ["wrong"]),
        ("GaParseChord", "D7 → major triad with a flat seventh.", []),
        ("GaArpeggioSuggestions", "in G major → C: Ionian/Cmaj7.", ["wrong"]),
        ("GaProgressionCompletion", '["F"] → C (V), Gm C (ii V)', ["ok", "ok"]),
        ("GaEasierVoicings", "Am (x02210), C (022000)", ["ok", "wrong"]),
    ],
)
def test_a_worked_example_is_judged_or_left_unread(row, tool, description, verdicts):
    cases = [f"{tool}: {question}" for question in FORMS[tool].said_in(description)]
    assert [row("descriptions", case, {"entry": description}).verdict for case in cases] == verdicts


@pytest.mark.parametrize(
    ("boosted", "verdict"),
    [("", Verdict.OK), ("skill.capo skill.new-one", Verdict.OK), ("skill.transpose", Verdict.WRONG)],
)
def test_a_hint_for_another_skill_alone_fails(row, boosted, verdict):
    reply = {"name": "New One", "boosts": dict.fromkeys(boosted.split(), 0.06)}
    judged = row("hints", "NewSkill: name the third of Dm", reply)
    assert (judged.verdict, judged.finding) == (verdict, None)


def test_a_renamed_skill_keeps_its_first_name(monkeypatch):
    monkeypatch.setattr(SetTheoryEquivalence, "target", "FirstSkill|SecondSkill|ThirdSkill.ExecuteAsync")
    monkeypatch.setattr(renames, "RENAMED", ("PlainSkill|FancySkill",))
    present = ("FirstSkill", "ThirdSkill", "FancySkill", "NewSkill")
    assert list(map(renames.first_name_of, present)) == ["FirstSkill", "FirstSkill", "PlainSkill", "NewSkill"]


def test_the_declined_flag_outweighs_the_confidence(row):
    reply = {"prompt": "Dm", "searches": False, "confidence": 1.0, "text": "A reply.", "declined": True}
    assert row("answers", "NewSkill: Dm", reply).verdict is Verdict.DECLINED


@pytest.mark.parametrize(("chunks", "verdict"), [(["One.\n", "Two."], "ok"), (["One.", "Two."], "wrong")])
def test_chunks_may_keep_their_line_breaks(row, chunks, verdict):
    assert row("chunks", "One.¶Two.", {"chunks": chunks}).verdict == verdict
