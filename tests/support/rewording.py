"""Harmless ways to word a reply otherwise, and what they do to a run's rows."""

import re

from harness import Adapter
from harness.model.judging import Outcome, judge_outcome
from harness.results.replies import decoded

_NAME = re.compile(r"(?<![^\s(])[A-G][#b]?(?:m|maj|dim|aug)?\d*(?=[.,:;)]?(?:\s|$))")
_BULLET = re.compile(r"^(\s*)[-*•] ", re.MULTILINE)


def outside_fences(change):
    """Tablature and code keep their layout."""

    def reword(text):
        parts = re.split(r"(```.*?```)", text, flags=re.DOTALL)
        return "".join(part if index % 2 else change(part) for index, part in enumerate(parts))

    return reword


def unmarked(text):
    return text.replace("**", "").replace("`", "")


def with_signs(text):
    return re.sub(
        r"(?<![A-Za-z])([A-G])([#b])(?![#b]|[ac-ln-rt-z])", lambda m: m[1] + "♯♭"[m[2] == "b"], text
    )


REWORDINGS = {
    "bold names": outside_fences(lambda text: _NAME.sub(r"**\g<0>**", unmarked(text))),
    "code names": outside_fences(lambda text: _NAME.sub(r"`\g<0>`", unmarked(text))),
    "no markup": outside_fences(unmarked),
    "italics for bold": outside_fences(lambda text: re.sub(r"\*\*(.+?)\*\*", r"_\1_", text)),
    "a heading": lambda text: f"## Your answer\n\n{text}",
    "an opening sentence": lambda text: f"Here is what came up for your question.\n{text}",
    "an opening on the same line": lambda text: f"Good question! {text}" if text[:1].isalpha() else text,
    "a closing sentence": lambda text: f"{text}\n\nHappy practising, and ask again whenever you like.",
    "a closing on the same line": lambda text: f"{text} Enjoy playing it." if text.endswith(".") else text,
    "other bullets": outside_fences(lambda text: _BULLET.sub(r"\1• ", text)),
    "every line a bullet": outside_fences(lambda text: re.sub(r"(?m)^(?=[^\s|#•-])", "- ", text)),
    "Windows line ends": lambda text: text.replace("\r\n", "\n").replace("\n", "\r\n"),
    "empty lines": outside_fences(lambda text: re.sub(r"(?<!\|)\n", " \n\n", text) + "\n"),
    "musical signs": outside_fences(with_signs),
    "plain dashes": outside_fences(lambda text: text.replace("—", "-").replace("–", "-")),
}


def reworded(reply, change, is_text):
    """The reply with every skill's text changed; a bare string only if it `is_text`."""
    if isinstance(reply, str):
        return change(reply) if is_text and reply else reply
    if isinstance(reply, dict):
        is_skill = {"text", "confidence"} <= reply.keys()
        return {key: reworded(item, change, is_skill and key == "text") for key, item in reply.items()}
    return [reworded(item, change, False) for item in reply] if isinstance(reply, list) else reply


def reworded_case(probe, case, reply, change):
    from probes.ga.base import TextTool

    asked = probe.question(case) if probe.has_adapter else None
    if asked is None or isinstance(asked, Adapter):
        return reworded(reply, change, isinstance(asked, TextTool))
    return [
        part if call.given(part).reply == "(declined)" else reworded(part, change, isinstance(call, TextTool))
        for call, part in zip(asked, reply, strict=True)
    ]


def reworded_rows(run, catalog, change):
    """Each row whose reply the change alters, and that row once more from the altered reply."""
    for row in run.rows:
        probe, outcome = catalog.probe(row.probe), decoded(run.replies[row.key][1])
        if outcome.status == "replied":
            reply = reworded_case(probe, row.input, outcome.reply, change)
            if reply != outcome.reply:
                yield row, judge_outcome(probe, row.input, Outcome("replied", reply))
