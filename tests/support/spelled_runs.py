"""Live runs of `spelling_probes`, made from replies that a test writes."""

from dataclasses import replace
from pathlib import Path

from harness.model.catalog import load_catalog
from harness.model.judging import Outcome
from harness.publish import publish
from harness.results.following import following
from harness.results.format import Header, Run
from harness.run.recorder import Recorder
from harness.run.selection import Selection

PACKAGE = Path(__file__).parent / "spelling_probes"
CATALOG = load_catalog(PACKAGE)
NOTES, EXAMPLES = "chords.notes", "chords.examples"
FIRST, SECOND, THIRD = (f"Speller#0000000{number}" for number in (1, 2, 3))
TODAY = {
    "C": "C holds C E G. It is in the key of C major, with 0 sharps.",
    "C9": "C9 holds C E G D.",
    "G9": "G9 holds G B D A.",
    "C9b5": "C9b5 holds C E G D.",
    "C7alt": "C7alt holds C E Gb Bb Db.",
    FIRST: "That is the key of C major.",
    SECOND: "That is the key of A minor.",
}
_ACCEPTED = {"C9b5": "no-seventh", SECOND: "examples-in-minor"}


def holds(**notes):
    return {case: f"{case} holds {text}." for case, text in notes.items()}


def raw_run(replies, commit="b", **header):
    """A reply of None is a case that is not listed."""
    recorder = Recorder(CATALOG)
    for case, reply in (TODAY | replies).items():
        names = [EXAMPLES] if "#" in case else [NOTES, "chords.untried"] if case == "C" else [NOTES]
        for name in names if reply is not None else ():
            recorder.add(
                CATALOG.probe(name), case, reply if isinstance(reply, Outcome) else Outcome("replied", reply)
            )
    for case in "123":
        recorder.add(CATALOG.probe("sums.doubled"), case, Outcome("replied", 2 * int(case)))
        recorder.add(CATALOG.probe("sums.step"), case, Outcome("replied", [0, 2]))
    return recorder.finished(Header(commit * 40, "live", **Selection.named(CATALOG, []).scope() | header)).run


def baseline_run():
    run = raw_run({}, "a")
    rows = [replace(row, finding=_ACCEPTED.get(row.input, row.finding)) for row in run.rows]
    return Run(run.header, rows, replies=run.replies)


def run_with(replies, **header):
    return following(raw_run(replies, **header), CATALOG, baseline_run())


def stored(folder, run):
    publish(run, Path(folder), CATALOG)
    return folder
