"""Compares two failing answers with a right one, part by part."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

from harness.model.answers import PASSING, Answer, Verdict, show
from harness.model.notation import Notation

# The verdict of the right answer when one part of it is replaced by this value.
Trial = Callable[[Answer], Verdict]
_MAX_PLACES = 12


class Parts:
    """A difference counts only if the probe's judge minds it, since many answers may be right."""

    def __init__(self, notation: Notation) -> None:
        self._notation = notation

    def lost(self, right: Answer, old: Answer, new: Answer, trial: Trial) -> Iterator[str]:
        """Describes each part that agreed in `old` and does not in `new`."""
        if new in (old, right) or trial(new) in PASSING:
            return
        if all(isinstance(answer, dict) for answer in (right, old, new)):
            yield from self._in_mapping(right, old, new, trial)
        elif all(isinstance(answer, list) for answer in (right, old, new)) and old != right:
            yield from self._in_sequence(right, old, new, trial)
        elif all(isinstance(answer, str) for answer in (right, old, new)) and old != right:
            parts = [self._notation.parts(text) for text in (right, old, new)]
            if len(parts[0]) > 1:
                joint = next((sign for sign in ("", ", ") if sign.join(parts[0]) == right), " ")
                yield from self._in_sequence(
                    parts[0], parts[1], parts[2], lambda words: trial(joint.join(words)), nested=False
                )
        elif old == right or trial(old) in PASSING:
            yield f"{show(old)} became {show(new)}"

    def _in_mapping(self, right: Answer, old: Answer, new: Answer, trial: Trial) -> Iterator[str]:
        for key in right.keys() & old.keys() & new.keys():
            at_key = partial(_trial_at, trial, right, key)
            yield from (f"{key}: {part}" for part in self.lost(right[key], old[key], new[key], at_key))
        for key in right.keys() & old.keys() - new.keys():
            if old[key] == right[key] and trial({k: v for k, v in right.items() if k != key}) not in PASSING:
                yield f"{key} is gone"
        if len(new.keys() - right.keys()) > len(old.keys() - right.keys()):
            for key in new.keys() - right.keys() - old.keys():
                if trial(right | {key: new[key]}) not in PASSING:
                    yield f"{key} appears"

    def _in_sequence(
        self, right: list[Answer], old: list[Answer], new: list[Answer], trial: Trial, nested: bool = True
    ) -> Iterator[str]:
        aligned = len(right) == len(old) == len(new)
        misplaced = [
            {i for i, item in enumerate(right) if aligned and side[i] != item} for side in (old, new)
        ]
        if aligned and _bag(old) == _bag(new):
            for place in misplaced[1] - misplaced[0]:
                if trial(_moved(right, place, new[place])) not in PASSING:
                    yield f"{show(right[place])} is out of place"
            return
        (was_missing, was_foreign), (missing, foreign) = (_faults(right, s, trial) for s in (old, new))
        # Repeated items mark a vector, in which only the place tells what an item means.
        is_set = all(len(_bag(side)) == len(side) for side in (right, old, new))
        if not (aligned and (misplaced[1] < misplaced[0] or (misplaced[1] == misplaced[0] and not is_set))):
            yield from (f"{show(json.loads(item))} is gone" for item in missing - was_missing)
            had_a_part_right = was_foreign.total() < len(old) or not old or not right
            if foreign.total() > was_foreign.total() and had_a_part_right:
                yield from (f"{show(json.loads(item))} appears" for item in foreign - was_foreign)
        if aligned and nested and not missing < was_missing:
            for place in misplaced[0]:
                if self._head(old[place]) == self._head(right[place]):
                    at_place = partial(_trial_at, trial, right, place)
                    yield from self.lost(right[place], old[place], new[place], at_place)

    def _head(self, item: Answer) -> Answer:
        """What tells that two items speak of the same thing."""
        if isinstance(item, str):
            return self._notation.parts(item)[:1]
        if isinstance(item, dict):
            return list(item.values())[:1]
        return item[:1] if isinstance(item, list) else item


def _trial_at(trial: Trial, right: Answer, place: str | int, value: Answer) -> Verdict:
    return trial(_with(right, place, value) if isinstance(place, int) else right | {place: value})


def _bag(items: list[Answer]) -> Counter[str]:
    return Counter(json.dumps(item, sort_keys=True) for item in items)


def _with(items: list[Answer], place: int, *others: Answer) -> list[Answer]:
    return [*items[:place], *others, *items[place + 1 :]]


def _moved(items: list[Answer], place: int, item: Answer) -> list[Answer]:
    """The list with the item at that place, in exchange if it was elsewhere."""
    exchanged = _with(items, items.index(item), items[place]) if item in items else items
    return _with(exchanged, place, item)


def _faults(right: list[Answer], given: list[Answer], trial: Trial) -> tuple[Counter[str], Counter[str]]:
    """The items that are missing and those that are foreign, less those that the judge lets pass."""
    missing, foreign = _bag(right) - _bag(given), _bag(given) - _bag(right)
    for lacking, extra in product(list(missing)[:_MAX_PLACES], list(foreign)[:_MAX_PLACES]):
        if foreign[extra] > 0 and missing[lacking] > 0:
            verdict = trial(_with(right, right.index(json.loads(lacking)), json.loads(extra)))
            # A misspelled item is not foreign, though the rightly spelled one is still missing.
            foreign[extra] -= verdict in PASSING or verdict is Verdict.SPELLING
            missing[lacking] -= verdict in PASSING
    for lacking in list(+missing):
        if trial(_with(right, right.index(json.loads(lacking)))) in PASSING:
            del missing[lacking]
    for extra in list(+foreign):
        places = {*range(min(len(right), _MAX_PLACES)), len(right)}
        if any(trial([*right[:i], json.loads(extra), *right[i:]]) in PASSING for i in places):
            del foreign[extra]
    return +missing, +foreign
