"""Runs a game of WordScout Wiz: decides what comes next, and tells people what is theirs to do."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache, partial
from string import ascii_uppercase
from typing import TYPE_CHECKING, Any

from voice._host import trip
from voice._host.actions import button
from voice._host.definitions import Topic
from voice._host.dialogue import Question
from voice._host.outputs import Tally, View
from voice._host.settings import TIMER, Setting
from voice._host.wiz import requests
from voice._host.wiz.absences import Absences
from voice._host.wiz.attempts import Attempts
from voice._host.wiz.options import SKILL, Choices
from voice._host.wiz.play import Play, WizMaterials
from voice._messages.listening import Attempt, Expectation, Heard, Kind, Naming, Request
from voice._messages.speech import Line
from voice._rules.chance import Chance
from voice._rules.timer import LONGEST_TIMER
from voice._rules.wiz import changes, computer, moves, rounds, timing
from voice._rules.wiz.judging import after, playable, word_list
from voice._rules.wiz.parameters import SEATS
from voice._rules.wiz.state import Game, Skill
from voice._rules.wiz.state import View as HandView

if TYPE_CHECKING:
    from voice._host.host import Host

# How much of a race's timer the computer leaves to the people.
_HEAD_START = {Skill.EASY: 0.85, Skill.MEDIUM: 0.6, Skill.HARD: 0.35}
_WORDLESS = {True: "screen.swapped", False: "screen.passed", None: "screen.no-word"}


class Wiz(Play):
    name = "wiz"

    def __init__(self, host: Host, materials: WizMaterials) -> None:
        super().__init__(host, materials)
        self.options = Choices(self)
        self.actions = (*self.options.actions, *requests.ACTIONS, *trip.ENDINGS)
        self.hinted: HandView | None = None
        self.swap_asked_in: int | None = None  # the turn
        self._absences = Absences(self)
        self._attempts = Attempts(self)
        self._forecast: Expectation | None = None
        # The listener asks for the expectation fifty times a second.
        self._words_for = lru_cache(maxsize=2)(self._words_of)

    @property
    def seats(self) -> range:  # type: ignore[override]
        return range(1, SEATS.stop - bool(self.computer if self.playing else self.chosen.computer))

    @property
    def is_setting_up(self) -> bool:
        return not (self.begun and self.state.rounds)

    @property
    def attempts(self) -> Attempts:
        if self._attempts.turn != self.turns:
            self._attempts = Attempts(self)
        return self._attempts

    def begin(self, players: tuple[str, ...]) -> None:
        materials, rules, computers = self.materials, self.options.first_rules(), {}
        if len(players) < SEATS[0] or self.chosen.computer:
            computers[self.options.computer_joins()] = Skill(self.host.settings[SKILL])
        named = map(self.host.table.called, self.chosen.kids or ())
        kids = [kid.id for kid in named if kid and kid.id in players]
        seated = (*players, *computers)
        self.state = rounds.new_game(
            seated, rules, materials.cards, materials.seed, kids, computers
        )
        self.say("wiz.opening", rounds=rules.rounds_to_win)
        self.options.describe(rules)
        self.options.open_set_up()

    def resume(self, state: Game) -> None:
        self.chosen.variants, self.chosen.settled = state.rules.choices, True
        if state.rules.kids_min_letters and state.rounds:
            self.chosen.kids = tuple(map(self.host.table.name, state.kids))
        for id in state.computers:
            self.host.table.seat_computer(id)
        if self.host.settings.is_chosen(TIMER):
            state = replace(
                state, rules=replace(state.rules, race_seconds=self.host.settings[TIMER])
            )
        self.options.describe(state.rules)
        self.commentary.standings(state)
        self.restore(state)

    def seat(self, players: tuple[str, ...]) -> None:
        """Those who leave go first if the table is full, and last if it would be too small."""
        players = players[: SEATS[-1]]
        while self.playing and {*players} != {*self.state.people}:
            game = self.state
            coming = [player for player in players if player not in game.players]
            if coming and len(game.players) < SEATS[-1]:
                order = [each.id for each in self.host.table.all]
                state, happened = changes.join(game, coming[0], order=order)
                self.unread |= game.rules.race
            elif len(game.players) == SEATS[0]:
                self.options.seat_computer()
                continue
            else:
                going = next((each for each in game.people if each not in players), self.computer)
                state, happened = changes.leave(game, going or "")
                self.attempts.forget_players()
            self.change(state, *happened)

    def expectation(self) -> Expectation:
        attempts, game = self.attempts, self.state
        if game.round is None:
            return Expectation()
        expected = Expectation(letters=ascii_uppercase)
        if not game.round.namer:
            movers = (player for player in game.people if game.round.turn in (None, player))
            expected = self._words_for(tuple(map(game.view, movers)))
        return replace(
            expected,
            second_try=attempts.second_try,
            wants_player=attempts.unowned,
            commands=attempts.commands,
        )

    def proceed(self) -> bool:
        current = self.state.round
        if current is None:
            self.options.between_rounds()
            if not self.options.ask():
                self.apply(rounds.deal(self.state))
        elif self.attempts.ask():
            pass
        elif self._computer_is_due():
            self._computer_moves()
        elif self._absences.wait():
            pass
        elif current.namer:
            self._ask_letter(current.namer)
        elif self.unread:
            self._read()
        elif current.turn:
            return self._wait_for(current.turn)
        else:
            game, started = timing.run_timer(self.state, self.host.now)
            self.apply((game, started))
            return bool(started)
        return True

    def take(self, part: Attempt | Naming, heard: Heard) -> bool:
        if not self.in_round:
            return False
        if isinstance(part, Naming):
            return self.attempts.take_name(part, heard) or bool(
                part.names and self.state.rules.race
            )
        return self.attempts.attempt(part, heard)

    def time_limit_changed(self) -> None:
        self.state = replace(self.state, last_round=False)

    def tick(self, heard_until: float) -> None:
        self._absences.tick()
        left = trip.seconds_left(self.host)
        if self.in_round and left is not None and left <= 0 and not self.state.last_round:
            self.state = replace(self.state, last_round=True)
            self.say("time-limit.last-round")
        current = self.state.round
        if not (current and current.timer and current.timer.running_since is not None):
            return
        heard_until -= self.host.lag
        rival, turn = self.computer, self.turns
        spent = 1 - current.timer.left(heard_until) / self.state.rules.race_seconds
        if (
            rival
            and rival not in current.passed
            and spent >= _HEAD_START[self.state.computers[rival]]
        ):
            self._computer_moves()
        elif current.timer.expired(heard_until):
            self.apply(timing.tick(self.state, heard_until))
        if self.turns != turn:
            self.host.round_ended()

    def hold(self) -> None:
        self.apply(timing.stop_timer(self.state, self.host.now))

    def setting_changed(self, setting: Setting[Any]) -> None:
        self.options.setting_changed(setting)

    def player_changed(self, player: str) -> None:
        if self.playing:
            self.options.take_ages()

    def how_to_play(self) -> str:
        if not self.in_round:
            return "wiz.how-to-set-up"
        if self.round.namer:
            return "wiz.how-to-name"
        return "wiz.how-in-a-race" if self.state.rules.race and self.state.people[1:] else "wiz.how"

    def forecast(self) -> tuple[tuple[Line, ...], Expectation] | None:
        """Returns this turn's words, so that their grammar is built while the hand is read."""
        expected = replace(self.expectation(), second_try=False, wants_player=False, commands=())
        if not expected.letters or expected == self._forecast:
            return None
        self._forecast = expected
        return (), expected

    def topic(self) -> Topic:
        return Topic(self.last_words)

    def hand(self, player: str) -> str:
        if not self.in_round:
            return ""
        view = self.state.view(player)
        return after(view, view.held).hand

    def entry_label(self, player: str) -> str:
        if self.in_round and self.round.namer:
            return self.host.text("phone.letter")
        if held := self.in_round and self.round.held.get(player):
            return self.host.text("phone.second-word", word=held)
        return self.host.text(
            "phone.first-word" if self.state.rules.words_per_turn > 1 else "phone.word"
        )

    def view(self) -> View:
        game, current, text = self.state, self.state.round, self.host.text
        board = View(
            standings=game.standings,
            board="rounds",
            goal=game.rules.rounds_to_win,
            winners=game.winners,
            rules=game.rules.descriptions,
            round=game.rounds,
            tally=self._tally(),
        )
        if current is None:
            return board
        mover = current.namer or current.turn
        movers = tuple(player for player in game.people if mover in (None, player))
        return replace(
            board,
            heading=text(
                "screen.to-play" if mover else "screen.all-to-play",
                number=game.rounds,
                player=mover,
            ),
            tiles=game.letters,
            timer=current.timer,
            timer_length=game.rules.race_seconds,
            movers=movers,
            turn=mover,
            call=text("screen.name-a-letter", player=current.namer) if current.namer else "",
            notes=tuple(
                text("screen.second-word", word=self.commentary.echo([word]))
                for word in current.held.values()
            ),
            roles={each: text(_WORDLESS[self.swapped.get(each)]) for each in current.passed},
            stock=len(current.stock or current.namers),
            stock_is_named=bool(current.namers),
            pile=len(current.pile),
            cards={player: len(current.scored[player]) for player in game.players},
            hands={
                each: current.hands[each]
                for each in movers
                if not self.host.phones.keeps_secret(each)
            },
        )

    def choose_letter_for(self, player: str) -> None:
        rng, _ = Chance(self.materials.seed, self.turns).use()
        view, dictionary = self.state.view(player), self.materials.dictionary
        letter = computer.choose_letter(view, dictionary, Skill.EASY, rng)
        self.move(moves.name_letter(self.state, player, letter))
        self.host.round_ended()

    def _tally(self) -> Tally | None:
        """Returns the result of the last round that is over, which an undo may have changed."""
        number = self.state.rounds - self.in_round
        if (over := self.results.get(number)) is None:
            return None
        id = (
            "tie-break"
            if over.tie_break
            else {0: "blank", 1: "won"}.get(len(over.winners), "shared")
        )
        values = {"number": number, "count": max(over.cards.values()), "letter": over.tie_break}
        text = self.host.text(f"screen.round-{id}", players=over.winners, **values)
        return self.host.table.named(Tally(text, over.cards, over.winners))

    def _words_of(self, views: tuple[HandView, ...]) -> Expectation:
        """Lists playable words longest first, since the first of two alike is taken (W12)."""
        dictionary = self.materials.dictionary
        if views and word_list(views[0].rules, dictionary) is None:  # the table will vote
            views = tuple(replace(v, rules=replace(v.rules, category=None)) for v in views)
        found = dict.fromkeys(word.lower() for view in views for word in playable(view, dictionary))
        return Expectation(
            Kind.WORD,
            tuple(sorted(found, key=len, reverse=True)),
            "".join([*(view.letters for view in views[:1]), *(view.hand for view in views)]),
            takes_pairs=any(view.rules.words_per_turn > 1 for view in views),
            reserved=("pass",),
        )

    def _read(self) -> None:
        """Reads the turn aloud. A race reads only the hands that changed, and the letter last."""
        game, turn = self.state, self.turns
        hands = {player: self.round.hands[player] for player in game.people}
        if self.round.turn:
            self.commentary.read_turn(game, self.round.turn)
            if self.host.table[self.round.turn].helped and self.hinted != game.view(
                self.round.turn
            ):
                requests.hint(self, Request("hint", player=self.round.turn))
        else:
            for player in (each for each in hands if self.known_hands.get(each) != hands[each]):
                self.commentary.read_hand(game, player)
            self.say("wiz.race-letters", letters=self.commentary.letters(game.letters))

        def finish() -> None:
            if self.turns == turn:
                self.unread, self.known_hands = False, hands

        self.host.speech.after(finish)

    def _wait_for(self, player: str) -> bool:
        """Waits for a spoken move, with a reminder and then a pass. Returns False if untimed."""
        host, view = self.host, self.state.view(player)
        if not (host.by_voice and host.settings[TIMER]):
            return False

        def pass_for_them() -> None:
            self.move(moves.pass_turn(self.state, player))
            host.round_ended()

        id = "wiz.still-on-a-phone" if host.phones.keeps_secret(player) else "wiz.still-there"
        letters, hand = self.commentary.letters(view.letters), self.commentary.hand(view.hand)
        reminder = host.line(id, player=player, letters=letters, hand=hand)
        host.dialogue.ask(
            Question(
                None, {}, pass_for_them, [reminder], seconds=host.settings[TIMER], expects=None
            )
        )
        return True

    def _ask_letter(self, player: str) -> None:
        host, hand = self.host, self.state.view(player).hand
        simpler = prompt = host.line("wiz.name-any-letter", player=player)
        if hand and not host.phones.keeps_secret(player):
            prompt = host.line("wiz.name-a-letter", player=player, hand=self.commentary.hand(hand))
        choose, seconds = (
            partial(self.choose_letter_for, player),
            host.settings[TIMER] or LONGEST_TIMER,
        )
        question = Question(prompt, {}, choose, [simpler], seconds=seconds, expects=None)
        question.buttons = [button("letter", each, label=each) for each in ascii_uppercase]
        question.who = (player,)
        host.dialogue.ask(question)

    def _computer_is_due(self) -> bool:
        if mover := self.round.namer or self.round.turn:
            return mover == self.computer
        return self.computer is not None and set(self.state.people) <= set(self.round.passed)

    def _computer_moves(self) -> None:
        self.apply(computer.take_turn(self.state, self.materials.dictionary, self.computer or ""))
