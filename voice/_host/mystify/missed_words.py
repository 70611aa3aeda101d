"""Tells pupils the words that they have missed and not yet learned."""

from __future__ import annotations

from typing import TYPE_CHECKING

from voice._host.actions import Actions, Who, the_host
from voice._host.mystify.practice import Practice
from voice._language.text import tiles
from voice._messages.lines import Tiles
from voice._messages.listening import Cost, Request, Slot

if TYPE_CHECKING:
    from voice._host.host import Host

ACTIONS = Actions(the_host, when=lambda host: isinstance(host.game, Practice) and host.game.begun)
_MOST_SPELLED = 10


@ACTIONS.add("missed-words", Cost.MOMENT, Slot.PLAYER, who=Who.ANYONE, topic="games", holds=True)
def tell_missed_words(host: Host, request: Request) -> None:
    """With no name it tells every pupil's. It leaves out the words that are still to be asked."""
    game, named = host.game, next(iter(request.values), request.player)
    assert isinstance(game, Practice)
    to_come = game.series.cards[len(game.series.solved) :]
    secrets = {tiles(card.entry.answer) for card in to_come}
    missed = {
        side: [word for word in host.records.words_to_learn(side) if tiles(word) not in secrets]
        for side in ([host.table.side_of(named)] if named else host.table.sides)
    }
    for side in filter(missed.get, missed):
        host.say("missed-words.reply", player=side)
        for word in missed[side][:_MOST_SPELLED]:
            host.say("missed-words.word", answer=word, spelling=Tiles(tiles(word)))
    if not any(missed.values()):
        host.say("missed-words.none")
