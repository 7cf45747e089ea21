"""The worked examples in the skill files that tell a language model how to answer on keys and intervals."""

import json
import re
from typing import Any

from harness import Answer, Ga, Row, Verdict, explains
from probes.common.file_entries import FileEntries
from probes.common.judges import judge_chords, ok_if
from probes.common.reading import NOTE, ascii_names, find_all, names
from reference.chords import Chord
from reference.keys import Key

_KEY = rf"\b({NOTE} (?:major|minor))"
_LIST = r'`(\["[^]]+\])`'


def _guide(ga: Ga, skill: str) -> str:
    return ascii_names(ga.file(f"skills/{skill}/SKILL.md"))


class _Guide(FileEntries):
    source = "Open Music Theory, Roman Numerals"


class GuideTriads(_Guide):
    """The lists of triads in the diatonic-chords skill

    Each list that the skill's file shows for a key is that key's seven triads, in order.
    """

    target = "SKILL.md"

    def entries(self, ga: Ga) -> dict[str, Any]:
        text = _guide(ga, "diatonic-chords")
        lists = {match[2]: match[1] for match in find_all(rf"{_LIST} for {_KEY}", text)}
        calls = re.findall(rf"root: ({NOTE}), scale: (\w+)\)` → returns {_LIST}", text)
        lists |= {f"{tonic} {mode}": chords for tonic, mode, chords in calls}
        return {key: names(map(Chord.parse, json.loads(chords))) for key, chords in lists.items()}

    def expected(self, case: str) -> Answer:
        return names(Key.parse(case).triads)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return judge_chords(expected, actual)


class GuideSpelling(_Guide):
    """The examples of spelling in the diatonic-chords skill

    A chord that the file holds up as rightly spelled for a key is one of that key's triads.
    """

    target = "SKILL.md"

    def entries(self, ga: Ga) -> dict[str, Any]:
        examples = re.findall(rf"{_KEY} returns (\S+), not", _guide(ga, "diatonic-chords"))
        return {key: str(Chord.parse(chord)) for key, chord in examples}

    def expected(self, case: str) -> Answer:
        return names(Key.parse(case).triads)

    def right_answer(self, case: str) -> Answer:
        return self.expected(case)[0]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual in expected)

    @explains("diatonic-guide-foreign-chord")
    def c_minor_for_c_flat(self, row: Row) -> bool:
        return (row.input, row.actual) == ("Gb major", "Cm")
