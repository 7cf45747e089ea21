"""Opens pages in headless Chromium."""

import shutil
from contextlib import contextmanager

import pytest

FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@contextmanager
def chromium():
    if not (program := shutil.which("chromium")):
        pytest.skip("needs Chromium on PATH")
    playwright = pytest.importorskip("playwright.sync_api", reason="needs Playwright to drive Chromium")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=program, args=FLAGS)


@contextmanager
def pages(browser):
    """Gives a function that opens a file. An error in a page, or a request beyond it, fails the test."""
    context, problems = browser.new_context(offline=True), []

    def open_page(file, fragment="", size=(1280, 800)):
        address, page = file.as_uri(), context.new_page()
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda message: problems.append(message.text))
        page.on("request", lambda request: request.url.startswith(address) or problems.append(request.url))
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.goto(address + fragment)
        return page

    try:
        yield open_page
    finally:
        context.close()
    assert not problems


def inputs(page):
    return page.locator("#rows button").all_text_contents()


def chips(page):
    return page.locator("#chips button").all_text_contents()


def wait_for_count(page, text):
    page.locator("#count").get_by_text(text, exact=True).wait_for()
