"""Text for an issue, where GitHub and its bots act on `@name` and `#12` as well as on Markdown."""

import json
import re
from typing import Any

from harness.report import markdown as md

_WORD_JOINER = "\u2060"
# `#5`, `owner/name#5`, `GH-5` and an address each leave a trace in another issue.
_REFERENCE = re.compile(r"(?<![\w&])#(?=\d)|\w/[\w.-]+#(?=\d)|\bGH-(?=\d)|:(?=//)", re.I)
_LINE_CHARACTERS = 100
_CODE_SPAN = re.compile(r"`([^`\n]+)`")


def plain(text: str) -> str:
    """Anyone's text, on one line, for a sentence or a table."""
    return _REFERENCE.sub(r"\g<0>&#8288;", md.escape(text))


def cell(text: str) -> str:
    return plain(md.clip(text))


def code(text: str) -> str:
    return md.code(_without_mentions(text))


def prose(text: str) -> str:
    """Our own sentences: paragraphs and code spans are kept, and the rest is plain."""
    return "\n\n".join(
        "".join(
            code(part) if index % 2 else plain(part) for index, part in enumerate(_CODE_SPAN.split(block))
        )
        for block in text.split("\n\n")
    )


def verbatim(text: str, language: str = "text") -> str:
    lines = ("\t".join(map(md.printable, line.split("\t"))) for line in re.split(r"\r?\n", text))
    return md.fenced(_without_mentions("\n".join(lines)), language)


def laid_out(reply: Any) -> str:
    """Text as it is. A structure has a line for each part, and its texts keep their line breaks."""
    if isinstance(reply, str):
        return reply
    compact = json.dumps(reply, ensure_ascii=False)
    if not isinstance(reply, dict | list) or (len(compact) <= _LINE_CHARACTERS and "\\n" not in compact):
        return compact
    if isinstance(reply, list):
        parts = [f"- {laid_out(item)}" for item in reply]
    else:
        texts = {key: laid_out(item).rstrip() for key, item in reply.items()}
        parts = [f"{key}:\n{text}" if "\n" in text else f"{key}: {text}" for key, text in texts.items()]
    return "\n".join(re.sub(r"\n(?=[^\r\n])", "\n  ", part.rstrip()) for part in parts)


def _without_mentions(text: str) -> str:
    """GitHub notifies nobody from code, but a workflow that looks for its own name does not mind fences."""
    return re.sub(r"@(?=\w)", f"@{_WORD_JOINER}", text)
