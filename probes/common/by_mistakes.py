"""For rules that are several conditions, or that many unlike answers meet."""

from collections.abc import Collection, Iterable

from harness import Answer, Verdict
from probes.common.base import MusicProbe
from probes.common.judges import graded

_MISSPELLED = "spelling of "


def unmet(**conditions: object) -> list[str]:
    return [name for name, holds in conditions.items() if not holds]


def failing(verdicts: Iterable[tuple[object, Verdict]]) -> list[str]:
    """A wrong part is misspelled too, so that mending its pitch alone is no new mistake."""
    found = [(part, verdict) for part, verdict in verdicts if verdict is not Verdict.OK]
    return [str(part) for part, verdict in found if verdict is Verdict.WRONG] + [
        f"{_MISSPELLED}{part}" for part, _ in found
    ]


class ByMistakes(MusicProbe):
    """An answer is right when `mistakes` names none."""

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        raise NotImplementedError

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        found = self.mistakes(case, actual)
        return graded(same_sound=all(name.startswith(_MISSPELLED) for name in found), same_name=not found)
