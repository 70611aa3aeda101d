"""Prepared positions for the tests of WordScout Wiz."""

from dataclasses import replace

from voice._rules.wiz import moves
from voice._rules.wiz.events import Refused
from voice._rules.wiz.rounds import deal, new_game
from voice._storage.dictionary import dictionary, letter_cards
from voice._storage.variants import resolve

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")


def dealt(*variants, players=2, seed=1, **options):
    return deal(new_game(NAMES[:players], resolve(variants), letter_cards(), seed, **options))[0]


def position(*variants, hands=("ACEST", "DGOQZ"), stock="TOE", pile="BFHIKLMNPRUVW", **options):
    game = dealt(*variants, players=len(hands), **options)
    hands = {name: "".join(sorted(hand)) for name, hand in zip(NAMES, hands, strict=False)}
    return edited(game, hands=hands, stock=stock, pile=pile)


def edited(game, **changes):
    return replace(game, round=replace(game.round, **changes))


def play(game, player, *words, allowed=()):
    return moves.play(game, dictionary(), player, words, allowed)


def fault(game, player, *words):
    """Why the words are refused, or None. A refusal must change nothing."""
    after, events = play(game, player, *words)
    if not isinstance(events[0], Refused):
        return None
    assert after == game
    return events[0].fault


def passes(game, count):
    events = []
    for _ in range(count):
        game, events = moves.pass_turn(game, game.round.turn)
    return game, events


def all_cards(game):
    now = game.round
    return sorted(
        "".join([*now.hands.values(), *now.scored.values(), now.stock, now.pile, now.aside])
    )
