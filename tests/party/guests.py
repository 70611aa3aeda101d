"""Starts the real program with a screen, and stands in for a browser at the level of its socket."""

import json
import os
import time
from contextlib import ExitStack, contextmanager, suppress
from urllib.parse import urlsplit

from websockets.sync.client import connect

from tests.live import live_game

ON_LOOPBACK = ("--party", "--address", "127.0.0.1")
PATIENCE = 30


@contextmanager
def party(*options, game="mystify", serve=ON_LOOPBACK, card=None, browser="true"):
    """`true` is a browser that opens nothing."""
    env = {**(card.env if card else os.environ), "BROWSER": browser}
    options = (*serve, *(() if card else ("--text",)), *options)
    with live_game(*options, module=f"voice.{game}", env=env, card=card) as live:
        listening = live.wait_for("screen")
        live.url, live.join = listening["url"], listening["join"]
        with ExitStack() as live.closing:
            yield live
        assert "Traceback" not in live.errors


def open_socket(url, **options):
    defaults = {"origin": f"http://{urlsplit(url).netloc}", "proxy": None, "close_timeout": 0.1}
    return connect(f"ws{url[4:]}socket", **{**defaults, "max_queue": None, **options})


class Socket:
    def __init__(self, live, url):
        self.line = live.closing.enter_context(open_socket(url))
        self.received = []
        self.until(lambda: True)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (self.received and condition()):
            self._receive(deadline - time.monotonic())
        return self

    def drain(self):
        with suppress(TimeoutError):
            while True:
                self._receive(0)
        return self

    def send(self, kind, **fields):
        """Returns what the game then tells this phone alone."""
        before = self.own["notices"]
        self.line.send(json.dumps({"type": kind, **fields}))
        return self.until(lambda: self.own["notices"] > before).own["notice"]

    def catch_up(self):
        self.send("return", token="")
        return self

    def say(self, text):
        return self.catch_up().send("say", text=text, moment=self.room["moment"])

    def press(self, button):
        self.until(lambda: button in self.own["buttons"])
        return self.send("press", button=button, question=self.room["question"])

    def buzz(self):
        return self.catch_up().send("buzz", moment=self.room["moment"])

    def _receive(self, timeout):
        self.received.append(self.line.recv(timeout))
        state = json.loads(self.received[-1])
        self.room, self.own = state["room"], state["own"]


def phone(live, name):
    guest = Socket(live, live.join)
    assert guest.send("join", name=name) == ""
    return guest
