"""Says and reports what happens in a round of scrambles."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from voice._host.mystify.history import History
from voice._host.mystify.reactions import Reactions
from voice._language.text import printable, words
from voice._messages import events
from voice._messages.lines import Tiles, text
from voice._messages.speech import Line
from voice._rules.cards import Category
from voice._rules.mystify import events as rules
from voice._rules.mystify.state import Mode, Round
from voice._rules.seating import HOST

if TYPE_CHECKING:
    from voice._host.mystify.rounds import ScrambleGame

_LONGEST_ECHO = 40


def noun_of(current: Round) -> str:
    return text("round.digit" if current.scramble.isdigit() else "round.letter")


def word_count(current: Round) -> int:
    return 1 if current.entry.category is Category.NUMBERS else len(current.entry.answer.split())


def size_of(current: Round) -> str:
    size = text("round.size", count=len(current.scramble), noun=noun_of(current))
    count = word_count(current)
    return f"{text('round.words', count=count)}, {size}" if count > 1 else size


def clue_of(current: Round) -> str:
    """Returns as much of the clue as has been given: the kind, and the riddle unless it is held."""
    entry = current.entry
    if entry.kind and entry.clue and not current.riddle_held:
        repeats_it = entry.clue.startswith(f"{entry.kind} ")
        return (
            entry.clue
            if repeats_it
            else text("round.both-clues", kind=entry.kind, riddle=entry.clue)
        )
    return entry.kind or entry.clue


def reading(current: Round, phonetic: bool = False) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yields the messages that read a card: the letters, and only then the clue (M3)."""
    size, tiles = size_of(current), Tiles(current.scramble, phonetic)
    is_plain = word_count(current) == 1 and not current.scramble.isdigit()
    yield (
        "round.letters",
        {"size": size, "count": len(tiles.tiles) if is_plain else size, "tiles": tiles},
    )
    if clue := clue_of(current):
        yield "round.clue", {"clue": clue}
    elif current.entry.category is Category.CLUELESS:
        yield "round.clueless", {}
    if current.hinted:
        yield "round.hint-again", {"letter": Tiles(current.start)}


class Commentary:
    def __init__(self, game: ScrambleGame) -> None:
        self._game = game
        self._host = game.host
        self._appeal_explained = self._chooser_explained = False
        self._last_six: int | None = None  # how many rounds had been played by then
        self._over: rules.RoundOver | None = None  # the last round, unless it was corrected
        self.history = History()
        self._reactions = Reactions(game.host, self.history)

    def echo(self, guess: str) -> str:
        rude = any(word in self._game.pool.taboo.rude for word in words(guess))
        return text("round.rude-word") if rude else printable(guess)[:_LONGEST_ECHO]

    def explain_chooser(self, once: bool = False) -> None:
        """Gives the reason for a choice by last place. Unasked, it waits until someone leads."""
        game = self._game.state
        is_by_place = game.chooser and game.players[1:] and not (game.reader or game.turn)
        is_news = (
            not self._chooser_explained and len({game.standings[each] for each in game.players}) > 1
        )
        if is_by_place and (is_news or not once):
            self._chooser_explained = True
            self._host.say("round.last-chooses")

    def category_prompt(self, chooser: str, categories: Sequence[str]) -> Line:
        """Lists the categories at a game's first six, and whenever the question is put again."""
        in_full = self._last_six in (None, self._game.state.rounds)
        self._last_six = self._game.state.rounds
        game = self._game.state
        rivals = [each for each in game.players if each != chooser]
        is_duel = game.options.mode is Mode.DUEL and len(rivals) == 1
        id = "round.choose" + "-for" * is_duel + "-briefly" * (not in_full)
        return self._host.line(id, player=chooser, rival=rivals[:1], categories=categories)

    def result(self) -> str:
        """Returns who gained what from the last card, for a screen."""
        host, over, last = self._host, self._over, self._game.state.last
        if not (last and last.winner):
            return ""
        player = text("screen.the-host") if last.winner == HOST else last.winner
        if not (over and over.roll):
            return host.text("screen.scores", player=player, gain=last.gain)
        bonus = over.gain - over.roll
        id = "screen.rolls-with-bonus" if bonus else "screen.rolls"
        return host.text(id, player=player, roll=over.roll, bonus=bonus)

    def open_round(self) -> None:
        host, game, current = self._host, self._game.state, self._game.round
        entry, solvers = current.entry, list(current.solvers)
        host.emit(
            events.Round(
                entry.category, current.scramble, entry.clue, entry.answer, solvers, entry.kind
            )
        )
        if entry.clue and not current.riddle_held:
            host.emit(events.Riddle(entry.clue))
        for id, values in self._game.introduction(game, self._last_six == game.rounds - 1):
            host.say(id, **values)
        if current.out and not current.solved:
            host.say("round.out-already", players=current.out)

    def tell(self, event: rules.Event) -> None:
        """Says and reports one event of the rules, once the move has been made."""
        host, game = self._host, self._game.state
        match event:
            case rules.Choose(player):
                host.emit(events.Choose(player))
            case rules.TimerStarted(seconds):
                host.timer_started(seconds)
            case rules.Riddled(riddle):
                host.emit(events.Riddle(riddle))
            case rules.Hinted(letters):
                self._hinted(letters)
            case rules.Refused(reason, player):
                cause = reason.name.lower().replace("_", "-")
                host.emit(events.Refused(player, cause))
                host.say(f"refused.{cause}", player=player or "")
            case rules.Appealed(player):
                host.emit(events.Appeal(player))
                host.say("round.appealed", player=player)
            case rules.RoundOver():
                self._over = event
                self._round_over(event)
            case rules.Undone(given_to=player):
                self._over = None
                self.history.correct(player, game)
                host.emit(events.RoundUndone(player, game.standings))
                score = game.scores.get(player or "", 0)
                host.say(
                    "round.given" if player else "round.taken-back", player=player, score=score
                )
            case rules.GameOver():
                self._game.tell_end()
            case _:
                self._guessed(event)

    def _hinted(self, letters: str) -> None:
        host, current = self._host, self._game.round
        host.emit(events.MoreLetters(letters[0], letters) if letters[1:] else events.Hint(letters))
        host.say("round.hint", letter=Tiles(letters))
        if len(letters) == 1:
            host.say("round.again-after-hint", tiles=Tiles(current.scramble))
            if current.owner:
                host.say("round.stealing")

    def _guessed(self, event: rules.Event) -> None:
        host, game = self._host, self._game
        match event:
            case rules.Guessed(player, said, correct, judged):
                host.emit(events.Guess(player, said, correct))
                if not correct:
                    # Forty phones can guess faster than the host can speak.
                    can_wait = game.last_typed and game.in_round and not game.round.everyone_out
                    id = (
                        "round.owned"
                        if judged
                        else "round.wrong-typed"
                        if can_wait
                        else "round.wrong"
                    )
                    host.say(id, text=self.echo(said), player=player)
                if not (correct or game.last_typed or self._appeal_explained) and game.in_round:
                    self._appeal_explained = True
                    host.remark("round.how-to-appeal")
            case rules.SecondTry(player, said):
                host.emit(events.Guess(player, said, False))
                host.say("round.second-try", text=self.echo(said), player=player)
            case rules.Shouted(said, True):
                host.say("who.right", text=printable(said))
            case rules.Shouted(said):
                host.say("round.shouted-wrong", text=self.echo(said))
            case rules.Unclaimed(owner):
                host.say("round.owner-was-out" if owner else "round.unclaimed", player=owner)
            case rules.NamesFirst():
                host.say("round.names-only")
            case rules.Lapsed(owned):
                host.emit(events.Lapsed())
                host.say("who.still-unclear" if owned else "who.unowned")

    def _round_over(self, over: rules.RoundOver) -> None:
        host, game = self._host, self._game.state
        host.emit(
            events.AnswerRevealed(over.winner, game.standings, over.round.entry.answer, over.roll)
        )
        if not over.round.solved:  # or else the answer has been said already
            self._game.tell_answer(over)
        self.history.add(over, game, host.now)
        self._reactions.before_the_move(game)
        if over.winner:
            self._game.tell_gain(over)
        self._reactions.after_the_move()
        host.round_ended()
