"""A false field of a record or a list is named, and a missing one is not."""

import json

import pytest

from harness import Verdict
from harness.model.judging import Outcome, judge_outcome

OPEN_C = {
    "Diagram": "0-1-0-2-3-x",
    "MidiNotes": [64, 60, 55, 52, 48],
    "ChordName": "C",
    "Layout": {"OpenStrings": [1, 3], "MutedStrings": [6], "MinFret": 1, "HandPosition": "Open Position"},
}


def judged(catalog, probe, case, reply):
    return judge_outcome(catalog.probe(f"voicings.{probe}"), case, Outcome("replied", reply))


@pytest.mark.parametrize(
    ("change", "subjects"),
    [
        ({}, []),
        ({"Diagram": "x-3-2-0-1-0", "Layout": None, "SomethingNew": 3}, []),
        ({"PossibleKeys": ["Key of C", "Key of F", "Key of G", "Key of Am", "Key of Dm", "Key of Em"]}, []),
        ({"PossibleKeys": ["Key of C", "Key of D"]}, ["keys"]),
        ({"MidiNotes": [64, 60, 55, 52, 49]}, ["notes"]),
        ({"IntervalClassVector": "<0 0 1 1 0 1>"}, ["interval vector"]),
        ({"RootPitchClass": "E", "SlashSuffix": "/G"}, ["root", "bass"]),
        ({"SemanticTags": ["minor", "string-skips", "open-strings"]}, ["triad", "tag"]),
        ({"Difficulty": "Beginner", "SearchableText": "C advanced"}, ["level"]),
        ({"StringSet": "Top 4", "Position": "Upper Position"}, ["string set", "position"]),
    ],
)
def test_a_record(catalog, change, subjects):
    row = judged(catalog, "document_fields", "x32010", OPEN_C | change)
    assert [item.partition(":")[0] for item in row.actual] == subjects


def hit(diagram, name, notes, score):
    return {"diagram": diagram, "chordName": name, "midiNotes": notes, "score": score}


FULL, SMALL = hit("1-1-2-0-x-x", "Dm7", [65, 60, 57, 50], 0.5), hit("1-3-2-x-x-x", "Dm/A", [65, 62, 57], 0.4)


@pytest.mark.parametrize(
    ("results", "count", "verdict"),
    [
        ([FULL, SMALL], 2, Verdict.OK),
        ([SMALL, FULL], 2, Verdict.WRONG),
        ([FULL, FULL], 2, Verdict.WRONG),
        ([FULL], 2, Verdict.WRONG),
        ([FULL], 1, Verdict.WRONG),
        ([FULL, SMALL | {"chordName": "D/A"}], 2, Verdict.WRONG),
        ([FULL, SMALL | {"midiNotes": [65, 62, 58]}], 2, Verdict.WRONG),
        ([], 0, Verdict.DECLINED),
    ],
)
def test_a_list_of_hits(catalog, results, count, verdict):
    read = {"chord": "Dm7", "rootPitchClass": 2, "pitchClasses": [0, 2, 5, 9]}
    reply = json.dumps({"interpreted": read, "resultCount": count, "results": results})
    assert judged(catalog, "search_listing", "Dm7, 2 at most", reply).verdict is verdict
