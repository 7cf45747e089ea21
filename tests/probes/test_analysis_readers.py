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


def identified(*keys):
    return {"Error": None, "RecognizedChords": ["D", "G", "A"], "TopCandidates": [{"Key": k} for k in keys]}


def mood(text):
    return {"prompt": "brighter please", "text": text, "confidence": 1.0, "evidence": []}


def entry(key, numerals, chords):
    return {"key": key, "numerals": numerals.split(), "chords": chords.split()}


@pytest.mark.parametrize(
    ("name", "case", "reply", "verdict"),
    [
        ("best_guess", "Em7 A7 D", guess("D major"), OK),
        ("best_guess", "Em7 A7 D", guess("B minor"), WRONG),
        ("best_guess", "Bm G D A", guess("B minor"), OK),
        ("best_guess", "Db Ab Db", guess("C# major"), SPELLING),
        ("best_guess", "D A D", '{"error": "no"}', DECLINED),
        ("best_guess", "D A D", guess("unsure"), UNREADABLE),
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
        ("closure_cadences", "Em C", closure("Am → plagal cadence (iv → i)"), OK),
        ("closure_cadences", "Em C", closure("Am → authentic cadence (iv → i)"), WRONG),
        ("top_candidates", "D G A D", identified("B minor", "D major"), OK),
        ("top_candidates", "D G A D", identified("D major", "F major"), WRONG),
        ("top_candidates", "D G A D", identified(), UNREADABLE),
        ("top_candidates", "D G A D", {"Error": "no"}, DECLINED),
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
