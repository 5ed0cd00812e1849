"""What keeps a game night going: take-backs, stand-ins and the next game, in a real browser."""

import pytest
from playwright.sync_api import expect

import rabbitz_rules as rr
from rabbitz_rules.table import presence
from tests.support.browser import PHONE, command
from tests.support.pages import FILLER, choice, confirm, offline, piece, position, serious, status

TWO, THREE = "normal-2/saw-2", "normal-3/saw-2"


def press(page, label):
    page.get_by_role("button", name=label).last.click()


def passes(page):
    choice(page, "Pass").click()
    confirm(page)


def last_turn():
    return position(burrow=[], final_round=True, finished=[1], paths=[[THREE], []])


def test_a_fair_take_back_needs_nobodys_consent(gather, table):
    game = position(paths=[[TWO, THREE], [], []], hands=[["normal-1/portal"], [], []])
    ann, ben, _ = gather(game)
    expect(ann.locator("#undo")).to_be_disabled()
    for label in ("Portal", "A1"):
        piece(ann, label).click()
        confirm(ann)
    expect(ann.locator("#prompt")).to_contain_text("Where to?")
    press(ann, "Take back")
    expect(ann.locator("#prompt")).to_contain_text("Which card?")
    expect(ben.locator("#log p").last).to_have_text("Ann takes a move back.")
    expect(ben.locator(".track .card")).to_have_count(2)
    assert table.moves == ["play portal"]
    press(ann, "Take back")
    expect(piece(ann, "Portal, in your hand")).to_be_visible()
    assert table.moves == []


def test_any_other_take_back_needs_everyone_to_agree(gather, table):
    ann, ben, cleopatra = gather(position(paths=[[TWO], [], []]), PHONE)
    passes(ann)
    press(ann, "Take back")
    expect(ann.get_by_role("alert")).to_contain_text("Waiting for Ben and Cleopatra to agree")
    expect(ben.get_by_role("alert")).to_contain_text("Ann asks to take back a move")
    assert serious(ben) == []
    press(ben, "Agree")
    press(cleopatra, "Refuse")
    expect(ann.get_by_role("alert")).to_contain_text("Cleopatra does not agree")
    press(ann, "Dismiss")
    press(ann, "Take back")
    press(ann, "Withdraw")
    expect(ben.get_by_role("alert")).to_be_empty()
    assert table.moves == ["pass"]

    press(ann, "Take back")
    for page in (ben, cleopatra):
        press(page, "Agree")
    expect(choice(ann, "Pass")).to_be_visible()
    expect(ben.locator("#log p")).to_have_text(["Ann takes a move back."])
    assert table.moves == []


def test_the_pass_that_ends_the_game_can_be_taken_back_too(gather):
    ann, ben = gather(last_turn())
    passes(ann)
    expect(ben.locator("dialog")).to_contain_text("Ben wins.")
    ann.click("#close")
    press(ann, "Take back")
    press(ben, "Agree")
    expect(piece(ann, "strength 3, A1")).to_be_visible()
    expect(ben.locator("#prompt")).to_have_text("Waiting for Ann…")


def test_among_bots_a_take_back_is_at_once(sit, table):
    page = sit(rr.Game(names=["Ann", "Greedy B"], seed=1))
    table.room.match.machines.update(table.room.setup.make_bots())
    before = page.locator("#lanes").aria_snapshot()
    passes(page)
    expect(page.locator("#round")).to_have_text("Round 2")
    press(page, "Take back")
    expect(page.locator("#round")).to_have_text("Round 1")
    assert table.moves == [] and page.locator("#lanes").aria_snapshot() == before


def test_a_bot_plays_for_a_friend_who_has_left_until_they_are_back(
    gather, table, visit, monkeypatch
):
    monkeypatch.setattr(presence, "GRACE", 1)
    ann, ben = gather(position(hands=[[], ["normal-1/plasma_cannon-4"]], burrow=[FILLER] * 12))
    host = visit(table.host)
    expect(host.locator("#game")).to_contain_text("Ben is at the table.")
    ben.close()
    expect(host.locator("#game")).to_contain_text("Ben is away.", timeout=10_000)
    passes(ann)
    status(ann).to_have_text("Ben is away. The host can let a bot play the seat.")
    assert table.moves == ["pass"]  # to decline for him would show that he holds no Shield

    press(host, "Let a bot play for Ben")
    expect(choice(ann, "Pass")).to_be_visible()
    expect(piece(ann, "Ben, Bot")).to_be_visible()
    assert "plasma" not in host.content().lower() and serious(host) == []
    press(host, "Give Ben the seat back")
    expect(piece(ann, "Ben, Away")).to_be_visible()

    press(host, "Let a bot play for Ben")
    ben = visit(table.links[1])
    ben.click("#close")
    press(ben, "Take my seat back")
    expect(host.locator("#game")).to_contain_text("Ben is at the table.")
    passes(ann)
    expect(choice(ben, "Pass")).to_be_visible()


def test_a_stand_in_outlasts_a_restart(visit, tmp_path):
    with command("--seats=Ann,Ben", "--save", tmp_path / "game.json") as links:
        press(host := visit(links["Host"]), "Let a bot play for Ben")
        expect(host.locator("#game")).to_contain_text("A bot is playing for Ben.")
    with command("--save", tmp_path / "game.json"):
        host.reload()
        expect(host.locator("#game")).to_contain_text("A bot is playing for Ben.")


@pytest.mark.parametrize("reloads", [False, True])
def test_someone_who_is_offline_at_the_end_sees_the_result_and_joins(gather, reloads):
    ann, ben = gather(last_turn())
    with offline(ben):
        passes(ann)
        press(ann, "Play again")
        expect(ann.locator("#stage")).to_be_empty()
        if reloads:
            link, _ = ben.url, ben.goto("about:blank")
    if reloads:
        ben.goto(link)
    expect(ben.locator("dialog")).to_contain_text("Ben wins.")
    assert serious(ben) == []
    press(ben, "Join the next game")
    expect(ben.locator("#stage")).to_be_empty()
    expect(ben.locator(".name", has_text="you")).to_have_text("Benyou")


def test_two_who_press_play_again_at_once_join_one_game(gather, table):
    ann, ben = gather(last_turn())
    passes(ann)
    late = []
    ben.route("**/again", lambda route: late.append(route))
    press(ben, "Play again")
    press(ann, "Play again")
    expect(ann.locator("#stage")).to_be_empty()
    dealt = table.room.match
    expect(ben.locator("#again")).to_have_text("Join the next game")
    late[0].continue_()
    expect(ben.locator("#stage")).to_be_empty()
    expect(ben.get_by_role("alert")).to_be_empty()
    assert table.room.match is dealt
