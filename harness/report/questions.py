"""What a case asks, in words: the prompt behind a digest, and the question as it was put."""

import re
from collections.abc import Iterator, Mapping, Sequence

from harness.model.catalog import Catalog
from harness.model.probe import DIGEST, Probe, calls_of
from harness.model.rows import CaseKey, Row
from harness.report import markdown as md
from harness.report.cells import about, question
from harness.report.places import Places
from harness.report.replies import quote_in
from harness.results.format import Run
from harness.results.ranking import simplest

_SHOWN_CALLS = 3


def quotes_of(run: Run, catalog: Catalog) -> dict[CaseKey, str]:
    """Only a run that has just been made or merged holds its replies, so no recording gets GA's words."""
    digests = (row for row in run.rows if DIGEST.search(row.input))
    replies = {} if run.replies is None else run.replies
    found = ((row.key, quote_in(replies, row, catalog.find(row.probe))) for row in digests)
    return {key: words for key, words in found if words}


class Questions:
    """Probes share digests, so what one of them knows of a digest serves all."""

    def __init__(self, run: Run, catalog: Catalog, quotes: Mapping[CaseKey, str]) -> None:
        self.places = Places(catalog, run.header.commit)
        self._catalog = catalog
        self._quotes = quotes
        digests = [row for row in run.rows if DIGEST.search(row.input)]
        self._words = {row.input: quotes[row.key] for row in digests if row.key in quotes}
        self._telling = {row.input: row for row in digests if about(catalog.find(row.probe), row)}

    def text(self, row: Row) -> str:
        if words := self._quotes.get(row.key) or self._words.get(row.input):
            return words
        row = self._telling.get(row.input, row)
        return question(row, probe=self._catalog.find(row.probe))

    def vagueness(self, row: Row) -> int:
        """0 for words, 1 for a digest whose subject is known, and 2 for any other."""
        if row.input in self._words or not DIGEST.search(row.input):
            return 0
        return 1 if row.input in self._telling else 2

    def clearest(self, rows: Sequence[Row]) -> Row:
        least = min(map(self.vagueness, rows))
        return simplest((row for row in rows if self.vagueness(row) == least), self._catalog)

    def url(self, row: Row) -> str:
        """Of the file that holds the prompt, for a digest whose words we lack."""
        if not self.vagueness(row) or not (digest := DIGEST.search(row.input)):
            return ""
        return self.places.url(digest[1] if self.places.path(digest[1]) else row.target)

    def markdown(self, row: Row, as_code: bool = False) -> str:
        text = md.clip(self.text(row))
        if url := self.url(row):
            return f"[{md.escape(text)}]({url})"
        return md.code(text) if as_code else md.escape(text)


def as_put(probe: Probe, case: str) -> str:
    """The sentences that were made of an input. Empty where it is passed as it is, or in parts."""
    try:
        calls = calls_of(probe, case)
    except Exception:  # A stored input may be one that today's probe cannot ask.
        return ""
    sentences = list(dict.fromkeys(text for call in calls if (text := _sentence(call.arguments, case))))
    if sentences == [case]:
        return ""
    if len(sentences) > _SHOWN_CALLS:
        return f"“{sentences[0]}” and {len(sentences) - 1} more"
    return " and ".join(f"“{text}”" for text in sentences)


def _sentence(arguments: Sequence[object], case: str) -> str:
    """A number after it tells the adapter which part of the reply to read."""
    text, *rest = arguments or [None]
    if not isinstance(text, str) or not all(isinstance(other, int) for other in rest):
        return ""
    words = len(text.split())
    return text if words > 2 or (words == 2 and case in text) else ""


def one_wording(questions: Mapping[str, str]) -> bool:
    """Of input -> question: whether all are one sentence with the input put in."""

    def frames(case: str, text: str) -> Iterator[tuple[str, str]]:
        return ((text[: at.start()], text[at.end() :]) for at in re.finditer(re.escape(case), text))

    return bool(set.intersection(*(set(frames(case, text)) for case, text in questions.items())))
