"""The worked examples in the file that tells a language model how to list a key's chords."""

import re
from typing import Any

from harness import Ga
from probes.common.reading import NOTE
from probes.ga.base import Entry
from probes.ga.files.base import guide
from probes.ga.key_names import KEY

_SKILL = "diatonic-chords"
_LIST = r'(\["[^]]+\])'


class GuideTriadList(Entry):
    """The chords that the guide lists for a key."""

    target = "SKILL.md"

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        text = guide(ga, _SKILL)
        lists = {said[2]: said[1] for said in text.some(rf"{_LIST} (?:for|in) ({KEY})")}
        calls = text.all(rf"root: ({NOTE}), scale: (\w+)\)[^[\n]{{1,20}}{_LIST}")
        lists |= {f"{call[1]} {call[2]}": call[3] for call in calls}
        return {key: re.findall(r'"([^"]+)"', chords) for key, chords in lists.items()}


class GuideSpelledChord(Entry):
    """The chord that the guide holds up as rightly spelled for a key."""

    target = GuideTriadList.target

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        return {said[1]: said[2] for said in guide(ga, _SKILL).all(rf"({KEY}) \w+ ([A-G]\S*), not\b")}
