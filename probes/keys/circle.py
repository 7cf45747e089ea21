"""The chatbot's fixed text on the circle of fifths."""

import re
from collections.abc import Iterable
from typing import Any

from harness import Answer, Ga, Row, Verdict, explains
from probes.common.judges import ok_if
from probes.common.parsing import key_of
from probes.common.reading import NOTE, find, names
from probes.ga.skills.base import SkillReply, ask_skill
from probes.keys.base import EveryKey, read_key, read_notes
from reference.keys import MAJOR_KEYS, Key


class _CircleText(EveryKey):
    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, "CircleOfFifthsSkill", "Take me round the circle of fifths")


class CircleKeys(_CircleText):
    """Each key in the text on the circle of fifths

    A major key has its hour on the clock, its signature and its relative minor. Any key that the text
    equates it with sounds the same.
    """

    target = "CircleOfFifthsSkill.ExecuteAsync"
    featured = ("D major", "Cb major")

    def cases(self) -> Iterable[str]:
        return names(MAJOR_KEYS)

    def read(self, reply: SkillReply, case: str) -> Answer:
        key, text = re.escape(read_key(case)), reply["text"]
        hour, remark, signs = find(rf"^\| (\d+)([^|]*)\| {key} \|([^|(]*)", text).groups()
        twins = re.findall(rf"≡ ({NOTE} major)", remark)
        twins += re.findall(rf"\*\*{key} [^*]*\*\* ≡ \*\*({NOTE} major)", text)
        return {
            "hour": int(hour),
            "signs": read_notes(signs.split()),
            "relative": read_key(find(rf"^- {key} ↔ ({NOTE} minor)", text)[1]),
            "equals": [read_key(twin) for twin in twins],
        }

    def expected(self, case: str) -> Answer:
        if (key := key_of(case)) not in MAJOR_KEYS:
            raise ValueError("the circle shows the 15 major keys")
        return {
            "hour": key.signature % 12 or 12,
            "signs": names(key.accidentals),
            "relative": str(key.relative),
            "equals": names(other for other in MAJOR_KEYS if other != key and other.sounds_like(key)),
        }

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        twins_right = set(actual["equals"]) <= set(expected["equals"])
        return ok_if(twins_right and actual | {"equals": []} == expected | {"equals": []})

    @explains("c-flat-equals-c-sharp")
    def equated_with_c_sharp(self, row: Row) -> bool:
        return row.input == "Cb major" and row.actual == row.expected | {"equals": ["C# major", "B major"]}


class OrderOfSigns(_CircleText):
    """The order of sharps and of flats

    Sharps enter by rising fifths from F, and flats in the reverse order.
    """

    target = "CircleOfFifthsSkill.ExecuteAsync"

    def cases(self) -> Iterable[str]:
        return ("sharps", "flats")

    def read(self, reply: SkillReply, case: str) -> Answer:
        return read_notes(find(rf"added {case}: \*\*(.+?)\*\*", reply["text"])[1].split(" – "))

    def expected(self, case: str) -> Answer:
        return [note.letter for note in Key.from_signature({"sharps": 7, "flats": -7}[case]).accidentals]
