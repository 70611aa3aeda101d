"""Finds the names, numbers, letters and words in a sentence, and fills a request's slots."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby, pairwise

from voice._language.en import naming, talk
from voice._language.en.family import FAMILY
from voice._language.en.numbers import read_minutes
from voice._language.en.sentences import DAY, is_beaten, is_denied, is_left, plain, stem
from voice._language.text import Words
from voice._messages.listening import Slot
from voice._understanding.lexicon import Lexicon

PLAYER, NAME, WORD, SUBJECT = "{player}", "{name}", "{word}", "{subject}"
_LONGEST_VALUE = 4
_EVERYDAY = 20  # SCOWL's size, up to which a word such as "mark" is no name unless it stands as one

# Each reads some words as one slot's value, if they are one.
Readers = Mapping[Slot, Callable[[Words], str | None]]


@dataclass(frozen=True)
class Token:
    word: str  # as it was said, or the placeholder for a name
    value: str = ""  # the name


Tokens = tuple[Token, ...]


def words_of(tokens: Tokens) -> Words:
    return tuple(token.word for token in tokens)


def as_said(tokens: Tokens) -> Words:
    return tuple(token.value.lower() or token.word for token in tokens)


def named(tokens: Tokens, placeholder: str, or_denied: bool = True) -> list[str]:
    """Returns the names that were meant: not Kate, in `I'm not Kate, I'm David`.

    With no other name, a denied one may be meant, as in `Tom is not playing`.
    """
    said = words_of(tokens)
    places = [place for place, word in enumerate(said) if word == placeholder]
    meant = [place for place in places if not is_denied(said, place)]
    return list(dict.fromkeys(tokens[place].value for place in meant or places * or_denied))


def tells_players_apart(tokens: Tokens) -> bool:
    """`I'm not Kate, I'm David` corrects no name when both are playing, but says who spoke."""
    said = words_of(tokens)
    return NAME not in said and len(named(tokens, PLAYER)) < said.count(PLAYER)


def with_each_listed_name(tokens: Tokens) -> list[Tokens]:
    """Returns the sentence once for each name in a list such as `Ann, Tom and Lucy`."""
    for place, token in enumerate(tokens[1:-1], start=1):
        if token.word == "and" and tokens[place - 1].value and tokens[place + 1].value:
            start = place - 1
            while start and tokens[start - 1].word == tokens[start].word:
                start -= 1
            listed = (*tokens[start:place], tokens[place + 1])
            return [(*tokens[:start], each, *tokens[place + 2 :]) for each in listed]
    return []


def moves_to_teams(tokens: Tokens, teams: Collection[str]) -> list[tuple[str, ...]]:
    """Returns each list of people with its team last. Teams may be said before or after them."""
    said = words_of(tokens)
    meant = (
        token.value
        for place, token in enumerate(tokens)
        if token.value
        and not (is_denied(said, place) or (token.value in teams and is_left(said, place)))
    )
    runs = [[*run] for _, run in groupby(meant, teams.__contains__)]
    if not runs or len(runs) % 2:
        return []
    pairs = zip(runs[::2], runs[1::2], strict=True)
    return [(*two, one[-1]) if one[0] in teams else (*one, two[-1]) for one, two in pairs]


class Slots:
    def __init__(self, readers: Readers, lexicon: Lexicon) -> None:
        self._readers = readers
        self._lexicon = lexicon

    def tokens(self, words: Words) -> Tokens:
        """Puts a placeholder for each name, as the corpus has."""
        tokens: list[Token] = []
        while words:
            length, token = next(self._names_opening(words), (1, Token(words[0])))
            owns = token.value and words[length - 1].endswith("'s") and "'" not in token.value
            tokens += [token, Token("is")] if owns else [token]
            words = words[length:]
        return tuple(tokens)

    def _names_opening(self, words: Words) -> Iterator[tuple[int, Token]]:
        for length in range(min(len(words), _LONGEST_VALUE), 0, -1):
            *first, last = words[:length]
            for said in dict.fromkeys([(*first, last), (*first, last.removesuffix("'s"))]):
                player = self._readers[Slot.PLAYER](said)
                # "An" only sounds like Ann.
                if player and (player.lower() == last or not talk.SMALL_TALK.issuperset(said)):
                    yield length, Token(PLAYER, player)
                elif self._is_new_name(said) and (name := self._new_name(words[:length])):
                    yield length, Token(NAME, name)

    def _new_name(self, said: Words) -> str | None:
        """`Sarah's here` names Sarah."""
        return self._readers[Slot.NAME]((*said[:-1], said[-1].removesuffix("'s")))

    def _is_new_name(self, said: Words) -> bool:
        *titles, word = said
        if len(titles) > 1 or not naming.TITLES.issuperset(titles) or word in talk.SMALL_TALK:
            return False
        lexicon = self._lexicon
        uncommon = lexicon.commonness().get(word, _EVERYDAY + 1) > _EVERYDAY
        listed = word in FAMILY or word in lexicon.common_names()
        return listed or (uncommon and word in lexicon.given_names())

    def values(self, slot: Slot, tokens: Tokens, label: str) -> list[str]:
        """Returns all that the sentence offers for a slot, in order."""
        said = words_of(tokens)
        match slot:
            case Slot.PLAYER if label == "award":
                beaten = {each.value for at, each in enumerate(tokens) if is_beaten(said, at)}
                return [
                    each for each in named(tokens, PLAYER, or_denied=False) if each not in beaten
                ]
            case Slot.PLAYER:
                return named(tokens, PLAYER)
            case Slot.NAME:
                return named(tokens, NAME) or self._standing_as_a_name(said, label)
            case Slot.TEXT:
                return self._text(as_said(tokens), label)
            case Slot.LETTER:
                return self._letters(said, label)
            case Slot.NUMBER if minutes := read_minutes(said):
                return [minutes]
            case Slot.SECONDS:
                return [*filter(None, [self._readers[slot](plain(said))])]
            case Slot.POSITION:
                return (list(self._runs(slot, said)) or list(self._runs(Slot.NUMBER, said)))[-1:]
        return list(self._runs(slot, said))[-1:]  # people correct themselves

    def standing_as(self, placeholder: str, said: Words, label: str) -> list[str]:
        """Returns the words that stand where the label's sentences have the placeholder."""
        pairs, vocabulary = self._lexicon.corpus.usage(label)
        padded = ("", *said, "")

        def evidence(place: int) -> int:
            before, word, after = padded[place : place + 3]
            as_a_slot = ((before, placeholder) in pairs) + ((placeholder, after) in pairs)
            as_itself = ((before, word) in pairs) + ((word, after) in pairs) + (word in vocabulary)
            return as_a_slot - as_itself - (word in talk.SMALL_TALK)

        places = sorted(range(len(said)), key=evidence, reverse=True)
        return [said[place] for place in places if evidence(place) > 0 and "{" not in said[place]]

    def _text(self, said: Words, label: str) -> list[str]:
        """Returns a word that is asked about, a subject, or else a day."""
        vocabulary = self._lexicon.corpus.usage(label)[1]
        if WORD in vocabulary:
            return self.standing_as(WORD, said, label)[:1]
        if SUBJECT not in vocabulary:
            return DAY.findall(" ".join(said))[-1:]
        runs = ([*run] for usual, run in groupby(said, vocabulary.__contains__) if not usual)
        return [
            next((" ".join(run) for run in runs if word in run), word)
            for word in self.standing_as(SUBJECT, said, label)[:1]
        ]

    def _standing_as_a_name(self, said: Words, label: str) -> list[str]:
        """Reads Mark, Rose or Oluwaseun. No other word of the dictionary becomes a name."""
        lexicon = self._lexicon
        found = (
            word
            for word in self.standing_as(NAME, said, label)
            if word in lexicon.given_names()
            or not (stem(word) in lexicon.commonness() or lexicon.classifier.knows(word))
        )
        return [name for word in found if (name := self._new_name((word,)))][:1]

    def _letters(self, said: Words, label: str) -> list[str]:
        """A word such as `a`, `I` or `you` is a letter only where a letter would stand."""
        placed = self.standing_as("{letter}", said, label)
        placed += [word for before, word in pairwise(said) if (before,) in talk.ARTICLES]
        plainly = [word for word in plain(said) if len(word) == 1 and word not in "ai"]
        chosen = (word for word in plain(said) if word in plainly or word in placed)
        return [value for word in chosen if (value := self._readers[Slot.LETTER]((word,)))]

    def _runs(self, slot: Slot, said: Words) -> Iterator[str]:
        start = 0
        while start < len(said):
            ends = range(min(start + _LONGEST_VALUE, len(said)), start, -1)
            found = ((end, self._readers[slot](said[start:end])) for end in ends)
            end, value = next((each for each in found if each[1]), (start + 1, None))
            if value and not (slot is Slot.NUMBER and said[start] in talk.SMALL_TALK):
                yield value
            start = end
