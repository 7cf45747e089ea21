"""A comparison as JUnit XML."""

from dataclasses import replace
from xml.etree import ElementTree

from harness.model.rows import group_by
from harness.report import markdown as md
from harness.report.changes import terminal_lines
from harness.results.changes import Change, Comparison, FailOn
from harness.results.replies import replies_if_any
from harness.system.output import SIGNATURE


def as_junit(comparison: Comparison, fail_on: FailOn) -> str:
    """A test per probe, which fails exactly when the gate does."""
    by_probe: dict[str, list[Change]] = {name: [] for name in comparison.new.by_probe}
    by_probe |= group_by(comparison.changes, lambda change: change.row.probe)
    suite = ElementTree.Element("testsuite", name="ga-conformance", tests=str(len(by_probe)), errors="0")
    properties = ElementTree.SubElement(suite, "properties")
    for side, run in (("old", comparison.old), ("new", comparison.new)):
        ElementTree.SubElement(properties, "property", name=side, value=md.printable(run.header.describe()))
    gaps = {name: gap for gap in comparison.gaps if gap.fails for name in gap.probes}
    # Replies are read once, and not for each probe.
    old, new = (
        replace(r, replies=replies_if_any(r) if comparison.changes else {})
        for r in (comparison.old, comparison.new)
    )
    for name, changes in sorted(by_probe.items()):
        topic, _, probe = md.printable(name).partition(".")
        test = ElementTree.SubElement(suite, "testcase", classname=topic, name=probe)
        if name in gaps:
            ElementTree.SubElement(test, "failure", message=f"not compared: cases {gaps[name].why}")
        elif changes:
            part = Comparison(old, new, changes)
            if part.fails(fail_on):
                detail = ElementTree.SubElement(test, "failure", message=part.describe_counts())
            else:
                detail = ElementTree.SubElement(test, "system-out")
            detail.text = "\n".join(map(md.printable, terminal_lines(part, groups=None, cases=50)))
    suite.set("failures", str(len(suite.findall("testcase/failure"))))
    ElementTree.indent(suite)
    body = ElementTree.tostring(suite, encoding="us-ascii", xml_declaration=False).decode()
    return f'<?xml version="1.0" encoding="utf-8"?>\n<!-- {SIGNATURE} -->\n{body}\n'
