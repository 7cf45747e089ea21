"""The worked examples in the skill file that tells a language model how to answer on keys."""

from probes.common.entries import EveryEntry
from probes.common.hooks import fact, first_expected, of_key
from probes.common.judges import by, judge_chords, one_of
from probes.common.parsing import parse_chord
from probes.common.reading import names
from probes.ga.fields import each
from probes.ga.files.diatonic_chords_guide import GuideSpelledChord, GuideTriadList


class GuideTriads(EveryEntry):
    """The lists of triads in the diatonic-chords skill

    Each list that the skill's file shows for a key is that key's seven triads, in order.
    """

    asks = GuideTriadList
    source = "Open Music Theory, Roman Numerals"
    expected = of_key("triads", names)
    judge = by(judge_chords)
    actual = fact("entry", each(parse_chord), names)


class GuideSpelling(EveryEntry):
    """The examples of spelling in the diatonic-chords skill

    A chord that the file holds up as rightly spelled for a key is one of that key's triads.
    """

    asks = GuideSpelledChord
    source = GuideTriads.source
    expected = of_key("triads", names)
    right_answer = first_expected
    judge = by(one_of)
    actual = fact("entry", parse_chord, str)
