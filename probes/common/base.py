"""The base of every probe: what can be done with any input that names notes or chords."""

import re
from collections.abc import Iterable
from typing import Any

from harness import Probe, Row
from harness.model.probe import Chooser
from probes.common.finding_chords import as_others_mean
from probes.common.finding_chords import chords_in as chords_in
from probes.common.reading import ascii_names
from probes.ga.skills.base import skill_of_example
from reference.chord_table import QUALITIES
from reference.chords import Chord
from reference.notes import SPELLINGS, Note

_C = Note("C", 0)


def _replaced(word: re.Match[str], new: object) -> str:
    return " ".join(f"{word.string[: word.start()]}{new}{word.string[word.end() :]}".split())


class MusicProbe(Probe):
    """What these methods propose need not be a valid input: `expected` sorts that out."""

    def typed(self, text: str) -> str:
        return ascii_names(text)

    def quote(self, reply: Any, case: str) -> str | None:
        return reply.get("prompt") if skill_of_example(case) and isinstance(reply, dict) else None

    def other_meanings(self, case: str) -> Iterable[str]:
        return as_others_mean(case)

    def about(self, row: Row) -> str | None:
        fields = row.actual if isinstance(row.actual, dict) else {}
        asked = (value for name, value in fields.items() if name.startswith(("asked", "about")))
        return next((value for value in asked if value and isinstance(value, str)), None)

    def axes(self, case: str) -> tuple[str, str] | None:
        words = list(chords_in(case))
        if len(words) == 1 and words[0][0][0] == case:
            return str(words[0][1].root), words[0][1].suffix or "major"
        return None

    def simpler(self, case: str) -> Iterable[str]:
        words = list(chords_in(case))
        for word, chord in words:
            plainer = [chord.without_bass(), chord.on(_C), chord.on(Note(chord.root.letter, 0))]
            plainer += [Chord.of(chord.root, suffix) for suffix in ("", "m", "7") if suffix in chord.suffix]
            yield from (_replaced(word, other) for other in plainer if other != chord)
            if len(words) > 2:
                yield _replaced(word, "")

    def vary(self, case: str, choose: Chooser) -> str | None:
        words = list(chords_in(case))
        for word, chord in reversed(words):
            suffix = (
                choose([chord.suffix, *(quality.suffix for quality in QUALITIES)]) if chord.suffix else ""
            )
            case = f"{case[: word.start()]}{choose(SPELLINGS)}{suffix}{case[word.end() :]}"
        return case if words else None
