"""People who come and go, teams, and what is said at set-up (M29 to M31, W15)."""

import pytest

from tests.evening import Evening, mystify
from tests.host.wiz_evening import wiz
from voice._session.options import Options

POINTS = {"mode": "points", "points": 100}


def fresh(**more):
    return Evening(Options(drawn_seed=1), **more)


def people(evening):
    return [each.name for each in evening.host.table.people]


def line_up(evening):
    table = evening.host.table
    return {team.name: [each.name for each in table.members(team.id)] for team in table.teams}


def members(evening):
    return {team: {*names} for team, names in line_up(evening).items()}


def test_someone_who_sits_out_comes_back_with_their_score():
    evening = mystify("Ann Bob Tom", given=POINTS)
    evening.say("Tom lemon")
    evening.say("Tom is sitting out")
    assert evening.state.round.solvers == ("Ann", "Bob")
    evening.say("Tom is back")
    assert evening.state.standings == {"Ann": 0, "Bob": 0, "Tom": 5}


def test_a_guess_brings_its_player_back():
    evening = mystify("Ann Bob Tom", given=POINTS)
    evening.say("Tom is asleep")
    evening.say("Tom lemon")
    assert evening.state.standings["Tom"] == 5


def test_the_host_asks_who_is_sitting_out():
    evening = mystify("Ann Bob Tom", given=POINTS)
    assert "sit-out.who" in evening.say("I'm sitting out").ids
    evening.say("Bob")
    assert evening.state.players == ("Ann", "Tom")


@pytest.mark.parametrize(("words", "back"), [("Bob is back", ("Bob",)), ("resume", ("Ann", "Bob"))])
def test_the_game_pauses_while_everyone_is_away(words, back):
    evening = mystify("Ann Bob", given=POINTS)
    evening.say("Ann is sitting out")
    evening.say("Bob is sitting out")
    assert evening.host.view().paused
    evening.say(words)
    assert not evening.host.view().paused
    assert {*evening.state.players} == {*back}


def test_in_wiz_someone_who_is_away_keeps_their_hand():
    evening = wiz("Ann Bob Tom")
    hand = evening.state.round.hands["Bob"]
    evening.say("Bob is sitting out")
    evening.say("pass")
    assert evening.state.round.turn == "Tom"
    evening.say("Bob is back")
    assert evening.state.round.hands["Bob"] == hand


def test_the_host_splits_the_table_with_the_children_spread():
    evening = mystify("Lily Mum Max Dad", given=POINTS)
    evening.say("Lily is ten")
    evening.say("Max is eleven")
    evening.say("split us into two teams")
    assert line_up(evening) == {"Tigers": ["Lily", "Mum"], "Penguins": ["Max", "Dad"]}
    evening.say("Dad lemon")
    assert evening.state.standings == {"Tigers": 0, "Penguins": 5}


def test_a_reshuffle_changes_the_members_and_keeps_the_scores():
    evening = mystify("Ann Bob Tom Kate", given=POINTS)
    evening.say("make two teams")
    evening.say("Ann lemon")
    before = line_up(evening)
    evening.say("shuffle the teams")
    assert sorted(line_up(evening).values()) != sorted(before.values())
    assert evening.state.standings == {"Tigers": 5, "Penguins": 0}


@pytest.mark.parametrize(
    "change",
    [
        "shuffle the teams",
        "swap Ann and Bob",
        "put Ann with Bob",
        "no teams",
        "remove Ann",
        "add Zoe",
        "we play as one",
    ],
)
def test_undo_after_a_change_at_the_table_puts_it_back_and_leaves_the_score(change):
    evening = mystify("Ann Bob Tom Kate", given=POINTS)
    evening.say("make two teams")
    evening.say("Ann lemon")
    before = members(evening)
    evening.say(change)
    assert members(evening) != before
    evening.say("undo")
    assert (members(evening), evening.state.standings) == (before, {"Tigers": 5, "Penguins": 0})
    evening.say("undo")
    assert evening.state.standings == {"Tigers": 0, "Penguins": 0}


def test_undo_means_a_move_that_came_after_a_change_at_the_table():
    evening = wiz("Ann Bob Tom Kate")
    for words in ("make two teams", "swap Ann and Bob"):
        evening.say(words)
    swapped, turn = line_up(evening), evening.state.round.turn
    evening.say("pass")
    evening.say("undo")
    assert (line_up(evening), evening.state.round.turn) == (swapped, turn)


def test_no_teams_gives_everyone_their_own_score_back():
    evening = mystify("Ann Bob Tom", given=POINTS)
    evening.say("Bob lemon")
    evening.say("make teams")
    evening.say("no teams")
    assert evening.state.standings == {"Ann": 0, "Bob": 5, "Tom": 0}


def test_a_latecomer_joins_the_smallest_team_unless_told_otherwise():
    evening = mystify("Ann Bob Tom", given=POINTS)
    evening.say("make two teams")
    evening.say("add Kate")
    evening.say("put Sam with Bob")
    evening.say("move Tom to the Penguins")
    assert line_up(evening) == {"Tigers": ["Ann"], "Penguins": ["Bob", "Tom", "Kate", "Sam"]}


def test_boys_against_girls_keeps_those_who_are_seated():
    evening = mystify("Ann Bob Tom Kate", given=POINTS)
    assert "sides.who" in evening.say("boys against girls").ids
    evening.say("Bob and Tom")
    assert line_up(evening) == {"Boys": ["Bob", "Tom"], "Girls": ["Ann", "Kate"]}


@pytest.mark.parametrize("how", ["say", "type"])
@pytest.mark.parametrize(
    ("words", "titles"),
    [
        ("Lucy and Emma versus Jack and Paul", ["Tigers", "Penguins"]),
        ("the reds are Lucy and Emma, and the blues are Jack and Paul", ["Reds", "Blues"]),
        ("Team 1: Lucy, Emma. Team 2: Jack, Paul", ["Team 1", "Team 2"]),
        ("Lucy and Emma are one team and Jack and Paul are the other", ["Tigers", "Penguins"]),
    ],
)
def test_people_name_their_own_teams(words, titles, how):
    evening = mystify()
    getattr(evening, how)(words)
    assert line_up(evening) == dict(zip(titles, [["Lucy", "Emma"], ["Jack", "Paul"]], strict=True))


def test_teams_that_were_asked_for_are_made_once_everyone_is_in():
    evening = mystify()
    evening.say("split us into two teams")
    evening.say("Ann, Bob, Tom and Kate, that's everyone")
    assert len(line_up(evening)) == 2


@pytest.mark.parametrize("words", ["this is Mrs Brown's class", "we play as one", "ninety of us"])
def test_a_crowd_plays_as_one(words):
    evening = mystify()
    evening.say(words)
    evening.say("no")
    evening.say("lemon")
    assert evening.guesses == [("Superstars", "lemon", True)]


@pytest.mark.parametrize("how", ["say", "type"])
@pytest.mark.parametrize(
    ("words", "ages"),
    [
        ("I'm Ann and I'm 7", {"Ann": 7}),
        ("Dad, Emma aged nine, and Jack, he's twelve", {"Dad": 0, "Emma": 9, "Jack": 12}),
        ("Mum and Emma and Jack, they're eight and eleven", {"Mum": 0, "Emma": 8, "Jack": 11}),
        ("Emma 8, Jack 11", {"Emma": 8, "Jack": 11}),
        ("Paul and my nine year old Lucy", {"Paul": 0, "Lucy": 9}),
        ("Grandma is seventy two", {"Grandma": 72}),
    ],
)
def test_an_age_is_kept_and_is_no_name(words, ages, how):
    evening = mystify()
    getattr(evening, how)(words)
    assert {each.name: each.age for each in evening.host.table.people} == ages


def test_a_count_closes_the_table_when_it_is_reached():
    evening = mystify()
    assert evening.say("there's twenty three of us").of("seating.many")["count"] == 23
    evening = mystify()
    assert "lobby.want-rules" in evening.say("three players: Ann, Bob and Tom").ids


@pytest.mark.parametrize("how", ["say", "type"])
@pytest.mark.parametrize(("game", "event"), [("Mystify", "round"), ("Wiz", "turn")])
@pytest.mark.parametrize(
    "first",
    ["We're Mum, Dad, Lucy and Jack, let's play {}", "Play {}, it's Mum, Dad, Lucy, Jack"],
)
def test_a_family_is_playing_after_two_sentences(first, game, event, how):
    evening = fresh()
    getattr(evening, how)(first.format(game))
    getattr(evening, how)("just deal")
    assert people(evening) == ["Mum", "Dad", "Lucy", "Jack"]
    assert evening.events(event)


def test_a_lone_name_that_nobody_asked_for_takes_no_seat():
    evening = fresh()
    evening.say("Lucy")
    assert people(evening) == []


@pytest.mark.parametrize("go", ["plain game", "start the game"])
def test_wiz_asks_nothing_that_was_said_already(go):
    evening = wiz()
    evening.say("Dad and Jack who is ten, that's everyone")
    evening.say(go)
    assert evening.state.round.turn == "Jack"


def test_a_new_name_in_play_goes_to_whoever_asked_for_it():
    evening = mystify("Ann Bob")
    evening.say("you have got my name wrong, it should be Zoe")
    evening.say("Bob")
    assert people(evening) == ["Ann", "Zoe"]


@pytest.mark.parametrize("line", ["home", "Ann: zebra", "melons"])
def test_a_typed_line_that_is_not_made_of_the_tiles_costs_no_guess(line):
    evening = mystify("Ann")
    assert evening.type(line).ids == ["refused.not-the-tiles"]
    evening.type("lemon")
    assert evening.guesses == [("Ann", "lemon", True)]
