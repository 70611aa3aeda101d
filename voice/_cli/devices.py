"""Opens whatever there is of microphone, speaker and models, and notes what is missing."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from voice._cli.arguments import UsageError
from voice._language.text import printable
from voice._session.audio import Audio
from voice._session.options import Options
from voice._session.scenes.recorder import Recorder
from voice._session.session import Session
from voice._sound.card import SoundCard
from voice._speaking.speaker import Speaker
from voice._storage import places
from voice._storage.models import ModelNotFound, find_piper, find_vosk

if TYPE_CHECKING:
    from voice._hearing.recogniser import Recogniser

NO_MODEL = (
    "I can't listen, because the speech model is missing. To fetch it, run: python -m voice setup"
)


def open_audio(args: argparse.Namespace, options: Options, session: Session) -> Audio:
    notices = session.notices
    speaker = None if args.no_voice else open_speaker(notices)
    model = find_model(args.model, notices)
    card = SoundCard(args.mic, args.speaker, session.clock)
    if args.push_to_talk:
        notices.append("To speak, press Enter first.")
    recorder = Recorder(args.record, notices) if args.record else None
    if recorder:
        recorder.begin_scene(options, places.home())
    return Audio(session, card, speaker, model, args.push_to_talk, recorder)


def find_model(chosen: Path | None, notices: list[str]) -> Path | None:
    return _found(lambda: find_vosk(chosen), notices, NO_MODEL)


def open_model(chosen: Path | None) -> "Recogniser":
    """Returns the loaded model, or raises UsageError, for a tool that cannot do without it."""
    # This import is slow, and play does it later.
    from voice._hearing.vosk_recogniser import ModelError, load_model
    from voice._session.words import LEXICON

    try:
        if (folder := find_vosk(chosen)) is None:
            raise UsageError(NO_MODEL)
        return load_model(folder, LEXICON)
    except (OSError, ModelNotFound, ModelError) as error:
        raise UsageError(printable(str(error))) from error


def open_speaker(notices: list[str]) -> Speaker:
    return Speaker(_found(find_piper, notices), places.cache() / "speech")


def _found(find: Callable[[], Path | None], notices: list[str], if_none: str = "") -> Path | None:
    try:
        folder = find()
    except ModelNotFound as error:
        notices.append(str(error))
        return None
    if folder is None and if_none:
        notices.append(if_none)
    return folder
