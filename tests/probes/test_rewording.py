"""Real GA's replies, worded otherwise, give the same rows."""

from collections import Counter

import pytest
from rewording import REWORDINGS, reworded_rows

from harness import Verdict
from harness.model.catalog import load_catalog


@pytest.mark.parametrize("topic", load_catalog().topic_names)
def test_harmless_rewording_changes_no_row(topic, live_topic, catalog):
    run, problems = live_topic(topic), []
    assert run.replies.keys() == run.by_key.keys()
    for name, change in REWORDINGS.items():
        pairs = list(reworded_rows(run, catalog, change))
        changed = [(old, new) for old, new in pairs if (old.actual, old.verdict) != (new.actual, new.verdict)]
        misread = [(old, new) for old, new in changed if new.verdict is not Verdict.UNREADABLE]
        if misread or len(changed) * 100 > len(pairs):
            old, new = (misread or changed)[0]
            counts = dict(Counter(row.probe for row, _ in changed))
            problems.append(f"{name}: {counts}, such as {old.key}: {old.actual} -> {new.actual}")
    assert not problems, "\n".join(problems)
