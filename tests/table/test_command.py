"""`rabbitz table` and its routes, without a browser."""

import json
import mimetypes
import signal
import socket
import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import ifaddr
import pytest

import rabbitz_rules as rr
from rabbitz_rules.table import manners, network
from tests.support.browser import Hosted, command
from tests.support.pages import position


def fetch(url, body=None, **headers):
    """The status and the text of the answer."""
    data = json.dumps(body).encode() if isinstance(body, dict) else body
    try:
        with build_opener(ProxyHandler({})).open(Request(url, data, headers)) as answer:
            return answer.status, answer.read().decode()
    except HTTPError as error:
        with error:
            return error.code, error.read().decode()


def status(url, body=None, **headers):
    return fetch(url, body, **headers)[0]


def state(link):
    return json.loads(fetch(link + "state")[1])


def test_without_the_extra_it_says_what_to_install(rabbitz, monkeypatch):
    monkeypatch.delitem(sys.modules, "rabbitz_rules.table.server")
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    code, printed = rabbitz("table")
    assert code == 1 and "pip install '.[table]'" in printed


def test_it_listens_on_this_computer_only_and_ctrl_c_is_quiet():
    words = [sys.executable, "-m", "rabbitz_rules", "table", "--port=0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(words, **pipes) as server:
        try:
            name, link = server.stdout.readline().split()
            assert name == "Host:" and link.startswith("http://127.0.0.1:")
            lobby = json.loads(fetch(link + "lobby")[1])
            assert lobby["game"] is None and not lobby["shared"]
        finally:
            server.send_signal(signal.SIGINT)
        assert server.communicate(timeout=15)[1] == ""


def test_links_for_every_address_name_the_home_network_first(monkeypatch):
    def adapters(*ips):
        return lambda: [ifaddr.Adapter("a", "a", [ifaddr.IP(ip, 24, "a") for ip in ips])]

    own = "127.0.0.1", "172.17.0.1", "169.254.3.3", "10.0.0.5", ("::1", 0, 0), "192.168.1.7"
    monkeypatch.setattr(ifaddr, "get_adapters", adapters(*own))
    assert network.names_for("0.0.0.0") == ["192.168.1.7", "10.0.0.5", "172.17.0.1"]
    monkeypatch.setattr(ifaddr, "get_adapters", adapters("127.0.0.1"))
    with pytest.raises(rr.SetupError, match="on no network"):
        network.names_for("0.0.0.0")


def test_a_port_that_is_taken_gets_a_message(rabbitz):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        code, printed = rabbitz("table", "--port", taken.getsockname()[1])
    assert code == 1 and "--port 0" in printed


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--mode=duel"], "There is no mode 'duel'"),
        (["--seats=Ann"], "takes 2 to 5 players"),
        (["--seats=A,B,C,D,E,F,G"], "names 7 players"),
        (["--seats=Ann,search:many"], "number of iterations"),
        (["--save=notes.txt"], "not JSON"),
        (["--save=notes"], "'notes.seats' does not hold a table's seats"),
        (["--save=nowhere/game.json"], "cannot be written"),
        (["missing.yaml"], "There is no file"),
    ],
)
def test_bad_options_get_a_message_and_overwrite_nothing(rabbitz, tmp_path, arguments, said):
    for name in ("notes.txt", "notes.seats"):
        (tmp_path / name).write_text("mine")
    code, printed = rabbitz("table", "--port=0", *arguments)
    assert code == 1 and said in printed
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine", "mine"]


def test_a_seat_may_do_only_what_is_its_own():
    with Hosted() as table:
        ann, ben = table.seat(game := position())
        spectator = table.address.link(table.room.links.spectators)
        move = {"move": "pass", "at": game.decision.id}
        assert status(table.address.link("guess") + "state") == 404
        assert status(ann, Host="example.invalid") == 400
        for route in ("lobby", "design", "review", "proofs", "sheet"):
            assert (status(table.host + route), status(ann + route)) == (200, 404)
        assert status(ann + "start", {"chairs": []}) == status(ann + "trial", {"name": ""}) == 404
        assert status(spectator + "move", move) == status(spectator + "again", {}) == 403
        assert status(ben + "move", move) == status(ann + "again", {}) == 409
        for stale in ({"at": -1}, {"game": "an earlier one"}):
            assert status(ann + "move", move | stale) == 409
        assert status(ann + "move", b"[") == status(ann + "state?since=x") == 400
        assert status(ann + "move", b" " * 5000) == 413
        assert status(ann + "move", move) == 204


def test_a_link_stays_with_its_person_and_the_page_imports_no_bot():
    def deal(*chairs):
        return fetch(table.host + "start", {"chairs": chairs})

    with Hosted() as table:
        first = json.loads(deal({"name": "Ann"}, {"name": "Ben"})[1])
        ann, ben = (person["url"] for person in first["people"])
        deal({"name": "Cy"}, {"name": "Ann"})
        assert [state(link)["view"]["viewer"] for link in (ann, ben)] == [1, None]
        refused = (409, "The bot 'mine:Bot' plays only if --seats names it.")
        assert deal({"name": "Ann"}, {"bot": "mine:Bot"}) == refused


def test_lang_translates_the_pictures_and_what_is_read(tmp_path):
    (file := tmp_path / "mine.yaml").write_text(
        "extends: base\nweapons: {saw: {translations: {es: {name: Sierra, text: Corta.}}}}"
    )
    with command(file, "--lang=es", "--mode=solo") as links:
        assert "Sierra" in fetch(links["Guardián"] + "card?face=saw-2")[1]
        saw = json.loads(fetch(links["Guardián"] + "guide")[1])["cards"]["saw"]
        assert (saw["name"], saw["text"]) == ("Sierra", ["Corta."])


def test_a_terminals_save_opens_and_a_failed_write_is_told_and_mended(tmp_path):
    (folder := tmp_path / "saves").mkdir()
    game = rr.Game(names=["Ann", "Ben", "Greedy C"], seed=1)
    (folder / "game.json").write_text(game.to_json())
    with command("--save", folder / "game.json") as links:
        assert list(links) == ["Ann", "Ben", "Spectators", "Host"]
        assert (folder / "game.json.seats").stat().st_mode & 0o077 == 0
        folder.rename(tmp_path / "gone")
        assert status(links["Ann"] + "retry", {}) == 204
        assert "it is not saved" in state(links["Ann"])["trouble"]
        folder.mkdir()
        assert status(links["Ann"] + "retry", {}) == 204
        assert state(links["Ann"])["trouble"] is None
    assert rr.Game.from_json((folder / "game.json").read_text()).seed == 1


@pytest.mark.parametrize(
    "flag", ["--mode=hunter", "--seats=Cy,Di", "--seed=2", "--no-hide-reactions"]
)
def test_a_flag_that_disagrees_with_the_save_is_refused(rabbitz, tmp_path, flag):
    (save := tmp_path / "game.json").write_text(
        before := rr.Game(names=["Ann", "Ben"], seed=1).to_json()
    )
    code, printed = rabbitz("table", "--port=0", "--save", save, flag)
    assert code == 1 and "was not dealt with" in printed and flag.partition("=")[0] in printed
    assert list(tmp_path.iterdir()) == [save] and save.read_text() == before


def test_a_new_deal_keeps_the_unfinished_game_and_the_same_command_goes_on(tmp_path):
    flags = "--seats=Ann,Ben", "--mode=normal", "--seed=1", "--save", tmp_path / "game.json"
    with command(*flags) as links:
        first = (tmp_path / "game.json").read_text()
        assert json.loads(first)["hide_reactions"]
        dealt = fetch(links["Host"] + "start", {"chairs": [{"name": "Ann"}, {"name": "Ben"}]})
        assert json.loads(dealt[1])["set_aside"] == str(tmp_path / "game-unfinished.json")
        second = state(links["Ann"])["view"]
    assert (tmp_path / "game-unfinished.json").read_text() == first
    with command(*flags) as links:
        assert state(links["Ann"])["view"] == second


def test_scripts_load_whatever_the_system_calls_them(monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    assert mimetypes.guess_type("seat.js")[0] == "text/plain"
    with Hosted() as table:
        script = table.address.link("static") + "seat.js"
        with build_opener(ProxyHandler({})).open(script) as answer:
            assert answer.headers.get_content_type() == "text/javascript"


def test_the_pause_before_declining_for_a_person_is_short_and_varies():
    pauses = {manners.hesitation(pause=60) for _ in range(200)}
    assert len(pauses) == 200 and 0.5 < min(pauses) < 1 and 2 < max(pauses) < 4


def test_seats_with_only_links_and_a_setup_open_whole(tmp_path):
    links = {"host": "h", "spectators": "s", "people": {"Ann": "a"}}
    chairs = [{"name": "Ann", "bot": None}, {"name": "", "bot": "greedy"}]
    setup = {"mode": "normal", "chairs": chairs, "robots": [], "hide_reactions": False}
    seats = {"format": 1, "links": links, "setup": setup}
    (tmp_path / "game.json.seats").write_text(json.dumps(seats))
    game = rr.Game(names=["Ann", "Greedy B"], seed=1, hide_reactions=False)
    (tmp_path / "game.json").write_text(game.to_json())
    with command("--save", tmp_path / "game.json") as printed:
        assert [link.split("/")[-2] for link in printed.values()] == ["a", "s", "h"]
        assert json.loads(fetch(printed["Host"] + "lobby")[1])["setup"] == setup


def test_a_take_back_that_is_sent_twice_goes_back_once_and_only_its_people_decide():
    with Hosted() as table:
        ann, ben = table.seat(position())
        spectator = table.address.link(table.room.links.spectators)
        for link in (ann, ben, ann):
            move = {"move": "pass", "at": table.room.match.game.decision.id}
            assert status(link + "move", move) == 204
        assert status(ann + "undo", {"rewinds": 0}) == 204
        assert status(spectator + "answer", {"agrees": True}) == 403
        assert status(ann + "answer", {"agrees": True}) == 204
        assert status(ann + "cover", {"game": "", "player": 1, "wanted": True}) == 404
        assert state(ben)["wish"] == {"player": 0, "undecided": [1]} and len(table.moves) == 3
        assert status(ben + "answer", {"agrees": True}) == 204
        assert status(ann + "undo", {"rewinds": 0}) == 204
        assert state(ben)["wish"] is None and len(table.moves) == 2
