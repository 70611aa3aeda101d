"""Before and between games: which game, who is playing, and whether to go again.

`Lobby._next_step` works out what is still needed from the table and from the answers so far.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any

from voice._host import controls, people, seating, teams
from voice._host.actions import Who
from voice._host.dialogue import NO, YES, Question
from voice._host.game import GameHost, GameType
from voice._host.outputs import GameOpened
from voice._host.saved_games import Saved, Saves, is_of, names_in, side_game_of, table_of
from voice._host.settings import GOAL, REGULARS
from voice._host.table import Kind, Presence, left
from voice._messages import events, listening
from voice._messages.listening import Command, Cost, Expectation, Heard, Naming

if TYPE_CHECKING:
    from voice._host.host import Host


MOST_WITHOUT_TEAMS = 6
_MOST_GREETED = 4
_EVERY_SAVE = 1000
_CONTINUE, _NEW_GAME = Command("continue"), Command("new-game")
_Step = Callable[[], None]


@dataclass(frozen=True)
class Plan:
    """What the players have chosen or turned down for the coming game."""

    game: GameType | None = None
    day: date | None = None  # of a past puzzle
    resume: bool = False  # the latest save, without asking
    newer_saves: int = 0  # or the one that has this many after it
    unpause: bool = False  # though that save was paused
    saves_declined: int = 0
    named_regulars: bool = False  # the host has, so choosing a game is a yes to them
    regulars: bool | None = None  # whether it is they who play
    no_teams: bool = False
    teams: int | None = None  # how many to make once everyone is seated; 0 for the usual number
    no_rules: bool = False
    hurried: bool = False  # they want to play, so each question that can be is skipped


class Lobby:
    def __init__(self, host: Host, saves: Saves) -> None:
        self._host = host
        self._saves = saves
        self._saved: Sequence[Saved] = ()  # of the chosen game
        self._greeted = False
        self._given: Sequence[str] = ()
        self.newcomers: set[str] = set()  # they gave their names during this set-up
        self._explained: set[str] = set()
        self.plan = Plan()
        self.left: GameType | None = None  # the main game that they last left for another

    def start(self, game: str | None, players: Sequence[str], resume: bool, unpause: bool) -> None:
        """Takes what was given before the host started. Given players start at once."""
        chosen = next((each for each in self._host.games if each.name == game), None)
        self.plan, self._given = Plan(chosen, resume=resume, unpause=unpause), players
        self._host.records.introduce_household()
        if players:
            self.start_at_once()

    @property
    def chosen(self) -> GameType:
        assert self.plan.game
        return self.plan.game

    @property
    def main_games(self) -> list[GameType]:
        return [game for game in self._host.games if game.main is None]

    @property
    def is_setting_up(self) -> bool:
        return self._host.game is None or self._host.game.is_setting_up

    def proceed(self) -> None:
        self._next_step()()

    def expectation(self) -> Expectation:
        wants_names = self._next_step() == self._ask_names
        return Expectation(listening.Kind.NEW_NAMES if wants_names else listening.Kind.NOTHING)

    def take(self, naming: Naming, heard: Heard) -> bool:
        """A lone name that nobody asked for may be someone being spoken to."""
        asked = self.expectation().kind is listening.Kind.NEW_NAMES
        if taken := asked or naming.introduces:
            seating.take(self._host, naming, heard)
        return taken

    def choose(self, game: GameType, afresh: bool = False, day: date | None = None) -> None:
        """Takes the players to a game. One that they leave is already saved."""
        host, plan = self._host, self.plan
        if host.playing and not afresh:
            host.say("lobby.left-saved", title=self._title(self.chosen.main or self.chosen))
            host.dialogue.take_backs = [partial(self._go_back, self.chosen)]
        if host.game and host.game.begun and not self.chosen.main:
            self.left = self.chosen
        if not (afresh or game.main or plan.named_regulars):
            host.say("lobby.welcome", title=self._title(game))
        if host.game and host.game.begun and game is not plan.game:
            plan = replace(plan, hurried=False)
        if plan.game and game.saved_as != plan.game.saved_as:
            host.settings.use(GOAL, 0)  # the games count different things
        if plan.named_regulars and not host.table.people:
            plan = replace(plan, regulars=True)
        if afresh or (game.main and host.table.complete):
            plan = replace(
                plan, saves_declined=_EVERY_SAVE, no_rules=plan.no_rules or bool(game.main)
            )
        # The game's files are read as the next step, once the welcome is on its way.
        self.plan, host.game = replace(plan, game=game, day=day), None

    def _go_back(self, game: GameType) -> None:
        self.choose(game)
        self.decide(resume=True, unpause=True)

    def change_players(self) -> None:
        host = self._host
        known = (each for each in host.table.all if each.kind is Kind.PERSON and not each.nameless)
        host.table.all = tuple(left(each, team=None) for each in known)
        host.table.complete, host.game, host.returning = False, None, False
        self.plan = Plan(self.plan.game, saves_declined=_EVERY_SAVE, regulars=False)
        self._given, self._explained = (), set()

    def explain_games(self) -> None:
        for game in self.main_games:
            about = self._host.text(f"{game.name}.about")
            self._host.say("lobby.about", title=self._title(game), about=about)

    def _next_step(self) -> _Step:
        host, plan, table, game = self._host, self.plan, self._host.table, self._host.game
        if not self._greeted:
            return self._greet
        if game is None:
            return self._open if plan.game else self._ask_game
        if game.over:
            return self._ask_again
        if plan.resume:
            return self._resume_latest
        if self._given:
            return self._seat_given
        if self._offered_saves():
            return self._ask_continue
        if not table.seated and plan.regulars is not False and host.settings[REGULARS]:
            return self._seat_regulars if plan.regulars else self._ask_regulars
        if not (table.complete and table.sides):
            return self._ask_names
        if plan.teams is not None:
            return partial(teams.split_as_planned, host, plan.teams)
        most = game.seats[-1] if plan.no_teams or plan.hurried else MOST_WITHOUT_TEAMS
        if len(table.sides) > min(most, game.seats[-1]):
            return partial(teams.offer_teams, host, game.seats[-1], self._fields())
        return self._begin if plan.no_rules or game.name in self._explained else self._ask_rules

    @property
    def _game(self) -> GameHost[Any]:
        assert self._host.game
        return self._host.game

    def _title(self, game: GameType) -> str:
        return self._host.text(f"{game.name}.title")

    def decide(self, **changes: Any) -> None:
        self.plan = replace(self.plan, **changes)

    def start_at_once(self, regulars: bool = False) -> None:
        self.decide(saves_declined=_EVERY_SAVE, regulars=regulars, no_teams=True, no_rules=True)

    def _fields(self) -> dict[str, Any]:
        """Returns what the lobby's questions share: anyone may answer, and may take it back."""
        host, plan, players = self._host, self.plan, self._host.table.all

        def take_back() -> None:
            self.plan, host.game = plan, host.game if plan.game is self.plan.game else None
            host.table.all = players
            host.say("lobby.taken-back")

        return {"who": Who.ANYONE, "take_back": take_back}

    def _greet(self) -> None:
        host, game, regulars = self._host, self.plan.game, self._host.settings[REGULARS]
        self._greeted, returning = True, bool(regulars) and not self._given
        if game:
            title = self._title(game.main or game)
            host.say("lobby.welcome-back" if returning else "lobby.welcome", title=title)
        else:  # being greeted by name stands in for the question of who is playing
            self.decide(named_regulars=returning and len(regulars) <= _MOST_GREETED)
            host.say(
                "lobby.hello-again" if self.plan.named_regulars else "lobby.hello", names=regulars
            )
        host.records.greet(self._given or regulars, invite=not (game and game.main))
        if host.settings.car:
            host.say("lobby.car")

    def _ask_game(self) -> None:
        host = self._host
        games = [*self.main_games, *(each for each in host.games if each.is_featured)]
        titles = [host.text(f"{each.name}.{'mention' if each.main else 'title'}") for each in games]
        known = "-again" * self.plan.named_regulars
        last = "last-game" if games[2:] else "second-game"
        places = ["first-game", *["middle-game"] * (len(games) - 2), last]
        answers: dict[Command, _Step] = {
            Command(
                game.name, tables=(game.name, *[f"play-{game.name}"] * (not game.main), place)
            ): partial(self.choose, game)
            for game, place in zip(games, places, strict=False)
        }
        usual = partial(self.choose, games[0])
        host.dialogue.ask(
            Question(
                host.line(f"lobby.which-game{known}", titles=titles),
                {**answers, _CONTINUE: self._choose_saved, Command("host-chooses"): usual},
                usual,
                [host.line(f"lobby.which-game{known}-simply", titles=titles)],
                buttons=[*answers],
                **self._fields(),
            )
        )

    def _choose_saved(self) -> None:
        """Resumes the game that has a save. If several have, the question is asked again."""
        saved = [game for game in self.main_games if self._saves(game)]
        self.decide(resume=bool(saved), unpause=True)
        if len(saved) == 1:
            self.choose(saved[0])
        elif not saved:
            self._host.say("lobby.nothing-saved")

    def _open(self) -> None:
        game = self._host.game = self.chosen.open(self._host)
        self._saved = [each for each in self._saves(self.chosen) if game.may_resume(each.state)]
        if self.chosen is self.left:  # they want it back, and not the puzzle that they left it for
            self._saved = [each for each in self._saved if not side_game_of(self._host, each)]

    def _offered_saves(self) -> Sequence[Saved]:
        table, saved = self._host.table, self._saved[self.plan.saves_declined :]
        if table.seated:
            names = [each.name for each in table.people or table.teams]
            return [
                each for each in saved if table.complete and is_of(self._host, each, names, False)
            ]
        if self.plan.regulars:
            return [
                each for each in saved[:1] if is_of(self._host, each, self._host.settings[REGULARS])
            ]
        return saved

    def _ask_continue(self) -> None:
        host, (saved, *older) = self._host, self._offered_saves()
        if self.plan.regulars and not host.table.seated:
            host.say("lobby.continuing")
            self._resume(saved)
            return
        theirs = not host.table.seated and is_of(self._host, saved, host.settings[REGULARS])
        self.decide(named_regulars=theirs)
        resume, names = partial(self._resume, saved), names_in(host, saved)
        decline = partial(self.decide, saves_declined=_EVERY_SAVE)
        answers: dict[Command, _Step] = {_CONTINUE: resume}
        answers[_NEW_GAME] = partial(decline, regulars=True) if theirs else decline
        if older:
            skipped = self._saved.index(saved) + 1
            answers[Command("older-game")] = partial(self.decide, saves_declined=skipped)
        fields = {**self._fields(), "answers": answers, "default": resume, "buttons": [YES, NO]}
        prompt = "lobby.continue-or-older" if older else "lobby.continue"
        if theirs and not self.plan.saves_declined:
            prompt, fields["buttons"] = "lobby.continue-or-new", [_CONTINUE, _NEW_GAME]
            fields["simpler"] = [host.line("lobby.continue-or-new-simply")]
        host.yes_or_no(host.line(prompt, names=names), resume, decline, **fields)

    def _ask_regulars(self) -> None:
        host, agree = self._host, partial(self.decide, regulars=True)
        self.decide(named_regulars=True)
        prompt = host.line("lobby.same-players", names=host.settings[REGULARS])
        decline = partial(self.decide, regulars=False, named_regulars=False)
        host.yes_or_no(
            prompt, agree, decline, answers={_NEW_GAME: agree}, default=agree, **self._fields()
        )

    def _seat_regulars(self) -> None:
        self._given, self._host.returning = self._host.settings[REGULARS], True
        self.start_at_once(regulars=True)

    def _seat_given(self) -> None:
        given, self._given, self._host.table.complete = self._given, (), True
        for name in given:
            if not self._host.table.is_taken(name):  # they may have come on a phone
                self.newcomers.discard(people.seat(self._host, name).id)

    def _ask_names(self) -> None:
        seating.ask_names(self._host)

    def _ask_rules(self) -> None:
        host, decline = self._host, partial(self.decide, no_rules=True)

        def explain() -> None:
            host.say(f"{self._game.name}.rules")
            decline()

        hurry = partial(self.decide, no_rules=True, hurried=True)  # "start the game"
        answers = {Command("rules", Cost.MOMENT): explain, _NEW_GAME: hurry}
        prompt = host.line("lobby.want-rules")
        host.yes_or_no(prompt, explain, decline, answers=answers, default=explain, **self._fields())

    def _ask_again(self) -> None:
        host, game, close = self._host, self.chosen, partial(controls.close, self._host)
        main = game.main or game
        restart = partial(self.choose, main, afresh=True)
        others = [each for each in self.main_games if each is not main]
        usual = "lobby.play-again-or" if others else "lobby.play-again"
        prompt, again = self._game.play_again() or (usual, restart)
        answers: dict[Command, _Step] = {
            Command("play-again"): again,
            Command("quit"): close,
            **dict.fromkeys((_NEW_GAME, Command(main.name)), restart),
            **{Command(each.name): partial(self.choose, each) for each in others},
        }
        first = [Command("play-again")] if prompt == usual else [YES, _NEW_GAME]
        rest = (
            Command(each.name)
            for each in host.games
            if each in others or (each.main and each is not game)
        )
        line = host.line(prompt, titles=[*map(self._title, others)])
        fields = {"answers": answers, "default": close, "buttons": [*first, *rest]}
        # "No, but share my score" is no goodbye.
        host.yes_or_no(
            line, again, lambda: None if host.heard.parts[1:] else close(), who=Who.ANYONE, **fields
        )

    def _begin(self) -> None:
        host, game = self._host, self._game
        host.familiar = self.plan.hurried or people.have_played(host)
        people.remember_regulars(host)
        if self.newcomers and not host.table.teams:
            host.say("seating.table", players=host.table.sides)
        people.tell_who_is_away(host)
        names = [each.name for each in host.table.people]
        left_off = (each for each in self._saved if game.must_resume(each.state))
        if saved := next((each for each in left_off if is_of(self._host, each, names)), None):
            host.say("lobby.continuing")
            self._resume(saved)
        else:
            self._opened(None)
            game.begin(host.table.sides)

    def _resume_latest(self) -> None:
        self.decide(resume=False)
        if len(self._saved) <= self.plan.newer_saves:
            self._host.say("lobby.nothing-saved")
            return
        saved, unpause = self._saved[self.plan.newer_saves], self.plan.unpause
        self._resume(saved)
        if saved.table and saved.table.paused and not unpause:
            self._host.pause()

    def _resume(self, saved: Saved) -> None:
        host, before = self._host, {each.key for each in self._host.table.seated}
        host.returning |= self.plan.named_regulars
        host.familiar |= host.returning
        host.table.restore(table_of(host, saved).players)
        if host.table.all_away:
            host.table.bring_back(*(each.id for each in host.table.seated))
        people.tell_who_is_away(host)
        if game := side_game_of(host, saved):
            self.decide(game=game)
            host.game = game.open(host)
        self._opened(saved.state)
        self._game.resume(saved.state)
        for player in host.table.seated:
            if player.key not in before and player.presence is Presence.PRESENT:
                host.emit(events.Seated(player.id))

    def _opened(self, continues: object | None) -> None:
        self._host.emit(GameOpened(self.chosen.saved_as, continues))
        self._host.dialogue.take_backs.clear()
        self._host.records.next_result()
        self._explained.add(self._game.name)
        self._given, self.newcomers = (), set()
        self.plan = Plan(self.chosen, regulars=False, no_teams=True, hurried=self.plan.hurried)
