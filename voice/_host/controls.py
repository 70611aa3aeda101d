"""The actions that work in any game: repeating, pausing, help and quitting."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from voice._host.actions import Action, Actions, Who, the_host
from voice._host.dialogue import Cue, Question, Role
from voice._host.settings import TIMER, TIMERS
from voice._messages import lines
from voice._messages.listening import Command, Cost, Request, Slot

if TYPE_CHECKING:
    from voice._host.host import Host

ACTIONS = Actions(the_host)
BEFORE_A_GAMES_OWN = Actions(the_host)
WHILE_PAUSED = Actions(the_host)
TYPED_WHILE_PAUSED = Actions(the_host)  # as well, since typing is never talk


def _question(host: Host) -> Question | None:
    """Returns the open question, unless play goes on under it."""
    question = host.dialogue.question
    return question if question and question.expects is not None else None


def _follow_up(host: Host) -> Question | None:
    return next((each for each in host.dialogue.open if each.role is Role.FOLLOW_UP), None)


@BEFORE_A_GAMES_OWN.add(
    "repeat", Cost.MOMENT, common=True, when=_question, who=Who.ANYONE, in_passing=True
)
def ask_again(host: Host, request: Request) -> None:
    host.dialogue.follow(Cue.MOVED_ON)
    if question := _question(host):
        host.dialogue.put(question)


@BEFORE_A_GAMES_OWN.add("cancel", Cost.MOMENT, when=_follow_up, topic="play", in_passing=True)
def cancel(host: Host, request: Request) -> None:
    if question := _follow_up(host):
        host.dialogue.close(question)
        question.default()


@ACTIONS.add("help", Cost.MOMENT, common=True, topic="play", holds=True)
def give_help(host: Host, request: Request) -> None:
    if game := host.playing:
        listed = [each for each in host.router.actions() if each.topic == "play"]
        unneeded = ("help", "settings", "stop", "resume", "cancel")
        examples = _examples(each for each in listed if each.name not in unneeded)
        host.say("help.in-play", how=host.text(game.how_to_play()), examples=examples)
    else:
        host.say("help.after" if host.game and host.game.over else "help.set-up")


@ACTIONS.add("rules", Cost.MOMENT, topic="games", menu="games", holds=True)
def give_rules(host: Host, request: Request) -> None:
    if host.game:
        host.say(f"{host.game.name}.rules")
    else:
        host.lobby.explain_games()


@ACTIONS.add("settings", Cost.MOMENT, topic="play", holds=True)
def list_settings(host: Host, request: Request) -> None:
    own = host.game.actions if host.game else ()
    listed = [each for each in host.router.actions() if each.topic in ("settings", "players")]
    host.say("settings.reply", examples=_examples(each for each in listed if each not in own))
    if examples := _examples(each for each in listed if each in own):
        host.say("settings.of-the-game", examples=examples)


def _examples(actions: Iterable[Action]) -> list[str]:
    ids = dict.fromkeys(f"{action.name}.example" for action in actions)
    return [lines.message(id).ways[0] for id in ids if lines.exists(id)]


@ACTIONS.add("repeat", Cost.MOMENT, common=True, topic="play", who=Who.ANYONE)
def repeat(host: Host, request: Request) -> None:
    """Repeats a game's last line. The lobby asks again by itself."""
    if host.playing and host.speech.last_line:
        host.speech.add(host.speech.last_line, long=True)


@ACTIONS.add("by-ear", Cost.MOMENT, who=Who.ANYONE, topic="games")
@ACTIONS.add("are-you-there", Cost.MOMENT, who=Who.ANYONE)
def say_so(host: Host, request: Request) -> None:
    host.say(f"{request.command}.reply")


@ACTIONS.add("stop", common=True, topic="play", in_passing=True)
def stop(host: Host, request: Request) -> None:
    if host.heard.overlapped or not host.speech.idle:
        host.speech.skip()
    else:
        host.pause()


@ACTIONS.add("pause", common=True, topic="play", menu="leader", holds=True)
def pause(host: Host, request: Request) -> None:
    host.pause()


@WHILE_PAUSED.add("resume", who=Who.ANYONE, menu="answers")
def resume(host: Host, request: Request) -> None:
    if not (host.table.all_away and host.heard.parts[1:]):  # "carry on without Ann" left nobody
        host.resume()


# In play, "let's go" and the other ways back from a pause are only talk.
@ACTIONS.add(Command("resume", tables=("resume-unpaused",)), who=Who.ANYONE, topic="play")
def resume_unpaused(host: Host, request: Request) -> None:
    host.say("resume.not-paused")


@TYPED_WHILE_PAUSED.add("quit", confirm=the_host)
@ACTIONS.add("quit", topic="play", menu="games", confirm=the_host)
def quit_game(host: Host, request: Request) -> None:
    close(host)


def close(host: Host) -> None:
    score = next((each for each in host.router.declared() if each.name == "score"), None)
    if score and host.playing and any(host.playing.view().standings.values()):
        score.handler(host, Request(score.name))
    if host.playing:
        host.say("quit.saved" if host.is_saved() else "quit.not-saved")
    host.say("quit.reply")
    host.closed = True


def _unfit_timer(host: Host, request: Request) -> bool:
    seconds = int(request.values[0][:4])
    if seconds == host.settings[TIMER] > 0:
        return host.refuse("set-timer.already", seconds=seconds)
    least, most = int(TIMERS[0]), int(TIMERS[-1])
    return not least <= seconds <= most and host.refuse(
        "set-timer.out-of-range", least=least, most=most
    )


@ACTIONS.add(
    "set-timer", Cost.SETTING, Slot.SECONDS, refuses=_unfit_timer, topic="settings", sets=TIMER.name
)
def set_timer(host: Host, request: Request) -> None:
    host.settings.change(TIMER, float(request.values[0][:4]))
    host.say("setting.timer", value=host.settings[TIMER])
    if host.playing:
        host.playing.setting_changed(TIMER)


@ACTIONS.add("car-mode-off", topic="settings")
@ACTIONS.add("car-mode", topic="settings")
def set_car(host: Host, request: Request) -> None:
    host.settings.set_car(request.command == "car-mode")
    host.say(f"{request.command}.reply")
    if host.settings.car:
        host.say("lobby.car")
    if host.playing:
        host.playing.setting_changed(TIMER)
