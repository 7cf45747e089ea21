"""The page in headless Chromium, on rows made up here."""

import json
import shlex
import shutil
import sys

import pytest

from harness.dashboard.page import render_dashboard
from harness.dashboard.tally import MARKS
from harness.model.answers import Verdict
from harness.model.catalog import load_catalog
from harness.model.rows import Row
from harness.results.comparing import compare
from harness.results.format import LIVE, RECORDED, Header, Run
from harness.results.history import Night
from harness.system.output import check_writable, write_files

MARKUP = "</script><!--<img src=x onerror=\"document.title='run'\"><b id='injected'>it's &amp; {{ 1 }}"
COMMIT = "0123456789abcdef" * 2 + "01234567"
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
TOPIC = f'''"""Grids"""
from harness import Finding, Probe, Severity, explains

ODD = Finding("odd", {MARKUP!r}, {MARKUP!r}, Severity.WRONG_ANSWER, "a.cs", "A", issue=7)
MENDED = Finding("mended", "An old fault", "Gone.", Severity.SPELLING, "a.cs", "B")

class Grid(Probe):
    """A grid

    Every cell is even.
    """
    target = "A.B"

    def cases(self):
        return ["r2 c0", "r1 c0", "r0 c0"]

    def axes(self, case):
        line, column = case.split(" ", 1)
        return line, column

    @explains(ODD)
    def odd(self, row): ...

    @explains(MENDED)
    def mended(self, row): ...
'''


@pytest.fixture(scope="module")
def grids(tmp_path_factory):
    folder = tmp_path_factory.mktemp("catalog") / "dashboard_probes"
    folder.mkdir()
    subject = 'Subject("GA", "https://example.invalid/ga", ("Host",), ())'
    (folder / "__init__.py").write_text(f"from harness import Subject\nSUBJECT = {subject}\n")
    (folder / "grids.py").write_text(TOPIC)
    yield load_catalog(folder)
    sys.path.remove(str(folder.parent.resolve()))


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs Chromium on PATH")
    playwright = pytest.importorskip("playwright.sync_api", reason="needs Playwright to drive Chromium")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture
def visit(browser, grids, tmp_path):
    """Opens a run's page. Any error in it, and any request beyond the page itself, fails the test."""
    context, problems = browser.new_context(offline=True), []
    address = (tmp_path / "index.html").as_uri()

    def open_page(run, old=None, history=(), catalog=grids, fragment=""):
        write_files(tmp_path, render_dashboard(run, catalog, old and compare(old, run, catalog), history))
        page = context.new_page()
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda message: problems.append(message.text))
        page.on("request", lambda request: request.url.startswith(address) or problems.append(request.url))
        page.goto(address + fragment)
        return page

    yield open_page
    context.close()
    assert not problems


def row(case, verdict=Verdict.OK, finding=None, actual="even"):
    return Row("grids.grid", "A.B", case, "even", actual, verdict, finding)


def grid_run(lines=3, columns=4, extra=(), source=LIVE):
    """Odd columns are wrong."""
    rows = [
        row(f"r{y} c{x}", Verdict.WRONG, "odd", "odd") if x % 2 else row(f"r{y} c{x}")
        for y in range(lines)
        for x in range(columns)
    ]
    return Run.sorted(Header(COMMIT, source, probes={"grids.grid": "1"}), [*rows, *extra])


def inputs(page):
    return page.locator("#rows button").all_text_contents()


def wait_for_count(page, text):
    page.locator("#count").get_by_text(text, exact=True).wait_for()


def test_both_files_are_signed_and_the_badge_has_only_fields_of_its_format(grids, tmp_path):
    files = render_dashboard(grid_run(), grids, None, [])
    write_files(tmp_path, files)
    check_writable(tmp_path, ["index.html", "badge.json"])
    badge = json.loads(files["badge.json"])
    assert set(badge) == {"schemaVersion", "label", "message", "color", "logoSvg"}
    assert (badge["label"], badge["message"]) == ("GA 01234567 (live)", "50% of 12 cases")
    assert files == render_dashboard(grid_run(), grids, None, [])


def test_the_badge_never_rounds_up_and_names_a_regression(grids):
    old = grid_run(5000, 1, [row("x y")])
    new = grid_run(5000, 1, [row("x y", Verdict.WRONG, actual="odd")])
    badge = json.loads(render_dashboard(new, grids, compare(old, new, grids), [])["badge.json"])
    assert (badge["message"], badge["color"]) == ("99.9% of 5,001 cases, regressed", "red")


@pytest.mark.parametrize("source", [LIVE, RECORDED])
def test_it_says_whose_answers_these_are(visit, source):
    text = visit(grid_run(source=source)).inner_text("#source")
    assert text.startswith(source) and COMMIT[:8] in text


def test_topics_and_findings_lead_to_their_cases(visit):
    page = visit(grid_run(extra=[row("new", Verdict.ERROR)]))
    assert "46.1%" in page.inner_text("#topics")
    assert "An old fault" in page.text_content("#fixed")
    page.click("#findings >> text=6 of 13")
    wait_for_count(page, "1–6 of 6")
    page.click(".tiles >> text=unexplained")
    wait_for_count(page, "1–1 of 1")
    assert inputs(page) == ["new"] and "Every cell is even." in page.inner_text(".detail")
    page.go_back()
    wait_for_count(page, "1–6 of 6")


def test_filters_combine_and_survive_a_reload(visit):
    page = visit(grid_run(extra=[row("CM7"), row("Cm7"), row("Am7 Cm7")]))
    page.fill("[name=q]", "Cm7")
    assert inputs(page) == ["Cm7", "Am7 Cm7"]
    page.fill("[name=q]", "r1")
    page.select_option("[name=verdict]", "wrong")
    page.reload()
    assert inputs(page) == ["r1 c1", "r1 c3"]
    page.fill("[name=q]", "nothing like it")
    assert page.inner_text("#count") == "No case matches."
    page.click("#clear")
    assert len(inputs(page)) == 15


def test_markup_stays_text(visit):
    hostile = row(f"r0 {MARKUP}", Verdict.WRONG, "odd", MARKUP)
    night = Night(MARKUP, MARKUP, 1, {"ok": 1}, {MARKUP: 1})
    page = visit(grid_run(extra=[hostile]), grid_run(), [night], fragment="#q=onerror")
    assert inputs(page) == [hostile.input]
    assert shlex.split(page.inner_text(".detail code"))[2:] == [hostile.probe, hostile.input]
    for section in ("#findings", "#changes", "#trend"):
        assert MARKUP in page.text_content(section)
    assert page.locator("img, #injected").count() == 0 and page.title() != "run"


def test_the_heat_map_keeps_the_sweeps_order_and_works_by_keyboard(visit):
    page = visit(grid_run())
    assert page.locator("#map th[scope=row]").all_text_contents() == ["r2", "r1", "r0"]
    assert page.locator("#map td").all_text_contents() == ["✓", "✕"] * 6
    page.focus("#map-choice")
    for key in ("Tab", "ArrowUp", "ArrowDown", "ArrowRight"):
        page.keyboard.press(key)
    assert page.inner_text("#map-note").startswith("r1, c1: wrong")
    page.keyboard.press("Enter")
    wait_for_count(page, "1–1 of 1")
    assert inputs(page) == ["r1 c1"]
    page.keyboard.type("/c2")
    assert inputs(page) == ["r0 c2", "r1 c2", "r2 c2"]


def test_changes_show_before_and_after_and_keep_gone_cases_apart(visit):
    old = grid_run(extra=[row("broke"), row("left")])
    page = visit(grid_run(extra=[row("broke", Verdict.WRONG, actual="odd")]), old)
    assert "left" not in inputs(page)
    page.click("#changes >> text=1 regressed")
    wait_for_count(page, "1–1 of 1")
    assert inputs(page) == ["broke"] and "even [ok]" in page.inner_text(".detail")
    page.select_option("[name=change]", "gone")
    assert inputs(page) == ["left"]


def test_the_trend_needs_a_history_and_rises_with_it(visit):
    assert visit(grid_run()).locator("#trend").count() == 0
    nights = [Night(f"2026-01-0{n}", COMMIT, 10, {"ok": n, "wrong": 10 - n}, {}) for n in (1, 2, 3)]
    points = visit(grid_run(), history=nights).get_attribute("#trend polyline", "points").split()
    heights = [float(point.split(",")[1]) for point in points]
    assert heights[0] > heights[1] > heights[2]


def luminance(colour):
    parts = [int(part) / 255 for part in colour[4:-1].split(",")]
    linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_each_verdict_has_a_legible_sign_of_its_own_in_both_schemes(visit, scheme):
    page = visit(grid_run())
    page.emulate_media(color_scheme=scheme)
    read = "all => all.map(getComputedStyle).map(style => [style.color, style.backgroundColor])"
    for colours in page.locator("body, .legend .mark").evaluate_all(read):
        darker, lighter = sorted(map(luminance, colours))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, colours
    assert len(set(page.locator(".legend .mark").all_text_contents())) == len(MARKS) == len(Verdict)
    for dark in (scheme == "dark", scheme != "dark"):
        assert (luminance(page.locator("body").evaluate_all(read)[0][1]) < 0.5) == dark
        page.click("#theme")


def test_the_document_stays_small_at_100_000_rows(visit):
    page = visit(grid_run(400, 250))
    assert page.locator("*").count() < 5000
    assert "Not on the map" in page.inner_text("#map-note")
    page.click("#next")
    assert page.inner_text("#count") == "51–100 of 100,000"
    page.fill("[name=q]", "r399 c249")
    assert inputs(page) == ["r399 c249"]


def test_a_run_without_rows(visit):
    page = visit(Run(Header(COMMIT, LIVE), []))
    assert page.inner_text("#count") == "No case matches." and page.is_hidden("#maps")


def test_the_baseline_fits_a_phone_and_every_map_draws(visit, baseline, catalog):
    page = visit(baseline, baseline, catalog=catalog)
    assert page.inner_text("#count").endswith(f"of {len(baseline.rows):,}")
    cells = page.evaluate("""() => [...document.querySelectorAll('#map-choice option')].map(option => {
        option.selected = true;
        option.parentElement.dispatchEvent(new Event('change'));
        return document.querySelectorAll('#map td[data-cell]').length;
    })""")
    assert cells and all(cells)
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
