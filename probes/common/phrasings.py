"""The ways in which people put one question."""

import re
from collections.abc import Iterable
from itertools import cycle


def phrased(forms: Iterable[str], subjects: Iterable[object], each: int = 2) -> tuple[str, ...]:
    """Every form with `each` of the subjects in place of its `{}`, taking them in turn."""
    turns = cycle(subjects)
    return tuple(form.format(next(turns)) for form in forms for _ in range(each))


def form_and_subject(forms: Iterable[str], question: str) -> tuple[str, str]:
    """The longest form that the question has, and what stands for its `{}`."""
    for form in sorted(forms, key=len, reverse=True):
        if found := re.fullmatch("(.+)".join(map(re.escape, form.split("{}"))), question):
            return form, found[1]
    raise ValueError("expected a question in one of the probe's own forms")
