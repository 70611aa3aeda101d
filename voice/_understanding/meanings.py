"""Reads a sentence by its meaning: one or two of the expected requests, a guess, or talk.

The classifier gives every label of the corpus a chance. Those chances are weighed by what the host
expects now, so a request that is impossible at the moment seldom wins, and is then only unclear.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile

from voice._language.en import talk
from voice._language.en.sentences import (
    CLAUSE_OPENERS,
    CONJUNCTIONS,
    CONTRASTS,
    OPENINGS,
    PRONOUNS,
    YES_AND_NO,
    correction_starts,
    for_the_classifier,
    game_named,
    is_denied,
    plain,
)
from voice._language.text import Words
from voice._messages.listening import (
    GUESSING,
    Command,
    Cost,
    Expectation,
    Likelihood,
    Request,
    Slot,
)
from voice._understanding import tuning
from voice._understanding.guesses import Guess, Guesses
from voice._understanding.lexicon import Lexicon
from voice._understanding.requests import TALK, UNCLEAR, RequestMatch, Requests, matched
from voice._understanding.slots import (
    PLAYER,
    WORD,
    Slots,
    Token,
    Tokens,
    as_said,
    named,
    tells_players_apart,
    with_each_listed_name,
    words_of,
)

Meant = Guess | RequestMatch

_GUESS, _INTRODUCTION = "guess", "introduction"
# People say these to each other too, so when the host cannot take them they are talk.
_ALSO_TALK = frozenset(
    {TALK.name, _GUESS, _INTRODUCTION, "yes", "no", "stuck", "resume", "everyone"}
)
ONE_FOR_EACH = frozenset({"add-player", "remove-player", "sit-out", "come-back", "second-try"})
_OPENERS = frozenset({"pause", "stop", "cancel", "repeat"})
_ONLY_A_REASON = frozenset({"stuck", "add-someone"})  # "Tom is back, and wants to play"
_SAID_BY_THE_WAY = talk.SMALL_TALK | talk.GUESS_NOUNS
_LONGEST_SENTENCE = 40
_MOST_CANDIDATES = 5
_SHORTEST_OPENING, _SHORTEST_PHRASE, _LONGEST_PHRASE = 2, 3, 6
_BEST_FIT = 0.99


@lru_cache(maxsize=16)
def commands_by_label(commands: tuple[Command, ...], lexicon: Lexicon) -> dict[str, list[Command]]:
    """Returns the commands that each of the corpus's labels may ask for."""
    owners: dict[str, list[Command]] = {}
    for command in commands:
        for label in lexicon.templates.labels(command):
            owners.setdefault(label, []).append(command)
    return owners


class Meanings:
    def __init__(
        self,
        expectation: Expectation,
        lexicon: Lexicon,
        slots: Slots,
        guesses: Guesses,
        requests: Requests,
        typed: bool,
    ) -> None:
        self._expectation = expectation
        self._lexicon = lexicon
        self._slots = slots
        self._guesses = guesses
        self._requests = requests
        self._typed = typed
        self._commands = commands_by_label(expectation.commands, lexicon)
        self._weights: dict[str, float] = {}

    def read(self, words: Words) -> tuple[Meant, ...]:
        if not 0 < len(words) <= _LONGEST_SENTENCE:
            return ()
        tokens = self._slots.tokens(words)
        if start := correction_starts(words_of(tokens)):
            meant, chance = self._half(tokens[start:])
            if meant and chance >= tuning.EACH_OF_TWO:
                return (meant,)
        if wanted := self._last_word_on_leaving(words) or self._before_a_contrast(tokens):
            return (wanted,)
        if several := self._for_each_name(tokens) or self._in_two(tokens):
            return several
        if phrase := self._phrase_at_an_end(words):
            return (phrase,)
        whole, chance = self._meant(tokens)
        if chance < tuning.SURE and (answer := self._opening_answer(words) or self._names(tokens)):
            return (answer,)
        return (whole,) if whole else ()

    def tells_players_apart(self, words: Words) -> bool:
        return "award" in self._commands and tells_players_apart(self._slots.tokens(words))

    def leads_to_a_guess(self, word: str) -> bool:
        """Tells whether people say the word before their guess, as they do `try`."""
        return self._slots.tokens((word,))[0].word in self._lexicon.corpus.usage(_GUESS)[1]

    def is_talk(self, words: Words) -> bool:
        chances = self._chances(words_of(self._slots.tokens(words)))
        return chances.get(TALK.name, 0) >= tuning.SURE

    def introduces(self, words: Words) -> bool:
        said = for_the_classifier(words_of(self._slots.tokens(words)))
        chances = self._lexicon.classifier.chances(said)
        return chances[_INTRODUCTION] + chances["add-player"] >= tuning.SURELY_AN_INTRODUCTION

    def _chances(self, said: Words) -> dict[str, float]:
        given = self._lexicon.classifier.chances(for_the_classifier(said))
        self._weights = self._weights or {label: self._weight(label) for label in given}
        odds: dict[str, float] = {}
        for label, chance in given.items():
            if chance > tuning.NEGLIGIBLE:
                key = self._key(label, said)
                odds[key] = odds.get(key, 0) + chance * self._weights[label]
        total = sum(odds.values())
        return {key: each / total for key, each in odds.items()}

    def _weight(self, label: str) -> float:
        if label == TALK.name:
            return tuning.TYPED_TALK if self._typed else tuning.TALK
        if label == _INTRODUCTION:  # unasked, much the same words add a player
            return tuning.UNASKED_INTRODUCTION
        if label in self._commands:
            return tuning.WEIGHTS[self._commands[label][0].likelihood].meaning
        possible = label == "play-game" or (label == _GUESS and self._expectation.kind in GUESSING)
        return 1.0 if possible else tuning.NOT_POSSIBLE_NOW

    def _key(self, label: str, said: Words) -> str:
        if label == "play-game":
            label = f"play-{game_named(said)}"
        if label in self._commands or (label == _GUESS and self._expectation.kind in GUESSING):
            return label
        return TALK.name if label in _ALSO_TALK else UNCLEAR.name

    def _meant(self, tokens: Tokens) -> tuple[Meant | None, float]:
        """Returns the likeliest thing that one clause means, and its chance."""
        guess, chance = self._likely_guess(tokens)
        if chance >= tuning.SURELY_A_GUESS:
            return guess, chance
        chances = self._chances_by_form(tokens)
        for_the_host = 1 - (as_talk := chances.pop(TALK.name, 0))
        if (chance := chances.pop(_GUESS, 0)) >= tuning.SURELY_A_GUESS:
            return self._other_guess(tokens), chance
        for_the_host -= chance
        chances.pop(UNCLEAR.name, None)
        if label := max(chances, key=chances.__getitem__, default=None):
            match = self._request(label, tokens)
            # Two labels may be one answer, as `yes` and `quit` are to "Quit the game?".
            same = (each for each in chances if self._commands[each] == self._commands[label])
            fit = min(sum(map(chances.__getitem__, same)), _BEST_FIT)
            # A sentence that is torn between two requests, as pause and quit, gets an offer.
            if match and min(2 * fit, for_the_host) >= tuning.WORTH_OFFERING:
                if match.command.cost is not Cost.MOMENT:
                    fit /= 1 + tuning.CAUTION * as_talk
                fit = max(fit, tuning.WORTH_OFFERING)
                return replace(match, fit=fit), fit
        if for_the_host >= tuning.PLAINLY_FOR_THE_HOST:
            return RequestMatch(Request(UNCLEAR.name), UNCLEAR, _BEST_FIT), 0
        return None, 0

    def _chances_by_form(self, tokens: Tokens) -> dict[str, float]:
        """Favours a request whose own words open or close the sentence, or whose shape it has."""
        chances = self._chances(words_of(tokens))
        commands = (each.command for each in self._at_the_ends(as_said(tokens), _SHORTEST_OPENING))
        favoured = {label for each in commands for label in self._lexicon.templates.labels(each)}
        if "award" in self._commands and tells_players_apart(tokens):
            favoured.add("award")
            chances["award"] = chances.get("award", 0) + sum(
                chances.pop(each, 0) for each in ("rename-player", "join-team", "come-back")
            )
        for label in (favoured - {TALK.name}) & chances.keys():
            chances[label] *= tuning.IN_ITS_FORM
        total = sum(chances.values())
        return {label: chance / total for label, chance in chances.items()}

    def _at_the_ends(self, words: Words, shortest_opening: int) -> Iterator[RequestMatch]:
        """Finds the templates that stand before or after other words, longest first."""
        for size in range(min(len(words) - 1, _LONGEST_PHRASE), shortest_opening - 1, -1):
            ends = [words[:size], *[words[-size:]] * (size >= _SHORTEST_PHRASE)]
            yield from filter(None, (self._requests.exact(end, politely=False) for end in ends))

    def _last_word_on_leaving(self, words: Words) -> RequestMatch | None:
        """`Go on then, I'll stay` opens like a yes. Where a yes ends a game, the rest counts."""
        if not any(each.cost is Cost.GAME for each in self._commands.get("yes", ())):
            return None
        for start in range(1, len(words) - 1):
            match = self._requests.exact(words[start:])
            denied = words[start - 1] == "to" or "not" in plain(words[:start])  # "too late to"
            if match and match.command.name == "no" and not denied:
                return replace(match, fit=_BEST_FIT)
        return None

    def _before_a_contrast(self, tokens: Tokens) -> RequestMatch | None:
        """The classifier sees little of the order, so `a race instead of turns` divides it."""
        said = words_of(tokens)
        place = next((at for at, word in enumerate(said) if at and word in CONTRASTS), 0)
        meant, chance = self._half(tokens[:place]) if place else (None, 0)
        if not isinstance(meant, RequestMatch) or chance < tuning.SURE:
            return None
        chances = self._chances(said)
        share = sum(chances.get(each, 0) for each in self._lexicon.templates.labels(meant.command))
        return meant if tuning.TORN <= share < tuning.EACH_OF_TWO else None

    def _phrase_at_an_end(self, words: Words) -> RequestMatch | None:
        """Finds a command that the corpus lacks, by its template, before or after other words."""
        found = self._at_the_ends(words, _SHORTEST_PHRASE)
        match = next((each for each in found if self._is_untaught(each.command)), None)
        return match and replace(match, fit=tuning.AMONG_OTHER_WORDS)

    def _is_untaught(self, command: Command) -> bool:
        labels = self._lexicon.templates.labels(command)
        has_free_slot = not {Slot.NAME, Slot.TEXT}.isdisjoint(command.slots)
        return (
            bool(labels)
            and not has_free_slot
            and self._lexicon.corpus.training.keys().isdisjoint(labels)
        )

    def _opening_answer(self, words: Words) -> RequestMatch | None:
        """`No, you just told us` answers the open question, whatever else it says."""
        start = talk.starts(words, talk.FILLERS - {(word,) for word in YES_AND_NO})[0]
        opening = words[start : start + 1]
        match = self._requests.exact(opening) if YES_AND_NO.intersection(opening) else None
        is_due = match and match.command.likelihood is Likelihood.ASKED_FOR
        return replace(match, fit=tuning.SURE) if match and is_due else None

    def _names(self, tokens: Tokens) -> RequestMatch | None:
        """`Dee is, by a month` answers a question that asks for players."""
        match = self._request("names", tokens) if "names" in self._commands else None
        return match and replace(match, fit=tuning.SURE)

    def _for_each_name(self, tokens: Tokens) -> tuple[Meant, ...]:
        """Reads `Tom and Lucy are asleep` as one request for each of them."""
        listed = with_each_listed_name(tokens)
        meant = (self._meant(each)[0] for each in (*listed, tokens) if listed)
        requests = (each for each in meant if isinstance(each, RequestMatch))
        best = max(requests, key=lambda each: each.fit, default=None)
        if best is None or best.command.name not in ONE_FOR_EACH:
            return ()
        found = (self._request(best.command.name, each) for each in listed)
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
            about_someone = isinstance(first, RequestMatch) and first.command.name in ONE_FOR_EACH
            goes_on = about_someone and not PRONOUNS.isdisjoint(words_of(tokens[place:]))
            if first and chance > needed and not goes_on:
                second, its_chance = self._half(tokens[place + skip :])
                if second and its_chance > needed and _go_together(first, second):
                    best, needed = (first, second)[opens:], min(chance, its_chance)
        return best

    def _cuts(self, said: Words) -> Iterator[int]:
        """With no "and" between two requests, the sentence is torn or one is a template."""
        chances = self._chances(said)
        second = sorted([0, 0, *(chances.get(each, 0) for each in self._commands)])[-2]
        for place in range(1, len(said)):
            joins = said[place] in CONJUNCTIONS and place < len(said) - 1
            inside = 1 < place < len(said) - 2 and said[place - 1] not in CONJUNCTIONS
            needed = tuning.TORN_AT_A_CLAUSE if said[place] in CLAUSE_OPENERS else tuning.TORN
            parts = inside and (
                second >= needed or any(map(self._requests.is_whole, (said[:place], said[place:])))
            )
            if joins or (parts and said[place] not in CONTRASTS) or said[:place] in OPENINGS:
                yield place

    def _half(self, tokens: Tokens) -> tuple[Meant | None, float]:
        match = self._requests.exact(as_said(tokens))
        if match and match.command is not TALK:
            return replace(match, fit=_BEST_FIT), _BEST_FIT
        return self._meant(tokens)

    def _likely_guess(self, tokens: Tokens) -> tuple[Guess | None, float]:
        """Asks of each target or anagram in the sentence whether it is what the sentence offers."""
        if self._expectation.kind not in GUESSING:
            return None, 0
        said = as_said(tokens)
        found = [each for each in self._guesses.likely_in(said) if not _denied(said, each[0])]
        # With tiles to use up, the first guess counts. A hand makes many small words by chance.
        scramble = self._expectation.scramble
        if not scramble:
            found = [each for each in found if said[each[0].start] not in _SAID_BY_THE_WAY]
        found.sort(key=lambda each: said[each[0].start] in talk.SMALL_TALK)
        best: tuple[Guess | None, float] = None, 0
        for span, guess in found[: 1 if scramble else _MOST_CANDIDATES]:
            marked = (*tokens[: span.start], Token(WORD), *tokens[span.stop :])
            chance = self._chances(words_of(marked)).get(_GUESS, 0)
            usual = tuning.HOLDS_A_LIKELY_GUESS if scramble else tuning.HOLDS_A_PLAYABLE_WORD
            favour = 1 if said[span.start] in talk.SMALL_TALK else usual
            chance = chance * favour / (chance * favour + 1 - chance)
            if chance > best[1]:
                best = self._offered(guess, marked), chance
        return best

    def _other_guess(self, tokens: Tokens) -> Guess | None:
        found = self._slots.standing_as(WORD, words_of(tokens), _GUESS)
        guess = self._guesses.find((found[0],)) if found else None
        return self._offered(guess, tokens) if guess and not guess.likely else None

    def _offered(self, guess: Guess, tokens: Tokens) -> Guess:
        players = [each for each in named(tokens, PLAYER) if each in self._expectation.players]
        return replace(guess, wrapped=True, player=players[-1] if players else None)

    def _request(self, label: str, tokens: Tokens) -> RequestMatch | None:
        commands = self._commands.get(label, ())
        matches = [match for each in commands if (match := self._filled(each, label, tokens))]
        # Of two commands for one label, the one that uses more of the sentence is meant.
        return max(matches, key=lambda match: len(match.request.values), default=None)

    def _filled(self, command: Command, label: str, tokens: Tokens) -> RequestMatch | None:
        """Fills the slots. The command's templates show how many values it can have."""
        offered = {slot: self._slots.values(slot, tokens, label) for slot in {*command.slots}}
        if command.slots == (Slot.PLAYER,):
            del offered[Slot.PLAYER][:-1]  # "from Kate to David"
        values = []
        for slot in takewhile(offered.get, command.slots):
            values.append(offered[slot].pop(0))
        if len(values) == len(command.slots) > 0:
            values += offered[command.slots[-1]]
        shapes = self._lexicon.templates.shapes(command)
        count = max((each for each in shapes if each <= len(values)), default=None)
        if count is None:
            return None
        match = matched(command, shapes[count], tuple(values[:count]))
        speaker = next(iter(named(tokens, PLAYER)), None)
        return replace(
            match, request=replace(match.request, player=None if speaker in values else speaker)
        )


def _denied(said: Words, span: slice) -> bool:
    """`It's not lemon` offers nothing, but `it's not lemon, is it?` does."""
    return is_denied(said, span.start) and said[span.stop :] != ("is", "it")


def _go_together(first: Meant, second: Meant) -> bool:
    if not (isinstance(first, RequestMatch) and isinstance(second, RequestMatch)):
        parts = [each for each in (first, second) if isinstance(each, RequestMatch)]
        return len(parts) == 1 and parts[0].command.name not in _ALSO_TALK
    both = first.command, second.command
    answers = all(each.name in ("yes", "no") for each in both)
    only_a_reason = any(each.name in _ONLY_A_REASON for each in both)
    for_another = both[0].name in ONE_FOR_EACH and first.request.values != second.request.values
    same = both[0].name == both[1].name and not for_another
    return not (answers or only_a_reason or same)
