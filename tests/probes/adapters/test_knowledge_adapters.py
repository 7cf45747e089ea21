"""Files and texts written here in the shape of GA's, with right and wrong statements."""

import pytest

from harness import Verdict
from harness.model.judging import Outcome, judge_outcome

PIVOT = "- {PivotChord: Bm, OriginalFunction: iii in G Major, NewFunction: %s in D Major}"
CHANGE = "- {FromKey: D Major, ToKey: F# Major, %s}"
PEDAL = "- {Name: Dominant Pedal, Examples: [{Key: E Minor, PedalNote: %s}]}"
LEAP = "- {Strings: [3, 1], Frets: [7, 7], Interval: %s leaps}"
SCALE = "X: {AlternateNames: [%s Scale], Notes: %s, IntervalClassVector: <0 0 1 1 1 0>}"


class Checkout:
    """Every file has the same text."""

    def __init__(self, text):
        self.text = text

    def file(self, path):
        return self.text


@pytest.mark.parametrize(
    ("name", "text", "case", "verdict"),
    [
        ("pivots", PIVOT % "vi", "Bm in D major", Verdict.OK),
        ("pivots", PIVOT % "VI", "Bm in D major", Verdict.WRONG),
        ("key_changes", CHANGE % "Interval: Major third up", "D Major to F# Major", Verdict.OK),
        ("key_changes", CHANGE % "Interval: Whole step up", "D Major to F# Major", Verdict.WRONG),
        ("key_changes", CHANGE % "Interval: Minor sixth down", "D Major to F# Major", Verdict.OK),
        ("common_tones", CHANGE % "CommonTone: F#", "D Major to F# Major", Verdict.OK),
        ("common_tones", CHANGE % "CommonTone: A", "D Major to F# Major", Verdict.WRONG),
        ("borrowed_chords", CHANGE % "BorrowedChords: [B, E#°]", "F# Major", Verdict.OK),
        ("borrowed_chords", CHANGE % "BorrowedChords: [B, E]", "F# Major", Verdict.WRONG),
        ("german_sixths", "- Analysis: Ger6 in D = V7 in Eb", "D", Verdict.OK),
        ("german_sixths", "- Analysis: Ger6 in D = V7 in Bb", "D", Verdict.WRONG),
        ("pedal_notes", PEDAL % "B", "Dominant of E Minor", Verdict.OK),
        ("pedal_notes", PEDAL % "A", "Dominant of E Minor", Verdict.WRONG),
        ("drones", "- Interval: Perfect Fifth (B-F)", "B to F", Verdict.WRONG),
        ("technique_tunings", "CommonTunings: ['Drop D: D-A-D-G-B-D']", "Drop D", Verdict.WRONG),
        ("leaps", LEAP % "Major 6th", "3:7 1:7", Verdict.OK),
        ("leaps", LEAP % "Minor 6th", "3:7 1:7", Verdict.WRONG),
        ("spare_scale_notes", SCALE % ("Hirajoshi", "C Db F Gb Bb"), "Hirajoshi in MissingModes", Verdict.OK),
        ("spare_scale_notes", SCALE % ("Dorian", "C D E F G A B"), "Dorian in MissingModes", Verdict.WRONG),
        ("spare_scale_vectors", SCALE % ("Y", "C D#/Eb G"), "Y in MissingModes: C D# G", Verdict.OK),
        (
            "guide_triads",
            '`["D", "Em", "F#m", "G", "A", "Bm", "Db°"]` for D major',
            "D major",
            Verdict.SPELLING,
        ),
        ("guide_spelling", "F major returns Bb, not A#", "F major", Verdict.OK),
    ],
)
def test_a_statement_is_found_and_judged(catalog, name, text, case, verdict):
    probe, checkout = catalog.probe(f"knowledge.{name}"), Checkout(text)
    assert case in probe.discover(checkout)
    assert judge_outcome(probe, case, Outcome("replied", probe.ask(checkout, case))).verdict is verdict


@pytest.mark.parametrize(
    ("name", "case", "text", "verdict"),
    [
        ("genre_progressions", "I-V-vi-IV", "the axis loop (I-V-vi-IV)", Verdict.OK),
        ("genre_progressions", "I-V-vi-IV", "the axis loop (I-V-VI-IV)", Verdict.WRONG),
        ("genre_scales", "Lydian", "hear Lydian's ♯4", Verdict.OK),
        ("genre_scales", "Dorian", "hear Dorian's b6", Verdict.WRONG),
        ("genre_scales", "blues", "a blues scale (1, b3, 4, 5, b7)", Verdict.WRONG),
    ],
)
def test_a_formula_gets_its_verdict(catalog, name, case, text, verdict):
    reply = Outcome("replied", {"text": text, "confidence": 1.0})
    assert judge_outcome(catalog.probe(f"knowledge.{name}"), case, reply).verdict is verdict


@pytest.mark.parametrize(
    ("name", "old", "mended", "other"),
    [
        ("mixture.yaml_numerals", "iv+ from Melodic Minor", "IV from Melodic Minor", "V7 from Melodic Minor"),
        (
            "mixture.yaml_chords",
            "III from Major in A minor",
            "#iii from Major in A minor",
            "VI from Major in A minor",
        ),
        ("knowledge.spare_scale_vectors", "Y in Z: C D", "Y in Z: C E", "X in Z: C D"),
    ],
)
def test_a_mended_entry_stays_in_its_family(catalog, name, old, mended, other):
    family = catalog.probe(name).family
    assert family(old) == family(mended) != family(other)


def test_loading_more_of_a_file_is_no_new_mistake(catalog):
    def mistakes(valid, loaded):
        return set(
            catalog.probe("mixture.loader").mistakes("X.yaml", {"valid": valid, "named": 9, "loaded": loaded})
        )

    assert mistakes(True, 9) < mistakes(True, 5) < mistakes(False, 0)
