"""The common chord qualities, each with its name in words and the other ways that musicians write it.

The table is a corpus and a vocabulary for naming. Reading a symbol does not depend on it.
Source: Wikipedia, "Chord notation" and "Jazz chord".
"""

from dataclasses import dataclass

from reference.chord_symbols import parse_quality
from reference.qualities import Quality


@dataclass(frozen=True)
class NamedQuality:
    suffix: str
    name: str
    aliases: tuple[str, ...]

    @property
    def quality(self) -> Quality:
        return parse_quality(self.suffix)


def _row(suffix: str, name: str, aliases: str = "") -> NamedQuality:
    return NamedQuality(suffix, name, tuple(aliases.split()))


#: Roughly from the plainest to the rarest; naming prefers the earlier row.
QUALITIES = (
    _row("", "major", "maj M"),
    _row("m", "minor", "min mi -"),
    _row("dim", "diminished", "° o m(b5)"),
    _row("aug", "augmented", "+ (#5)"),
    _row("sus4", "suspended fourth", "sus"),
    _row("sus2", "suspended second"),
    _row("5", "power chord", "(no3)"),
    _row("7", "dominant seventh", "dom7 dom"),
    _row("maj7", "major seventh", "M7 Maj7 ma7 Δ7 Δ"),
    _row("m7", "minor seventh", "min7 mi7 -7"),
    _row("m7b5", "half-diminished seventh", "ø7 ø m7♭5 m7(b5) min7b5 -7b5 m7-5"),
    _row("dim7", "diminished seventh", "°7 o7"),
    _row("6", "major sixth", "maj6 M6 add6"),
    _row("m6", "minor sixth", "min6 -6"),
    _row("mMaj7", "minor major seventh", "m(maj7) mmaj7 mM7 minMaj7 m/maj7 -Δ7"),
    _row("7sus4", "dominant seventh suspended fourth", "7sus"),
    _row("7sus2", "dominant seventh suspended second"),
    _row("7#5", "augmented seventh", "aug7 +7 7+5 7+ 7♯5 7(#5)"),
    _row("7b5", "dominant seventh flat five", "7-5 7♭5 7(b5)"),
    _row("maj7#5", "augmented major seventh", "augMaj7 +M7 M7#5 maj7+5 maj7♯5 Δ7#5"),
    _row("maj7b5", "major seventh flat five", "M7b5 maj7♭5"),
    _row("m7#5", "minor seventh sharp five", "m7+5 m7♯5"),
    _row("dimMaj7", "diminished major seventh", "°M7 dim(maj7) mMaj7b5"),
    _row("add9", "added ninth", "(add9)"),
    _row("madd9", "minor added ninth", "m(add9)"),
    _row("add2", "added second", "(add2)"),
    _row("add4", "added fourth", "(add4)"),
    _row("add11", "added eleventh", "(add11)"),
    _row("madd11", "minor added eleventh", "m(add11)"),
    _row("add#11", "added sharp eleventh", "(add#11) add♯11"),
    _row("6/9", "six nine", "69 6add9 6(9)"),
    _row("m6/9", "minor six nine", "m69 m6add9 -69"),
    _row("6sus4", "sixth suspended fourth", "6sus"),
    _row("9", "dominant ninth", "dom9 7(9)"),
    _row("maj9", "major ninth", "M9 Maj9 Δ9"),
    _row("m9", "minor ninth", "min9 -9"),
    _row("mMaj9", "minor major ninth", "m(maj9) mM9"),
    _row("9sus4", "dominant ninth suspended fourth", "9sus"),
    _row("m9b5", "half-diminished ninth", "ø9 m9♭5"),
    _row("9#5", "augmented ninth", "aug9 9+5 9♯5"),
    _row("9b5", "dominant ninth flat five", "9-5 9♭5"),
    _row("7b9", "dominant seventh flat nine", "7♭9 7(b9) 7-9"),
    _row("7#9", "dominant seventh sharp nine", "7♯9 7(#9) 7+9"),
    _row("m7b9", "minor seventh flat nine", "m7(b9) m7♭9"),
    _row("11", "dominant eleventh", "dom11"),
    _row("m11", "minor eleventh", "min11 -11"),
    _row("maj11", "major eleventh", "M11 Δ11"),
    _row("m11b5", "half-diminished eleventh", "ø11"),
    _row("7#11", "dominant seventh sharp eleven", "7♯11 7(#11) 7+11"),
    _row("9#11", "dominant ninth sharp eleven", "9♯11 9(#11)"),
    _row("maj7#11", "major seventh sharp eleven", "M7#11 maj7♯11 maj7(#11) Δ7#11"),
    _row("maj9#11", "major ninth sharp eleven", "M9#11 maj9(#11)"),
    _row("13", "dominant thirteenth", "dom13 7(9,13)"),
    _row("m13", "minor thirteenth", "min13 -13"),
    _row("maj13", "major thirteenth", "M13 Δ13"),
    _row("13sus4", "dominant thirteenth suspended fourth", "13sus"),
    _row("7b13", "dominant seventh flat thirteen", "7♭13 7(b13)"),
    _row("13b9", "dominant thirteenth flat nine", "13♭9 13(b9)"),
    _row("13#11", "dominant thirteenth sharp eleven", "13♯11 13(#11)"),
    _row("maj13#11", "major thirteenth sharp eleven", "M13#11 maj13(#11)"),
    _row("maj7sus4", "major seventh suspended fourth", "M7sus4"),
    _row("maj7sus2", "major seventh suspended second", "M7sus2"),
    _row("7sus4b9", "dominant seventh suspended fourth flat nine", "7b9sus4 7sus(b9)"),
    _row("7#5b9", "augmented seventh flat nine", "7b9#5 7(#5,b9) +7b9"),
    _row("7#5#9", "augmented seventh sharp nine", "7#9#5 7(#5,#9) +7#9"),
    _row("7b5b9", "dominant seventh flat five flat nine", "7b9b5 7(b5,b9)"),
    _row("7b5#9", "dominant seventh flat five sharp nine", "7#9b5 7(b5,#9)"),
    _row("7b9#11", "dominant seventh flat nine sharp eleven", "7(b9,#11) 7(♭9,♯11)"),
    _row("7#9#11", "dominant seventh sharp nine sharp eleven", "7(#9,#11)"),
    _row("7b9b13", "dominant seventh flat nine flat thirteen", "7(b9,b13)"),
    _row("7#9b13", "dominant seventh sharp nine flat thirteen", "7(#9,b13)"),
    _row("7alt", "altered dominant", "alt 7(alt)"),
)


def quality_name(quality: Quality) -> str | None:
    """The quality in words, if the table has it."""
    return next((row.name for row in QUALITIES if row.suffix == quality.suffix), None)
