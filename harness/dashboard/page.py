"""Renders the dashboard. Whatever grows with the number of rows is data that the page's script draws."""

import base64
import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from harness.dashboard.badge import render_badge
from harness.dashboard.data import case_data, finding_data
from harness.dashboard.repeat import repeat_options
from harness.dashboard.tally import MARKS, Tally
from harness.dashboard.trend import trend_of
from harness.model.catalog import Catalog
from harness.model.rows import CaseKey, Row, group_by
from harness.report.cells import MEANINGS
from harness.report.changes import cells_of
from harness.report.markdown import clip, plural
from harness.report.questions import Questions, quotes_of
from harness.report.remarks import remarks
from harness.report.unproven import proven_rows
from harness.results.changes import Comparison
from harness.results.fixes import Status
from harness.results.format import REFUSED, Run, count_outcomes
from harness.results.history import Night
from harness.results.ranking import rank_findings
from harness.system.output import signature_comment

if TYPE_CHECKING:
    import jinja2

DASHBOARD = "A dashboard"
PAGE_NAME = "index.html"
BADGE_NAME = "badge.json"
_FOLDER = Path(__file__).parent
_SCRIPTS = ("model.js", "search.js", "filters.js", "cases.js", "findings.js", "heatmap.js", "main.js")
_SHOWN_CHANGE_GROUPS = 40


def render_dashboard(
    run: Run,
    catalog: Catalog,
    comparison: Comparison | None,
    history: Sequence[Night],
    options: Sequence[str] = (),
    quotes: Mapping[CaseKey, str] | None = None,
) -> dict[str, str]:
    """File name -> text. `history` is oldest first; `options` are those of `repeat_options`."""
    script = "\n".join((_FOLDER / name).read_text(encoding="utf-8") for name in _SCRIPTS)
    questions = Questions(run, catalog, quotes or quotes_of(run, catalog))
    ranked = rank_findings(run, catalog, comparison.old if comparison else None)
    proven = proven_rows(run, catalog)
    total = Tally(count_outcomes(proven))
    data = case_data(run, catalog, comparison, questions)
    topics = {name: _title(name, catalog) for name in (probe.partition(".")[0] for probe in data["probes"])}
    data |= {
        "findings": finding_data(ranked, run, catalog, questions),
        "topics": topics,
        "subject": catalog.subject.name,
        "spellings": asdict(catalog.subject.notation.spellings()),
        "options": list(options or repeat_options(run.header)),
    }
    page = _template().render(
        signature=signature_comment(DASHBOARD),
        style=(_FOLDER / "style.css").read_text(encoding="utf-8"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        # Without a `<`, no input can end the script element that holds the data.
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
        subject=catalog.subject,
        header=run.header,
        total=total,
        unproven=len(run.rows) - len(proven),
        unexplained=sum(row.unexplained for row in proven),
        topics=_tallies(proven, topics),
        titles={name: probe["title"] for name, probe in data["probes"].items()},
        questions=questions,
        findings=len(data["findings"]),
        fixed=[item for item in ranked if item.status is Status.FIXED],
        unsettled=[item for item in ranked if not item.rows and item.status is not Status.FIXED],
        remarks=list(remarks(comparison)) if comparison else [],
        comparison=comparison,
        trend=trend_of(history, comparison),
    )
    return {PAGE_NAME: page, BADGE_NAME: render_badge(run.header, total, catalog.subject, comparison)}


def _template() -> "jinja2.Template":
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_FOLDER),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(clip=clip, plural=plural, number="{:,}".format)
    environment.globals.update(
        marks=MARKS, meanings=MEANINGS, refused=REFUSED, cells_of=cells_of, shown_groups=_SHOWN_CHANGE_GROUPS
    )
    return environment.get_template("page.html.j2")


def _title(topic: str, catalog: Catalog) -> str:
    return catalog.topic(topic).title if topic in catalog.topic_names else topic


def _tallies(rows: Sequence[Row], titles: Mapping[str, str]) -> list[tuple[str, str, Tally]]:
    """Each topic's name, title and tally, the lowest share first."""
    by_topic = group_by(rows, lambda row: row.topic)
    topics = [(name, titles[name], Tally(count_outcomes(own))) for name, own in by_topic.items()]
    return sorted(topics, key=lambda topic: (topic[2].share, topic[0]))
