"""A real OVOS core in this process, on a bus that is no socket. Run by scripts/test-skill."""

import os
import random
import socket
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from queue import Empty, SimpleQueue
from uuid import uuid4

import pytest

SKILL = "mystify-voice.games"
PIPELINE = [
    "ovos-stop-pipeline-plugin-high",
    "ovos-converse-pipeline-plugin",
    "ovos-padacioso-pipeline-plugin-high",
    "ovos-padacioso-pipeline-plugin-medium",  # stable OVOS marks a capital letter down to this
]


class Device:
    """A satellite: it keeps its own session, and sends it with each utterance."""

    def __init__(self, bus, session_id):
        from ovos_bus_client.session import Session

        self._bus = bus
        self._id = session_id
        self._session = Session(session_id, lang="en-US", pipeline=PIPELINE).serialize()
        self._spoken = SimpleQueue()
        self.unhandled = []
        self.last = None
        bus.on("speak", self._own(lambda message: self._spoken.put((time.monotonic(), message))))
        bus.on("ovos.utterance.handled", self._own(self._keep_session))
        bus.on("complete_intent_failure", self._own(self.unhandled.append))

    def emit(self, topic, **data):
        from ovos_bus_client.message import Message

        self._bus.emit(Message(topic, data, {"session": self._session}))

    def say(self, text):
        self.emit("recognizer_loop:utterance", utterances=[text], lang="en-US")

    def reply(self, timeout=20):
        try:
            self.replied_at, self.last = self._spoken.get(timeout=timeout)
        except Empty:
            return None
        return self.last.data["utterance"]

    def ask(self, text):
        self.say(text)
        reply = self.reply()
        assert reply, f"no reply to {text!r}"
        return reply

    def _own(self, handle):
        def if_own(message):
            if message.context.get("session", {}).get("session_id") == self._id:
                handle(message)

        return if_own

    def _keep_session(self, message):
        self._session = message.context["session"]


@pytest.fixture(scope="session")
def home():
    """OVOS reads these variables as it is imported, so its imports here all come later."""
    with tempfile.TemporaryDirectory() as scratch, pytest.MonkeyPatch.context() as patch:
        for name in ("CONFIG", "DATA", "CACHE", "STATE"):
            patch.setenv(f"XDG_{name}_HOME", f"{scratch}/{name}")
        patch.setenv("MYSTIFY_HOME", f"{scratch}/home")
        yield Path(os.environ["MYSTIFY_HOME"])


@pytest.fixture(scope="session")
def core(home):
    tried = []

    def refuse(*address, **_):
        tried.append(address)
        raise OSError("The skill's tests use no network.")

    with ExitStack() as closing:
        patch = closing.enter_context(pytest.MonkeyPatch.context())
        patch.setattr(socket.socket, "connect", refuse)
        patch.setattr(socket, "getaddrinfo", refuse)
        patch.setattr("secrets.randbits", random.Random(1).getrandbits)  # the same deals every run
        from ovoscope import get_minicroft

        core = get_minicroft([SKILL], default_pipeline=PIPELINE)
        closing.callback(core.stop)
        yield core
    assert not tried


@pytest.fixture(scope="session")
def new_device(core):
    return lambda session_id=None: Device(core.bus, session_id or uuid4().hex)


@pytest.fixture
def device(new_device):
    device = new_device()
    yield device
    device.say("stop")
