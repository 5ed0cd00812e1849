"""A rule file's own font, on the table's cards and on the designer's."""

import io

from tests.prints.test_fonts import RULES, font_of_one_block, shows_the_block
from tests.support.browser import Hosted
from tests.support.pages import piece, position


def test_cards_are_set_in_the_files_font(visit, tmp_path):
    (tmp_path / "runes.ttf").write_bytes(font_of_one_block())
    (file := tmp_path / "mine.yaml").write_text(RULES + "font: runes.ttf", "utf-8")
    with Hosted(file) as table:
        design = visit(table.host + "design")
        seat = visit(table.seat(position(table.room.workshop.rules, robots=["onion", "carrot"]))[0])
        seat.click("#close")
        piece(seat, "Ann's Robot").click()
        seat.click(".zoom")
        for card in (seat.locator(".single img"), design.locator('img[alt^="Émile"]').first):
            card.evaluate("(image) => image.decode()")
            assert shows_the_block(io.BytesIO(card.screenshot()))
