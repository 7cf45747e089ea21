"""The table of chords among which ga_set_class_subs searches."""

from typing import Any

from harness import Ga
from probes.common.reading import whole_numbers
from probes.ga.base import Entry
from probes.ga.fields import Field
from probes.ga.tools.chord_atonal import SameClass


class SearchedChord(Entry):
    """A symbol on C. The tool reads no ninth chord right, so no question reaches the ninths of its table."""

    target = f"{SameClass.target.partition('.')[0]}.Vocabulary"
    steps = Field(whole_numbers)

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        return {f"C{suffix}": steps for suffix, steps in ga.call(cls.target)}
