"""How the recogniser's alternatives are weighed, given as plain numbers."""

from dataclasses import replace

import pytest

from tests.hearing.rounds import HAND, LEMON, NAMES, declared
from voice._host.mystify import requests as mystify
from voice._messages.listening import Kind, Match, Naming, Request
from voice._session.words import LEXICON
from voice._understanding.guesses import Guess
from voice._understanding.judge import decide
from voice._understanding.requests import RequestMatch
from voice._understanding.tuning import Clarity
from voice._understanding.weighing import Alternative, Conditions, Reader, likely_chance

BROTHER = replace(LEMON, targets=("brother",), letters="REHTORB", players=("Ann",))


def chance_against(neighbour, expectation=BROTHER):
    heard = [(word,) for word in (neighbour, expectation.targets[0])]
    alternatives = [Alternative(words, words, 1.0) for words in heard]
    return likely_chance(Reader(expectation, LEXICON).weigh(alternatives, Clarity.BLURRED))


def heard_as(answer, **others):
    chances = [((Guess("brother", target=True),), answer)]
    chances += [((Guess(word),), chance) for word, chance in others.items()]
    return sorted(chances, key=lambda entry: -entry[1])


def second_try(first, second):
    reader = Reader(replace(BROTHER, second_try=True), LEXICON)
    (attempt,) = decide(second, reader, Conditions(first_try=first))
    return attempt.match


def test_a_neighbour_that_the_tiles_could_not_make_counts_for_less():
    light = replace(BROTHER, targets=("light",), letters="THGIL")
    assert chance_against("white", light) > chance_against("night", light)


def test_the_answer_is_favoured_less_within_a_long_sentence():
    def chance_after(lead):
        heard = [(*lead.split(), word) for word in ("butter", "brother")]
        alternatives = [Alternative(heard[0], heard[0], 1.0), Alternative(heard[1], heard[1], 0.2)]
        return likely_chance(Reader(BROTHER, LEXICON).weigh(alternatives, Clarity.BLURRED))

    assert chance_after("it's") > 0.9 > chance_after("i think it might be") > 0


def test_a_neighbour_that_is_no_name_counts_for_less_when_a_person_is_wanted():
    light = replace(BROTHER, targets=("light",), letters="THGIL")
    assert chance_against("night", replace(light, kind=Kind.PERSON)) > chance_against(
        "night", light
    )


@pytest.mark.parametrize(
    ("first", "second", "match"),
    [
        ([], heard_as(0.15, rather=0.45, bother=0.4), Match.UNSURE),
        (heard_as(0.15, rather=0.85), heard_as(0.15, rather=0.45, bother=0.4), Match.YES),
        (heard_as(0.1, mother=0.9), heard_as(0.1, rather=0.5, bother=0.4), Match.YES),
        (heard_as(0.03, rather=0.97), heard_as(0.03, rather=0.97), Match.UNSURE),
        (heard_as(0.4, rather=0.6), heard_as(0.0, pencil=1.0), Match.UNSURE),
        (heard_as(0.0, pencil=1.0), heard_as(0.0, pencil=1.0), Match.NO),
    ],
)
def test_a_second_try_is_weighed_with_the_first(first, second, match):
    assert second_try(first, second) is match


def named(**chances):
    return [((Naming((name,)),), chance) for name, chance in chances.items()]


@pytest.mark.parametrize(
    ("heard", "first", "household", "seated"),
    [
        (named(Martin=0.8, Marvin=0.2), [], (), None),
        (named(Martin=0.8, Susan=0.2), [], (), "Martin"),
        (named(Martin=0.8, Marvin=0.2), [], ("Martin",), "Martin"),
        (named(Martin=0.8, Marvin=0.2), named(Martin=0.6, Marlon=0.4), (), "Martin"),
    ],
)
def test_a_name_with_a_close_rival_is_asked_about(heard, first, household, seated):
    reader = Reader(replace(NAMES, others=household), LEXICON)
    either = () if seated else ("Martin", "Marvin")
    assert decide(heard, reader, Conditions(first_try=first)) == (Naming((seated,), either=either),)


def test_two_names_are_not_offered_when_it_may_well_be_a_third():
    heard = named(Martin=0.3, Marvin=0.25, Morgan=0.23, Marlon=0.22)
    assert decide(heard, Reader(NAMES, LEXICON), Conditions()) == (Naming((None,)),)


def verdict(expectation, heard, **conditions):
    reader = Reader(expectation, LEXICON)
    said = [(tuple(text.split()), weight) for text, weight in heard.items()]
    weighed = reader.weigh([Alternative(w, w, weight) for w, weight in said], Clarity.BLURRED)
    return decide(weighed, reader, Conditions(**conditions), said[0][0])


@pytest.mark.parametrize(("first_choice", "match"), [("summer", Match.YES), ("pin", Match.UNSURE)])
def test_the_answer_needs_more_to_beat_a_word_that_sounds_nothing_like_it(first_choice, match):
    (attempt,) = verdict(BROTHER, {first_choice: 1.0, "brother": 0.025})
    assert attempt.match is match


def test_mom_and_mum_are_no_rivals():
    reader = Reader(NAMES, LEXICON)
    assert decide(named(Mom=0.55, Mum=0.45), reader, Conditions()) == (Naming(("Mom",)),)


def test_a_name_that_was_heard_as_a_linking_word_is_asked_for():
    (naming,) = verdict(NAMES, {"kate and bob and time": 1.0})
    assert naming.names == ("Kate", "Bob", None)


def test_a_remark_at_set_up_is_ignored_but_a_garbled_introduction_is_asked_about():
    assert verdict(NAMES, {"put the kettle here": 1.0}) == ()
    assert verdict(NAMES, {"my name is kettle": 1.0})[0].names == (None,)


def test_while_people_chat_only_a_template_changes_the_game_at_once():
    expectation = replace(BROTHER, commands=declared(mystify, "skip"))
    loose = {"i think we should give up on this one": 1.0}
    assert verdict(expectation, loose)[0].sure
    assert not verdict(expectation, loose, chatting=True)[0].sure
    assert verdict(expectation, {"skip": 1.0}, chatting=True)[0].sure


def test_a_name_among_other_words_is_seated_only_if_they_make_a_likely_sentence():
    assert verdict(NAMES, {"good evening it's kate and bob in the car": 1.0})[0].names == (
        "Kate",
        "Bob",
    )
    garbled = verdict(NAMES, {"i'd like a dozen outside was so malcolm pickles": 1.0})
    assert not any(any(part.names) for part in garbled if isinstance(part, Naming))


def test_a_faint_request_is_offered_but_not_for_a_sentence_heard_in_noise():
    (skip,) = declared(mystify, "skip")
    weighed = [((RequestMatch(Request("skip"), skip, fit=0.35),), 1.0)]
    reader = Reader(replace(BROTHER, commands=(skip,)), LEXICON)
    assert decide(weighed, reader, Conditions()) == (Request("skip", sure=False),)
    assert decide(weighed, reader, Conditions(heard_sentence=True, noisy=True)) == ()


@pytest.mark.parametrize(
    ("heard", "chatting", "played"),
    [
        ({"and it's grate joy": 1.0}, False, False),
        ({"i'd like alight grate iced mocha with sugar": 1.0}, False, False),
        ({"i'd like to play grate please": 1.0}, True, True),
        ({"gear": 1.0}, True, True),
        ({"gear": 1.0, "pencil": 1.0}, False, True),
        ({"gear": 1.0, "pencil": 1.0}, True, False),
        ({"i": 1.0, "aye": 0.1}, True, False),
    ],
)
def test_a_hand_plays_no_word_out_of_talk(heard, chatting, played):
    hand = replace(HAND, targets=("grate", "gear", "aye"), letters="GRATEY")
    parts = verdict(hand, heard, chatting=chatting)
    assert any(getattr(part, "match", None) is Match.YES for part in parts) == played


def decided(expectation, **heard):
    texts = ((tuple(text.split("_")), weight) for text, weight in heard.items())
    reader = Reader(expectation, LEXICON)
    weighed = reader.weigh([Alternative(words, words, weight) for words, weight in texts])
    return decide(weighed, reader, Conditions())


@pytest.mark.parametrize(("other", "player"), [("the", "Bob"), ("um", None), ("try", None)])
def test_an_odd_word_before_a_guess_counts_for_less_than_a_name(other, player):
    (attempt,) = decided(LEMON, **{f"{other}_lemon": 1.0, "bob_lemon": 0.1})
    assert (attempt.match, attempt.player) == (Match.YES, player)


def test_a_list_of_names_is_seated_though_one_has_a_close_rival():
    (naming,) = decided(NAMES, kate_and_jack=1.0, kay_and_jack=0.3)
    assert naming.names == ("Kate", "Jack")
