"""IconicChords.yaml, as the service that search uses has loaded it."""

import re

from harness import Answer
from probes.common.base import MusicProbe
from probes.common.entries import EveryEntry
from probes.common.hooks import always, fact, of_chord, those_listed
from probes.common.judges import by, ok_if, passes_if
from probes.common.parsing import chord_or_none
from probes.common.shown import as_notes
from probes.ga.services import iconic_chords
from probes.ga.services.iconic_chords import IconicChord, VoicedIconicChord
from reference.chords import Chord
from reference.named_chords import NAMED_CHORDS, is_transposition
from reference.notes import pitch_classes


def _special_pcs(name: str) -> frozenset[int] | None:
    """The notes of a polychord or a rootless chord."""
    if stacked := re.fullmatch(r"(\S+)/(\S+) Polychord", name):
        return Chord.parse(stacked[1]).pcs | Chord.parse(stacked[2]).pcs
    if rootless := re.fullmatch(r"(\S+) \(rootless\)", name):
        chord = Chord.parse(rootless[1])
        return chord.pcs - {chord.root.pc}
    return None


def _has_its_notes(name: str, pcs: list[int]) -> bool:
    special = _special_pcs(name)
    return pcs == sorted(special) if special else Chord.parse(name).accepts(pcs)


class _Iconic(MusicProbe, EveryEntry):
    source = 'Wikipedia, "Chord notation"'
    actual = fact("pcs")
    axes = always(None)
    shown = as_notes
    judge = passes_if(_has_its_notes)


class IconicSymbols(_Iconic):
    """The symbols of the iconic chords

    Wherever an entry names its chord by a symbol, its pitch classes are that chord's.
    """

    asks = IconicChord
    discover = those_listed(lambda name: chord_or_none(name) or _special_pcs(name))

    def expected(self, case: str) -> Answer:
        return sorted(_special_pcs(case) or Chord.parse(case).pcs)


class IconicVoicings(_Iconic):
    """The guitar voicings of the iconic chords

    In standard tuning, an entry's frets sound the pitch classes of its symbol, in any inversion.
    """

    asks = VoicedIconicChord
    expected = of_chord("pcs", sorted)

    def actual(self, reply: IconicChord, case: str) -> Answer:
        return sorted(reply.diagram.pcs())


class IconicNames(_Iconic):
    """The chords that have a name in the literature

    The pitch classes of such an entry are those of the chord by that name, in any transposition.
    """

    asks = IconicChord
    source = "Wikipedia's article on each chord"
    discover = those_listed(lambda name: name.lower() in NAMED_CHORDS)
    judge = by(lambda expected, actual: ok_if(is_transposition(expected, actual)))
    # Any transposition is right, so no one note is wrong.
    mistakes = always(())

    def expected(self, case: str) -> Answer:
        return sorted(pitch_classes(NAMED_CHORDS[case.lower()]))


class IconicLookups(EveryEntry):
    """Looking up the iconic chords

    The service finds each entry by its name in capitals, by its tag, by its notes in any order, by its frets,
    and by its artist, era and genre.
    """

    asks = iconic_chords.IconicLookups
    source = "The file itself"
    featured = ("Hendrix Chord",)
    actual = fact("finds")
    expected = always("found by each")
    right_answer = always({"name": True})
    judge = by(lambda expected, actual: ok_if(all(actual.values())))
