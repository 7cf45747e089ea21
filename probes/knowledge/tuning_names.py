"""What the keys of Instruments.yaml say of their tunings."""

import re
from collections.abc import Iterable
from itertools import groupby

from probes.common.hooks import part_before, those_listed
from probes.common.remarks import Falsehood, Remarks, differs
from probes.ga.files.instruments import InstrumentTuning

_WORDS = {"Four": 4, "Five": 5, "Six": 6, "Seven": 7, "Twelve": 12, "Fifteen": 15}
_COUNT = re.compile(rf"(\d+|{'|'.join(_WORDS)})Strings|(?<=Guitar)(\d)\.")
_LETTERS = re.compile(r"[A-G]{4,}")
_LOWEST = re.compile(r"\.(?:Drop|Standard)([A-G]#?)$")


class TuningNames(Remarks):
    """A tuning of Instruments.yaml is what its key says

    A key that counts the strings, spells their notes or names the lowest one agrees with the pitches. In a
    spelled key a course counts once.
    """

    asks = InstrumentTuning
    source = "the entry itself"
    featured = ("Guitar.DADGAD",)
    discover = those_listed(lambda key: any(said.search(key) for said in (_COUNT, _LETTERS, _LOWEST)))
    family = part_before(".")

    def falsehoods(self, reply: InstrumentTuning, question: str) -> Iterable[Falsehood]:
        strings = [pitch[1] for item in reply.items if (pitch := re.fullmatch(r"([A-G][#b]?)\d", item))]
        if count := _COUNT.search(question):
            word = count[1] or count[2]
            yield differs("strings", len(strings), _WORDS.get(word) or int(word))
        if letters := _LETTERS.search(question):
            courses = "".join(note for note, _ in groupby(strings))
            yield differs("notes", courses[: len(letters[0])], letters[0])
        if lowest := _LOWEST.search(question):
            yield differs("lowest string", strings[0], lowest[1])
