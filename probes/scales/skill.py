"""ModesSkill on named modes and families."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains
from probes.common.judges import ok_if
from probes.common.reading import find
from probes.ga.skills.base import SkillReply, ask_skill, refused
from probes.scales.listed import ModeLookup, bare, families, listed_names
from probes.scales.mistyped import MISPLACED_ALIASES
from probes.scales.naming import meanings, read_notes, sound_of, usual_notes
from reference.scale_names import scales_meant
from reference.scale_table import SCALE_TYPES
from reference.set_relations import modes_of

SKILL = "ModesSkill"
_TARGET = f"{SKILL}.ExecuteAsync"
_MAJOR_MODES = {"family": "Major Scale", "name": "Ionian", "notes": "C D E F G A B"}
ONE_MODE = r"^\*\*(.+?)\*\* is mode \d+ of .*? notes are `(.+?)`(?: \(formula `(.+?)`\))?"
# A sentence with the name In reads as something else.
_NAMES = tuple(kind.name for kind in SCALE_TYPES if kind.name != "In")
_FAMILY = r"^The \*\*(.+?)\*\* family has (\d+) modes?:"


def _both_nouns(names: Iterable[str]) -> list[str]:
    plain = [bare(name) for name in names if scales_meant(name) and "(" not in name]
    return [f"{name.capitalize()} {noun}" for name in plain for noun in ("mode", "scale")]


def _parts(name: str) -> list[str]:
    """The shorter names within a name. In Sen is found by its last word alone, even inside another."""
    words = bare(name).split()
    runs = [" ".join(words[start:end]) for end in range(len(words) + 1) for start in range(end)]
    inner = [bare(name).removeprefix("Ultra"), *(["In Sen"] if "sen" in name else [])]
    return [part for part in (*runs, *inner) if part != bare(name)]


class _Asked(ModeLookup):
    seconds_per_case = 0.002

    def read(self, reply: SkillReply, case: str) -> Answer:
        if refused(reply):
            return DECLINED
        if family := re.match(_FAMILY, reply["text"]):
            first = find(r"^1\. \*\*(.+?)\*\* — on C: `(.+?)`", reply["text"])
            return {"family": family[1], "name": first[1], "notes": read_notes(first[2])}
        mode = find(ONE_MODE, reply["text"])
        return {"name": mode[1], "notes": read_notes(mode[2])}

    def claims(self, case: str) -> bool:
        return False

    @explains("modes-skill-defaults-to-major")
    def the_major_modes(self, row: Row) -> bool:
        words = row.input.lower().split()
        return row.actual == _MAJOR_MODES and not ("major" in words and "scale" in words)

    @explains("modes-skill-matches-part")
    def scale_of_a_part_of_the_name(self, row: Row) -> bool:
        if MISPLACED_ALIASES.get(bare(row.input).lower()) == row.actual["name"]:
            return False
        named = sound_of(row.actual["notes"]) in meanings(row.actual["name"])
        return named and any(
            sound_of(row.actual["notes"]) in scales_meant(part) for part in _parts(row.input)
        )


class SkillMode(_Asked):
    """The mode that ModesSkill describes

    Asked to describe a scale or a mode, the skill must give that scale's notes. If it lists a family instead,
    the first mode counts. It may say that it does not know a name, but must not answer for another scale.
    """

    target = _TARGET
    featured = ("Dorian mode", "Jazz minor scale", "Lydian ♯2 mode", "Bebop dorian scale", "Blues mode")

    def cases(self) -> Iterable[str]:
        signed = [re.sub(r"b(?=b?\d)", "♭", name).replace("#", "♯") for name in _NAMES]
        return _both_nouns((*_NAMES, *signed))

    def discover(self, ga: Ga) -> Iterable[str]:
        return _both_nouns(listed_names(ga))

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, SKILL, f"describe the {case}")


def _corrected(name: str) -> str:
    close = get_close_matches(name.capitalize(), _NAMES, n=1, cutoff=0.9)
    return close[0] if close and not meanings(name) else name


class SkillFamily(_Asked):
    """The family that ModesSkill lists

    Asked for the modes of a scale, the skill must answer with a rotation of that scale: one mode, or a family
    whose first mode is shown. A name with a letter missing may be declined or corrected, but must not get
    another family. A family of the file that is not named after a scale must be listed under its own name,
    except the families of chords, which the skill means to leave out.
    """

    target = _TARGET
    featured = ("melodic minor", "melodi minor", "Phrygian dominant", "All Interval Tetrachord")

    def cases(self) -> Iterable[str]:
        yield from ("harmonc minor", "harmonic majr", "neapolitn minor", "hirajosi", "enigmatc", "whole tne")
        yield from (f"{name} scale" for name in _NAMES)

    def discover(self, ga: Ga) -> Iterable[str]:
        return [family for family in families(ga) if not re.search(r" (Chord|Triad)$", family)]

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, SKILL, f"give me the modes of the {case}")

    def expected(self, case: str) -> Answer:
        name = _corrected(case)
        return f"a rotation of {usual_notes(name)}" if meanings(name) else "the family of that name"

    def right_answer(self, case: str) -> Answer:
        name = _corrected(case)
        return super().right_answer(name) if meanings(name) else {"family": name}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        if sounds := meanings(_corrected(case)):
            return ok_if(not modes_of(sound_of(actual["notes"])).isdisjoint(sounds))
        return ok_if(actual.get("family", "").lower() == case.lower())

    @explains("modes-skill-drops-tetrachord")
    def a_tetrachord(self, row: Row) -> bool:
        return row.input.lower().endswith("tetrachord") and row.actual == _MAJOR_MODES
