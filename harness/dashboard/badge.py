"""The badge, in the format of shields.io's endpoint badges."""

import json

from harness.dashboard.tally import Tally
from harness.model.subject import Subject
from harness.results.changes import Comparison, FailOn
from harness.results.format import Header
from harness.system.output import SIGNATURE

# The format has no field for a comment, so the signature is the description of the logo, a plectrum.
_LOGO = (
    f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><desc>{SIGNATURE}</desc>'
    '<path fill="#fff" d="M8 1c4 0 6 1 6 4s-4 10-6 10S2 8 2 5s2-4 6-4z"/></svg>'
)
_COLOURS = ((1.0, "brightgreen"), (0.9, "green"), (0.7, "yellow"), (0.0, "orange"))


def render_badge(header: Header, total: Tally, subject: Subject, comparison: Comparison | None) -> str:
    message = f"{total.percent} of {total.cases:,} cases right" if total.cases else "no cases"
    message += f", {total.refused:,} refused" if total.refused else ""
    colour = next(colour for least, colour in _COLOURS if total.share >= least)
    if comparison and comparison.fails(FailOn.REGRESSION):
        message, colour = f"{message}, {'regressed' if comparison.regressions else 'not all compared'}", "red"
    revision = header.commit[:8] + ("-dirty" if header.dirty else "") + ("-stale" if header.is_stale else "")
    badge = {
        "schemaVersion": 1,
        "logoSvg": _LOGO,
        "label": f"{subject.name} {revision} ({header.source})",
        "message": message,
        "color": colour,
    }
    return json.dumps(badge, indent=2) + "\n"
