"""Says what a word means, in any game, without giving away an answer or a hand."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from voice._host.actions import Actions, Who, the_host
from voice._language import en
from voice._language.text import tiles, words
from voice._messages.lines import Tiles
from voice._messages.listening import Cost, Request, Slot

if TYPE_CHECKING:
    from voice._host.host import Host

LookUp = Callable[[str], tuple[str, str] | None]  # gives a word's stem and its meaning
_Reply = tuple[str, dict[str, str]]
ACTIONS = Actions(the_host, when=lambda host: host.game and host.game.begun)
_LONGEST_ENDING = 3  # as in -ing
_SHORTEST_STEM = 3


@dataclass(frozen=True)
class Topic:
    """What "that" stands for in a game, and what must not be given away."""

    words: tuple[str, ...] = ()  # the last that were played, hinted or revealed
    clue: str = ""  # said if they have no definition
    is_name: bool = False  # so the common word with the same spelling would mislead
    secret: str = ""  # the tiles of an answer that is still to be found
    fact: str = ""

    @property
    def safe_fact(self) -> str:
        return "" if _spells(self.fact, self.secret) else self.fact


@ACTIONS.add("define-word", Cost.MOMENT, Slot.TEXT, who=Who.ANYONE, holds=True)
@ACTIONS.add("define-last", Cost.MOMENT, who=Who.ANYONE, holds=True, menu="ask")
@ACTIONS.add("define", Cost.MOMENT, who=Who.ANYONE, holds=True)
def define(host: Host, request: Request) -> None:
    """A word that someone asks about on a phone may be one that their hand makes."""
    assert host.game
    phone = host.heard.phone
    say = partial(host.whisper, phone) if phone and request.values else host.say
    for id, values in _replies(words(" ".join(request.values)), host.game.topic(), host.look_up):
        say(id, **values)


@ACTIONS.add("last-answer", Cost.MOMENT, who=Who.ANYONE, holds=True, topic="games")
def spell_last(host: Host, request: Request) -> None:
    assert host.game
    topic = host.game.topic()
    if not topic.words:
        host.say("tell-more.too-soon")
    for word in topic.words:
        id = "define.not-yet" if _spells(word, topic.secret) else "last-answer.reply"
        host.say(id, word=word, spelling=Tiles(tiles(word)))


@ACTIONS.add("tell-more", Cost.MOMENT, who=Who.ANYONE, holds=True, menu="ask", topic="games")
def tell_more(host: Host, request: Request) -> None:
    assert host.game
    topic = host.game.topic()
    if topic.safe_fact:
        host.say("tell-more.reply", fact=topic.fact)
    elif topic.words:
        define(host, request)
    else:
        host.say("tell-more.too-soon")


def _replies(asked: list[str], topic: Topic, look_up: LookUp) -> Iterator[_Reply]:
    while len(asked) > 1 and asked[0] in en.listing("define.lead-ins"):
        asked = asked[1:]
    recent = [word for word in topic.words if not asked or tiles(word) == tiles("".join(asked))]
    for word in recent:
        found = look_up(word if topic.is_name else word.lower())
        if found and not _spells(" ".join(found), topic.secret):
            yield _meaning(word, *found)
        elif topic.clue and not _spells(topic.clue, topic.secret):
            yield "define.its-clue", {"word": word, "clue": topic.clue}
        else:
            yield "define.not-yet" if found else "define.unknown", {"word": word}
    if asked and not recent:
        word = " ".join(asked)
        found = look_up(word) or look_up(word.title())
        if _is_most_of(word, topic.secret) or _spells(
            " ".join((word, *(found or ()))), topic.secret
        ):
            yield "define.not-yet", {}
        else:
            yield _meaning(word, *found) if found else ("define.not-found", {})
    elif not recent:
        yield "define.which", {}


def _meaning(word: str, stem: str, meaning: str) -> _Reply:
    id = "define.means" if tiles(stem) == tiles(word) else "define.form-means"
    return id, {"word": word, "stem": stem, "meaning": meaning}


@lru_cache(maxsize=1)  # each view of a round asks the same
def _spells(text: str, secret: str) -> bool:
    """Whether the secret's tiles begin at some word of the text, in any order.

    Any order counts, or else a refusal would tell a right guess from a wrong one for free.
    """
    said = words(text)
    starts = (tiles("".join(said[place:]))[: len(secret)] for place in range(len(said)))
    return bool(secret) and sorted(secret) in map(sorted, starts)


def _is_most_of(word: str, secret: str) -> bool:
    """Whether the word could be the stem of the answer."""
    letters = tiles(word)
    long_enough = len(letters) >= max(_SHORTEST_STEM, len(secret) - _LONGEST_ENDING)
    return long_enough and Counter(letters) <= Counter(secret)
