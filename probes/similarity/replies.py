"""The replies of the two ICV skills, and the notation of sets and vectors in answers."""

import re
from collections.abc import Iterable

from harness import UnreadableError
from probes.common.reading import find, find_all
from probes.common.vectors import VECTOR
from reference.sets import PcSet, format_vector, parse_set


def distance(first: str, second: str) -> int:
    """L1 between two written vectors."""
    return sum(abs(a - b) for a, b in zip(counts(first), counts(second), strict=True))


def counts(vector: str) -> list[int]:
    return [int(count) for count in re.findall(r"\d+", vector)]


def braces(pcs: Iterable[int]) -> str:
    return "{" + ",".join(map(str, sorted(pcs))) + "}"


def neighbor_source(text: str) -> tuple[str, str]:
    """The chord that IcvNeighborsSkill says it answers for, and its vector."""
    return find(r"^\*\*ICV neighbors of (\S+)\*\*", text)[1], find(rf"Source ICV: `({VECTOR})`", text)[1]


def neighbor_rows(text: str) -> list[tuple[PcSet, str, int, float]]:
    """Each row's set, vector, distance and cost."""
    stated = int(find(r"^- (\d+) neighbors? returned", text)[1])
    pattern = rf"^\| `(\{{[\d,]*\}})` \| `({VECTOR})` \| (\d+) \| (\d+[.,]\d+) \|$"
    rows = find_all(pattern, text) if stated else []
    if len(rows) != stated:
        raise UnreadableError(f"{stated} rows announced, {len(rows)} read")
    return [(parse_set(row[1]), row[2], int(row[3]), float(row[4].replace(",", "."))) for row in rows]


def set_and_vector(text: str) -> dict[str, object]:
    """IntervalClassVectorSkill prints the vector three times; where they differ, all are kept."""
    head = find(rf"^\*\*ICV of .+\*\*: `({VECTOR})` +\(`\[([\d, ]+)\]`\)", text)
    table = [int(row[1]) for row in find_all(r"^\| ic[1-6] \| [^|]+ \| (\d+) \|$", text)]
    vectors = dict.fromkeys([head[1], format_vector(counts(head[2])), format_vector(table)])
    return {
        "set": sorted(parse_set(find(r"Pitch-class set: `(\{[\d, ]*\})`", text)[1])),
        "vector": " ".join(vectors),
    }
