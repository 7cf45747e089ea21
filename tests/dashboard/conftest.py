import pytest
from browsing import chromium, pages


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def open_page(browser):
    with pages(browser) as opener:
        yield opener
