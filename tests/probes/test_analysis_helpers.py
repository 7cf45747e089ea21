"""What the probes of the analysis topic share."""

from probes.analysis.corpus import swept
from probes.analysis.fitting import is_labelled
from probes.ga.closures.analyze_progression import NO_NUMERAL
from reference.chords import Chord


def test_a_sweep_gives_its_lines_in_every_key_each_time():
    cases = swept({"major": ("I V",), "minor": ("i iv",)})
    assert {"C G", "Am Dm"} <= set(cases(None))
    assert len(list(cases(None))) == 30


def test_only_a_chord_outside_the_key_may_lack_a_numeral():
    assert is_labelled(Chord.parse("Dm7"), "ii", "C major")
    assert not is_labelled(Chord.parse("D7"), "ii", "C major")
    assert is_labelled(Chord.parse("D7"), NO_NUMERAL, "C major")
    assert not is_labelled(Chord.parse("Dm"), NO_NUMERAL, "C major")
