"""What the guides and descriptions of the skills for chords, intervals and transposing tell a model."""

import re
from typing import Any

from harness import Ga
from harness.model.adapter import first_names
from probes.common.reading import NOTE, SYMBOL
from probes.ga.base import Entry
from probes.ga.files.base import guide
from probes.ga.prose import Prose
from probes.ga.skills.chord_info import ChordInfo
from probes.ga.skills.interval import IntervalChat
from probes.ga.skills.roster import member_of
from probes.ga.tools.dsl_eval import Evaluated

_TRANSPOSE = "TransposeSkill"
_COMMON_TONES = "CommonTonesSkill"
# As inputs name them, whatever a revision calls them.
TRANSPOSE, COMMON_TONES = first_names(_TRANSPOSE), first_names(_COMMON_TONES)
_GUIDE = "SKILL.md"
_INTERVAL = r"(?:(?:perfect|major|minor|augmented|diminished) \w+|(?:half|whole) step|tritone|octave)"
_MOVE = rf"({SYMBOL})(?: chord)? (up|down) an? ({_INTERVAL})"
_NOTES = rf"{NOTE}(?:(?: -|,)? {NOTE})+(?![\w#])"


def _guide_of(ga: Ga, skill: str) -> Prose:
    """The file that a model-backed skill itself names."""
    return guide(ga, member_of(ga, skill, "SkillFolderName"))


def _with_description(ga: Ga, skill: str, text: Prose) -> dict[str, Prose]:
    return {"guide": text, "description": Prose(member_of(ga, skill, "Description"))}


class QuotedNotes(Entry):
    """`guide: Cmaj7` or `description: Cmaj7`. The entry is the notes that ChordInfoSkill's text gives it."""

    target = _GUIDE

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        example = rf"(?<![\w#])({SYMBOL}) (?:=|returns|chord contains) ({_NOTES})"
        return {
            f"{place}: {said[1]}": re.findall(NOTE, said[2])
            for place, text in _with_description(ga, ChordInfo.name(), guide(ga, "chord-info")).items()
            for said in text.all(example)
        }


class PromisedQuality(Entry):
    """A symbol in the guide's table for ga_chord_info. The entry is the quality that it is said to get."""

    target = _GUIDE

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        rows = guide(ga, "chord-info").some(r'^\| ([A-G]\S*(?: [A-G]\S*)*) \| "(.+)" \|$')
        return {symbol: row[2] for row in rows for symbol in row[1].split(", ")}


class QuotedInterval(Entry):
    """`guide: C to G` or `description: C to G`. The entry is what IntervalSkill's text says of the two."""

    target = _GUIDE

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        example = rf"({NOTE} to {NOTE}) (?:=|is an?) ({_INTERVAL})(?: \((\w\d), (\d+) semitones\))?"
        found: dict[str, list[str]] = {}
        for place, text in _with_description(ga, IntervalChat.name(), guide(ga, "interval")).items():
            for said in text.all(example):
                found.setdefault(f"{place}: {said[1]}", []).extend(filter(None, said.groups()[1:]))
        return {name: list(dict.fromkeys(facts)) for name, facts in found.items()}


class TabledSemitones(Entry):
    """A name in the transposing guide's table of intervals. The entry is its semitones."""

    target = f"{_TRANSPOSE}.SkillFolderName"

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        rows = _guide_of(ga, TRANSPOSE).some(r"^\| ([^|]+) \| (\d+) \|(.*)")
        return {
            name: int(row[2])
            for row in rows
            for name in (*row[1].split(" / "), *re.findall(rf"\ban? ({_INTERVAL})", row[3]))
        }


class QuotedMove(Entry):
    """`guide: Cmaj7 up a minor third`, or `description:`. The entry is each chord or number given for it."""

    target = TabledSemitones.target

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        found: dict[str, dict[str, Any]] = {}
        for place, text in _with_description(ga, TRANSPOSE, _guide_of(ga, TRANSPOSE)).items():
            for said in text.all(rf"{_MOVE}(.*)"):
                facts = found.setdefault(f"{place}: {said[1]} {said[2]} a {said[3]}", {})
                if result := re.match(rf" = ({SYMBOL})", said[4]):
                    facts["gives"] = result[1]
                if symbol := re.search(rf'"symbol": "({SYMBOL})"', said[4]):
                    facts["symbol"] = symbol[1]
                if number := re.search(r'(?:"semitones": "|interval = )([-+]?\d+)', said[4]):
                    facts["semitones"] = int(number[1])
        return {name: facts for name, facts in found.items() if facts}


class QuotedTones(Entry):
    """Two chords. The entry is each shared note that the guide shows, with its interval above either root."""

    target = f"{_COMMON_TONES}.SkillFolderName"

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        found: dict[str, list[list[str]]] = {}
        role = rf"(root|{_INTERVAL}) of ({SYMBOL})"
        for said in _guide_of(ga, COMMON_TONES).all(rf"^({NOTE}) → {role}, {role}$"):
            found.setdefault(f"{said[3]} {said[5]}", []).append([said[1], said[2], said[4]])
        return found


class GuidedCall(Evaluated):
    """A model-backed skill. The call that its guide shows is made, and no model is asked."""

    target = "SkillMdDrivenWrapperBase.ClosureName"

    def call(self, ga: Ga) -> Any:
        skill = self.arguments[0]
        shown = _guide_of(ga, skill).one(r'\(closureName: "([\w.]+)",\s+args: \{(.*?)\}\)')
        reply = Evaluated(shown[1], dict(re.findall(r'"(\w+)": "(.*?)"', shown[2]))).call(ga)
        return {**reply, "shown": shown[1], "credited": member_of(ga, skill, "ClosureName")}

    @property
    def statements(self) -> dict[str, list[str]]:
        """The `closure` that the guide calls, and then the one that the skill credits, if that differs."""
        return {"closure": list(dict.fromkeys((self.reply["shown"], self.reply["credited"])))}

    @property
    def results(self) -> list[str]:
        """As text and as JSON."""
        return [self.reply["Result"], self.result]
