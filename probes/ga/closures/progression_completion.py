"""domain.progressionCompletion: a key, and labelled ways to go on."""

import re

from harness import UnreadableError
from probes.ga.fields import Phrase, Phrases
from probes.ga.harmony import CHORD, STATED_KEY, numerals_in
from probes.ga.prose import split_at
from probes.ga.tools.invoke_closure import Invoked

_CLOSURE = "domain.progressionCompletion"


class CompletionClosure(Invoked):
    covers = (_CLOSURE,)
    key = Phrase(str, STATED_KEY)
    # The progression, where the reply repeats it.
    echoed = Phrases(split_at(" - "), r"Progression: (\S+(?: - \S+)*) \(")

    def __init__(self, chords: str) -> None:
        super().__init__(_CLOSURE, {"chords": chords})

    @property
    def offered(self) -> list[tuple[str, str]]:
        """Each suggested chord, after its numeral."""
        pairs: list[tuple[str, str]] = []
        for chords, label in self._suggestions:
            numerals = numerals_in(label)
            # A label may go on to the chord of arrival, or lead up to a closing dominant.
            own = numerals[-len(chords) :] if numerals[-1] in ("V", "V7") else numerals[: len(chords)]
            pairs += zip(own, chords, strict=True)
        return pairs

    @property
    def cadences(self) -> dict[str, str]:
        """`V-I` -> `authentic`."""
        named = ((label, re.search(r"(\w+) cadence", label.lower())) for _, label in self._suggestions)
        if found := {"-".join(numerals_in(label)): name[1] for label, name in named if name}:
            return found
        raise UnreadableError("no suggestion names its cadence")

    @property
    def lines(self) -> list[list[str]]:
        """The numerals of each label."""
        return [numerals_in(label) for _, label in self._suggestions]

    @property
    def _suggestions(self) -> list[tuple[list[str], str]]:
        """The chords of each, and its label."""
        lines = self.text.some(rf"^({CHORD}(?: {CHORD})*)(?: →| -|:) (?!{CHORD})(.+)")
        return [(line[1].split(), line[2]) for line in lines]
