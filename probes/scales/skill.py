"""ModesSkill on named modes and families."""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches

from harness import Answer, Ga, Probe, Row, explains
from probes.common.faults import faultless
from probes.common.hooks import always
from probes.ga.library.modes_config import ModeNames, names_by_family
from probes.ga.skills.modes import Modes
from probes.scales.hooks import Lookup, name_and_notes
from probes.scales.naming import meanings, sound_of, usual_notes
from reference.scale_names import scales_meant
from reference.scale_table import SCALE_TYPES
from reference.set_relations import modes_of

# A sentence with the name In reads as something else.
_NAMES = tuple(kind.name for kind in SCALE_TYPES if kind.name != "In")
_MISSPELT = ("harmonc minor", "harmonic majr", "neapolitn minor", "hirajosi", "enigmatc", "whole tne")
_MAJOR_MODES = {"family": "Major Scale", "name": "Ionian", "notes": "C D E F G A B"}


def _both_nouns(names: Iterable[str]) -> list[str]:
    plain = [
        re.sub(r"(?i) (?:scale|mode)$", "", name) for name in names if scales_meant(name) and "(" not in name
    ]
    return [f"{name.capitalize()} {noun}" for name in plain for noun in ("mode", "scale")]


def _first_mode(probe: Probe, reply: Modes, case: str) -> Answer:
    return ({"family": reply.family} if reply.family else {}) | name_and_notes(reply.modes[0])


@explains("modes-skill-defaults-to-major")
def _the_major_modes(probe: Probe, row: Row) -> bool:
    return row.actual == _MAJOR_MODES and not {"major", "scale"} <= set(row.input.lower().split())


class SkillMode(Lookup):
    """The mode that ModesSkill describes

    Asked to describe a scale or a mode, the skill must give that scale's notes. If it lists a family instead,
    the first mode counts. It may say that it does not know a name, but must not answer for another scale.
    """

    asks = Modes
    wording = "describe the {}"
    featured = ("Dorian mode", "Jazz minor scale", "Lydian ♯2 mode", "Bebop dorian scale", "Blues mode")
    actual = _first_mode
    claims = always(False)
    symptom = _the_major_modes

    def cases(self) -> Iterable[str]:
        signed = [re.sub(r"b(?=b?\d)", "♭", name).replace("#", "♯") for name in _NAMES]
        return _both_nouns((*_NAMES, *signed))

    def discover(self, ga: Ga) -> Iterable[str]:
        return _both_nouns(ModeNames.listed(ga))

    @explains("modes-skill-matches-part")
    def scale_of_a_part_of_the_name(self, row: Row) -> bool:
        part = row.actual["name"] if row.answered else "?"
        return f"{part.lower()} " in row.input.lower() and sound_of(row.actual["notes"]) in meanings(part)


def _corrected(name: str) -> str:
    close = get_close_matches(name.capitalize(), _NAMES, n=1, cutoff=0.9)
    return close[0] if close and not meanings(name) else name


class SkillFamily(Lookup):
    """The family that ModesSkill lists

    Asked for the modes of a scale, the skill must answer with a rotation of that scale: one mode, or a family
    whose first mode is shown. A name with a letter missing may be declined or corrected, but must not get
    another family. A family of the file that is not named after a scale must be listed under its own name,
    except the families of chords, which the skill means to leave out.
    """

    asks = Modes
    wording = "give me the modes of the {}"
    featured = ("melodic minor", "melodi minor", "Phrygian dominant", "All Interval Tetrachord")
    inputs = (*_MISSPELT, *(f"{name} scale" for name in _NAMES))
    actual = _first_mode
    judge = faultless
    claims = always(False)
    symptom = _the_major_modes

    def discover(self, ga: Ga) -> Iterable[str]:
        return [family for family in names_by_family(ga) if not family.endswith((" Chord", " Triad"))]

    def expected(self, case: str) -> Answer:
        name = _corrected(case)
        return f"a rotation of {usual_notes(name)}" if meanings(name) else "the family of that name"

    def right_answer(self, case: str) -> Answer:
        name = _corrected(case)
        return super().right_answer(name) if meanings(name) else {"family": name}

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        if sounds := meanings(_corrected(case)):
            return ("another scale",) if modes_of(sound_of(actual["notes"])).isdisjoint(sounds) else ()
        return () if actual.get("family", "").lower() == case.lower() else ("another family",)
