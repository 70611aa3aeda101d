"""Mystify itself: a race along a board, to a total, or against the clock."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, cast

from voice._host import trip
from voice._host.actions import Who
from voice._host.game import LAST_SECONDS
from voice._host.mystify import requests
from voice._host.mystify.options import (
    BOX_RULES,
    DROPPED,
    FAVOURED,
    LEVEL,
    MODE,
    OPTIONS,
    SETTINGS,
    mode_refusal,
)
from voice._host.mystify.packs import PACK
from voice._host.mystify.recap import recap_of
from voice._host.mystify.rounds import MystifyMaterials, ScrambleGame
from voice._host.outputs import SettingsChanged
from voice._host.people import remember_level
from voice._host.settings import BRIEF, GOAL, LENGTH, LEVELS, TIMER, Setting, Value
from voice._language.en.packs import PACKS
from voice._language.text import name_key
from voice._messages.listening import Command
from voice._messages.speech import Line
from voice._rules.cards import AUTO, Category
from voice._rules.mystify import changes, dealing
from voice._rules.mystify.events import RoundOver, Step
from voice._rules.mystify.lengths import usual_total
from voice._rules.mystify.state import (
    BOARD_SPACES,
    POINTS_A_ROUND,
    SEATS,
    Game,
    Mode,
    Options,
    usual_mode,
)
from voice._rules.seating import HOST

if TYPE_CHECKING:
    from voice._host.host import Host

_MOST_NAMED_AT_NOUGHT = 6


class Mystify(ScrambleGame):
    name = "mystify"

    def __init__(self, host: Host, materials: MystifyMaterials) -> None:
        super().__init__(host, materials)
        self.actions = (*requests.ACTIONS, *OPTIONS)
        self._opening_due = False
        self._deck = self.pool  # for when no pack is chosen

    def begin(self, players: tuple[str, ...]) -> None:
        settings, materials = self.host.settings, self.materials
        mode = Mode(settings[MODE] or usual_mode(len(players)))
        if refusal := mode_refusal(self.host, mode):
            self.host.speech.add(refusal)
            mode = usual_mode(len(players))
        options = Options(
            mode,
            settings[GOAL] or materials.board or BOARD_SPACES[settings[LENGTH]],
            self._total(len(players)),
            settings[TIMER],
            settings[LEVEL],
            materials.decks,
            materials.seeded,
            settings[BOX_RULES],
            pack=settings[PACK],
        )
        seen = () if materials.seeded else materials.seen
        self.state = dealing.new_game(players, self._with_tastes(options), materials.seed, seen)
        self._take_given_levels()
        has_chosen = (
            self.state.levels or settings.is_chosen(LEVEL) or options.level != Options.level
        )
        if len(players) == 1 and not has_chosen:
            self.state = replace(self.state, levels={players[0]: AUTO})
        if not materials.seeded:
            self.state = replace(self.state, form={p: self.host.records.form(p) for p in players})
        self._opening_due = True
        self._take_pack()

    def resume(self, state: Game) -> None:
        if self.host.settings.is_chosen(LEVEL):
            state = replace(state, options=replace(state.options, level=self.host.settings[LEVEL]))
        if self.host.settings.is_chosen(PACK):
            state = replace(state, options=replace(state.options, pack=self.host.settings[PACK]))
        super().resume(state)
        self._deck = self.pool
        self._take_pack()
        self._take_given_levels()

    def seat(self, players: tuple[str, ...]) -> None:
        """A seventh player takes the game off the board."""
        on_board = self.state.options.mode is not Mode.POINTS
        if on_board:
            total = self._total(len(players))
            self.state = replace(self.state, options=replace(self.state.options, points=total))
        super().seat(players)
        self.take_levels()
        if on_board and self.state.options.mode is Mode.POINTS:
            self.say("mystify.now-for-points", each=POINTS_A_ROUND, goal=self.state.options.goal)

    def player_changed(self, player: str) -> None:
        before = self.state.levels
        self.take_levels()
        is_shared = self.state.players[1:] and self.state.options.mode not in (
            Mode.DUEL,
            Mode.TURNS,
        )
        if is_shared and self.state.levels != before and not self.is_setting_up:
            self.say("mystify.level-needs-turns")

    @property
    def is_setting_up(self) -> bool:
        return self._opening_due or not self.begun

    def take_levels(self) -> None:
        table, game = self.host.table, self.state
        own = {player: level for player in game.players if (level := table[player].level)}
        helped = tuple(player for player in game.players if table[player].helped)
        self.state = replace(game, levels={**game.levels, **own}, second_tries=helped)

    def proceed(self) -> bool:
        if not self._opening_due:
            self._follow_time_limit()
            return super().proceed()
        if self._suits_turns and self.host.lobby.plan.hurried:
            self._open_game(take_turns=True)
        elif self._suits_turns and not self.materials.starts_at_once:
            agree, turns = partial(self._open_game, take_turns=True), Command("mode-turns")
            prompt, answers = self.host.line("mystify.offer-turns"), {turns: agree}
            self.host.yes_or_no(
                prompt,
                agree,
                self._open_game,
                answers=answers,
                default=agree,
                simpler=(),
                who=Who.ANYONE,
            )
        else:
            self._open_game()
            if self._suits_turns:
                self.say("mystify.mention-turns")
        return True

    def setting(self, setting: Setting[Value]) -> Value:
        return cast("Value", getattr(self.state.options, setting.name, super().setting(setting)))

    def setting_changed(self, setting: Setting[Any]) -> None:
        if setting is PACK:
            options = replace(self.state.options, pack=self.host.settings[PACK])
            self.state = replace(self.state, options=options)
            self._take_pack()
            self.say("setting.next-round" if self.in_round else "host.playing-on")
            return
        if setting not in (*SETTINGS, GOAL):
            super().setting_changed(setting)
            return
        self.claims.stop_waiting()
        game, value = self.state, self.host.settings[setting]
        if setting is LENGTH:
            points = usual_total(len(game.players), value)
            options = replace(game.options, board=BOARD_SPACES[value], points=points)
        elif setting is GOAL:
            options = replace(game.options, board=value, points=value)
        else:
            changed: dict[str, Any] = {setting.name: Mode(value) if setting is MODE else value}
            options = self._with_tastes(replace(game.options, **changed))
        best = max(game.standings.values())
        rescored = (options.mode is Mode.POINTS) != (game.options.mode is Mode.POINTS)
        if best >= options.goal or (best and rescored):
            self.say("setting.next-game")
            return
        self.state = changes.set_options(game, options)
        if setting is LEVEL and len(game.players) == 1:  # a person alone means their own cards
            # The usual level is kept by name, or the next game would take it for no choice at all.
            remember_level(self.host, game.players[0], value if value == Options.level else "")
            self.state = replace(self.state, levels={})

    def time_limit_changed(self) -> None:
        left = trip.seconds_left(self.host)
        if left is None or left > LAST_SECONDS:
            self.state = replace(self.state, timed=left is not None, last_card=False)
        elif left <= 0:
            self.say("time-limit.last-card")
            self.state = replace(self.state, timed=True, last_card=True)

    def play(self, step: Step) -> None:
        before = self.state.form
        super().play(step)
        for player, form in self.state.form.items():
            if form != before.get(player, 0) and not self.state.options.seeded:
                self.host.records.set_form(player, form, before.get(player, 0))

    def tell_answer(self, over: RoundOver) -> None:
        self.say(
            "mystify.right" if over.solved else "mystify.unsolved", answer=over.round.entry.answer
        )

    def tell_gain(self, over: RoundOver) -> None:
        """A pawn's first move tells of the die. After that, where it stands is enough."""
        score, bonus = self.state.standings[over.winner or ""], over.gain - over.roll
        if not over.roll or self.state.last_card:
            id = "host-moves" if over.winner == HOST else "scores"
        elif over.winner == HOST:
            id = "host-rolls" if score == over.gain else "host-moves"
        elif score == over.gain:
            id = "rolls-with-bonus" if bonus else "rolls"
        else:
            id = "moves-alone" if len(self.state.players) == 1 else "moves"
        self.say(f"mystify.{id}", player=over.winner, roll=over.roll, bonus=bonus, score=score)

    def tell_standings(self) -> None:
        text = self.host.text
        ranked = sorted(self.state.standings.items(), key=lambda standing: -standing[1])
        named = [pair for pair in ranked if pair[1] or len(ranked) <= _MOST_NAMED_AT_NOUGHT]
        parts = [
            text(
                "mystify.host-standing" if pawn == HOST else "score.standing",
                player=pawn,
                score=score,
            )
            for pawn, score in named or ranked[:1]
        ]
        parts += [text("mystify.the-rest")] * (len(parts) < len(ranked))
        timed = self.host.ends_at is not None
        id = "mystify.timed-standings" if timed else "mystify.standings"
        self.say(id, scores=parts, goal=self.state.options.goal)
        trip.tell_time_left(self.host)

    def tell_end(self) -> None:
        winners = self.state.winners
        self.finish(winners)
        id = "host-wins" if winners == (HOST,) else "tie" if winners[1:] else "wins"
        self.say(f"mystify.{id}", players=winners)
        if not self.host.settings[BRIEF]:
            self.host.speech.add(self.recap())
        trip.tell_tally(self.host, at_least=len(winners) + 1)

    def recap(self) -> Line:
        return recap_of(self.host, self.state, self.commentary.history)

    @property
    def _suits_turns(self) -> bool:
        """Names are hard to hear in a car, and players' own levels do nothing in a race."""
        game, settings = self.state, self.host.settings
        if settings[MODE] or len(game.players) not in SEATS[Mode.TURNS]:
            return False
        return settings.car or (bool(game.levels) and game.options.mode is Mode.RACE)

    def _open_game(self, take_turns: bool = False) -> None:
        self._opening_due = False
        if take_turns:
            self.state = changes.set_options(
                self.state, replace(self.state.options, mode=Mode.TURNS)
            )
        game, id = self.state, f"mode-{self.state.options.mode}.opening"
        if self.host.returning:
            id = "mystify.opening-again"
        elif len(game.players) == 1:
            id = "mystify.opening-alone" if game.host_has_pawn else "mystify.opening-for-points"
        if self.host.ends_at is not None:
            id = "mystify.opening-timed"
        self.say(id, goal=game.options.goal, player=game.players[0])
        if game.options.pack in PACKS:
            self.say("pack.opening", title=PACKS[game.options.pack].title)
        if game.options.dropped:
            self.say("drop.still", categories=[*map(self.category_name, game.options.dropped)])

    def _total(self, players: int) -> int:
        settings = self.host.settings
        return settings[GOAL] or self.materials.points or usual_total(players, settings[LENGTH])

    def _take_pack(self) -> None:
        self.pool = self.materials.pack_pool(self.state.options.pack) or self._deck

    def _follow_time_limit(self) -> None:
        """A resumed game has no limit, but its last card is still the last."""
        game, left = self.state, trip.seconds_left(self.host)
        is_last = left is not None and left <= LAST_SECONDS and not (game.round or game.chooser)
        if game.last_card:
            return
        if is_last:
            self.say("time-limit.last-card")
        if is_last or game.timed != (left is not None):
            self.state = replace(game, timed=left is not None, last_card=is_last)

    def _with_tastes(self, options: Options) -> Options:
        dropped, favoured = self.host.settings[DROPPED], self.host.settings[FAVOURED]
        favourite = Category(favoured) if favoured else None
        return replace(options, dropped=tuple(map(Category, dropped)), favoured=favourite)

    def _take_given_levels(self) -> None:
        """Levels from the command line outrank a save's, and are remembered."""
        for name, level in self.materials.levels.items():
            if (player := self.host.table.called(name)) in self.host.table.seated:
                self.host.table.update(player.id, level=level)
                self.host.emit(SettingsChanged({LEVELS.name: {name_key(name): level}}))
        self.take_levels()
