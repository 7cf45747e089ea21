"""How much of GA's replies the probes judge: changes one token of a kept reply at a time.

docs/sensitivity.md has the method and the figures.
"""

import argparse
import json
import random
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

from harness.model.adapter import Adapter, first_names
from harness.model.answers import PASSING, UNJUDGED, Verdict
from harness.model.catalog import load_catalog
from harness.model.judging import Outcome, judge_outcome
from harness.model.probe import calls_of
from harness.results.format import read_run
from harness.results.replies import decoded, read_replies
from harness.run.selection import Selection
from probes.common.notation import FACT

TARGET = 0.9
# Our own question, and a number for which no rule exists.
NOT_AN_ANSWER = {"prompt", "confidence"}
CYCLES = [
    words.split()
    for words in (
        "major minor",
        "ionian dorian phrygian lydian mixolydian aeolian locrian",
        "harmonic melodic",
        "pentatonic blues bebop altered chromatic",
        "i ii iii iv v vi vii",
        "a b c d e f g",
    )
]
NEXT = {word: cycle[(at + 1) % len(cycle)] for cycle in CYCLES for at, word in enumerate(cycle)}
CHANGEABLE = re.compile(r"[A-G]|[IV]+|[iv]+|\d+")
LIST_MARK = re.compile(r"^[ *#]*(\d{1,2})[.)] ", re.MULTILINE)


def following(word):
    if word.isdigit():
        return f"{int(word) + 1:0{len(word)}}"
    new = NEXT[word.lower()]
    return new.upper() if word.isupper() else new.capitalize() if word.istitle() else new


def changed_texts(text):
    marks = {mark.start(1) for mark in LIST_MARK.finditer(text)}
    for token in FACT.finditer(text.replace("♯", "#").replace("♭", "b")):
        part = token if token["word"] else CHANGEABLE.search(text, *token.span())
        if part and part.start() not in marks and (part[0].isdigit() or part[0].lower() in NEXT):
            before, after = text[: part.start()], text[part.end() :]
            place = f"{before[-45:]}«{part[0]}»{after[:25]}".replace("\n", " / ")
            yield place, lambda b=before, p=part[0], a=after: b + following(p) + a


def changes(reply, path=""):
    """Where each token stands, and a function that gives the reply with that token changed."""
    if isinstance(reply, dict | list):
        is_list = isinstance(reply, list)
        for key, item in enumerate(reply) if is_list else reply.items():
            for place, change in changes(item, f"{path}[]" if is_list else f"{path}.{key}"):
                yield place, lambda key=key, change=change: replaced(reply, key, change())
    elif isinstance(reply, str) and (data := as_json(reply)) is not None:
        for place, change in changes(data, path):
            yield place, lambda change=change: json.dumps(change())
    elif isinstance(reply, str):
        yield from ((f"{path}: {place}", change) for place, change in changed_texts(reply))
    elif isinstance(reply, int | float) and not isinstance(reply, bool):
        yield f"{path}: «{reply}»", lambda: reply + 1


def replaced(container, key, item):
    copy = container.copy()
    copy[key] = item
    return copy


def as_json(text):
    try:
        return json.loads(text) if text.startswith(("{", "[")) else None
    except ValueError:
        return None


def answer_in(reply):
    return {k: v for k, v in reply.items() if k not in NOT_AN_ANSWER} if isinstance(reply, dict) else reply


def readers_of_replies(run, catalog):
    """Entry point -> a reply as JSON -> the rows that read it, each with its whole reply and the place."""
    replies, found = read_replies(run), defaultdict(lambda: defaultdict(list))
    for row in run.rows:
        probe, outcome = catalog.probe(row.probe), decoded(replies[row.key][1])
        if outcome.status != "replied" or row.verdict in UNJUDGED or not row.answered:
            continue
        is_lone = isinstance(probe.question(row.input), Adapter)
        for at, call in enumerate(calls_of(probe, row.input)):
            reply = outcome.reply if is_lone else outcome.reply[at]
            if not call.given(reply).refused:
                reader = (probe, row, outcome.reply, None if is_lone else at)
                found[first_names(call.target)][json.dumps(answer_in(reply))].append(reader)
    return found


def fate(changed, readers):
    """A probe that reads a token and passes it either way has not noticed."""
    result = "missed"
    for probe, row, whole, at in readers:
        own = whole if at is None else whole[at]
        reply = own | changed if isinstance(own, dict) else changed
        reply = reply if at is None else replaced(whole, at, reply)
        new = judge_outcome(probe, row.input, Outcome("replied", reply))
        if new.verdict is Verdict.UNREADABLE:
            result = "unreadable"
        elif new.actual != row.actual and new.verdict not in PASSING:
            return "judged"
    return result


def sample(items, count, seed):
    items = list(items)
    return random.Random(seed).sample(items, min(count, len(items)))


def share(counts):
    return 1 - counts["missed"] / max(counts.total(), 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="the folder of a live run")
    parser.add_argument("names", nargs="*", help="only the entry points that these topics or probes ask")
    parser.add_argument("--replies", type=int, default=10, help="for each entry point")
    parser.add_argument("--tokens", type=int, default=30, help="for each reply")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", type=int, nargs="?", const=12, default=0, help="missed tokens to list")
    asked = parser.parse_args()
    catalog, total = load_catalog(), Counter()
    wanted = set(Selection.named(catalog, asked.names).probes)
    for target, replies in sorted(readers_of_replies(read_run(asked.run), catalog).items()):
        if not any(probe in wanted for readers in replies.values() for probe, *_ in readers):
            continue
        counts, missed = Counter(), defaultdict(list)
        for reply in sample(sorted(replies), asked.replies, asked.seed):
            for place, change in sample(changes(json.loads(reply)), asked.tokens, asked.seed):
                counts[result := fate(change(), replies[reply])] += 1
                if result == "missed":
                    missed[FACT.sub("", place)].append(place)
        total += counts
        if counts["missed"]:
            print(f"{share(counts):4.0%} {counts['missed']:4} missed  {target}")
            for places in sorted(missed.values(), key=len, reverse=True)[: asked.show]:
                print(f"{len(places):14} {places[0]}")
    print(f"{share(total):.1%} of {total.total():,} changed tokens noticed: {dict(total)}")
    return share(total) < TARGET


if __name__ == "__main__":
    sys.exit(main())
