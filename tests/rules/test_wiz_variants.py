from string import ascii_uppercase

import pytest

from tests.rules.wiz_table import all_cards, dealt, fault, passes, play, position
from voice._rules.wiz import changes, computer, moves, timing
from voice._rules.wiz.events import AllDrew, Fault, Held, NameLetter, Reason, RoundOver, SetAside
from voice._rules.wiz.judging import playable
from voice._rules.wiz.variants import VariantError
from voice._storage.dictionary import dictionary, letter_cards
from voice._storage.variants import resolve


def times_out(game, start):
    game, _ = timing.run_timer(game, start)
    assert timing.tick(game, start + 29.9) == (game, [])
    return timing.tick(game, start + 30)


def test_quick_lets_anyone_play():
    game, _ = play(position("quick"), "Bob", "got")
    assert fault(game, "Bob", "dog").reason is Reason.MISSING_CARD
    assert fault(game, "Ann", "cot") is None


def test_quick_draws_for_all_after_30_seconds_then_sets_the_letter_aside():
    game, events = times_out(position("quick"), 100)
    assert AllDrew() in events
    assert [len(hand) for hand in game.round.hands.values()] == [6, 6]
    later, events = times_out(game, 200)
    assert SetAside("T") in events
    assert later.round.hands == game.round.hands


def test_quick_timer_can_be_stopped():
    game, _ = timing.stop_timer(timing.run_timer(position("quick"), 0)[0], 10)
    assert timing.tick(game, 500) == (game, [])
    assert timing.run_timer(game, 500)[0].round.timer.left(505) == 15


def test_quick_stops_waiting_when_all_have_passed():
    game, _ = moves.pass_turn(moves.pass_turn(position("quick"), "Bob")[0], "Bob")
    assert game.round.hands["Bob"] == "DGOQZ"
    assert moves.exchange(game, "Bob", "QZ")[1][0].fault.reason is Reason.ALREADY_PASSED
    assert fault(game, "Bob", "got") is None
    assert AllDrew() in moves.pass_turn(game, "Ann")[1]


def test_alphabet_takes_a_shuffled_a_to_z_out_of_the_85():
    game = dealt("alphabet", players=6)
    assert sorted(game.round.stock) == list(ascii_uppercase) != list(game.round.stock)
    assert all_cards(game) == sorted(letter_cards())


@pytest.mark.parametrize(
    ("variant", "refused", "reason", "taken"),
    [
        ("elite", "cat", Reason.TOO_SHORT, "cats"),
        ("elite=5", "cats", Reason.TOO_SHORT, "caste"),
        ("vowel", "cats", Reason.FEW_VOWELS, "tea"),
        ("consonant", "seat", Reason.FEW_CONSONANTS, "cats"),
        ("consonant=4", "cats", Reason.FEW_CONSONANTS, "tracts"),
        ("category=animals", "seat", Reason.NOT_IN_CATEGORY, "cats"),
        ("category=food", "cat", Reason.NOT_IN_CATEGORY, "tea"),
        ("noun", "eat", Reason.NOT_IN_CATEGORY, "teas"),
        ("verb", "tea", Reason.NOT_IN_CATEGORY, "sat"),
    ],
)
def test_variants_that_limit_the_word(variant, refused, reason, taken):
    game = position(variant, hands=("ACERST", ""))
    assert fault(game, "Ann", refused).reason is reason
    assert fault(game, "Ann", taken) is None
    words = playable(game.view("Ann"), dictionary())
    assert taken.upper() in words
    assert refused.upper() not in words


def test_category_alone_admits_proper_names():
    assert fault(position("category=place", hands=("AESX", "")), "Ann", "Texas") is None
    assert fault(position("category=person", hands=("MO", "")), "Ann", "Tom") is None
    assert fault(position(hands=("AESX", "")), "Ann", "Texas").reason is Reason.UNKNOWN_WORD


def test_category_that_is_unknown_goes_to_a_vote():
    game = position("category=product")
    assert fault(game, "Ann", "tea").reason is Reason.UNKNOWN_CATEGORY
    assert play(game, "Ann", "tea", allowed=["tea"])[0].letters == "O"


def test_double_fun_uses_the_top_two_of_twenty():
    assert len(dealt("double-fun").round.stock) == 20
    game = position("double-fun", stock="TOEE")
    assert fault(game, "Ann", "cat") == Fault(Reason.STOCK_UNUSED, "CAT", "TO")
    game, [scored, *_] = play(game, "Ann", "coat")
    assert (scored.cards, game.letters) == (4, "EE")
    assert fault(game, "Bob", "doe").reason is Reason.STOCK_UNUSED
    assert SetAside("EE") in passes(game, 6)[1]


def test_pick_wisely_plays_for_named_letters_that_score_nothing():
    game = position("pick-wisely", stock="")
    assert fault(game, "Ann", "cat").reason is Reason.NO_LETTER_YET
    assert moves.name_letter(game, "Bob", "r")[1][0].fault.reason is Reason.NOT_YOUR_TURN
    assert moves.name_letter(game, "Ann", "7")[1][0].fault.reason is Reason.NOT_A_LETTER
    game, events = play(moves.name_letter(game, "Ann", "r")[0], "Ann", "car")
    assert (events[0].cards, events[-1]) == (2, NameLetter("Bob"))
    game, events = passes(moves.name_letter(game, "Bob", "x")[0], 6)
    assert events[-2:] == [SetAside("X"), RoundOver(("Ann",), {"Ann": 2, "Bob": 0})]


def test_pick_wisely_ends_when_the_last_namer_leaves():
    game = position("pick-wisely", hands=("AC", "AC", "AC"), stock="")
    for player in ("Ann", "Bob"):
        game, _ = play(moves.name_letter(game, player, "t")[0], player, "cat")
    assert isinstance(changes.leave(game, "Cy")[1][-1], RoundOver)


def test_kids_vs_adults_asks_three_letters_of_children_and_four_of_adults():
    assert fault(position("kids-vs-adults", kids=["Ann"]), "Ann", "cat") is None
    assert fault(position("kids-vs-adults", kids=["Bob"]), "Ann", "cat").number == 4


def test_tic_tac_takes_two_words_together_or_in_turn_and_scores_the_stock_once():
    start = position("tic-tac")
    game, events = play(start, "Ann", "cat")
    assert events == [Held("Ann", "CAT")]
    assert playable(game.view("Ann"), dictionary())[0] in ("TEST", "SETT", "STET")
    assert computer.hint(game.view("Ann"), dictionary()) in (("SET",), ("TEST",))
    assert play(game, "Ann", "set") == play(start, "Ann", "cat", "set")
    assert play(game, "Ann", "set")[1][0].cards == 5


def test_tic_tac_shares_no_hand_card_and_lets_a_pair_replace_the_first_word():
    game, _ = play(position("tic-tac"), "Ann", "cat")
    assert fault(game, "Ann", "sat") == Fault(Reason.CARD_IN_BOTH, "SAT", "A", 0)
    assert fault(game, "Ann", "cat").reason is Reason.SAME_WORD
    assert fault(game, "Ann", "act", "set") is None
    assert passes(game, 1)[0].round.held == {}
    assert fault(position(), "Ann", "cat", "set").reason is Reason.WORD_COUNT


def test_variants_combine_in_any_order():
    chosen = ["elite=5", "kids-vs-adults", "elite", "noun", "category=food"]
    for rules in (resolve(chosen), resolve(chosen[::-1])):
        assert (rules.min_letters, rules.kids_min_letters) == (5, 3)
        assert "Words need at least 5 letters." in rules.descriptions


@pytest.mark.parametrize(
    ("first", "second", "reason"),
    [
        ("noun", "verb", "nouns and the other for verbs"),
        ("category", "verb", "not verbs"),
        ("category=food", "category=animal", "one category"),
        ("alphabet", "double-fun", "26 cards"),
        ("alphabet", "pick-wisely", "own kind of stock"),
        ("double-fun", "pick-wisely", "no stock cards"),
        ("vowel=6", "category=tool", "No word"),
    ],
)
def test_a_clash_is_refused_with_its_reason(first, second, reason):
    for pair in ([first, second], [second, first]):
        with pytest.raises(VariantError, match=reason):
            resolve(pair)
