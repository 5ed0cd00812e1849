"""A whole game in Firefox, from the host's form to the next deal."""

from marionette_driver import By, Wait
from marionette_driver.errors import NoSuchElementException

from tests.support.browser import Hosted, firefox
from tests.support.pages import CLICKER


def test_a_whole_game(tmp_path):
    def shown(selector):
        def found(_):
            element = browser.find_element(By.CSS_SELECTOR, selector)
            return element.is_displayed() and element

        patience = Wait(browser, timeout=90, ignored_exceptions=NoSuchElementException)
        return patience.until(found, message=selector)

    with Hosted(seed=1) as table, firefox(tmp_path) as browser:
        browser.navigate(table.host)
        shown("#start").click()
        shown("#close").click()
        for selector in (".robot.open", ".track .card.open", "#confirm[aria-disabled=false]"):
            shown(selector).click()
        shown("#rack .card")
        game = table.room.match.game
        assert game.moves[0].text.startswith("super A")

        browser.execute_script(f"({CLICKER})()", sandbox=None)
        shown("dialog table")
        points = browser.find_elements(By.CSS_SELECTOR, "tbody td:nth-child(2)")
        assert [int(cell.text) for cell in points] == sorted(game.result.points)
        assert game.view().burrow == 0

        shown("dialog .primary").click()
        shown("body[data-state=deciding]")
        assert table.room.match.game is not game
        assert browser.find_element(By.ID, "notices").text == ""
