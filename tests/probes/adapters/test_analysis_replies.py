import json

import pytest

from harness import Verdict
from harness.model.judging import Outcome, judge_outcome

OK, WRONG, SPELLING = Verdict.OK, Verdict.WRONG, Verdict.SPELLING
DECLINED, UNREADABLE = Verdict.DECLINED, Verdict.UNREADABLE


def guess(key):
    return json.dumps({"bestGuess": key})


def completion(function, *chords):
    return json.dumps({"key": "E minor", "completions": [{"function": function, "chords": chords}]})


def closure(line):
    return f"(key: E minor)\n\n  1. {line}"


def identified(*keys, read="D G A"):
    return {"Error": None, "RecognizedChords": read.split(), "TopCandidates": [{"Key": k} for k in keys]}


def quoted(triads):
    tool = {"TopCandidates": [{"Key": "D major", "DiatonicSet": ["D", "Em", "C#dim"]}]}
    return [{"quoted": f'gives Key: "D major", DiatonicSet: [{triads}]'}, tool]


def shown(claim):
    return [{"entry": claim}, identified("B minor", "D major")]


def mood(text):
    return {"prompt": "brighter please", "text": text, "confidence": 1.0, "evidence": []}


def entry(key, numerals, chords):
    return {"entry": {"key": key, "numerals": numerals.split(), "chords": chords.split()}}


@pytest.mark.parametrize(
    ("name", "case", "reply", "verdict"),
    [
        ("best_guess", "Em7 A7 D", guess("D major"), OK),
        ("best_guess", "Em7 A7 D", guess("B minor"), WRONG),
        ("best_guess", "Bm G D A", guess("B minor"), OK),
        ("best_guess", "Db Ab Db", guess("C# major"), SPELLING),
        ("best_guess", "D A D", '{"error": "no"}', DECLINED),
        ("best_guess", "D A D", guess("unsure"), UNREADABLE),
        ("best_guess", "D A D", "Sorry, I cannot tell.", DECLINED),
        ("best_guess_transposed", "D A up M2", [guess("D major"), guess("E major")], OK),
        ("best_guess_transposed", "D A up M2", [guess("D major"), guess("B major")], WRONG),
        ("best_guess_transposed", "D A up M2", [guess("D major"), '{"error": "no"}'], DECLINED),
        ("analyzed_key", "D A7 D", "Key: **D major**. Relative key: B minor", OK),
        ("analyzed_key", "D A7 D", "Key: D major\nKey: G major", UNREADABLE),
        ("analyzed_key", "D A7 D", "I could not identify a key.", DECLINED),
        (
            "numerals",
            "F#m7b5 B7 Em",
            "# Result\nKey: E minor\nChords: F♯m7b5 B7 Em\niiø7 V7 i\nIt is so.",
            OK,
        ),
        ("numerals", "D E7 A", "Key: D major\nD E7 A\nI V7/V V", OK),
        ("numerals", "D E7 C", "Key: D major\nD E7 C\nI II ?", OK),
        ("numerals", "D E7 C", "Key: D major\nD E7 C\nI ii ?", WRONG),
        ("numerals", "D G", "Key: D major\nD G\nI ?", WRONG),
        ("numerals", "D G", "Error: no", DECLINED),
        ("numerals", "D G", "Key: D major\nI IV", UNREADABLE),
        ("completions", "Em C", completion("V-i", "B", "Em"), OK),
        ("completions", "Em C", completion("V-i", "Bm", "Em"), WRONG),
        ("completions", "Em C", completion("ii°", "Gbdim"), SPELLING),
        ("completions", "Em C", completion("V-i", "B"), UNREADABLE),
        ("closure_completions", "Em C", closure("Am B7  → iv–V7–i home"), OK),
        ("closure_completions", "Em C", closure("Am B7  → homeward"), UNREADABLE),
        ("closure_completions", "Em C", closure("B → half cadence (iv → V). I like it."), OK),
        ("closure_cadences", "Em C", closure("D → backdoor cadence (♭VII → i)"), OK),
        ("closure_cadences", "Em C", closure("D → half cadence (♭VII → i)"), WRONG),
        ("closure_cadences", "Em C", closure("B → Perfect cadence (V → i)"), OK),
        ("closure_cadences", "Em C", closure("B → backdoor cadence (V → i)"), WRONG),
        ("prompt_cadences", "example", {"examples": ['{"roman": "iv-V", "cadence": "half"}']}, OK),
        ("closure_cadences", "Em C", closure("Am → plagal cadence (iv → i)"), OK),
        ("closure_cadences", "Em C", closure("Am → authentic cadence (iv → i)"), WRONG),
        ("top_candidates", "D G A D", identified("B minor", "D major"), OK),
        ("top_candidates", "D G A D", identified("D major", "F major"), WRONG),
        ("top_candidates", "Em A7 Dm", identified("D minor", "D major", read="Em A7 Dm"), OK),
        ("top_candidates", "D G A D", identified(), UNREADABLE),
        ("top_candidates", "D G A D", {"Error": "no"}, DECLINED),
        ("top_candidates", "D G A D", identified("D major", read="D G A D"), OK),
        ("extracted_chords", "D/A B♭ D/A", ["D/A", "Bb", "D/A"], OK),
        ("extracted_chords", "D/A B♭", ["D", "A", "Bb"], WRONG),
        ("extracted_chords", "D/A B♭", [], DECLINED),
        ("diatonic_keys", "D7", [{"Key": "G major"}, {"Key": "E minor"}], OK),
        ("diatonic_keys", "D-7", [], DECLINED),
        ("diatonic_keys", "Daug", [], OK),
        ("guide_example", "example", quoted("D, Em, C♯°"), OK),
        ("guide_example", "example", quoted("D, E, C♯°"), WRONG),
        ("guide_keys", "D G A", shown("suits D major or B minor"), OK),
        ("guide_keys", "D G A", shown("suits D major"), WRONG),
        ("mood_direction", "brighter please", mood("Two ways to brighten it"), OK),
        ("mood_direction", "brighter please", mood("Two ways to darken it"), WRONG),
        ("mood_chords", "darken", mood("Try `C Ab Bb`."), OK),
        ("mood_chords", "darken", mood("Try `C bE`."), SPELLING),
        ("mood_chords", "darken", mood("Try `C E`."), WRONG),
        ("mood_numerals", "Dorian", mood("**Borrow from Dorian**: iii → bIII"), OK),
        ("mood_numerals", "Dorian", mood("**Borrow from Dorian**: use bVI"), WRONG),
        ("cadences", "any", entry("A Minor", "VII i", "G Am"), OK),
        ("cadences", "any", entry("A Minor", "bVII i", "G Am"), Verdict.CONVENTION),
        ("named_progressions", "any", entry("A Minor", "bVII i", "G Am"), OK),
        ("named_progressions", "any", entry("D", "V6 Imaj7", "A/C# D7"), WRONG),
    ],
)
def test_a_reply_gets_its_verdict(catalog, name, case, reply, verdict):
    assert (
        judge_outcome(catalog.probe(f"analysis.{name}"), case, Outcome("replied", reply)).verdict is verdict
    )


@pytest.mark.parametrize(
    ("name", "case", "worse", "better"),
    [
        ("best_guess", "Em7 A7 D", "F major", "B minor"),
        ("best_guess", "Db Ab Db", "F minor", "C# major"),
        ("extracted_chords", "F#m7 B7 E", ["F#", "E"], ["F", "B7", "E"]),
        ("extracted_chords", "D/A E", ["D", "A", "C", "E"], ["D", "A", "E"]),
        (
            "completions",
            "Em C",
            {"key": "E minor", "chords": ["V=Bm"]},
            {"key": "E minor", "chords": ["V=Cb"]},
        ),
        (
            "completions",
            "C#m A",
            {"key": "Db minor", "chords": ["i=Dbm", "iv=Gbm"]},
            {"key": "C# minor", "chords": ["i=Dbm", "iv=F#m"]},
        ),
    ],
)
def test_a_partial_fix_leaves_fewer_mistakes(catalog, name, case, worse, better):
    mistakes = catalog.probe(f"analysis.{name}").mistakes
    assert set() < set(mistakes(case, better)) < set(mistakes(case, worse))
