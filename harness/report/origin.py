"""Whose answers a report shows: one line on every page, and the rest on the index."""

from collections.abc import Iterator

from harness.report import markdown as md
from harness.results.format import Header

HEADING = "How the answers were obtained"


def source_line(header: Header, index: str = "") -> str:
    """`index` is the file that has the details, if it is another."""
    shard = f" Only shard {header.shard}." if header.shard else ""
    caveat = " The build has a caveat:" if header.assemblies.get("note") or header.is_stale else " See"
    link = f"[{HEADING.lower()}]({index}#{md.anchor(HEADING)})"
    return f"{md.escape(f'Source: {header.describe()}.{shard}')}{caveat} {link}."


def origin_section(header: Header) -> Iterator[str]:
    yield f"## {HEADING}"
    yield md.paragraph(f"{header.describe_assemblies()} {header.assemblies.get('stale', '')}")
    for name, text in header.inputs.items():
        yield md.paragraph(f"The {name}: {text}.")
