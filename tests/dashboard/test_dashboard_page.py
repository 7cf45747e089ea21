"""The page in headless Chromium, on rows made up here."""

import json
import shlex
import sys
from pathlib import Path
from urllib.parse import quote

import pytest
from browsing import chips, inputs, wait_for_count

from harness.dashboard.page import render_dashboard
from harness.dashboard.tally import MARKS
from harness.model.answers import DECLINED, UNREADABLE, Verdict
from harness.model.catalog import load_catalog
from harness.model.rows import Row
from harness.results.comparing import compare
from harness.results.format import LIVE, RECORDED, Header, Run
from harness.results.history import Night, read_history
from harness.system.output import check_writable, write_files

MARKUP = "</script><!--<img src=x onerror=\"document.title='run'\"><b id='injected'>it's &amp; {{ 1 }}"
COMMIT = "0123456789abcdef" * 2 + "01234567"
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
        line, column = case.partition(" / ")[0].split(" ", 1)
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


@pytest.fixture
def visit(open_page, grids, tmp_path):
    def open_run(run, old=None, history=(), fragment="", **options):
        write_files(tmp_path, render_dashboard(run, grids, old and compare(old, run, grids), history))
        return open_page(tmp_path / "index.html", fragment, **options)

    return open_run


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


def test_both_files_are_signed_and_the_badge_has_only_fields_of_its_format(grids, tmp_path):
    files = render_dashboard(grid_run(), grids, None, [])
    write_files(tmp_path, files)
    check_writable(tmp_path, ["index.html", "badge.json"])
    badge = json.loads(files["badge.json"])
    assert set(badge) == {"schemaVersion", "label", "message", "color", "logoSvg"}
    assert (badge["label"], badge["message"]) == ("GA 01234567 (live)", "50% of 12 cases right")
    assert files == render_dashboard(grid_run(), grids, None, [])


def test_the_badge_never_rounds_up_and_names_a_regression(grids):
    old = grid_run(5000, 1, [row("x y")])
    new = grid_run(5000, 1, [row("x y", Verdict.WRONG, actual="odd")])
    badge = json.loads(render_dashboard(new, grids, compare(old, new, grids), [])["badge.json"])
    assert (badge["message"], badge["color"]) == ("99.9% of 5,001 cases right, regressed", "red")


@pytest.mark.parametrize("source", [LIVE, RECORDED])
def test_it_says_whose_answers_these_are(visit, source):
    text = visit(grid_run(source=source)).inner_text("#source")
    assert text.startswith(source) and COMMIT[:8] in text


def test_topics_and_findings_lead_to_their_cases(visit):
    page = visit(grid_run(extra=[row("new", Verdict.ERROR)]))
    assert "46.1%" in page.inner_text("#topics")
    assert "An old fault" in page.text_content("#unsettled")
    assert "An old fault" in visit(grid_run()).text_content("#fixed")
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
    page = visit(
        grid_run(extra=[hostile]), grid_run(), [night], fragment="#q=onerror&row=r0&column=" + quote(MARKUP)
    )
    assert inputs(page) == [hostile.input]
    assert shlex.split(page.inner_text(".detail code"))[2:] == [hostile.probe, hostile.input, "--ref", COMMIT]
    for section in ("#findings", "#changes", "#trend", "#chips"):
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
    page.click("#clear")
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
    assert len(set(page.locator(".legend .mark").all_text_contents())) == len(MARKS) == len(Verdict) + 1
    for dark in (scheme == "dark", scheme != "dark"):
        assert (luminance(page.locator("body").evaluate_all(read)[0][1]) < 0.5) == dark
        page.click("#scheme")


def test_the_document_stays_small_at_100_000_rows(visit):
    page = visit(grid_run(400, 250))
    assert page.locator("*").count() < 5000
    assert "Not on the map" in page.inner_text("#unmapped")
    page.click("#next")
    assert page.inner_text("#count") == "51–100 of 100,000"
    page.fill("[name=q]", "r399 c249")
    assert inputs(page) == ["r399 c249"]


def test_a_run_without_rows(visit):
    page = visit(Run(Header(COMMIT, LIVE), []))
    assert page.inner_text("#count") == "No case matches." and page.is_hidden("#maps")


def test_an_excused_refusal_is_no_right_answer(visit, grids):
    run = grid_run(extra=[row(f"no{n}", actual=DECLINED) for n in range(8)])
    badge = json.loads(render_dashboard(run, grids, None, [])["badge.json"])
    assert badge["message"] == "30% of 20 cases right, 8 refused"
    page = visit(run)
    assert "30%" in page.inner_text("#topics") and "30%" in page.inner_text(".tiles")
    page.click(".tiles >> text=ok but refused")
    wait_for_count(page, "1–8 of 8")
    page.select_option("[name=verdict]", "ok")
    wait_for_count(page, "1–6 of 6")


def test_the_first_screen_tells_of_a_regression_and_one_filter_lists_its_cases(visit):
    old = grid_run(extra=[row("broke"), row("lost"), row("mended", Verdict.WRONG, actual="odd")])
    lost = row("lost", Verdict.UNREADABLE, actual=UNREADABLE)
    new = grid_run(extra=[row("broke", Verdict.WRONG, actual="odd"), lost, row("mended")])
    page = visit(new, old, size=(390, 640))
    assert page.inner_text("#verdict").startswith("▼ Regressed. 2 cases")
    box = page.locator("#verdict").bounding_box()
    assert box["y"] + box["height"] < 640
    assert "2\nworse, of 3 changed" in page.inner_text(".tiles")
    page.click("#verdict a")
    assert inputs(page) == ["broke", "lost"]
    assert visit(old, old).locator("#verdict").count() == 0


def marks_of_the_trend(page):
    return page.locator("#trend g > :last-child").evaluate_all("all => all.map(mark => mark.tagName)")


def test_the_trend_agrees_with_the_gate(visit):
    def night(day, changes, *gate):
        return Night(f"2026-01-0{day}", "f" * 40, 12, {"ok": 6, "wrong": 6}, changes, *gate)

    nights = [
        night(1, {"fixed": 1}),
        night(2, {"no longer judged": 3}),
        night(3, {"new": 1}, 1, 0, True),
        night(4, {}, 0, 0, True),
        night(5, {"fixed": 1}, 0, 0, False),
    ]
    marks = ["circle", "path", "path", "rect", "circle"]
    assert marks_of_the_trend(visit(grid_run(), history=nights)) == marks
    lost = grid_run(extra=[row("lost", Verdict.UNREADABLE, actual=UNREADABLE)])
    assert marks_of_the_trend(visit(lost, grid_run(extra=[row("lost")]), nights)) == [*marks, "path"]


def test_a_trend_measures_one_thing_though_old_nights_counted_no_refusals(visit):
    (old,) = read_history(Path(__file__).parents[1] / "harness" / "stored" / "history-1.jsonl")
    new = Night("2099-01-01", COMMIT, 10, {"ok": 8, "wrong": 2}, {}, 0, refused=3)
    mixed = visit(grid_run(), history=[old, new]).text_content("#trend")
    assert all(text in mixed for text in ("refusals included", "88.8%", "2099-01-01: 80%", "not counted"))
    assert "2099-01-01: 50%" in visit(grid_run(), history=[new]).text_content("#trend")


def test_a_cell_s_filter_is_named_combines_and_outlasts_a_change_of_the_map(visit):
    mixed = [row("r1 c1 / again"), row("r1 c1 / third", Verdict.WRONG, "odd", "odd")]
    page = visit(grid_run(extra=mixed))
    page.click("#map td[data-row=r1][data-column=c1]")
    page.select_option("[name=verdict]", "wrong")
    assert chips(page) == ["Probe: A grid", "Map: r1", "Map: c1", "Verdict: wrong"]
    assert inputs(page) == ["r1 c1", "r1 c1 / third"]
    bookmark = "#" + page.url.partition("#")[2]
    page.click("#chips >> text=Map: r1")
    assert len(inputs(page)) == 4
    shifted = visit(grid_run(extra=[*mixed, row("r2 b0"), row("r1 b0"), row("a c1")]), fragment=bookmark)
    assert inputs(shifted) == ["r1 c1", "r1 c1 / third"]


def test_a_cell_shows_the_share_that_fails(visit):
    extra = [row(f"r0 c1 / {n}") for n in range(4)] + [row("r0 c1 / last", Verdict.WRONG, "odd", "odd")]
    extra += [row(f"r1 c1 / {n}", Verdict.WRONG, "odd", "odd") for n in range(5)]
    page = visit(grid_run(extra=extra))
    assert page.locator("#map td[data-column=c1]").all_text_contents() == ["✕", "✕", "2/6"]
    page.hover("#map td[data-row=r1][data-column=c1]")
    assert "6 of 6 fail" in page.inner_text("#map-note")


def test_a_failure_is_on_the_map_or_linked_below_it(visit):
    strays = [row("r0 rare", Verdict.WRONG, "odd", "odd"), row("r0 fine")]
    page = visit(grid_run(20, 4, [*strays, row("placeless", Verdict.WRONG, "odd", "odd")]))
    assert page.locator("#map th[scope=col]").all_text_contents() == ["c0", "c1", "c2", "c3", "rare"]
    assert page.inner_text("#unmapped") == "Not on the map: 2 cases; 1 of 2 fail."
    page.click("#unmapped a")
    assert inputs(page) == ["placeless"]


def test_the_terms_are_explained(visit):
    page = visit(grid_run())
    page.click("text=What these mean")
    terms = {
        term.lstrip("".join(MARKS.values()) + " ") for term in page.locator("#terms dt").all_inner_texts()
    }
    assert terms >= {*MARKS, "probe", "case", "finding", "reach", "unexplained", "baseline", "regression"}
    assert page.locator("#terms dd").first.is_visible()
