"""`python -m voice doctor`: tries the speaker, the microphone and the models, aloud."""

import argparse
import statistics
import time
from contextlib import closing

from voice._cli.devices import find_model, open_speaker
from voice._cli.play import add_device_arguments
from voice._frontends.terminal.plain import write
from voice._hearing.listener import Listener
from voice._hearing.vosk_recogniser import ModelError, load_model
from voice._language.text import printable
from voice._messages.listening import Attempt, Expectation, Kind, Match
from voice._messages.speech import Delivery, Earcon, Line
from voice._session.words import LEXICON
from voice._sound.blocks import MicBlock
from voice._sound.card import SoundCard
from voice._sound.supervisor import list_devices
from voice._speaking.speaker import Speaker

_WORD = "window"  # much the same in every accent
_LISTENING_SECONDS = 10.0
_SILENT_DB, _FAINT_DB, _CLIPPING_DB, _NOISY_DB = -80, -42, -6, -30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_device_arguments(parser)


def run(args: argparse.Namespace) -> int:
    """Returns 1 if anything needs fixing."""
    for device in list_devices():
        default = " (default)" if device.is_default else ""
        write(printable(f"{device.side.value.capitalize()}: {device.name}{default}"))
    problems: list[str] = []
    with (
        closing(open_speaker(problems)) as speaker,
        closing(SoundCard(args.mic, args.speaker, time.monotonic)) as card,
    ):
        listener = _listener(args, problems)
        _say(
            card,
            speaker,
            "This is a test of the speaker. If you can't hear me, turn up the volume, or choose"
            " another speaker. Please stay quiet while I listen for my own echo.",
            Earcon.HINT,
        )
        findings = [_echo(card)] if card.has_mic and card.has_speaker else []
        if card.has_mic:
            _say(card, speaker, f"Now say: {_WORD}.")
            levels, heard = _listen(card, listener)
            findings.append(
                f"The room is at {statistics.median(levels):.0f} decibels,"
                f" and the loudest sound was {max(levels):.0f}."
            )
            findings += [f"I heard {_WORD}."] if heard else []
            problems += _microphone_problems(levels, missed=listener is not None and not heard)
        problems += [change.message for change in card.changes()] + speaker.problems()
        for text in (*findings, *(problems or ["Everything works."])):
            _say(card, speaker, text)
    return int(bool(problems))


def _listener(args: argparse.Namespace, problems: list[str]) -> Listener | None:
    try:
        folder = find_model(args.model, problems)
        return Listener(load_model(folder, LEXICON), LEXICON) if folder else None
    except ModelError as error:
        problems.append(str(error))
        return None


def _say(card: SoundCard, speaker: Speaker, text: str, earcon: Earcon | None = None) -> None:
    write(text)
    rendering = speaker.begin(Line(text, (text,), earcon), Delivery())
    while not rendering.done or card.playing:
        for samples in rendering.take():
            card.play(samples)
        card.read(0.02)


def _listen(card: SoundCard, listener: Listener | None) -> tuple[list[float], bool]:
    """Returns the level of each block, and whether the word was heard."""
    blocks: list[MicBlock] = []
    heard, deadline = False, time.monotonic() + _LISTENING_SECONDS
    while not heard and time.monotonic() < deadline:
        for block in card.read(0.05):
            blocks.append(block)
            if listener:
                listener.expect(Expectation(Kind.WORD, (_WORD,), uses_all_letters=True))
                utterances = listener.feed(block.samples, block.at, block.overlapped)
                heard |= any(Attempt(_WORD, Match.YES) in each.parts for each in utterances)
    return [block.level for block in blocks if not block.overlapped] or [_SILENT_DB - 1], heard


def _echo(card: SoundCard) -> str:
    echo = card.echo
    if echo.heard is False:
        return "I hear no echo, so you can talk over me."
    if echo.cancelled:
        return "I hear my own echo and can cancel it, so you can talk over me."
    return "I can't rule out my own echo, so let me finish before you speak. Headphones cure that."


def _microphone_problems(levels: list[float], missed: bool) -> list[str]:
    if max(levels) < _SILENT_DB:
        return [
            "The microphone gives only silence. Unmute it, allow it in the system's privacy"
            " settings, or choose another with --mic."
        ]
    checks = {
        "The microphone is very faint. Turn it up, or move closer.": max(levels) < _FAINT_DB,
        "The microphone is overloaded. Turn it down.": max(levels) > _CLIPPING_DB,
        "The room is loud. Move the microphone nearer to the players.": missed
        and statistics.median(levels) > _NOISY_DB,
        f"I didn't hear {_WORD}. Come closer, or choose another microphone with --mic.": missed,
    }
    return [problem for problem, found in checks.items() if found]
