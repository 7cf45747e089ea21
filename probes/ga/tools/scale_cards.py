"""What the cards of get_mode_info and the scale tools say beside a scale's notes."""

import re

from probes.ga.prose import Prose
from probes.ga.tools.mode import ModeCard
from probes.ga.tools.scale import ScaleCard

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")
_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_COUNT, _SCALE = "|".join(_COUNTS), r"(?:the )?([\w ]+?)(?: scale| mode)?(?=[).,]|$)"


class Blurb:
    """A card's description and usage. Each property lists the claims of one kind."""

    def __init__(self, card: ModeCard | ScaleCard) -> None:
        self._text = Prose(
            "\n".join(line[1].lower() for line in card.text.all(r"^(?:Description|Usage): (.*)"))
        )

    @property
    def modes_of(self) -> list[tuple[int, str]]:
        found = self._text.all(rf"({'|'.join(_ORDINALS)}) mode of {_SCALE}")
        return [(_ORDINALS.index(one[1]) + 1, one[2]) for one in found]

    @property
    def altered(self) -> list[tuple[str, dict[int, int]]]:
        """A scale, and the semitones by which some of its degrees are moved."""
        found = self._text.all(
            r"(\w[\w ]*?)(?: scale)? with (raised|lowered) (\d\w\w(?: and \d\w\w)*) degree"
        )
        signs = {"raised": 1, "lowered": -1}
        return [(one[1], {int(n): signs[one[2]] for n in re.findall(r"\d", one[3])}) for one in found]

    @property
    def beginnings(self) -> list[tuple[int, str]]:
        """So many first notes of a scale."""
        found = self._text.all(rf"first ({_COUNT}) notes of {_SCALE}")
        return [(_COUNTS.index(one[1]) + 1, one[2]) for one in found]

    @property
    def supersets(self) -> list[str]:
        return [one[1] for one in self._text.all(rf"subset of {_SCALE}")]

    @property
    def sizes(self) -> list[int]:
        return [_COUNTS.index(one[1]) + 1 for one in self._text.all(rf"(?:^|\(|\ba )({_COUNT})-note")]
