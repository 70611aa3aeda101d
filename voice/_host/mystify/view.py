"""What a screen shows of a game of scrambles."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from voice._host.mystify.commentary import clue_of, word_count
from voice._host.outputs import View
from voice._rules.cards import Category
from voice._rules.mystify.state import CHOOSING_SECONDS, POINTS_A_ROUND, Mode

if TYPE_CHECKING:
    from voice._host.mystify.rounds import ScrambleGame

_CHOOSING_FACE = 6


def view_of(rounds: ScrambleGame) -> View:
    game, current, text = rounds.state, rounds.state.round, rounds.host.text
    standings = game.standings
    board = View(
        standings=standings,
        board="points" if game.options.mode is Mode.POINTS else "spaces",
        goal=max(game.options.goal, *(score * game.timed for score in standings.values())),
        result=rounds.commentary.result(),
        fact=rounds.topic().safe_fact,
        winners=game.winners,
        recap=rounds.recap().text if game.winner else "",
        rules=(
            text(f"mode-{game.options.mode}.rule", each=POINTS_A_ROUND, goal=game.options.goal),
        ),
    )
    if current is None:
        choosing = replace(
            board,
            turn=game.chooser,
            die=_CHOOSING_FACE,
            timer=rounds.host.dialogue.timer,
            timer_length=CHOOSING_SECONDS,
        )
        return choosing if game.chooser else board
    notes = [text("round.words", count=count) for count in [word_count(current)] if count > 1]
    if current.owner and current.hinted and not current.solved:
        notes.append(text("screen.can-steal"))
    if game.reader:
        notes.append(text("screen.moves-if-missed", player=game.reader))
    clueless = text("round.clueless") * (current.entry.category is Category.CLUELESS)
    waiting = (player for player in game.players if player not in current.solvers)
    return replace(
        board,
        heading=rounds.category_name(current.entry.category),
        die=list(Category).index(current.entry.category) + 1,
        tiles=current.scramble,
        uses_all_tiles=True,
        clue=clue_of(current) or clueless,
        kind=current.entry.kind or clueless * (not current.entry.clue),
        riddle="" if current.riddle_held else current.entry.clue,
        hint=current.start,
        call=text("screen.who-got-it") if current.solved else "",
        notes=tuple(notes),
        roles=dict.fromkeys(waiting, text("screen.waits")),
        timer=current.timer,
        timer_length=game.options.timer,
        out=current.out,
        movers=tuple(player for player in current.solvers if player not in current.out),
        turn=current.solvers[0] if len(current.solvers) == 1 else None,
    )
