"""What players can ask for in a round of scrambles. No question stops the timer (M26)."""

from collections.abc import Iterator
from dataclasses import replace

from voice._host import definitions, people, trip
from voice._host.actions import Actions, Button, Who, button, the_game
from voice._host.mystify.commentary import clue_of, noun_of, size_of
from voice._host.mystify.rounds import ScrambleGame
from voice._messages.lines import Tiles, text
from voice._messages.listening import Cost, Naming, Request, Slot
from voice._rules.mystify import dealing, guessing, scoring
from voice._rules.mystify.hints import Help, ask_hint, ask_riddle, next_help
from voice._rules.mystify.state import Mode
from voice._rules.seating import HOST

ACTIONS = Actions[ScrambleGame](the_game, when=lambda game: game.in_round)
_ANYONE = Who.ANYONE
_LONGEST_PLACE = 4  # in digits, since a typed number may have thousands


def _begun(game: ScrambleGame) -> bool:
    return game.begun


def _side(game: ScrambleGame, player: str | None) -> str | None:
    return player and game.host.table.side_of(player)


@ACTIONS.add("repeat", Cost.MOMENT, common=True, who=_ANYONE, menu="ask", topic="play")
def repeat(game: ScrambleGame, request: Request) -> None:
    if not game.round.solved:  # or else the question of who got it comes again
        game.reread()


@ACTIONS.add("spell", Cost.MOMENT, who=_ANYONE, menu="ask", topic="play")
def spell(game: ScrambleGame, request: Request) -> None:
    if not game.round.solved:
        game.read(phonetic=True)


@ACTIONS.add("shuffle", topic="play")
def shuffle(game: ScrambleGame, request: Request) -> None:
    game.play(dealing.reshuffle(game.state, game.pool))
    game.say("shuffle.reply", tiles=Tiles(game.round.scramble))


@ACTIONS.add("clue", Cost.MOMENT, common=True, who=_ANYONE, menu="ask", topic="play")
def clue(game: ScrambleGame, request: Request) -> None:
    given = clue_of(game.round)
    game.say("round.clue" if given else "clue.none", clue=given)


@ACTIONS.add("define", Cost.MOMENT, who=_ANYONE)
def define(game: ScrambleGame, request: Request) -> None:
    if game.last_card_is_meant:
        game.hold()
        definitions.define(game.host, request)
    else:
        clue(game, request)


@ACTIONS.add("riddle", who=_ANYONE)
def riddle(game: ScrambleGame, request: Request) -> None:
    if game.round.solved or not game.round.riddle_held:
        clue(game, request)
    elif game.state.options.box_rules:
        game.say("riddle.box-rules")
    else:
        game.play(ask_riddle(game.state))


def _may_have_hint(game: ScrambleGame, player: str | None) -> bool:
    """A rival may not end the solver's first timer."""
    is_solver = _side(game, player) in (None, *game.round.solvers)
    return is_solver or next_help(game.state) is not Help.FIRST_LETTER


def _hint_button(game: ScrambleGame, player: str) -> Iterator[Button]:
    is_solver = _side(game, player) in game.round.solvers
    if (step := next_help(game.state)) and not game.round.solved and is_solver:
        yield button("hint", label=text(f"hint-button.{step}", noun=noun_of(game.round)))


@ACTIONS.add("hint", common=True, who=_ANYONE, menu="moves", buttons=_hint_button, topic="play")
def hint(game: ScrambleGame, request: Request) -> None:
    before = game.state
    if game.round.solved:
        return
    if not _may_have_hint(game, request.player):
        game.say("hint.not-yours", players=game.round.solvers)
        return
    game.play(ask_hint(before))
    if game.state is before:
        stuck(game, request)


@ACTIONS.add("stuck", Cost.MOMENT, who=_ANYONE)
def stuck(game: ScrambleGame, request: Request) -> None:
    """Offers the next hint. With none to give, it offers a shuffle, or at last the answer."""
    current, step = game.round, next_help(game.state)
    if current.solved:
        return
    if step is Help.FIRST_LETTER and game.state.options.mode is Mode.DUEL:
        id, command = "stuck.costs-bonus", "hint"
    elif step:
        id, command = f"stuck.{step}", "hint"
    elif current.hinted:
        id, command = "stuck.no-more" if request.command == "hint" else "stuck.give-up", "skip"
    else:
        id, command = "stuck.shuffle", "shuffle"
    values = {"seconds": game.time_left(), "noun": noun_of(current), "letter": Tiles(current.start)}
    game.host.repair.offer(Request(command), game.host.line(id, **values))


@ACTIONS.add("score", Cost.MOMENT, common=True, when=_begun, who=_ANYONE, menu="ask", topic="play")
def score(game: ScrambleGame, request: Request) -> None:
    game.tell_standings()


@ACTIONS.add("time-left", Cost.MOMENT, who=_ANYONE, menu="ask", topic="play")
def time_left(game: ScrambleGame, request: Request) -> None:
    id = "time-left.reply" if game.state.options.timer else "time-left.untimed"
    game.say(id, seconds=game.time_left())
    trip.tell_time_left(game.host)


def _skip_button(game: ScrambleGame, player: str) -> Iterator[Button]:
    pawn = scoring.could_win_by_a_miss(game.state)
    name = text("screen.the-host").lower() if pawn == HOST else pawn
    warning = game.host.text("skip.warning", player=name) if name else ""
    yield replace(button("skip"), warning=warning)


@ACTIONS.add("skip", Cost.GAME, common=True, menu="leader", buttons=_skip_button, topic="play")
def skip(game: ScrambleGame, request: Request) -> None:
    """Skips the round, unless a right answer that was waiting has now ended it."""
    was_solved = game.round.solved
    game.claims.stop_waiting()
    if was_solved:
        game.play(guessing.leave_unowned(game.state))
    elif game.in_round and not game.round.solved:
        game.give_up()


def _nothing_to_undo(game: ScrambleGame, request: Request) -> bool:
    step = scoring.undo(game.state)
    if is_refused := step[0] is game.state:
        game.play(step)
    return is_refused


@ACTIONS.add("undo", Cost.GAME, when=_begun, refuses=_nothing_to_undo, menu="undo", topic="play")
def undo(game: ScrambleGame, request: Request) -> None:
    game.play(scoring.undo(game.state))


def _award_buttons(game: ScrambleGame, leader: str) -> Iterator[Button]:
    if last := game.state.last:
        others = (game.host.table.name(each) for each in game.state.players if each != last.winner)
        yield from (button("award", name, label=name) for name in others)


@ACTIONS.add("that-was", Cost.SETTING, Slot.PLAYER, when=_begun)
@ACTIONS.add("award", Cost.GAME, Slot.PLAYER, when=_begun, menu="award", buttons=_award_buttons)
def award(game: ScrambleGame, request: Request) -> None:
    """ "That was Lily" is about the latest guess, and moves a round only if that won it (M32)."""
    host, current, last = game.host, game.state.round, game.state.last
    if not request.values:  # "that wasn't Tom"

        def give(id: str) -> None:
            award(game, replace(request, values=(id,)))

        people.ask_who(host, Request(request.command), host.table.seated, give, "that-was.who")
        return
    side = _side(game, request.values[-1])
    about_a_guess = request.command == "that-was"
    if side is None or side not in game.state.players:
        game.say("players.no-such", name=game.host.table.name(request.values[-1]))
    elif current and (current.solved or (about_a_guess and current.awaited)):
        game.take(Naming((side,)), game.host.heard)
    elif current and about_a_guess and current.latest:
        game.claims.step(guessing.reassign(game.state, side), game.host.heard)
    elif last and last.winner == side and last.gain == last.worth:
        game.say("round.already-given", player=side)
    else:
        game.play(scoring.undo(game.state, side))


def _appeal_button(game: ScrambleGame, player: str) -> Iterator[Button]:
    side = _side(game, player)
    if (
        game.in_round
        and side in game.round.out
        and side not in game.state.appealed
        and not game.round.solved
    ):
        yield button("appeal")


@ACTIONS.add(
    "appeal",
    Cost.GAME,
    who=_ANYONE,
    menu="moves",
    buttons=_appeal_button,
    when=_begun,
    topic="play",
)
def appeal(game: ScrambleGame, request: Request) -> None:
    """An answer in the same breath is that of whoever has their guess back."""
    before, heard = game.state.appealed, game.host.heard
    game.play(guessing.appeal(game.state, _side(game, request.player)))
    if heard.parts[1:] and (appealed := game.state.appealed[len(before) :]):
        game.claims.take_name(Naming(appealed), heard)


@ACTIONS.add("length", Cost.MOMENT, who=_ANYONE)
def length(game: ScrambleGame, request: Request) -> None:
    game.say("length.reply", size=size_of(game.round))


@ACTIONS.add("letter-at", Cost.MOMENT, Slot.POSITION, who=_ANYONE)
def letter_at(game: ScrambleGame, request: Request) -> None:
    """The place counts from 1, or back from -1."""
    place, scramble = int(request.values[0][:_LONGEST_PLACE]), game.round.scramble
    noun = noun_of(game.round)
    if not 0 < abs(place) <= len(scramble):
        game.say("letter-at.too-far", count=len(scramble), noun=noun)
        return
    if place == 1 and game.round.hinted:  # they may mean the hint
        game.say("round.hint-again", letter=Tiles(game.round.start))
    place = place if place > 0 else len(scramble) + 1 + place
    game.say("letter-at.reply", noun=noun, place=place, letter=Tiles(scramble[place - 1], True))


@ACTIONS.add("has-letter", Cost.MOMENT, Slot.LETTER, who=_ANYONE)
def has_letter(game: ScrambleGame, request: Request) -> None:
    """Answers for each tile that was asked about, those that are there first."""
    asked, scramble = "".join(request.values).upper(), game.round.scramble
    if scramble.isdigit():
        asked = asked.replace("O", "0")
    if asked.isdigit() != scramble.isdigit():
        game.say("has-letter.all-of-a-kind", noun=noun_of(game.round))
        return
    for tile in sorted(dict.fromkeys(asked), key=lambda tile: tile not in scramble):
        count = scramble.count(tile)
        id = {0: "none", 1: "one"}.get(count, "several")
        game.say(f"has-letter.{id}", count=count, letter=Tiles(tile, phonetic=True))


@ACTIONS.add("whose-turn", Cost.MOMENT, when=lambda game: game.playing, who=_ANYONE, menu="ask")
def whose_turn(game: ScrambleGame, request: Request) -> None:
    still_in = game.view().movers
    game.commentary.explain_chooser()
    if mover := game.state.chooser or (still_in[0] if len(still_in) == 1 else None):
        game.say("whose-turn.one", player=mover)
    elif len(still_in) == len(game.state.players):
        game.say("whose-turn.anyone")
    else:
        game.say("whose-turn.some" if still_in else "whose-turn.nobody", players=still_in)
