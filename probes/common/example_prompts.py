"""The base of the probes that ask a skill its own example prompts."""

from collections.abc import Iterable, Sequence

from harness import Row
from probes.common.base import MusicProbe


class ExamplePrompts(MusicProbe):
    """Asks the example prompts that the running revision has, or any prompt that is typed."""

    source = "the skill's own example prompts, which its router compares questions with"
    discovers = True

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        yield f"The skill answers {sum(row.answered for row in rows)} of these {len(rows)} prompts."
