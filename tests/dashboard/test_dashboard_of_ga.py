"""The page of GA's recorded answers, used as its maintainer would."""

import json
from collections import Counter
from urllib.parse import urlencode

import pytest
from browsing import chips, inputs

from harness.dashboard.page import render_dashboard
from harness.model.answers import DEFECTS
from harness.model.probe import DIGEST
from harness.model.triage import read_triage
from harness.system.output import write_files

PHONE = (390, 800)
EVERY_ROW = """() => {
    const { texts, columns } = JSON.parse(document.getElementById("data").textContent);
    const text = (name, row) => texts[columns[name][row] ?? 0];
    return JSON.stringify(columns.input.map((_, row) => [
        text("words", row) || text("input", row),
        ...["expected", "actual", "verdict"].map(name => text(name, row)),
    ]));
}"""


@pytest.fixture(scope="module")
def file(swept, catalog, tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    write_files(folder, render_dashboard(swept, catalog, None, []))
    return folder / "index.html"


@pytest.fixture(scope="module")
def shown(swept, catalog):
    """Each finding that a row shows -> its number of cases."""
    counts = Counter(row.finding for row in swept.rows if row.finding)
    return {catalog.findings[name]: count for name, count in counts.items()}


def titles(page):
    return set(page.locator("#finding-list summary").all_text_contents())


def test_a_skill_a_file_a_tool_or_an_issue_finds_its_findings_and_their_cases(open_page, file, shown):
    page = open_page(file, "#findings=all")
    for words, is_meant in {
        "ImprovisationSkill": lambda finding: finding.file.endswith("/ImprovisationSkill.cs"),
        "DomainClosures.fs": lambda finding: finding.file.endswith("/DomainClosures.fs"),
        "get_neighboring_keys": lambda finding: "get_neighboring_keys" in finding.title,
        "#626": lambda finding: 626 in finding.numbers,
    }.items():
        page.fill("#search", words)
        found = {finding: count for finding, count in shown.items() if finding.title in titles(page)}
        meant = set(filter(is_meant, shown))
        assert meant and meant <= found.keys() and len(found) <= len(meant) + 2, words
        assert f" with {sum(found.values()):,} cases" in page.inner_text("#found"), words


def test_findings_filter_by_file_reach_theme_and_issue_under_their_titles(open_page, file, shown, catalog):
    page = open_page(file, "#findings=all")
    some = next(finding for finding in shown if finding.issue and finding.theme and finding.reach)
    for name, value, is_kept in [
        ("reach", some.reach, lambda finding: finding.reach == some.reach),
        ("theme", some.theme, lambda finding: finding.theme == some.theme),
        ("file", some.file, lambda finding: finding.file == some.file),
        ("issue", str(some.issue), lambda finding: some.issue in finding.numbers),
    ]:
        page.select_option(f"[name={name}]", value)
        assert titles(page) == {finding.title for finding in shown if is_kept(finding)}, name
        page.click("#clear")
    for name, value, title in [
        ("theme", some.theme, read_triage(catalog).theme(some.theme).title),
        ("finding", some.name, some.title),
        ("topic", "mixture", catalog.topic("mixture").title),
        ("probe", "mixture.notes", catalog.probe("mixture.notes").title),
    ]:
        assert page.text_content(f"[name={name}] option[value='{value}']") == title


def test_a_chord_is_found_however_it_is_written(open_page, file):
    page = open_page(file, "#probe=similarity.chord_vector")
    for typed in ("Bm7♭5", "Bø7"):
        page.fill("#search", typed)
        assert {"Bm7b5", "Bø7"} <= set(inputs(page)) and not {"Bm7", "Bbm7b5"} & set(inputs(page))


def test_on_a_phone_a_case_leads_to_its_finding_and_all_of_both_is_in_sight(open_page, file, shown):
    finding = max((finding for finding in shown if finding.issue), key=lambda finding: len(finding.title))
    page = open_page(file, f"#{urlencode({'finding': finding.name})}", PHONE)
    if not page.locator(".detail").count():
        page.locator("#rows button").first.click()
    page.click(".detail a[href^='#finding=']")
    assert titles(page) == {finding.title}
    for place in (".detail", "#finding-list"):
        terms = page.locator(f"{place} dt").all_text_contents()
        assert {"Reference", "GA", "Verdict", "Reproduce"} <= set(terms)
        edges = "all => all.map(part => part.getBoundingClientRect()).map(box => [box.left, box.right])"
        for left, right in page.locator(f"{place} :is(dd, a, code)").evaluate_all(edges):
            assert 0 <= left < right <= PHONE[0]
    assert page.locator(f"#finding-list dd a[href$='{finding.file}']").is_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE[0]


def test_the_top_bar_and_a_reload_keep_the_view(open_page, file):
    def view():
        scheme = page.evaluate("document.documentElement.style.colorScheme")
        return chips(page), page.inner_text("#count"), page.input_value("#map-choice"), scheme

    page = open_page(file)
    page.select_option("[name=topic]", "substitution")
    page.select_option("#map-choice", "progressions.spelling")
    page.click("#next")
    page.click("#scheme")
    before = view()
    assert before[0] and before[1].startswith("51–100") and before[2:] == ("progressions.spelling", "dark")
    for link in page.locator("nav a").all():
        link.click()
        assert view() == before
    page.reload()
    assert view() == before


def test_every_map_fits_a_phone_and_accounts_for_every_failure(open_page, file, swept):
    page = open_page(file, size=PHONE)
    counts = page.evaluate("""() => [...document.querySelectorAll('#map-choice option')].map(option => {
        option.selected = true;
        option.parentElement.dispatchEvent(new Event('change'));
        const failing = text => Number(/([\\d,]+) of [\\d,]+ fail/.exec(text)?.[1].replace(',', '') ?? 1);
        const cells = [...document.querySelectorAll('#map :is(.wrong, .error, .declined, .spelling)')];
        const left = document.querySelector('#unmapped a')?.textContent ?? '0 of 0 fail';
        const texts = [left, ...cells.map(cell => cell.ariaLabel.split('. For ')[0])];
        const total = texts.map(failing).reduce((a, b) => a + b);
        return [option.value, total, document.documentElement.scrollWidth];
    })""")
    assert any(name.startswith("readers.") for name, _, _ in counts)
    for name, failing, width in counts:
        assert failing == sum(row.verdict in DEFECTS for row in swept.by_probe[name]), name
        assert width <= PHONE[0], name


def test_no_case_shows_a_digest_or_two_equal_answers_beside_a_failure(open_page, file, swept):
    rows = json.loads(open_page(file).evaluate(EVERY_ROW))
    assert len(rows) == len(swept.rows)
    assert [row for row in rows if DIGEST.search(" ".join(row))] == []
    assert [row for row in rows if row[3] in DEFECTS and row[1].split() == row[2].split()] == []
