"""Cuts a sentence into what it asks for, less whatever it takes back or turns down."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from voice._language.en.sentences import (
    CLAUSE_OPENERS,
    CONJUNCTIONS,
    CONTRASTS,
    OPENINGS,
    PRONOUNS,
    correction_in,
    follows_a_not,
    is_about_the_past,
)
from voice._language.text import Words
from voice._messages.listening import (
    Cost,
    Likelihood,
)
from voice._understanding import tuning
from voice._understanding.lexicon import Lexicon
from voice._understanding.meanings import ALSO_TALK, BEST_FIT, Meanings, Meant
from voice._understanding.requests import TALK, RequestMatch, Requests
from voice._understanding.slots import (
    Slots,
    Tokens,
    as_said,
    with_each_listed_name,
    words_of,
)

_ONE_FOR_EACH = frozenset({"add-player", "remove-player", "sit-out", "come-back", "second-try"})
_OPENERS = frozenset({"pause", "stop", "cancel", "repeat"})
_ONLY_A_REASON = frozenset({"stuck", "add-someone"})  # "Tom is back, and wants to play"
_LONGEST_SENTENCE = 40


class Clauses:
    def __init__(
        self, meanings: Meanings, lexicon: Lexicon, slots: Slots, requests: Requests
    ) -> None:
        self._meanings = meanings
        self._lexicon = lexicon
        self._slots = slots
        self._requests = requests

    def read(self, words: Words) -> tuple[Meant, ...]:
        if not 0 < len(words) <= _LONGEST_SENTENCE:
            return ()
        tokens = self._slots.tokens(words)
        if correction := correction_in(words_of(tokens)):
            meant, chance = self._half(tokens[correction.stop :])
            if meant and chance >= tuning.EACH_OF_TWO:
                return (meant,)
        if replacing := self._meanings.in_anothers_place(tokens):
            return (replacing,)
        if (moves := self._meanings.changes_of_team(tokens))[1:]:
            return moves
        if wanted := self._meanings.last_word_on_leaving(words) or self._before_a_contrast(tokens):
            return (wanted,)
        if several := self._for_each_name(tokens) or self._in_two(tokens):
            return several
        return self._meanings.whole(words, tokens)

    def with_resume(self, first: RequestMatch, words: Words) -> tuple[Meant, ...]:
        """`Carry on without Tom` is one request in play, and two in a pause."""
        if first.command.name not in _ONE_FOR_EACH:
            return (first,)
        for place, pair in enumerate(pairwise(words)):
            match = self._requests.exact(pair, politely=False)
            resumes = match and match.command.name == "resume" and not follows_a_not(words, place)
            if match and resumes and match.command.likelihood is Likelihood.ASKED_FOR:
                return first, replace(match, fit=first.fit)
        return (first,)

    def _before_a_contrast(self, tokens: Tokens) -> RequestMatch | None:
        """The classifier sees little of the order, so `a race instead of turns` divides it."""
        said = words_of(tokens)
        place = next((at for at, word in enumerate(said) if at and word in CONTRASTS), 0)
        meant, chance = self._half(tokens[:place]) if place else (None, 0)
        if not isinstance(meant, RequestMatch) or chance < tuning.SURE:
            return None
        return meant if tuning.TORN <= self._share(meant, said) < tuning.EACH_OF_TWO else None

    def _for_each_name(self, tokens: Tokens) -> tuple[Meant, ...]:
        """Reads `Tom and Lucy are asleep` as one request for each of them."""
        listed = with_each_listed_name(tokens)
        meant = (self._meanings.clause(each)[0] for each in (tokens, *listed) if listed)
        requests = [each for each in meant if isinstance(each, RequestMatch)]
        # One name with a plural verb can sound like another request, so the whole comes first.
        if requests and requests[0].command.name in _ONE_FOR_EACH:
            requests = [each for each in requests if each.command.name in _ONE_FOR_EACH]
        best = max(requests, key=lambda each: each.fit, default=None)
        if best is None or best.command.name not in _ONE_FOR_EACH:
            return ()
        found = (self._meanings.request(best.command.name, each) for each in listed)
        return tuple(replace(each, fit=best.fit) for each in found if each and each.request.values)

    def _in_two(self, tokens: Tokens) -> tuple[Meant, ...]:
        """Cuts the sentence where both halves surely mean something, and not the same."""
        best: tuple[Meant, ...] = ()
        needed, said = tuning.EACH_OF_TWO, words_of(tokens)
        for place in self._cuts(said):
            first, chance = self._half(tokens[:place])
            skip = tokens[place].word in CONJUNCTIONS
            # "Hang on" only opens "hang on, what's the score".
            opens = isinstance(first, RequestMatch) and first.command.name in _OPENERS and not skip
            # "Tom's asleep, and can you skip him" is one request.
            about_someone = isinstance(first, RequestMatch) and first.command.name in _ONE_FOR_EACH
            goes_on = about_someone and not PRONOUNS.isdisjoint(words_of(tokens[place:]))
            if first and chance > needed and not goes_on:
                second, its_chance = self._half(tokens[place + skip :])
                if second and its_chance > needed and _go_together(first, second):
                    dropped = opens or (not skip and _is_only_a_reason(first, said[:place]))
                    halves = (first, second)[dropped:]
                    best = tuple(each for each in halves if skip or self._stands(each, said))
                    needed = min(chance, its_chance)
        return best

    def _stands(self, half: Meant, said: Words) -> bool:
        """With no "and", a half may mean what the whole does not: `it drags, turn it off`."""
        if not isinstance(half, RequestMatch) or half.command.likelihood is Likelihood.ASKED_FOR:
            return True
        return self._meanings.is_untaught(half.command) or self._share(half, said) >= tuning.A_TRACE

    def _share(self, part: RequestMatch, said: Words) -> float:
        """Returns the chance that the whole sentence gives to a part's request."""
        chances = self._meanings.chances(said)
        return sum(chances.get(each, 0) for each in self._lexicon.templates.labels(part.command))

    def _cuts(self, said: Words) -> Iterator[int]:
        """With no "and" between two requests, the sentence is torn or one is a template."""
        chances = self._meanings.chances(said)
        second = sorted([0, 0, *(chances.get(each, 0) for each in self._meanings.commands)])[-2]
        for place in range(1, len(said)):
            joins = said[place] in CONJUNCTIONS and place < len(said) - 1
            inside = 1 < place < len(said) - 2 and said[place - 1] not in CONJUNCTIONS
            needed = tuning.TORN_AT_A_CLAUSE if said[place] in CLAUSE_OPENERS else tuning.TORN
            parts = inside and (
                second >= needed or any(map(self._requests.whole, (said[:place], said[place:])))
            )
            joins = joins or all(map(self._requests.whole, (said[:place], said[place:])))
            if joins or (parts and said[place] not in CONTRASTS) or said[:place] in OPENINGS:
                yield place

    def _half(self, tokens: Tokens) -> tuple[Meant | None, float]:
        match = self._requests.exact(as_said(tokens))
        if match and match.command is not TALK:
            return replace(match, fit=BEST_FIT), BEST_FIT
        return self._meanings.clause(tokens)


def _is_only_a_reason(half: Meant, said: Words) -> bool:
    """`I dozed off, who's on top` asks for no change."""
    changes = isinstance(half, RequestMatch) and half.command.cost is not Cost.MOMENT
    return changes and is_about_the_past(said)


def _go_together(first: Meant, second: Meant) -> bool:
    if not (isinstance(first, RequestMatch) and isinstance(second, RequestMatch)):
        parts = [each for each in (first, second) if isinstance(each, RequestMatch)]
        return len(parts) == 1 and parts[0].command.name not in ALSO_TALK
    both = first.command, second.command
    answers = all(each.name in ("yes", "no") for each in both)
    only_a_reason = any(each.name in _ONLY_A_REASON for each in both)
    for_another = both[0].name in _ONE_FOR_EACH and first.request.values != second.request.values
    same = both[0].name == both[1].name and not for_another
    return not (answers or only_a_reason or same)
