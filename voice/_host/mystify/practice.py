"""Practice: once through a list, with each answer spelled."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from voice._host.actions import Actions, the_game, the_host
from voice._host.dialogue import Cue
from voice._host.mystify.options import LEVEL
from voice._host.mystify.packs import PACK
from voice._host.mystify.rounds import MystifyMaterials
from voice._host.mystify.series import SeriesGame
from voice._language.text import tiles
from voice._messages.lines import Tiles
from voice._messages.listening import Attempt, Expectation, Heard, Match, Naming, Request
from voice._messages.speech import Line
from voice._rules.cards import Category, Entry
from voice._rules.chance import Chance
from voice._rules.mystify.events import Guessed, RoundOver, Step, Undone
from voice._rules.mystify.series import Series
from voice._rules.mystify.series_cards import practice_cards
from voice._rules.mystify.state import Game
from voice._rules.records import WordRecord

if TYPE_CHECKING:
    from voice._host.host import Host

_ACTIONS = Actions["Practice"](the_game)
_MOST_BROUGHT_BACK = 10
_MOST_PRACTISED = 200  # every card is in every save
_PRACTISED_WITHOUT_A_DECK = 10
_BLANK = re.compile("_{2,}")
_LONGEST_PAUSE = 4.0
_MOST_PROMPTS_FOR_UNSURE = 2


def is_practice(state: Game) -> bool:
    return bool(state.series and not (state.series.day or state.series.dictated))


def sentence_for(entry: Entry) -> str:
    """Returns a sentence with the word in it, or else what the word means."""
    if _BLANK.search(entry.clue) and not entry.fact:
        return _BLANK.sub(lambda blank: entry.answer, entry.clue)
    return entry.fact or entry.clue


class Practice(SeriesGame):
    name = "practice"

    def __init__(self, host: Host, materials: MystifyMaterials) -> None:
        super().__init__(host, materials)
        self.actions = [*_ACTIONS, *self.actions]
        self._in_turns = self.name != Practice.name  # a test is for one pupil at a time
        self._tries: dict[str, str] = {}  # at the card in play, by player
        self._chance = Chance(materials.seed)
        self._decks = materials.decks
        self._retry: Sequence[Entry] = ()
        self._spelling: tuple[int, Spelling] | None = None  # with the number of its round

    def may_resume(self, state: Game) -> bool:
        return is_practice(state)

    def begin(self, players: tuple[str, ...]) -> None:
        entries, most = self._retry or self.pool.entries, _MOST_PRACTISED
        if not (self._retry or self._decks):
            pool = self.materials.pack_pool(self.host.settings[PACK]) or self.pool
            playable = pool.playable(self.host.settings[LEVEL])
            entries = [each for each in playable if each.category is Category.CLUELESS] or entries
            most = _PRACTISED_WITHOUT_A_DECK
        elif len(entries) > most:
            self.say("practice.part")
        rng, self._chance = self._chance.use()
        missed = {} if self._retry else self._due(players)
        due = practice_cards([*missed], self.pool, rng, _MOST_BROUGHT_BACK) if missed else ()
        owners = {tiles(entry.answer): side for entry, side in missed.items()}
        listed = practice_cards(entries, self.pool, rng, most)
        cards = {tiles(card.entry.answer): card for card in (*due, *listed)}
        cards = {word: replace(card, owner=owners.get(word)) for word, card in cards.items()}
        dictated = self.name != Practice.name
        series = Series(tuple(cards.values()), in_turns=self._in_turns, dictated=dictated)
        self._spelling = None
        self.deal(players, series, self.materials.seed, self._decks)
        self.say(f"{self.name}.opening", count=len(series.cards))
        if due:
            self.say("practice.brought-back", count=len(due))

    def play(self, step: Step) -> None:
        """Enters each pupil's try in their record, once the card is over."""
        super().play(step)
        for event in step[1]:
            if isinstance(event, Guessed):
                self._tries[event.player] = event.text
            elif isinstance(event, RoundOver):
                self._enter(event)
            elif isinstance(event, Undone) and event.given_to:
                self._spelled(
                    event.given_to, self.series.cards[len(self.series.solved) - 1].entry, True
                )

    def introduction(self, game: Game, chosen: bool) -> Iterator[tuple[str, dict[str, Any]]]:
        """A spelling list has no categories to speak of."""
        if game.round and game.round.owner and game.players[1:]:
            yield "round.yours", {"player": game.round.owner}

    def expectation(self) -> Expectation:
        return replace(super().expectation(), wants_spelling=self._speller() is not None)

    def take(self, part: Attempt | Naming, heard: Heard) -> bool:
        if isinstance(part, Attempt) and not heard.typed and (speller := self._speller()):
            whole = speller.whole(part)
            return whole is None or super().take(whole, heard)
        return super().take(part, heard)

    def tick(self, heard_until: float) -> None:
        super().tick(heard_until)
        if speller := self._speller():
            speller.tick(heard_until)

    def refuses_typed(self, attempt: Attempt) -> bool:
        """A misspelling is a miss, but several words for one are a remark."""
        several = " " in attempt.text and " " not in self.round.entry.answer
        return several and super().refuses_typed(attempt)

    def counts_time(self, player: str) -> bool:
        return False

    def tell_answer(self, over: RoundOver) -> None:
        answer = over.round.entry.answer
        if over.solved or tiles(answer).isdigit():
            super().tell_answer(over)
        else:
            self.say("practice.spelled", answer=answer, spelling=Tiles(tiles(answer)))

    def tell_standings(self) -> None:
        right = self.host.text("practice.right-so-far", right=sum(self.series.solved))
        self.say("series.progress", scores=[right], left=self.cards_left)
        self._tell_each()

    def tell_end(self) -> None:
        super().tell_end()
        self._tell_each()

    def recap(self) -> Line:
        series, missed = self.series, [card.entry.answer for card in self.series.missed]
        id = "practice.misses" if missed else "practice.all-right"
        return self.host.line(id, right=sum(series.solved), count=len(series.cards), words=missed)

    def play_again(self) -> tuple[str, Callable[[], None]]:
        missed = [card.entry for card in self.series.missed]
        id = {0: "list-again", 1: "miss-again"}.get(len(missed), "misses-again")
        return f"practice.{id}", partial(self.begin_again, missed)

    def take_turns(self, in_turns: bool) -> None:
        self._in_turns = in_turns
        if self.playing:
            self.state = replace(self.state, series=replace(self.series, in_turns=in_turns))

    def _tell_each(self) -> None:
        players = self.state.players
        right = Counter(scorer for scorer, _ in self.series.gains)
        if players[1:]:
            self.say("practice.each", scores=self.host.ranked({id: right[id] for id in players}))

    def _due(self, players: tuple[str, ...]) -> dict[Entry, str]:
        """Returns the words missed on earlier days, with whose they are, unless there is a seed."""
        host, due = self.host, {}
        for side in () if self.materials.seeded else players:
            for pupil in (each for each in host.table.members(side) if each.is_remembered):
                for word, result in host.records.of(pupil.name).words_due(host.today()).items():
                    category = Category.NUMBERS if tiles(word).isdigit() else Category.ETCETERA
                    due[Entry(category, word, fact=result.sentence)] = side
        return due

    def _enter(self, over: RoundOver) -> None:
        current = over.round
        alone = current.owner or (current.solvers[0] if len(current.solvers) == 1 else None)
        missed = () if current.solved else (*current.out, alone)
        for player in dict.fromkeys(filter(None, (*missed, over.winner))):
            self._spelled(player, current.entry, player == over.winner)
        self._tries = {}

    def _spelled(self, player: str, entry: Entry, right: bool) -> None:
        last_try = entry.answer if right else self.commentary.echo(self._tries.get(player, ""))
        result = WordRecord(
            self.host.today(), int(right), int(not right), 0, last_try, sentence_for(entry)
        )
        self.host.records.spelled(player, entry.answer, result)

    def begin_again(self, entries: Sequence[Entry]) -> None:
        # A resumed game may have brought its own decks.
        self._retry, self._decks, self.saved_state = entries, self.state.options.decks, None
        self.host.lobby.start_at_once()

    def _speller(self) -> Spelling | None:
        """Returns what follows the spelling of the card in play, if it has to be spelled."""
        if not self.in_round or self.round.solved or self.round.scramble.isdigit():
            return None
        if self._spelling is None or self._spelling[0] != self.state.rounds:
            self._spelling = self.state.rounds, Spelling(self.host, self.round.entry.answer)
        return self._spelling[1]


@_ACTIONS.add("start-again", when=lambda game: game.playing, confirm=the_host)
def _start_again(game: Practice, request: Request) -> None:
    game.begin_again([card.entry for card in game.series.cards])


@_ACTIONS.add("mode-race")
@_ACTIONS.add("mode-turns")
def _set_turns(game: Practice, request: Request) -> None:
    game.take_turns(request.command == "mode-turns")
    game.say(f"practice.{request.command}")


class Spelling:
    """Joins one card's spelling across pauses. Nothing that it asks for again costs a guess."""

    def __init__(self, host: Host, answer: str) -> None:
        self._host = host
        self._answer = answer
        self._so_far = ""
        self._speller: str | None = None
        self._last_heard = 0.0
        self._prompts = 0
        self._doubted: str | None = None

    def whole(self, attempt: Attempt) -> Attempt | None:
        """Returns the attempt to judge, or None if there is none yet."""
        said, wanted = tiles(attempt.text), tiles(self._answer)
        so_far, self._so_far = self._so_far, ""
        player = attempt.player or self._speller
        if not (attempt.spelled or len(said) == 1):
            self._speller = player
            self._prompts += attempt.match is Match.UNSURE
            if attempt.match is not Match.UNSURE or self._prompts <= _MOST_PROMPTS_FOR_UNSURE:
                self._host.dialogue.follow(Cue.GUESS)
                self._host.say("practice.spell-it")
            return None
        self._speller = None
        if attempt.match is not Match.UNSURE and len(said) >= len(wanted):
            return replace(attempt, player=player)
        if said == self._doubted:  # the right letters, twice in one wrong order
            return replace(attempt, match=Match.NO, player=player)
        if so_far + said == wanted:
            return Attempt(self._answer, Match.YES, player, spelled=True)
        self._speller = player
        self._host.dialogue.follow(Cue.GUESS)
        if len(so_far + said) < len(wanted):
            self._so_far, self._last_heard = so_far + said, self._host.now
        else:
            self._doubted = said if sorted(said) == sorted(wanted) else None
            self._host.say("practice.spell-again")
        return None

    def tick(self, heard_until: float) -> None:
        if self._so_far and heard_until - self._last_heard > _LONGEST_PAUSE + self._host.lag:
            self._so_far = ""
            self._host.say("practice.all-the-letters", count=len(tiles(self._answer)))
