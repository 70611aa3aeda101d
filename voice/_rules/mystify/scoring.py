"""Ending a round, moving pawns, and taking a result back (M7 to M9, M14, M15, M23)."""

from dataclasses import replace

from voice._rules.chance import roll
from voice._rules.mystify.events import (
    Event,
    GameOver,
    Reason,
    Refused,
    RoundOver,
    Step,
    Undone,
)
from voice._rules.mystify.levels import form_after
from voice._rules.mystify.series import POINTS_AFTER_HINT, POINTS_AFTER_RIDDLE
from voice._rules.mystify.state import DUEL_BONUS, POINTS_A_ROUND, Game, Mode, Result, Round
from voice._rules.seating import HOST, left_of

_BEST_ROLL = 6


def end_round(game: Game, solver: str | None = None) -> Step:
    assert game.round
    mode = game.options.mode
    rng, chance = game.chance.use()
    die = 0 if mode is Mode.POINTS else roll(rng)
    bonus = DUEL_BONUS if mode is Mode.DUEL and not game.round.hinted else 0
    worth = die + bonus if die else POINTS_A_ROUND
    if game.series and game.series.day:
        worth = daily_worth(game.round)
    times = 2 if game.last_card else 1
    worth *= times
    winner = solver or (None if game.round.solved else _by_default(game))
    gain = worth if solver else die * times if winner else 0
    over = RoundOver(game.round, winner, solver is not None, die if winner else 0, gain)
    game = replace(
        _moved(game, winner, gain),
        chance=chance,
        form=form_after(game, solver),
        round=None,
        series=game.series and game.series.after(bool(solver or game.round.solved), solver, gain),
        last=Result(winner, gain, worth),
        reader=game.reader and left_of(game.players, game.reader),
    )
    return _with_winner(game, over)


def daily_worth(current: Round) -> int:
    if current.hinted:
        return POINTS_AFTER_HINT
    return POINTS_AFTER_RIDDLE if current.riddle_asked else POINTS_A_ROUND


def could_win_by_a_miss(game: Game) -> str | None:
    """Returns whoever moves if the card goes unsolved, if their best roll would win the game."""
    pawn = _by_default(game)
    if pawn is None or game.series or game.timed:
        return None
    return pawn if game.scores.get(pawn, 0) + _BEST_ROLL >= game.options.goal else None


def undo(game: Game, give_to: str | None = None) -> Step:
    """Takes back the last result, or the last gift of it. The round in play goes on."""
    last = game.last
    if last is None or (last.winner is None and give_to is None):
        return game, [Refused(Reason.NOTHING_TO_UNDO)]
    was_solved = last.gain == last.worth and last.winner not in (HOST, give_to)
    taken_from = last.winner if give_to and was_solved else None
    give_to = give_to or last.taken_from
    gain = last.worth if give_to else 0
    game = _moved(_moved(game, last.winner, -last.gain), give_to, gain)
    game = replace(game, last=Result(give_to, gain, last.worth, taken_from))
    game = replace(game, series=game.series and game.series.corrected(give_to, gain))
    return _with_winner(game, Undone(last.winner, give_to))


def _by_default(game: Game) -> str | None:
    return game.reader or (HOST if game.host_has_pawn else None)


def _moved(game: Game, pawn: str | None, gain: int) -> Game:
    if pawn is None:
        return game
    return replace(game, scores={**game.scores, pawn: game.scores.get(pawn, 0) + gain})


def _with_winner(game: Game, cause: Event) -> Step:
    standings = game.standings
    leader = max(standings, key=standings.__getitem__)
    if game.series:
        is_over = game.series.finished
    elif game.timed:
        is_over = game.last_card and not (game.round or game.chooser)
    else:
        is_over = standings[leader] >= game.options.goal
    if not is_over:
        return replace(game, winner=None), [cause]
    return replace(game, winner=leader, round=None, chooser=None), [cause, GameOver(leader)]
