"""Renders the dashboard. Whatever grows with the number of rows is data that the page's script draws."""

import base64
import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

from harness.dashboard.badge import render_badge
from harness.dashboard.data import page_data
from harness.dashboard.tally import MARKS, Tally
from harness.dashboard.trend import trend_of
from harness.model.answers import Verdict, show
from harness.model.catalog import Catalog
from harness.report.markdown import clip, plural
from harness.report.remarks import remarks
from harness.results.changes import Comparison
from harness.results.fixes import Status
from harness.results.format import Run, count_verdicts
from harness.results.history import Night
from harness.results.ranking import rank_findings
from harness.system.output import signature_comment

DASHBOARD = "A dashboard"
PAGE_NAME = "index.html"
BADGE_NAME = "badge.json"
_FOLDER = Path(__file__).parent
_SCRIPTS = ("model.js", "cases.js", "heatmap.js", "main.js")
_SHOWN_CHANGE_GROUPS = 40


def render_dashboard(
    run: Run, catalog: Catalog, comparison: Comparison | None, history: Sequence[Night]
) -> dict[str, str]:
    """File name -> text. `history` is oldest first."""
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_FOLDER),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(show=show, clip=clip, plural=plural, number="{:,}".format)
    script = "\n".join((_FOLDER / name).read_text(encoding="utf-8") for name in _SCRIPTS)
    data = json.dumps(page_data(run, catalog, comparison), separators=(",", ":"))
    ranked = rank_findings(run, catalog, comparison.old if comparison else None)
    total = Tally(count_verdicts(run.rows))
    page = environment.get_template("page.html.j2").render(
        signature=signature_comment(DASHBOARD),
        style=(_FOLDER / "style.css").read_text(encoding="utf-8"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        # Without a `<`, no input can end the script element that holds the data.
        data=data.replace("<", "\\u003c"),
        subject=catalog.subject,
        header=run.header,
        total=total,
        marks=MARKS,
        verdicts=list(Verdict),
        unexplained=sum(row.unexplained and not catalog.is_unproven(row.probe) for row in run.rows),
        topics=_topics(run, catalog),
        findings=[item for item in ranked if item.rows],
        fixed=[item for item in ranked if item.status is Status.FIXED],
        unsettled=[item for item in ranked if not item.rows and item.status is not Status.FIXED],
        remarks=list(remarks(comparison)) if comparison else [],
        comparison=comparison,
        shown_groups=_SHOWN_CHANGE_GROUPS,
        trend=trend_of(history),
    )
    return {PAGE_NAME: page, BADGE_NAME: render_badge(run.header, total, catalog.subject, comparison)}


def _topics(run: Run, catalog: Catalog) -> list[tuple[str, str, Tally]]:
    """Name, title and tally, the lowest share first."""
    topics = []
    for name in {probe.partition(".")[0] for probe in run.by_probe}:
        groups = (rows for rows in run.by_probe.values() if rows[0].topic == name)
        title = catalog.topic(name).title if name in catalog.topic_names else name
        topics.append((name, title, Tally(count_verdicts(row for rows in groups for row in rows))))
    return sorted(topics, key=lambda topic: (topic[2].share, topic[0]))
