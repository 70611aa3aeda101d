"""Sentences with more in them than the host asked for."""

import pytest

from tests.evening import Evening, mystify
from tests.host.home import Home
from tests.host.test_people import POINTS, line_up, people
from tests.host.wiz_evening import wiz
from voice._messages.listening import Request
from voice._rules.cards import Category, Entry
from voice._session.options import Options


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("over by the door you have Ann Bob and Lucy", ["Ann", "Bob", "Lucy"]),
        ("well there's Grandpa and then young Oliver he's just turned nine", ["Grandpa", "Oliver"]),
        ("I bumped into Ann and Bob at the station", []),
    ],
)
def test_names_are_found_among_other_words(words, names):
    evening = mystify()
    evening.say(words)
    assert people(evening) == names


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("good afternoon Ann and Bob would love a game of mystify", ["Ann", "Bob"]),
        ("morning all it's Lucy again so can we play mystify", ["Lucy"]),
        ("Mum says we should play mystify", []),
    ],
)
def test_names_are_kept_whatever_joins_them_to_the_choice_of_game(words, names):
    evening = Evening(Options())
    assert "Welcome to Mystify" in evening.say(words)
    assert people(evening) == names


def test_a_wordy_introduction_is_kept_while_the_game_is_being_chosen():
    evening = Evening(Options())
    evening.say("its me dad and theres mia who is seven and leo who is twelve")
    assert people(evening) == ["Dad", "Mia", "Leo"]


def test_a_teams_name_may_follow_its_members():
    said = mystify().say("Ann and Bob will be team rocket and Tom and Lucy are the green team")
    assert "Team Rocket: Ann and Bob. Green Team: Tom and Lucy." in said


@pytest.mark.parametrize("words", ["we have five playing tonight", "only us five"])
def test_a_count_is_no_name(words):
    evening = mystify()
    assert evening.say(words).of("seating.several")["count"] == 5


@pytest.mark.parametrize(
    ("words", "explained"), [("no my sister showed me", False), ("yes my memory is awful", True)]
)
def test_a_yes_or_no_answers_the_question_whatever_follows_it(words, explained):
    evening = mystify()
    evening.say("Ann and Bob, that's everyone")
    reply = evening.say(words)
    assert ("mystify.rules" in reply.ids, "round.letters" in reply.ids) == (explained, True)


def test_talk_that_opens_with_yes_does_not_quit_the_game():
    evening = mystify("Ann")
    evening.say("quit")
    evening.say("yeah the neighbours have a new car")
    assert not evening.host.closed


def test_the_reply_to_a_second_request_does_not_cut_the_first():
    evening = mystify("Ann Bob Cy", given=POINTS)
    reply = evening.say("how many letters is it and what's the score")
    assert reply.ids == ["length.reply", "mystify.standings"]


def test_a_no_that_comes_with_a_request_is_no_goodbye():
    evening = Home().play_daily()
    assert "share.reply" in evening.say("no but share my score").ids
    assert not evening.host.closed


def test_the_host_says_that_it_is_listening_and_asks_again():
    reply = mystify().say("hello, can you hear me?")
    assert reply.ids == ["are-you-there.reply", "seating.who"]


def test_quitting_tells_how_the_game_stands():
    evening = mystify("Ann Bob Cy", given=POINTS)
    evening.say("Bob lemon")
    evening.say("quit")
    assert evening.say("yes").ids == ["mystify.standings", "quit.saved", "quit.reply"]


def test_two_people_swap_teams():
    evening = mystify("Ann Bob Tom Kate", given=POINTS)
    evening.say("split us into two teams")
    assert list(line_up(evening).values()) == [["Ann", "Tom"], ["Bob", "Kate"]]
    evening.say("Ann wants to swap with Kate")
    assert list(line_up(evening).values()) == [["Tom", "Kate"], ["Ann", "Bob"]]


def test_a_class_gets_teams_without_giving_names_and_a_team_takes_a_plural_verb():
    evening = mystify(given=POINTS)
    evening.say("split the class into four teams")
    evening.say("no")
    assert len(evening.state.players) == 4
    assert "Tigers have 5." in evening.say("Tigers lemon")


def test_someone_who_was_away_can_own_a_right_answer():
    evening = mystify("Ann Bob Tom", given=POINTS)
    evening.say("Tom is asleep")
    evening.say("lemon")
    evening.say("it was Tom")
    assert evening.state.standings["Tom"] == 5


def test_a_newcomer_named_beside_a_player_makes_no_team():
    evening = mystify("Ann Bob Tom", given=POINTS)
    evening.say("Sarah is here to play, she came with Bob")
    assert (people(evening)[-1], line_up(evening)) == ("Sarah", {})


def test_an_earlier_days_result_is_told_and_a_lost_streak_is_owned():
    home = Home()
    home.play_daily(right=3)
    home.days_pass(1)
    assert "15 of 25" in home.open("Ann").say("what did I get yesterday")
    home.days_pass(1)
    assert "daily-result.none-then" in home.open("Ann").say("what did I get yesterday").ids
    assert "my-best.no-streak" in home.open("Ann").say("what's my streak").ids


def test_after_the_hint_the_first_letter_may_mean_the_answers():
    evening = mystify("Ann")
    evening.wait(31)
    assert evening.say("what was the first letter").ids == ["round.hint-again", "letter-at.reply"]


def test_a_typed_full_name_wins():
    evening = mystify("Ann", [Entry(Category.NAMES, "Curie", "A scientist")])
    evening.type("Marie Curie")
    assert [correct for *_, correct in evening.guesses] == [True]


def test_wiz_starts_from_two_requests_with_no_word_between_them():
    evening = Evening(Options(game="wiz", drawn_seed=1))
    evening.say("Ann and Bob")
    evening.say("no variants for us just deal the cards")
    assert evening.events("turn")


@pytest.mark.parametrize(
    "words", ["two teams Ann and Bob Tom and Kate", "it's Ann and Bob taking on Tom and Kate"]
)
def test_teams_are_read_from_an_introduction(words):
    evening = mystify()
    evening.say(words)
    assert list(line_up(evening).values()) == [["Ann", "Bob"], ["Tom", "Kate"]]


def test_a_request_about_two_people_is_taken_for_each():
    evening = mystify("Ann Bob Tom Kate", given=POINTS)
    evening.say("Tom and Kate are going home so take them out of the game")
    assert people(evening) == ["Ann", "Bob"]


def test_wait_before_a_question_is_no_pause():
    assert mystify("Ann Bob").say("wait a second where do we stand").ids == ["mystify.standings"]


def test_a_command_with_only_templates_is_offered_among_other_words():
    evening = mystify("Ann Bob")
    assert "box-rules.offer" in evening.say("use the box rules like Grandad does").ids


def test_a_count_of_everyone_is_kept_at_the_first_question_and_is_not_added_to_its_parts():
    evening = mystify(game=None)
    evening.say("there's four of us, me, Dad and the two kids")
    assert evening.host.table.headcount == 4


def test_teams_take_the_colours_that_are_given():
    evening = mystify()
    reply = evening.say("split the class into three teams, red, blue and gold")
    assert reply.of("teams.empty")["players"] == ["Red", "Blue", "Gold"]


def test_a_name_among_other_words_answers_who_is_youngest():
    evening = Evening(Options(game="wiz", drawn_seed=1))
    evening.say("Ann and Bob, that's everyone")
    assert "wiz.who-is-youngest" in evening.say("no").ids
    evening.say("Bob is, by about a month")
    evening.say("plain game")
    assert evening.events("turn")[0]["player"] == "Bob"


@pytest.mark.parametrize("words", ["somebody says stone", "ooh I've got one, stone"])
def test_the_words_that_lead_up_to_a_word_are_not_played(words):
    assert wiz("Ann Bob").say(words).startswith("Stone, for 5.")


@pytest.mark.parametrize("give", [Evening.say, Evening.type])
def test_a_guess_may_be_reported_and_then_owned_with_a_yes(give):
    evening = mystify("Ann Bob Cy")
    assert "who.got-it" in give(evening, "somebody says lemon").ids
    assert "who.got" in give(evening, "who's playing").ids
    assert "who.your-name" in give(evening, "yes").ids
    give(evening, "Bob")
    assert evening.guesses == [("Bob", "lemon", True)]


def test_each_of_two_doubtful_requests_is_offered():
    evening = mystify("Ann Bob Cy Di")
    doubtful = (Request("sit-out", (name,), sure=False) for name in ("Ann", "Bob"))
    assert evening.mumble(*doubtful) == "Is Ann sitting out?"
    assert evening.say("yes").endswith("Is Bob sitting out?")
    evening.say("yes")
    assert evening.host.view().players == ("Cy", "Di")


def test_a_party_is_split_once_and_names_and_changes_its_teams():
    evening = mystify()
    evening.type("Tom, Jess, Liam, Kate, Omar, Nina, Pete and Sue, that's everyone")
    assert evening.say("yes three teams").ids.count("teams.roster") == 3
    evening.say("no")
    assert "name-team.which" in evening.type("can we call our team the Quizzards").ids
    assert "Tigers are now Quizzards" in evening.say("Tom")
    for words in ("pause", "can Pete and Sue swap", "yes"):
        evening.say(words)
    assert "Quizzards: Tom, Kate and Sue." in evening.say("what are the teams")


def test_twins_share_an_age():
    evening = mystify()
    evening.say("Priya and the twins Arjun and Meera they're both eight")
    assert [each.age for each in evening.host.table.people] == [0, 8, 8]
