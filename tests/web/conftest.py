import pytest

from browsing import Visitor, chromium, launch
from hosting import Server


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("served")) as server:
        yield server


@pytest.fixture
def server(running):
    """One that the tests of a file share."""
    yield running
    running.close_pages()


@pytest.fixture(scope="module")
def browser():
    if not chromium():
        pytest.skip("needs Chromium: `apt install chromium`, or name one in CARDRULES_CHROMIUM")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser):
    visitors = []

    def visit(link, *device, **more):
        visitors.append(Visitor(browser, link, *device, **more))
        return visitors[-1]

    yield visit
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        visitor.context.close()
    assert not errors
