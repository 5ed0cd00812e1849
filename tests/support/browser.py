"""A real browser, and tables on this computer for it to sit at."""

import re
import shutil
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest

from rabbitz_rules.table.match import Match
from rabbitz_rules.table.network import listen
from rabbitz_rules.table.room import Room
from rabbitz_rules.table.seating import Setup, chairs_in
from rabbitz_rules.table.server import Server
from rabbitz_rules.table.workshop import Workshop

BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser"]  # the first is the quickest
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
PHONE, LAPTOP = {"width": 390, "height": 720}, {"width": 1366, "height": 650}
SMALL_PHONE, ON_ITS_SIDE = {"width": 360, "height": 640}, {"width": 640, "height": 360}


@contextmanager
def chromium():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        pytest.skip("there is no chromium on PATH")
    api = pytest.importorskip("playwright.sync_api")
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*QUIET, "--disable-gpu"])


@contextmanager
def firefox(folder):
    """The system's own Firefox, which Playwright cannot drive. Its files go in a folder."""
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    if not path:
        pytest.skip("there is no firefox on PATH")
    api = pytest.importorskip("marionette_driver.marionette")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = {"workspace": str(folder), "gecko_log": str(folder / "firefox.log")}
    driver = api.Marionette(
        bin=path, port=port, headless=True, prefs={"ui.prefersReducedMotion": 1}, **options
    )
    try:
        driver.start_session()
        yield driver
    finally:
        driver.cleanup()


@contextmanager
def command(*arguments):
    """Run the table as a user does. Gives the links that it prints, by name."""
    words = [sys.executable, "-m", "rabbitz_rules", "table", "--port=0", "--pause=0", *arguments]
    with subprocess.Popen(list(map(str, words)), stdout=subprocess.PIPE, text=True) as server:
        try:
            links = {}
            while links.keys().isdisjoint({"Host", "Anfitrión"}):
                name, link = re.fullmatch(r"(.*): (http://\S+)\n", next(server.stdout)).groups()
                links[name] = link
            yield links
        finally:
            server.kill()


class Hosted:
    """A table in this process, which is quicker to start, and at which any game can be put."""

    def __init__(self, file="base", host="127.0.0.1", lang=None, **options):
        setup = Setup(chairs=[{"name": "Guardian"}, {"bot": "greedy"}])
        self.room = Room(Workshop(str(file)), setup, **options)
        listener, self.address = listen(host, 0)
        self.server = Server(self.room, self.address, lang)
        self.thread = threading.Thread(target=self.server.run, args=([listener],))
        self.host = self.address.link(self.room.links.host)

    def __enter__(self):
        self.thread.start()
        return self

    def __exit__(self, *_):
        self.server.should_exit = True
        self.thread.join()

    def seat(self, game):
        """Put a game on the table, with people in all its seats. Gives their links."""
        view = game.view()
        self.room.links.people, self.room.finished = {}, None
        self.room.seat(Match(game, game.rules), Setup(mode=view.mode, chairs=chairs_in(game)))
        return self.links

    @property
    def links(self):
        return [self.address.link(secret) for secret in self.room.match.seats]

    @property
    def moves(self):
        return [move.text for move in self.room.match.game.moves]
