"""Notes that are to be named as a chord."""

import re

from harness.model.probe import Chooser
from probes.common.parsing import pcs_of
from probes.ga.skills.chord_info import NAMED_SUFFIXES
from reference.chords import Chord
from reference.notes import SPELLINGS, spell


def single_signs(notes: str) -> frozenset[int]:
    """The pitch classes left when Unicode signs, second sharps and double-flat notes are dropped."""
    kept = [re.sub("[♯♭]|(?<=#)#", "", name) for name in notes.split() if name[1:] != "bb"]
    return pcs_of(kept)


def notes_of_any_chord(choose: Chooser) -> str:
    """In any inversion."""
    notes = Chord.of(choose(SPELLINGS), choose(NAMED_SUFFIXES)).notes
    bass = choose(range(len(notes)))
    return spell(notes[bass:] + notes[:bass])
