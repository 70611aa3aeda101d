"""The phrases of the commands that are expected, made from their templates and the corpus."""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import cycle
from string import ascii_lowercase

from voice._hearing.grammar.pairs import between_slots, covering
from voice._hearing.grammar.vocabulary import Weighted, each, joined
from voice._language.en import talk
from voice._language.en.numbers import NUMBER_WORDS, POSITIONS
from voice._language.en.spelling import LETTER_NAMES
from voice._language.text import Words
from voice._messages.listening import GUESSING, Command, Expectation
from voice._understanding import tuning
from voice._understanding.lexicon import Lexicon
from voice._understanding.meanings import commands_by_label
from voice._understanding.requests import TALK
from voice._understanding.slots import PLAYER, WORD
from voice._understanding.templates import is_slot
from voice._understanding.tuning import WEIGHTS

_FILLINGS = {"{position}": list(POSITIONS), "{letter}": list(ascii_lowercase)}


class RequestPhrases:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._command_phrases = cache(self._phrases_of)
        self._naming = cache(self._naming_of)

    def of(self, expectation: Expectation) -> Weighted:
        yield from each(joined(talk.COURTESIES), 1)
        slots: set[str] = set()
        for command in (*expectation.commands, TALK):
            phrases, its_slots = self._command_phrases(command)
            yield from phrases
            slots |= its_slots
        if expectation.kind in GUESSING:
            yield from each(self._round_a_guess, 1)
        if "{letter}" in slots:
            yield from each(LETTER_NAMES, tuning.LETTER)
            yield from each("" if expectation.scramble else expectation.letters, tuning.DIGIT)
        if "{number}" in slots:
            yield from each(NUMBER_WORDS, tuning.LETTER)
        if "{name}" in slots:
            yield from each(sorted(self._lexicon.common_names()), 1)

    def about_players(self, expectation: Expectation) -> Iterator[str]:
        """Puts the players' names in the corpus's sentences, so that "Tom is" beats "time is"."""
        players, labels = (
            expectation.players,
            commands_by_label(expectation.commands, self._lexicon),
        )
        sentences = [said for label in (*labels, TALK.name) for said in self._naming(label)]
        wanted = min(tuning.ABOUT_A_PLAYER * len(players), tuning.ABOUT_ALL_PLAYERS, len(sentences))
        for count, player in zip(range(wanted), cycle(players)):
            yield sentences[count * len(sentences) // wanted].replace(PLAYER, player)

    def _naming_of(self, label: str) -> list[str]:
        """Returns the words round each mention of a player."""
        mentions = _near(PLAYER, self._lexicon.corpus.training.get(label, ()), 1)
        return [" ".join(said) for said in mentions if sum(map(is_slot, said)) == 1]

    def _phrases_of(self, command: Command) -> tuple[list[tuple[str, int]], set[str]]:
        """Returns enough of a command's sentences to hold each pair of words, and its slots."""
        templates = self._lexicon.templates
        sentences = templates.sentences(command, typed=False)
        weight = WEIGHTS[command.likelihood].grammar
        phrases = [(" ".join(said), weight) for said in templates.commonest(command)]
        phrases = [(text, weight) for text, weight in phrases if "{" not in text]
        filled = (said for one in sentences for said in _filled(one))
        phrases += each(covering(filled), max(1, weight // tuning.RARER_PHRASING))
        return phrases, {word for said in sentences for word in said if is_slot(word)}

    @cached_property
    def _round_a_guess(self) -> list[str]:
        """Returns what the corpus has before and after a guess, such as "we think it's"."""
        return covering(between_slots(_near(WORD, self._lexicon.corpus.training["guess"], 3)))


def _near(slot: str, sentences: Iterable[Words], reach: int) -> Iterator[Words]:
    for said in sentences:
        places = (place for place, word in enumerate(said) if word.startswith(slot))
        yield from (said[max(place - reach, 0) : place + reach + 1] for place in places)


def _filled(said: Words) -> Iterator[Words]:
    """Fills a slot with each position or letter. A sentence is cut at any other kind of slot."""
    place = next((place for place, word in enumerate(said) if is_slot(word)), None)
    if place is None:
        yield from [said] if said else []
    elif said[place] in _FILLINGS and not any(map(is_slot, said[place + 1 :])):
        for value in _FILLINGS[said[place]]:
            yield (*said[:place], *value.split(), *said[place + 1 :])
    else:
        yield from _filled(said[:place])
        yield from _filled(said[place + 1 :])
