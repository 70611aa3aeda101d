"""Setting the goal, the timer and the end in so many words, and going back."""

import pytest

from tests.evening import Evening, mystify
from tests.host.test_people import POINTS
from tests.host.wiz_evening import wiz
from voice._host.settings import TIMER
from voice._rules.cards import Category, Entry
from voice._session.games import GAMES
from voice._session.options import Options

FRUIT = [Entry(Category.ETCETERA, word, "A fruit") for word in ("mango", "peach", "grape")]


@pytest.mark.parametrize("words", ["how do you spell that", "what was the last word"])
def test_the_last_answer_is_spelled_and_the_one_in_play_is_not(words):
    evening = mystify("Ann", FRUIT)
    assert evening.say(words).ids == ["tell-more.too-soon"]
    answer = evening.state.round.entry.answer
    evening.say("skip")
    told = evening.say(words).of("last-answer.reply")
    assert (told["word"], told["spelling"].tiles) == (answer, answer.upper())


def test_a_card_that_comes_straight_back_is_not_spelled():
    evening = mystify("Ann")
    evening.say("skip")
    assert evening.say("how do you spell that").ids == ["define.not-yet"]


def test_a_game_to_a_score_has_no_count_of_words_left():
    reply = mystify("Ann").say("how many words are left")
    assert reply.ids == ["whats-left.no-end", "mystify.standings"]


def test_one_more_round_ends_mystify_with_the_card_in_play():
    evening = mystify("Ann Bob Cy", given=POINTS)
    assert evening.say("one more round then we stop").ids == ["time-limit.last-card"]
    assert "mystify.wins" in evening.say("Bob lemon").ids
    evening.say("play again")
    assert not evening.state.timed


def test_the_last_round_can_be_called_off():
    evening = mystify("Ann Bob Cy", given=POINTS)
    for words in ("make this the last round", "cancel the time limit", "Bob lemon"):
        evening.say(words)
    assert evening.host.playing


def test_one_more_round_is_the_last_of_wiz():
    evening = wiz("Ann Bob")
    evening.say("one more round then we stop")
    assert evening.wait(1).ids == ["time-limit.last-round"]


def test_a_stated_goal_holds_until_a_length_is_chosen():
    evening = mystify("Ann Bob Cy", given={"mode": "points"})
    evening.say("first to ten wins")
    evening.say("Bob lemon")
    assert evening.say("first to five wins").of("goal.out-of-range")["least"] == 6
    assert "mystify.wins" in evening.say("Bob lemon").ids
    evening.say("play again")
    assert evening.state.options.goal == 10
    for words in ("normal game", "new game", "yes"):
        evening.say(words)
    assert evening.state.options.goal == 60


def test_a_goal_counts_rounds_in_wiz_and_stays_with_its_game():
    evening = Evening(Options(game="wiz", players=("Ann", "Bob"), drawn_seed=1))
    evening.say("first to two wins")
    assert evening.state.rules.rounds_to_win == 2
    evening.say("let's play mystify")
    evening.say("no")
    assert evening.state.options.goal == 30


@pytest.mark.parametrize(
    ("words", "seconds"),
    [
        ("a minute for each word", 60),
        ("give us 20 seconds a word", 20),
        ("can you put the timer up to a minute and a half", 90),
        ("thirty seconds isn't enough", 45),
    ],
)
def test_a_stated_length_of_timer_is_set_as_stated(words, seconds):
    evening = mystify("Ann")
    evening.say(words)
    assert evening.state.options.timer == evening.host.settings[TIMER] == seconds


@pytest.mark.parametrize("other", ["let's play wiz", "today's puzzle"])
def test_people_go_back_to_the_game_that_they_had(other):
    evening = mystify("Ann Bob Cy", given=POINTS, games=GAMES)
    for words in ("Bob lemon", other, "go back to the one we had", "yes"):
        evening.say(words)
    assert (evening.host.playing.name, evening.state.standings["Bob"]) == ("mystify", 5)


def test_a_change_of_game_can_be_undone():
    evening = mystify("Ann Bob Cy", given=POINTS, games=GAMES)
    for words in ("Bob lemon", "let's play wiz", "undo"):
        evening.say(words)
    assert (evening.host.playing.name, evening.state.standings["Bob"]) == ("mystify", 5)


@pytest.mark.parametrize("kind", ["spelling test", "spelling practice"])
def test_a_list_starts_again_as_the_same_list(kind):
    evening = mystify("Ann", FRUIT, games=GAMES)
    evening.say(kind)
    name = evening.host.playing.name
    for words in ("skip", "start again", "yes"):
        evening.say(words)
    game = evening.host.playing
    assert (game.name, game.cards_left) == (name, 3)
    assert name != "mystify"
