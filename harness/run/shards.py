"""Joins the runs of `--shard I/N` into the run that one machine would have made."""

from collections import ChainMap
from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import cast

from harness.model.rows import CaseKey
from harness.results.format import Run
from harness.results.replies import replies_if_any
from harness.run.selection import parse_shard
from harness.system.errors import SetupError


def merge_shards(runs: Sequence[Run]) -> Run:
    if any(run.header.shard is None for run in runs):
        raise SetupError("Only runs made with --shard can be merged.")
    shards = sorted(parse_shard(str(run.header.shard)) for run in runs)
    count = shards[0][1]
    if shards != [(index, count) for index in range(1, count + 1)]:
        given = ", ".join(f"{index}/{total}" for index, total in shards)
        raise SetupError(f"Each of the {count} shards is needed once; these runs are {given}.")
    inputs = {name: text for run in runs for name, text in run.header.inputs.items()}
    header = replace(runs[0].header, shard=None, inputs=dict(sorted(inputs.items())))
    for run in runs:
        # A shard names only the inputs that its own cases needed.
        theirs = asdict(replace(run.header, shard=None, inputs=inputs | run.header.inputs))
        if unlike := [name for name, value in asdict(header).items() if theirs[name] != value]:
            raise SetupError(
                f"Shard {run.header.shard} is not part of the same run: it differs in {unlike[0]!r}."
            )
    kept = [replies_if_any(run) for run in runs]
    merged = Run.sorted(header, (row for run in runs for row in run.rows))
    # Only ever read, whatever ChainMap's type asks for.
    replies = ChainMap(*cast(list[dict[CaseKey, tuple[str, str]]], kept))
    return replace(merged, replies=replies if sum(map(len, kept)) == len(merged.rows) else None)
