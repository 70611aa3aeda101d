"""Teams, results and names that the players correct, and the host's offers."""

import pytest

from tests.evening import mystify
from tests.host.test_people import POINTS, fresh, members, people
from voice._messages.listening import Attempt, Heard, Match, Request

TEAMS = "the reds are Ann Kate and Lucy and the blues are Bob Tom and Fred"
AS_NAMED = {"Reds": {"Ann", "Kate", "Lucy"}, "Blues": {"Bob", "Tom", "Fred"}}


def in_teams():
    evening = mystify(given=POINTS)
    evening.say(TEAMS)
    evening.say("no")
    assert members(evening) == AS_NAMED
    return evening


def test_teams_that_are_named_after_a_request_for_teams_are_kept():
    evening = fresh()
    for words in ("let's play in teams", TEAMS, "mystify"):
        evening.say(words)
    assert members(evening) == AS_NAMED


def test_a_game_and_its_sides_are_chosen_with_no_word_between_them():
    evening = fresh()
    assert "Welcome to Mystify" in evening.say("mystify boys versus girls")
    assert {*members(evening)} == {"Boys", "Girls"}


@pytest.mark.parametrize(
    ("words", "reds"),
    [
        ("put Ann and Kate in the blues", "Lucy"),
        ("move Bob and Tom over to the reds", "Ann Kate Lucy Bob Tom"),
        ("move Bob from the blues to the reds", "Ann Kate Lucy Bob"),
        ("move Ann and Kate to the blues and Fred and Tom to the reds", "Lucy Fred Tom"),
        ("swap Ann from the reds with Bob from the blues", "Bob Kate Lucy"),
        ("Ann and Kate are carrying the blues home after this", "Ann Kate Lucy"),
    ],
)
def test_several_people_change_teams_at_once(words, reds):
    evening = in_teams()
    evening.say(words)
    assert members(evening)["Reds"] == {*reds.split()}


def test_two_people_can_join_a_third():
    evening = in_teams()
    evening.type("move Ann and Kate with Bob")
    assert members(evening)["Reds"] == {"Lucy"}


def test_a_change_of_team_may_have_a_request_after_it():
    evening = in_teams()
    assert "mystify.standings" in evening.say("put Ann in the blues and tell us the score").ids
    assert members(evening)["Reds"] == {"Kate", "Lucy"}


def test_the_choice_of_variant_can_be_left_to_the_host():
    evening = fresh()
    for words in ("the game with the letter cards", "only me, Ann"):
        evening.say(words)
    assert "I recommend full hand" in evening.say("no")
    assert "draw back up to five cards" in (reply := evening.say("whichever you suggest"))
    assert "Round 1" in reply


def test_newcomers_join_the_teams_that_they_are_named_with_and_no_team_is_lost():
    evening = mystify(given=POINTS)
    for words in ("boys against girls", "no", "put Bob and Tom in the boys team"):
        evening.say(words)
    assert members(evening) == {"Boys": {"Bob", "Tom"}, "Girls": set()}
    evening.say("add Lucy and Kate to the girls and Fred to the boys")
    assert members(evening) == {"Boys": {"Bob", "Tom", "Fred"}, "Girls": {"Lucy", "Kate"}}


def test_teams_with_no_members_are_asked_for_the_team():
    evening = mystify(given=POINTS)
    assert "teams.how" not in evening.say("it's the whole class").ids
    evening.say("no")
    assert "teams.how" in evening.say("split us into two teams").ids
    evening.say("skip")
    assert "Which team got it?" in evening.say("lemon")


def test_a_second_try_counts_though_no_time_has_passed():
    evening = mystify("Ann", given=POINTS)
    for match in (Match.UNSURE, Match.YES):
        evening.session.hear(Heard("lemon", (Attempt("lemon", match),), evening.now))
    assert evening.guesses == [("Ann", "lemon", True)]


@pytest.mark.parametrize("words", ["that was mine not Bob", "no it wasn't Bob who got that"])
def test_a_round_is_never_given_to_the_player_who_is_denied(words):
    evening = mystify("Ann Bob Tom", given=POINTS)
    evening.say("Bob lemon")
    assert evening.say(words).ids == ["that-was.who"]
    evening.say("Ann")
    assert evening.state.standings == {"Ann": 5, "Bob": 0, "Tom": 0}


def test_giving_a_round_to_its_winner_claims_no_change():
    evening = mystify("Ann Bob", given=POINTS)
    evening.say("Bob lemon")
    assert evening.say("give it to Bob").ids == ["round.already-given"]


@pytest.mark.parametrize("way", ["say", "type"])
@pytest.mark.parametrize("words", ["Ann and Lucy, Lucy's seven", "Ann and Lucy's just seven"])
def test_a_possessive_is_no_player(way, words):
    evening = mystify()
    getattr(evening, way)(words)
    assert [(each.name, each.age) for each in evening.host.table.people] == [
        ("Ann", 0),
        ("Lucy", 7),
    ]


@pytest.mark.parametrize("words", ["me and Bob and Lucy", "Bob Lucy and me"])
def test_a_speaker_who_says_only_me_is_asked_for_a_name(words):
    evening = mystify()
    assert evening.say(words).ids[-1] == "seating.your-name"
    assert evening.say("Ann").ids[-1] == "lobby.want-rules"
    assert people(evening) == ["Bob", "Lucy", "Ann"]


def test_a_speaker_who_gave_a_name_is_not_asked_for_it():
    evening = mystify()
    evening.say("I'm Ann")
    assert evening.say("it's me and Bob").ids[-1] == "seating.anyone-else"


@pytest.mark.parametrize("words", ["my name is Ann and I'm playing by myself", "only me, Ann"])
def test_someone_alone_is_not_asked_who_else(words):
    evening = mystify()
    assert evening.say(words).ids[-1] == "lobby.want-rules"
    assert people(evening) == ["Ann"]


@pytest.mark.parametrize("between", ["", "what's the score"])
def test_a_yes_that_repeats_the_request_takes_it_once(between):
    evening = mystify("Ann Bob Tom", given=POINTS)
    doubtful = Request("remove-player", ("Tom",), sure=False)
    evening.mumble(doubtful)
    if between:
        evening.say(between)
    assert evening.mumble(doubtful, text="yes lose Tom").ids[0] == "players.left"


def test_a_yes_that_repeats_a_skip_skips_one_card():
    evening = mystify("Ann Bob", given=POINTS)
    evening.mumble(Request("skip", sure=False))
    assert evening.say("yes skip it").ids.count("mystify.unsolved") == 1


def test_the_clock_stands_while_a_pause_is_offered():
    evening = mystify("Ann Bob", given=POINTS)
    evening.wait(27)
    evening.mumble(Request("pause", sure=False))
    assert "round.hint" not in evening.wait(4.5).ids
    assert "round.hint" in evening.wait(5).ids


@pytest.mark.parametrize(("is_saved", "id"), [(True, "quit.saved"), (False, "quit.not-saved")])
def test_quitting_tells_whether_the_game_is_kept(is_saved, id):
    evening = mystify("Ann Bob")
    evening.say("quit")
    evening.session.autosaver.has_saved_game &= is_saved
    assert evening.say("yes").ids == [id, "quit.reply"]
