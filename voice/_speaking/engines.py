"""The program that a worker process runs: it loads one engine and speaks segments into bytes.

Requests are lines of JSON. Each reply is pickled: a sound file's bytes, or a failure as text.
The first reply, to no request, tells whether the engine loaded. With the system's voice it leaves
numpy out, to start quickly and stay small.
"""

import ctypes
import io
import json
import os
import pickle
import queue
import signal
import sys
import tempfile
import threading
import wave
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from voice._storage.standard_input import take_standard_input

_Speak = Callable[[str, int, bool], bytes]

_WORDS_A_MINUTE, _WORDS_A_MINUTE_FOR_LETTERS = 165, 130
_PR_SET_PDEATHSIG = 1
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _MOST_KEPT = -1, -3, 8 << 20
_PHRASE = "phrase"
_LANGUAGE_BITS, _ENGLISH = 0x3FF, 9  # the other bits of a Windows locale give the country
# The clearest voices of eSpeak and macOS. Both also list novelty and unusable ones.
_FAVOURITES = (
    *("gmw/en-us", "gmw/en", "gmw/en-gb-x-rp", "gmw/en-gb-scotland"),
    *("samantha", "alex", "daniel", "karen", "moira"),
)


def _load_piper(model: str) -> _Speak:
    import onnxruntime
    from piper import PiperConfig, PiperVoice, SynthesisConfig

    onnxruntime.set_seed(1)  # the voice varies at random, and a fault should be repeatable
    # By default its threads spin on every core, and starve the recogniser.
    options = onnxruntime.SessionOptions()
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_cpu_mem_arena = False  # or the longest segment's memory is kept for good
    options.enable_mem_pattern = False
    piper = PiperVoice(
        session=onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"]),
        config=PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes())),
    )
    steady = SynthesisConfig(noise_scale=0.3, noise_w_scale=0.1)  # less lively, but clearer
    _give_back_large_blocks()

    def speak(text: str, _voice: int, is_letters: bool) -> bytes:
        file = io.BytesIO()
        with wave.open(file, "wb") as sound:
            piper.synthesize_wav(text, sound, steady if is_letters else None)
        return file.getvalue()

    return speak


def _give_back_large_blocks() -> None:
    """Left to itself, glibc keeps Piper's freed buffers, which adds 60 MB to the peak."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, _MOST_KEPT)
        mallopt(_M_TRIM_THRESHOLD, _MOST_KEPT)


def _load_system() -> _Speak:
    import pyttsx3

    lasting = pyttsx3.Engine()
    is_windows = lasting.driver_name == "sapi5"
    voices = _english_on_windows() if is_windows else _english(lasting.getProperty("voices"))

    def speak(text: str, voice: int, is_letters: bool) -> bytes:
        # After its first phrase, an engine falls silent on Windows and cuts phrases off on macOS.
        engine = lasting if lasting.driver_name == "espeak" else pyttsx3.Engine()
        if voices:
            engine.setProperty("voice", voices[voice % len(voices)])
        engine.setProperty("rate", _WORDS_A_MINUTE_FOR_LETTERS if is_letters else _WORDS_A_MINUTE)
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "segment.wav")
            _save(engine, text, file)
            return file.read_bytes()

    return speak


def _english(voices: list[Any]) -> list[str]:
    by_name = {str(name).lower(): voice.id for voice in voices for name in (voice.id, voice.name)}
    return [by_name[name] for name in _FAVOURITES if name in by_name] or [
        voice.id for voice in voices if any(str(tag).startswith("en") for tag in voice.languages)
    ]


def _english_on_windows() -> list[str]:
    """Asks Windows itself, because pyttsx3 lists no voice at all if it cannot describe one."""
    import comtypes.client

    found = []
    for voice in comtypes.client.CreateObject("SAPI.SpVoice").GetVoices():
        with suppress(comtypes.COMError, ValueError):  # a voice need not give its language
            languages = voice.GetAttribute("Language").split(";")  # such as 409;9
            if any(int(code, 16) & _LANGUAGE_BITS == _ENGLISH for code in languages):
                found.append(voice.Id)
    return found


def _save(engine: Any, text: str, file: Path) -> None:
    """Raises unless the whole phrase was written, since what it returns is cached for good."""
    endings: queue.SimpleQueue[bool] = queue.SimpleQueue()

    def failed(name: str | None, **_: object) -> None:
        if name == _PHRASE:  # a voice or a rate that was refused spoils nothing
            endings.put(False)

    tokens = [
        engine.connect("finished-utterance", lambda completed, **_: endings.put(completed)),
        engine.connect("error", failed),
    ]
    engine.save_to_file(text, str(file), _PHRASE)
    engine.runAndWait()
    if engine.driver_name == "espeak" or not endings.empty():
        is_whole = endings.get()  # eSpeak's first run returns before it has written
    else:
        is_whole = engine.driver_name == "sapi5"  # it writes before it returns, and need not report
    for token in tokens:
        engine.disconnect(token)
    if not is_whole:
        raise RuntimeError("it stopped part-way through a phrase")


def _read_requests(pipe: int, requests: queue.SimpleQueue[bytes]) -> None:
    """Queues requests, and exits when the pipe closes, as it does however the game dies."""
    for request in os.fdopen(pipe, "rb"):
        requests.put(request)
    os._exit(0)


def _serve(piper_model: str) -> None:
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # the engines print

    def reply(message: bytes | str) -> None:
        pickle.dump(message, replies)
        replies.flush()

    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(
        target=_read_requests, args=(take_standard_input(), requests), daemon=True
    ).start()
    try:
        speak = _load_piper(piper_model) if piper_model else _load_system()
        reply(b"")
        while True:
            reply(speak(*json.loads(requests.get())))
    except Exception as error:
        reply(str(error) or type(error).__name__)
    os._exit(1)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the game's to handle
    if sys.platform == "linux":
        # Reaches even a worker that is too stuck to notice the closed pipe.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    _serve(sys.argv[1])
