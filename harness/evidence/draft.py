"""The Markdown of one issue draft."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath
from urllib.parse import quote

from harness.evidence import quoting as q
from harness.evidence.cases import spread
from harness.evidence.exhibits import Exhibit
from harness.evidence.source import SourceLink
from harness.model.catalog import Catalog
from harness.model.probe import DIGEST, Probe
from harness.model.reported import ReportedProbe, report_parts
from harness.model.rows import Row, group_by
from harness.model.triage import Upstream, read_triage
from harness.report import markdown as md
from harness.report.cells import answers, picture
from harness.report.questions import Questions, as_put
from harness.results.format import Run
from harness.system.output import signature_comment
from harness.system.shell import posix_line, powershell_line, shell_line

DRAFT = "An issue draft"
# GitHub takes 65,536 characters in an issue. A longer reply gets a file of its own.
_QUOTED_CHARACTERS = 20_000
_ANSWER_CHARACTERS = 1_500
_MORE_CASES = 4
_SHOWN_DECLARATIONS = 6


def ask_command(row: Row, line: Callable[..., str] = shell_line) -> str:
    separator = ["--"] if row.input.startswith("-") else []
    return line("ga-conformance", "ask", row.probe, *separator, row.input)


def file_names(finding: str) -> tuple[str, str]:
    """Of the draft, and of a reply that is too long for it."""
    return f"{finding}.md", f"{finding}.reply.md"


@dataclass(frozen=True)
class Draft:
    exhibit: Exhibit
    source: SourceLink
    run: Run
    catalog: Catalog
    questions: Questions

    @property
    def _subject(self) -> str:
        return self.catalog.subject.name

    @property
    def _probe(self) -> Probe:
        return self.catalog.probe(self.exhibit.smallest.probe)

    @cached_property
    def upstream(self) -> list[Upstream]:
        return read_triage(self.catalog).upstream(self.exhibit.ranked.finding)

    def files(self) -> dict[str, str]:
        finding = self.exhibit.ranked.finding
        name, reply_name = file_names(finding.name)
        reply = md.document(list(self._reply())).rstrip()
        files = {}
        if len(reply) > _QUOTED_CHARACTERS:
            files[reply_name] = md.document([signature_comment(DRAFT), reply])
            reply = f"The whole reply is too long for an issue: it is in {md.code(reply_name)}."
        blocks = [signature_comment(DRAFT), f"# {q.plain(finding.title)}", *self._case(), reply]
        blocks += ["## The cause", q.prose(finding.cause), self._facts()]
        blocks += [*self._rule(), *self._extent(), *self._reproduce(), *self._origin()]
        return {name: md.document(blocks), **files}

    def _facts(self) -> str:
        ranked, home, header = self.exhibit.ranked, self.catalog.subject.repository, self.run.header
        finding = ranked.finding
        dirty = ", with uncommitted changes that the links do not show" if header.dirty else ""
        known = " and ".join(f"{entry.url} ({entry.name}, {entry.standing})" for entry in self.upstream)
        extent = f"{len(ranked.rows):,} of {md.plural(ranked.out_of, 'case')}"
        facts = {
            "Where": self._where(),
            "Commit": f"[{q.plain(header.commit[:8])}]({home}/commit/{quote(header.commit)}){dirty}",
            "Harm": f"{finding.severity.label}, in {extent}",
            "Reported": f"already, in {known}" if known else "in no issue that we know of",
        }
        if any(entry.state == "merged" for entry in self.upstream):
            facts["Reported"] += "; a later commit than this one may have the fix"
        if finding.reach:
            facts["Reach"] = f"{q.plain(finding.route)} (model-labelled, from reading the callers)"
        if finding.aside:
            facts["Caveat"] = finding.aside.caveat
        if remark := ranked.remark():
            facts["State"] = f"{ranked.status}; {q.plain(remark)}"
        if header.is_stale:
            facts["Commit"] += ", but the assemblies were stale"
        return "\n".join(f"- **{name}:** {text}" for name, text in facts.items())

    def _where(self) -> str:
        finding, source = self.exhibit.ranked.finding, self.source
        symbol, file = q.code(finding.symbol), md.code(source.moved_to or finding.file)
        if not finding.file:
            return "not known yet"
        if source.status == "file is gone":
            return f"{symbol} was in {file}, but that file is gone at this commit"
        if source.status == "symbol is gone":
            return f"{symbol} was in [{file}]({source.url}), but the symbol is gone at this commit"
        if source.status == "unchecked":
            return f"{symbol} in [{file}]({source.url}) (no checkout was at hand to find its lines)"
        name = md.escape(PurePosixPath(source.moved_to or finding.file).name)
        links = [
            f"[{name}:{first}{f'-{last}' if last > first else ''}]({url})"
            for (first, last), url in zip(source.spans, source.line_urls, strict=True)
        ]
        several = f", which is declared {len(links)} times," if len(links) > 1 else ""
        moved = f" (moved from {md.code(finding.file)})" if source.moved_to else ""
        return f"{symbol}{several} in {', '.join(links[:_SHOWN_DECLARATIONS])}{moved}"

    def _case(self) -> Iterator[str]:
        exhibit, row = self.exhibit, self.exhibit.smallest
        shrunk = f", shrunk from {self._asked(exhibit.picked)}" if row.key != exhibit.picked.key else ""
        words = self._quote()
        asked = q.code(md.clip(words, _ANSWER_CHARACTERS)) if words else self._asked(row)
        sentence = "" if DIGEST.search(row.input) else as_put(self._probe, row.input)
        expected, actual = map(q.code, answers(row, _ANSWER_CHARACTERS, self._probe))
        target = report_parts(row.input)[0] if isinstance(self._probe, ReportedProbe) else row.target
        lines = [
            f"- **Input:** {asked}{shrunk}",
            f"- **Asked of:** {md.code(target)}{f', as {q.plain(sentence)}' if sentence else ''}",
            f"- **Expected:** {expected}",
            f"- **Actual:** {actual} ({row.verdict})",
        ]
        if near := exhibit.passing:
            answer = q.code(answers(near, probe=self._probe)[1])
            lines.append(f"- **Nearest input that passes:** {self._asked(near)}, which gives {answer}")
        else:
            lines.append("- **Nearest input that passes:** none of this probe's cases does")
        yield "\n".join(lines)
        if drawing := picture(self._probe, row):
            yield q.verbatim(drawing)

    def _asked(self, row: Row) -> str:
        """Never a digest: its words or else whose they are, with a link."""
        text = md.clip(self.questions.text(row), _ANSWER_CHARACTERS)
        return f"[{q.plain(text)}]({url})" if (url := self.questions.url(row)) else q.code(text)

    def _quote(self) -> str | None:
        outcome, case = self.exhibit.outcome, self.exhibit.smallest.input
        words = self._probe.quote(outcome.reply, case) if outcome and outcome.status == "replied" else None
        return words if words != case else None

    def _reply(self) -> Iterator[str]:
        outcome = self.exhibit.outcome
        if outcome is None:
            yield f"The run holds only these facts. The command below prints {self._subject}'s whole reply."
        elif outcome.status != "replied":
            yield f"{self._subject} gave no reply:"
            yield q.verbatim(outcome.detail)
        else:
            yield f"{self._subject}'s whole reply:"
            yield q.verbatim(q.laid_out(outcome.reply))

    def _rule(self) -> Iterator[str]:
        yield "## The rule"
        yield f"**{q.plain(self._probe.title)}.** {q.prose(self._probe.rule)}"
        if self._probe.source:
            yield f"Source: {q.prose(self._probe.source.rstrip('.'))}."

    def _extent(self) -> Iterator[str]:
        by_probe = group_by(self.exhibit.ranked.rows, lambda row: row.probe)
        lines = []
        for name, rows in sorted(by_probe.items(), key=lambda item: item[0] != self._probe.name):
            others = [row for row in rows if row.key != self.exhibit.smallest.key] or rows
            others = [row for row in others if not DIGEST.search(row.input)] or others
            wanted = max(1, _MORE_CASES // len(by_probe))
            first = [q.cell(rows[0].target), f"{len(rows):,} of {len(self.run.by_probe[name]):,}"]
            # What the smallest case was shrunk from is often the more natural example.
            picked = [row for row in others if row.key == self.exhibit.picked.key]
            for row in [*picked, *(row for row in spread(others, wanted) if row not in picked)][:wanted]:
                cells = (self.questions.text(row), *answers(row, probe=self.catalog.probe(name)))
                lines.append([*first, *map(q.cell, cells)])
                first = ["", ""]
        if len(self.exhibit.ranked.rows) > 1:
            yield "## Other cases"
            yield md.table(["asked of", "cases", "for example", "expected", "actual"], lines)

    def _reproduce(self) -> Iterator[str]:
        test = self.exhibit.test
        yield "## Reproduce"
        yield "With ga-conformance installed, and `GA_CHECKOUT` set to a built checkout of this commit:"
        # A draft is read on other machines than the one that wrote it.
        posix, powershell = (
            ask_command(self.exhibit.smallest, line) for line in (posix_line, powershell_line)
        )
        yield md.fenced(posix, "sh")
        if powershell != posix:
            yield md.fenced(powershell, "powershell")
        if not test.code:
            yield f"There is no NUnit test: {q.plain(test.lacking)}."
            return
        own = [name for name in test.assemblies if self._is_own(name)]
        needs = [f"It needs the same {q.plain(text)}." for text in test.inputs]
        yield " ".join(
            [
                f"Or as an NUnit test, in a project that refers to {' and '.join(map(md.code, own))}.",
                "It asserts the reference's answer, and fails at this commit.",
                *["The rule would take a refusal too: if you choose that, change the row."]
                * test.bars_refusal,
                *needs,
            ]
        )
        yield md.fenced(test.code, "csharp")

    def _is_own(self, assembly: str) -> bool:
        subject = self.catalog.subject
        return assembly in subject.programs or any(
            PurePosixPath(f"{assembly}.dll").match(p) for p in subject.assemblies
        )

    def _origin(self) -> Iterator[str]:
        header, exhibit = self.run.header, self.exhibit
        sentences = [
            f"By ga-conformance, which judged {'live' if exhibit.outcome else 'recorded'} answers of "
            f"{self._subject}'s compiled code at {header.revision} against a reference.",
            header.describe_assemblies(),
            header.assemblies.get("stale"),
            "runtime" in header.assemblies and f"They ran on {header.assemblies['runtime']}.",
        ]
        names = f"Probe {md.code(self._probe.name)}, finding {md.code(exhibit.ranked.finding.name)}."
        yield "## How this was found"
        yield f"{q.plain(' '.join(sentence for sentence in sentences if sentence))} {names}"
