import pytest

from tests.support.browser import LAPTOP, Hosted, chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def table():
    with Hosted() as hosted:
        yield hosted


@pytest.fixture
def visit(browser):
    """Open a link in a browser of its own. An error in any page's script fails the test."""
    pages, errors = [], []

    def open_link(link, size=LAPTOP, *, motion="reduce", before=None, **options):
        page = browser.new_page(viewport=size, reduced_motion=motion, **options)
        page.on("pageerror", errors.append)
        pages.append(page)
        if before:
            before(page)
        page.goto(link)
        return page

    yield open_link
    for page in pages:
        page.close()
    assert errors == []


@pytest.fixture
def sit(table, visit):
    """Put a game on the table, open the seat of whoever decides, and close what opens first."""

    def open_seat(game, size=LAPTOP, **options):
        link = table.seat(game)[game.decision.player if game.decision else 0]
        page = visit(link, size, **options)
        page.click("#close")
        return page

    return open_seat


@pytest.fixture
def gather(table, visit):
    """The same for all of a game's seats."""

    def open_seats(game, size=LAPTOP):
        pages = [visit(link, size) for link in table.seat(game)]
        for page in pages:
            page.click("#close")
        return pages

    return open_seats
