"""Variants, the computer player, who starts and who the children are: before a deal, or later."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from voice._host.actions import Action, Actions, Button, Who, button, the_game
from voice._host.dialogue import NAMES, NO, YES, Question
from voice._host.settings import GOAL, LENGTH, TIMER, Setting
from voice._language import en
from voice._language.text import words
from voice._messages.listening import Command, Cost, Request, Slot
from voice._rules.wiz import changes, timing
from voice._rules.wiz.judging import word_list
from voice._rules.wiz.parameters import SEATS, Rules
from voice._rules.wiz.state import Skill
from voice._rules.wiz.variants import Variant, VariantError

if TYPE_CHECKING:
    from voice._host.wiz.play import Play

SKILL = Setting(
    "skill",
    Skill.MEDIUM.value,
    {f"computer-{skill}": skill.value for skill in Skill},
    "skill",
    shapes_game=True,
)
SETTINGS: tuple[Setting[Any], ...] = (LENGTH, SKILL)
ACTIONS = Actions["Choices"](lambda host: the_game(host).options)
ACTIONS += [action for setting in SETTINGS for action in setting.actions]
_ROUNDS_TO_WIN = {"short": 2, "normal": Rules.rounds_to_win, "long": 5}
_BY_EAR = "full-hand"  # the variant in which fewest turns have no word
_PRODUCT = "product"  # the one category on the box that no dictionary can judge
_OFF = "off"  # the value on the button of a variant that is ticked
_Answers = dict[Command, Callable[..., None]]


def _command(name: str, *tables: str, cost: Cost = Cost.SETTING, **said: Iterable[str]) -> Command:
    """Makes a command for a variant or category, without the marks that templates reserve."""
    slots = {
        slot: f"({'|'.join(' '.join(words(way)) for way in ways)})" for slot, ways in said.items()
    }
    say, typed = (
        [t for table in tables for t in en.templates(table, kind, **slots)]
        for kind in ("say", "typed")
    )
    return Command(name, cost, say=tuple(say), typed=tuple(typed))


def _call(act: Callable[..., None], host: object, request: Request) -> None:
    act(*request.values)


class Choices:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._host = play.host
        self._chosen = play.chosen
        self._variants = play.materials.variants
        self._timer = play.host.settings[TIMER]
        self._next_rules: Rules | None = None
        self._to_ask: list[Callable[[], None]] = []
        self._has_chosen = False  # a variant or the plain game, by a request
        made = self._variant_answers() | self._category_answers()
        for name, variant in self._variants.items():
            explain = _command(
                f"explain-{name}", "explain", cost=Cost.MOMENT, variant=variant.spoken[:1]
            )
            made[explain] = partial(play.say, "wiz.variant", sentence=variant.sentence)
        self.actions = (*ACTIONS, *(Action(each, partial(_call, made[each])) for each in made))

    def first_rules(self) -> Rules:
        """Returns the chosen rules. The settings give the timer and length if no variant does."""
        rules, settings = self._resolved(self._chosen.variants) or Rules(), self._host.settings
        self._chosen.variants, self._timer = rules.choices, settings[TIMER]
        if settings[GOAL]:
            rules = replace(rules, rounds_to_win=settings[GOAL])
        elif rules.rounds_to_win == Rules.rounds_to_win:
            rules = replace(rules, rounds_to_win=_ROUNDS_TO_WIN[settings[LENGTH]])
        if rules.race_seconds == Rules.race_seconds:
            rules = replace(rules, race_seconds=settings[TIMER])
        return rules

    def describe(self, rules: Rules, known: Sequence[str] = ()) -> None:
        new = [each for each in rules.descriptions if each not in known]
        for description in new:
            self._host.say("wiz.variant", sentence=description)
        if new and rules.race:
            self._host.say("wiz.names-in-a-race")
        if word_list(rules, self._play.materials.dictionary) is None:
            self._host.say("wiz.by-vote")

    def between_rounds(self) -> None:
        if self._next_rules:
            self._play.change(replace(self._play.state, rules=self._next_rules))
            self._next_rules = None

    def setting_changed(self, setting: Setting[Any]) -> None:
        play, value = self._play, self._host.settings[setting]
        if setting is TIMER and value != self._timer:
            self._timer, play.state = value, timing.with_timer(play.state, None)
            self._change_rules(race_seconds=value)
        elif setting is SKILL:
            play.change(
                replace(play.state, computers=dict.fromkeys(play.state.computers, Skill(value)))
            )
        elif setting is GOAL:
            self._change_rules(rounds_to_win=value)
        elif setting is LENGTH and max(play.state.standings.values()) >= _ROUNDS_TO_WIN[value]:
            play.say("setting.next-game")
        elif setting is LENGTH:
            play.say("wiz.opening", rounds=_ROUNDS_TO_WIN[value])
            self._change_rules(rounds_to_win=_ROUNDS_TO_WIN[value])

    def computer_joins(self) -> str:
        id = self._host.table.seat_computer()
        self._host.say("wiz.computer-joins", player=id, skill=self._host.settings[SKILL])
        return id

    def seat_computer(self) -> None:
        play = self._play
        if len(play.state.players) == SEATS[-1]:
            play.say("wiz-refused.table-full", number=SEATS[-1])
            return
        state, happened = changes.join(
            play.state, self.computer_joins(), Skill(self._host.settings[SKILL])
        )
        play.change(state, *happened)

    # The questions before the first deal

    def open_set_up(self) -> None:
        """Asks only what the players have not said already."""
        has_ages = self.take_ages()
        if not (self._chosen.settled or self._host.returning):
            self._to_ask = [self._ask_youngest] * bool(self._play.state.people[1:] and not has_ages)
            self._to_ask += [self._ask_variant] * (not self._has_chosen)
        elif self._should_advise and not self._chosen.advised:
            self._host.say("wiz.try-full-hand")
        self._chosen.settled = self._chosen.advised = True

    def take_ages(self) -> bool:
        """Counts the children in, and has the youngest start. Returns whether there is one."""
        table, play = self._host.table, self._play
        children = [each for each in table.people if each.age and each.is_child]
        sides = [table.side_of(each.id) for each in sorted(children, key=lambda each: each.age)]
        sides = [side for side in sides if side in play.state.people]
        if sides:
            kids = tuple(dict.fromkeys((*play.state.kids, *sides)))
            starter = sides[0] if play.is_setting_up else play.state.starter
            self._chosen.kids = tuple(map(table.name, kids))
            self._to_ask = [each for each in self._to_ask if each != self._ask_youngest]
            play.change(replace(play.state, kids=kids, starter=starter))
        return bool(sides)

    def ask(self) -> bool:
        """Asks the next question of the set-up. Returns False if there is none."""
        game = self._play.state
        if self._host.lobby.plan.hurried:
            self._to_ask = []
        if self._to_ask:
            self._to_ask[0]()
        elif game.rules.kids_min_letters and self._chosen.kids is None:
            answers = {NAMES: self._set_kids, Command("nobody"): self._set_kids}
            self._ask_for_people("wiz.who-are-kids", answers, partial(self._set_kids, game.starter))
        else:
            return False
        return True

    @property
    def _should_advise(self) -> bool:
        return self._host.by_voice and not self._chosen.variants

    def _asked(self) -> None:
        self._to_ask = self._to_ask[1:]

    def _ask_youngest(self) -> None:
        def start_with(player: str, *others: str) -> None:
            if (side := self._host.table.side_of(player)) in self._play.state.people:
                self._play.change(replace(self._play.state, starter=side))
                self._asked()

        self._ask_for_people("wiz.who-is-youngest", {NAMES: start_with}, self._asked)

    def _ask_for_people(self, id: str, answers: _Answers, default: Callable[[], None]) -> None:
        host, people = self._host, self._play.state.people
        names = [button(NAMES.name, name, label=name) for name in map(host.table.name, people)]
        buttons: list[Command | Button] = [*names, *(each for each in answers if each != NAMES)]
        simpler = [host.line("wiz.say-a-name", players=people)]
        host.dialogue.ask(
            Question(host.line(id), answers, default, simpler, buttons=buttons, who=Who.ANYONE)
        )

    def _ask_variant(self) -> None:
        def then_start(choose: Callable[[], None]) -> None:
            self._asked()
            choose()

        host, start = self._host, Command("start")
        id = "wiz.another-variant" if self._chosen.variants else "wiz.which-variant"
        answers: _Answers = {start: self._asked, NO: self._asked, Command("a-variant"): self._list}
        answers[Command("plain-game")] = partial(then_start, partial(self._choose, ()))
        if self._should_advise:
            id = "wiz.which-variant-by-ear"
            answers[YES] = partial(then_start, partial(self._add_variant, self._variants[_BY_EAR]))
        answers[Command("host-chooses")] = answers.get(YES, self._asked)
        answers |= self._variant_answers("-asked") | self._category_answers("-asked")
        simpler, buttons = [host.line("wiz.which-variant-simply")], self._variant_buttons()
        host.dialogue.ask(
            Question(
                host.line(id),
                answers,
                self._asked,
                simpler,
                buttons=[start, *buttons],
                who=Who.ANYONE,
            )
        )

    def _set_kids(self, *players: str) -> None:
        play, table = self._play, self._host.table
        kids = tuple(
            side for side in dict.fromkeys(map(table.side_of, players)) if side in play.state.people
        )
        self._chosen.kids = tuple(map(table.name, kids))
        play.change(replace(play.state, kids=kids))
        play.say("wiz.kids" if kids else "wiz.no-kids", players=kids)

    @ACTIONS.add("is-adult", Cost.SETTING, Slot.PLAYER, when=lambda self: self._play.playing)
    @ACTIONS.add("is-kid", Cost.SETTING, Slot.PLAYER, when=lambda self: self._play.playing)
    def _set_age(self, request: Request) -> None:
        others = (kid for kid in self._play.state.kids if kid != request.values[0])
        self._set_kids(*others, *request.values * (request.command == "is-kid"))

    # Variants

    def _variant_answers(self, asked: str = "") -> _Answers:
        """A bare name could be a word in play, so it counts only when the host has `asked`."""
        answers: _Answers = {}
        for name, variant in self._variants.items():
            has_number = isinstance(variant.settings.get(variant.value_parameter or ""), int)
            tables = (f"variant{asked}", *[f"variant-number{asked}"] * has_number)
            answers[_command(f"variant-{name}", *tables, variant=variant.spoken)] = partial(
                self._add_variant, variant
            )
        return answers

    def _category_answers(self, asked: str = "") -> _Answers:
        names = {**self._play.materials.dictionary.categories, _PRODUCT: _PRODUCT}
        choose = partial(self._add_variant, self._variants["category"])
        answers: _Answers = {}
        for name in dict.fromkeys(names.values()):
            aliases = [alias for alias in names if names[alias] == name]
            answers[_command(f"category-{name}", f"a-category{asked}", category=aliases)] = partial(
                choose, name
            )
        answers[Command("own-category")] = partial(choose, self._host.text("wiz.own-category"))
        return answers if asked else {**answers, Command("category"): choose}

    def _variant_buttons(self, player: str = "") -> list[Button]:
        chosen = {choice.split("=")[0] for choice in self._chosen.variants}
        labels = {name: name.replace("-", " ").capitalize() for name in self._variants}
        others = (
            button(
                f"variant-{name}", *[_OFF] * (name in chosen), label=label, chosen=name in chosen
            )
            for name, label in labels.items()
        )
        return [button("plain-game", chosen=not chosen), *others]

    @ACTIONS.add("list-variants", topic="settings")
    def _list(self, request: Request | None = None) -> None:
        self._host.say(
            "list-variants.reply", names=[each.spoken[0] for each in self._variants.values()]
        )

    @ACTIONS.add("plain-game", menu="variants", buttons=_variant_buttons, topic="settings")
    def _plain_game(self, request: Request) -> None:
        self._choose(())
        if self._host.lobby.is_setting_up and self._host.table.complete:
            self._host.lobby.decide(hurried=True, no_rules=True)  # they know the game

    def _add_variant(self, variant: Variant, value: str = "") -> None:
        host = self._host
        if variant.value_parameter == "category" and not value:
            known = sorted(set(self._play.materials.dictionary.categories.values()))
            answers = self._category_answers("-asked")
            default = partial(self._add_variant, variant, variant.settings["category"])
            buttons = [
                button(
                    each.name,
                    label=each.name.removeprefix("category-").replace("-", " ").capitalize(),
                )
                for each in answers
            ]
            simpler = [host.line("wiz.categories", names=known)]
            host.dialogue.ask(
                Question(
                    host.line("wiz.which-category"), answers, default, simpler, buttons=buttons
                )
            )
            return
        others = [each for each in self._chosen.variants if each.split("=")[0] != variant.name]
        choice = f"{variant.name}={value}" if value else variant.name
        self._choose(tuple(others) if value == _OFF else (*others, choice))

    def _choose(self, choices: tuple[str, ...]) -> None:
        play, before = self._play, self._resolved(self._chosen.variants)
        if self._resolved(choices) is None:
            return
        self._chosen.variants, self._has_chosen = choices, True
        if self._to_ask[1:]:  # the question of variants is still to come
            self._to_ask.pop()
        rules = self.first_rules()
        if choices:
            known = before.descriptions if before else ()
            self.describe(rules, () if set(rules.descriptions) <= set(known) else known)
        else:
            play.say("plain-game.reply")
        if not play.playing:
            return
        self._next_rules = replace(rules, rounds_to_win=play.state.rules.rounds_to_win)
        if not play.in_round:
            self.between_rounds()
        elif self._next_rules == play.state.rules:
            self._next_rules = None
        elif play.untouched and not self._host.heard.phone:  # boxes are ticked one at a time
            play.change(replace(play.state, round=None, rounds=play.state.rounds - 1))
            self.between_rounds()
        else:
            play.say("setting.next-round")

    def _resolved(self, choices: Sequence[str]) -> Rules | None:
        try:
            return self._play.materials.resolve(choices)
        except VariantError as error:
            self._host.say("wiz.cannot-combine", cause=str(error))
            return None

    def _change_rules(self, **changed: Any) -> None:
        self._play.change(
            replace(self._play.state, rules=replace(self._play.state.rules, **changed))
        )
        self._next_rules = self._next_rules and replace(self._next_rules, **changed)

    # The computer

    def _computer_buttons(self, player: str) -> list[Button]:
        seated = bool(self._play.computer if self._play.playing else self._chosen.computer)
        return [button("add-computer", chosen=seated), button("remove-computer", chosen=not seated)]

    @ACTIONS.add("add-computer", menu="computer", buttons=_computer_buttons, topic="settings")
    def _add_computer(self, request: Request) -> None:
        self._chosen.computer = True
        if self._play.playing and not self._play.computer:
            self.seat_computer()
        else:
            self._host.say("setting.skill", value=self._host.settings[SKILL])

    @ACTIONS.add("remove-computer")
    def _remove_computer(self, request: Request) -> None:
        play, self._chosen.computer = self._play, False
        seated = play.computer if play.playing else None
        if seated and len(play.state.people) < SEATS[0]:
            play.say("remove-computer.needed")
            return
        play.say("remove-computer.reply")
        if seated:
            state, happened = changes.leave(play.state, seated)
            play.change(state, *happened)
