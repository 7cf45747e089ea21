"""The adapters and rules of the fretboard topic, on replies written here."""

import pytest

from harness import Verdict
from harness.model.judging import Outcome, judge_outcome

IN_E = "the tune is in E minor, capo 4: which shape?"
FROM_C = "what sounds from my C shape with capo 3?"
ON_FRET = "what sounds from my C shape with the capo on fret 3?"
ASIDE = "Pick a shape that you like. A G shape at fret 3 would sound as Bb."
WIDER = "x141xx and x151xx"
OPEN_D = (("D", "-2st"), ("A", "same"), ("D", "same"), ("F#", "-1st"), ("A", "-2st"), ("D", "-2st"))


def skill(text, confidence=1.0):
    return {"text": text, "confidence": confidence}


def entry(strings):
    return {"entry": {"Tuning": strings}}


def capo(shape, fret, sounds):
    return skill(f"**{shape} shape** at fret **{fret}** sounds as **{sounds}**")


def layout(strings, name="Open D"):
    heading = f"**{name} tuning**" if name else "Unnamed"
    table = "".join(f"| {6 - index} | {note} | {change} |\n" for index, (note, change) in enumerate(strings))
    return skill(f"{heading}: {' – '.join(note for note, _ in strings)}\n{table}")


def remarked(remark, *evidence):
    return skill(f"{capo('C', 3, 'Eb')['text']}. {remark}") | {"evidence": list(evidence)}


def told(remark):
    return skill(layout(OPEN_D)["text"] + remark) | {"evidence": []}


def rated(label, score):
    return {"Difficulty": label, "PlayabilityScore": score}


@pytest.mark.parametrize(
    ("name", "case", "given", "verdict"),
    [
        ("shape_to_play", IN_E, capo("Cm", 4, "E minor"), Verdict.OK),
        ("shape_to_play", IN_E, capo("C", 4, "E minor"), Verdict.WRONG),
        ("shape_to_play", IN_E, capo("G#m", 4, "E minor"), Verdict.WRONG),
        ("shape_to_play", IN_E, capo("Cm", 5, "E minor"), Verdict.WRONG),
        ("shape_to_play", IN_E, skill("no", 0.1), Verdict.DECLINED),
        ("shape_to_play", IN_E.replace("4", "13"), skill("no", 0.3), Verdict.OK),
        ("sounding_chord", FROM_C, capo("C", 3, "Eb"), Verdict.OK),
        ("sounding_chord", FROM_C, capo("C", 3, "D#"), Verdict.SPELLING),
        ("sounding_chord", FROM_C, capo("C", 3, "A"), Verdict.WRONG),
        ("named_tuning", "Open D", layout(OPEN_D), Verdict.OK),
        ("named_tuning", "Open D", layout(OPEN_D, "Open G"), Verdict.WRONG),
        ("named_tuning", "Open D", layout((("D", "+2st"), *OPEN_D[1:])), Verdict.WRONG),
        ("named_tuning", "Open D minor", layout(OPEN_D), Verdict.WRONG),
        ("named_tuning", "Open D minor", skill("no", 0.1), Verdict.OK),
        ("named_tuning", "Open D", skill("no", 0.1), Verdict.DECLINED),
        ("tuning_by_notes", "what of D, A, D, Gb, A, D?", layout(OPEN_D), Verdict.OK),
        ("tuning_by_notes", "what of D-A-D-F♯-A-D?", layout(OPEN_D, None), Verdict.WRONG),
        ("span_in_chat", "x32010", skill("**x-3-2-0-1-0** has a span of **2** (frets 1–3)"), Verdict.OK),
        ("span_in_chat", "x32010", skill("**x-3-2-0-1-0** has a span of **3** (frets 0–3)"), Verdict.WRONG),
        ("span_in_chat", "x32010", skill("no", 0.0), Verdict.DECLINED),
        ("span_in_chat", "000000", skill("no", 0.0), Verdict.OK),
        ("only_pitches", "Lute.Low", entry("C6 G4 C4 E4 A4"), Verdict.WRONG),
        ("only_pitches", "Lute.Low", entry("C6 G5 D5"), Verdict.OK),
        ("only_pitches", "Lute.Low", entry("C3 G D4"), Verdict.WRONG),
        ("well_known_tunings", "Mandolin.Standard", entry("G3 G3 D4 D4 A4 A4 E5 E5"), Verdict.OK),
        ("well_known_tunings", "Ukulele.Baritone", entry("D4 G3 B3 E4"), Verdict.OK),
        ("open_strings", "Guitar.DropD", "D2,A2,D3,G3,B3,E4", Verdict.OK),
        ("open_strings", "Guitar.Unheard", "D2,A2,D3,G3,B3,E4", Verdict.WRONG),
        ("open_strings", "Guitar.DropD", "Tune to D2 A2 D3 G3 B3 E4, low to high.", Verdict.OK),
        ("open_strings", "Guitar.Unheard", "Sorry, no such tuning.", Verdict.OK),
        ("open_strings", "Guitar.DropD", "Sorry, no such tuning.", Verdict.DECLINED),
        ("tunings_of_instrument", "Kazoo", {"offered": [], "file": []}, Verdict.OK),
        ("tunings_of_instrument", "Kazoo", {"offered": ["Standard"], "file": []}, Verdict.WRONG),
        ("tunings_of_instrument", "Guitar", {"offered": ["Drop D"], "file": [["DropD", "Low"]]}, Verdict.OK),
        ("tunings_of_instrument", "Guitar", {"offered": [], "file": [["DropD", "Low"]]}, Verdict.WRONG),
        ("sounding_chord", FROM_C, skill("Your C shape at fret 3 sounds like E♭. " + ASIDE), Verdict.OK),
        (
            "sounding_chord",
            FROM_C,
            skill("A C shape at fret 3 sounds as Eb; it sounds as F."),
            Verdict.UNREADABLE,
        ),
        ("sounding_chord", FROM_C, skill("Which shape did you mean?") | {"declined": True}, Verdict.DECLINED),
        ("sounding_chord", FROM_C, skill("I can't tell which chord that is."), Verdict.DECLINED),
        ("fret_wordings", ON_FRET, capo("C", 3, "Eb"), Verdict.OK),
        ("fret_wordings", ON_FRET, capo("C", 0, "C"), Verdict.WRONG),
        ("fret_wordings", ON_FRET, skill("no", 0.1), Verdict.DECLINED),
        ("fret_wordings", ON_FRET.replace("on fret 3", "on the 3rd fret"), skill("no", 0.1), Verdict.OK),
        ("sounding_chord", FROM_C.replace("C", "A#"), capo("A#", 3, "C#"), Verdict.OK),
        ("capo_remarks", FROM_C, remarked("Count up: C + 3 = Eb."), Verdict.OK),
        ("capo_remarks", FROM_C, remarked(""), Verdict.OK),
        ("capo_remarks", FROM_C, remarked("Count up: C + 4 = Eb."), Verdict.WRONG),
        ("capo_remarks", FROM_C, remarked("Count up: C + 3 = E."), Verdict.WRONG),
        ("capo_remarks", FROM_C, remarked("Your Dm shape at capo 3 would sound as F."), Verdict.WRONG),
        ("capo_remarks", FROM_C, remarked("", "C shape, fret 3 → D sounding"), Verdict.WRONG),
        (
            "tuning_remarks",
            "Open D",
            told("Strings 5 and 4 are unchanged, G→F#. An Open D chord."),
            Verdict.OK,
        ),
        ("tuning_remarks", "Open D", told("Strings 5-3 are unchanged."), Verdict.WRONG),
        ("tuning_remarks", "Open D", told("String 3 is down a whole step."), Verdict.WRONG),
        ("tuning_remarks", "Open D", told("Take G→F."), Verdict.WRONG),
        ("tuning_remarks", "Open D", told("An Open Dm chord."), Verdict.WRONG),
        (
            "wider_is_harder",
            WIDER,
            [rated("Moderate", 7), rated("challenging, but easy soon", 9)],
            Verdict.OK,
        ),
        ("wider_is_harder", WIDER, [rated("moderate", 7), rated("easy", 9)], Verdict.WRONG),
        ("wider_is_harder", WIDER, [rated("easy", 7), rated("easy", 7)], Verdict.WRONG),
        ("wider_is_harder", WIDER, [rated("easy", 7), rated("spicy", 9)], Verdict.UNREADABLE),
        ("follow_up", f"{FROM_C} then and the G shape?", capo("G", 3, "Bb"), Verdict.OK),
        ("follow_up", f"{FROM_C} then and with capo 5?", capo("C", 5, "F"), Verdict.OK),
        ("follow_up", f"{FROM_C} then and with capo 5?", capo("C", 3, "Eb"), Verdict.WRONG),
        ("follow_up", f"{FROM_C} then and with capo 5?", skill("no", 0.1), Verdict.DECLINED),
        ("named_tuning", "Open D", layout(OPEN_D, "Here comes the Open D (slide)"), Verdict.OK),
        ("named_tuning", "Open D", layout(OPEN_D, "Delta"), Verdict.UNREADABLE),
    ],
)
def test_a_reply_gets_its_verdict(catalog, name, case, given, verdict):
    probe = catalog.probe(f"fretboard.{name}")
    assert judge_outcome(probe, case, Outcome("replied", given)).verdict is verdict
