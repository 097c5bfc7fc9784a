import pytest

from tests.kit.browser import chromium, new_page
from tests.kit.clicking import open_lobby


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """Opens a table's lobby in a new page, which must end with no script error."""
    pages = []

    def visit(url, *size, **options):
        pages.append(page := new_page(browser, *size, reduced_motion="reduce", **options))
        open_lobby(page, url)
        return page

    yield visit
    for page in pages:
        page.context.close()
    assert [problem for page in pages for problem in page.problems] == []
