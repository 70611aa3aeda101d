"""The timer of a race. Turns have none."""

from dataclasses import replace

from voice._rules.timer import Timer
from voice._rules.wiz.events import Step, TimerStarted
from voice._rules.wiz.moves import end_circuit
from voice._rules.wiz.state import Game


def run_timer(game: Game, now: float) -> Step:
    """Starts the timer once the host has read the letters, or lets a stopped one go on."""
    seconds = game.rules.race_seconds
    if not (game.round and game.rules.race and seconds and game.letters):
        return game, []
    if game.round.timer:
        return with_timer(game, game.round.timer.started(now)), []
    return with_timer(game, Timer(seconds, now)), [TimerStarted(seconds)]


def stop_timer(game: Game, now: float) -> Step:
    timer = game.round.timer if game.round else None
    return with_timer(game, timer and timer.stopped(now)), []


def tick(game: Game, now: float) -> Step:
    timer = game.round.timer if game.round else None
    return end_circuit(game, []) if timer and timer.expired(now) else (game, [])


def with_timer(game: Game, timer: Timer | None) -> Game:
    unchanged = game.round is None or game.round.timer == timer
    return (
        game if unchanged else replace(game, round=game.round and replace(game.round, timer=timer))
    )
