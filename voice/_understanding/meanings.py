"""Reads a sentence by its meaning: one of the expected requests, a guess, or talk.

The classifier gives every label of the corpus a chance. Those chances are weighed by what the host
expects now, so a request that is impossible at the moment seldom wins, and is then only unclear.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, takewhile

from voice._language.en import talk
from voice._language.en.sentences import (
    YES_AND_NO,
    follows_a_not,
    for_the_classifier,
    game_named,
    is_denied,
    is_ruled_out,
    tells_of_a_stand_in,
)
from voice._language.text import Words
from voice._messages.listening import (
    GUESSING,
    Command,
    Cost,
    Expectation,
    Kind,
    Likelihood,
    Request,
    Slot,
)
from voice._understanding import tuning
from voice._understanding.guesses import Guess, Guesses
from voice._understanding.lexicon import Lexicon
from voice._understanding.requests import TALK, UNCLEAR, RequestMatch, Requests, matched
from voice._understanding.slots import (
    NAME,
    PLAYER,
    WORD,
    Slots,
    Token,
    Tokens,
    as_said,
    moves_to_teams,
    named,
    tells_players_apart,
    with_each_listed_name,
    words_of,
)

Meant = Guess | RequestMatch

_GUESS, _INTRODUCTION = "guess", "introduction"
# People say these to each other too, so when the host cannot take them they are talk.
ALSO_TALK = frozenset(
    {TALK.name, _GUESS, _INTRODUCTION, "yes", "no", "stuck", "resume", "everyone"}
)
_ABOUT_A_SEAT = (
    *("add-player", "remove-player", "rename-player", "sit-out", "come-back"),
    *("swap-players", "join-team"),
)
_SAID_BY_THE_WAY = talk.SMALL_TALK | talk.GUESS_NOUNS
_MOST_CANDIDATES = 5
_SHORTEST_OPENING, _SHORTEST_PHRASE, _LONGEST_PHRASE = 2, 3, 6
BEST_FIT = 0.99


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
        self.commands = commands_by_label(expectation.commands, lexicon)
        self._weights: dict[str, float] = {}

    def whole(self, words: Words, tokens: Tokens) -> tuple[Meant, ...]:
        """Reads a sentence that has one thing to say."""
        whole, chance = self.clause(tokens)
        # "How does the card one work?" chooses nothing.
        is_a_question = isinstance(whole, RequestMatch) and whole.command.cost is Cost.MOMENT
        is_sure = chance >= tuning.SURE
        choice = None if is_a_question and is_sure else self._choice_in(words, not is_sure)
        if phrase := choice or self._phrase_at_an_end(words):
            return (phrase,)
        if not is_sure and (answer := self._opening_answer(words) or self._names(tokens)):
            return (answer,)
        return (whole,) if whole else ()

    def tells_players_apart(self, words: Words) -> bool:
        return "award" in self.commands and tells_players_apart(self._slots.tokens(words))

    def in_anothers_place(self, tokens: Tokens) -> RequestMatch | None:
        """`Tom has gone, and Fred is taking his place` is one request, whoever comes first."""
        said, players = words_of(tokens), self._expectation.players
        if "replace-player" not in self.commands or not tells_of_a_stand_in(said):
            return None
        found = {
            *(each.value for each in tokens if each.value),
            *self._slots.values(Slot.NAME, tokens, "add-player"),
        }
        names = sorted(found, key=players.__contains__)
        chances = self.chances(said)
        fit = min(sum(chances.get(each, 0) for each in _ABOUT_A_SEAT), BEST_FIT)
        if fit < tuning.WORTH_OFFERING or [*map(players.__contains__, names)] != [False, True]:
            return None
        command = self.commands["replace-player"][0]
        return RequestMatch(Request(command.name, tuple(names)), command, fit)

    def changes_of_team(self, tokens: Tokens) -> tuple[RequestMatch, ...]:
        """People who are named with a team move to it, and newcomers take their seats in it."""
        moves = moves_to_teams(tokens, self._expectation.teams)
        commands = {each.name: each for each in self.commands.get("join-team", ())}
        if not moves or not {"join-team", "add-player"} <= commands.keys():
            return ()
        chances, new = self.chances(words_of(tokens)), named(tokens, NAME)
        labels = ("join-team", "swap-players", *["add-player"] * bool(new))
        fit = min(sum(chances.get(each, 0) for each in labels), BEST_FIT)
        fit /= 1 + tuning.CAUTION * chances.get(TALK.name, 0)
        if new[1:] and self.introduces(as_said(tokens)):
            fit = max(fit, tuning.SURELY_AN_INTRODUCTION)
        requests = []
        for *people, team in moves if fit >= tuning.WORTH_OFFERING else ():
            if seated := [each for each in people if each not in new]:
                requests.append(Request("join-team", (*seated, team)))
            requests += [Request("add-player", (each, team)) for each in people if each in new]
        # In "Ann's friend Zoe is joining the Tigers", Ann stays where she is.
        if new and not (moves[1:] or with_each_listed_name(tokens)):
            requests = [each for each in requests if each.command == "add-player"]
        return tuple(RequestMatch(each, commands[each.command], fit) for each in requests)

    def leads_to_a_guess(self, word: str) -> bool:
        """Tells whether people say the word before their guess, as they do `try`."""
        return self._slots.tokens((word,))[0].word in self._lexicon.corpus.usage(_GUESS)[1]

    def introduces(self, words: Words) -> bool:
        said = for_the_classifier(words_of(self._slots.tokens(words)))
        chances = self._lexicon.classifier.chances(said)
        return chances[_INTRODUCTION] + chances["add-player"] >= tuning.SURELY_AN_INTRODUCTION

    def chances(self, said: Words) -> dict[str, float]:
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
        if label in self.commands:
            return tuning.WEIGHTS[self.commands[label][0].likelihood].meaning
        possible = label == "play-game" or (label == _GUESS and self._expectation.kind in GUESSING)
        return 1.0 if possible else tuning.NOT_POSSIBLE_NOW

    def _key(self, label: str, said: Words) -> str:
        if label == "play-game":
            label = f"play-{game_named(said)}"
        if label in self.commands or (label == _GUESS and self._expectation.kind in GUESSING):
            return label
        return TALK.name if label in ALSO_TALK else UNCLEAR.name

    def clause(self, tokens: Tokens) -> tuple[Meant | None, float]:
        """Returns the likeliest thing that one clause means, and its chance."""
        guess, chance = self._likely_guess(tokens)
        if chance >= tuning.SURELY_A_GUESS:
            return guess, chance
        if len(moves := self.changes_of_team(tokens)) == 1:
            return moves[0], moves[0].fit
        chances = self._chances_by_form(tokens)
        for_the_host = 1 - (as_talk := chances.pop(TALK.name, 0))
        if (chance := chances.pop(_GUESS, 0)) >= tuning.SURELY_A_GUESS:
            return self._other_guess(tokens), chance
        for_the_host -= chance
        chances.pop(UNCLEAR.name, None)
        if label := max(chances, key=chances.__getitem__, default=None):
            match = self.request(label, tokens)
            # Two labels may be one answer, as `yes` and `quit` are to "Quit the game?".
            same = (each for each in chances if self._are_one(each, label, match, tokens))
            fit = min(sum(map(chances.__getitem__, same)), BEST_FIT)
            # A sentence that is torn between two requests, as pause and quit, gets an offer.
            if match and min(2 * fit, for_the_host) >= tuning.WORTH_OFFERING:
                if match.command.cost is not Cost.MOMENT:
                    fit /= 1 + tuning.CAUTION * as_talk
                fit = max(fit, tuning.WORTH_OFFERING)
                return replace(match, fit=fit), fit
        if for_the_host >= tuning.PLAINLY_FOR_THE_HOST:
            return RequestMatch(Request(UNCLEAR.name), UNCLEAR, BEST_FIT), 0
        return None, 0

    def _are_one(self, other: str, label: str, match: RequestMatch | None, tokens: Tokens) -> bool:
        if self.commands[other] == self.commands[label]:
            return True
        is_shared = match and match.request.values and match.command in self.commands[other]
        return bool(is_shared) and self.request(other, tokens) == match

    def _chances_by_form(self, tokens: Tokens) -> dict[str, float]:
        """Favours a request whose own words open or close the sentence, or whose shape it has."""
        chances = self.chances(words_of(tokens))
        commands = (each.command for each in self._at_the_ends(as_said(tokens), _SHORTEST_OPENING))
        favoured = {label for each in commands for label in self._lexicon.templates.labels(each)}
        if "award" in self.commands and tells_players_apart(tokens):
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

    def last_word_on_leaving(self, words: Words) -> RequestMatch | None:
        """`Go on then, I'll stay` opens like a yes. Where a yes ends a game, the rest counts."""
        if not any(each.cost is Cost.GAME for each in self.commands.get("yes", ())):
            return None
        for start in range(1, len(words) - 1):
            match = self._requests.exact(words[start:])
            denied = words[start - 1] == "to" or follows_a_not(words, start)  # "too late to"
            if match and match.command.name == "no" and not denied:
                return replace(match, fit=BEST_FIT)
        return None

    def _choice_in(self, words: Words, or_one_word: bool) -> RequestMatch | None:
        """Finds the one choice of the host's question that stands among other words.

        One word is enough for a category, since little is lost by a wrong one.
        """
        expected = self._expectation
        if not expected.asked or expected.kind is not Kind.NOTHING or expected.wants_player:
            return None
        spans = [
            words[start:end]
            for start, end in combinations(range(len(words) + 1), 2)
            if _SHORTEST_OPENING <= end - start <= _LONGEST_PHRASE
            and not (end - start == _SHORTEST_OPENING and words[start] == "the")  # "the first time"
            and not follows_a_not(words, start)
        ]
        spans += [
            (word,)
            for at, word in enumerate(words)
            if or_one_word and f"category-{word}" in self.commands and not is_ruled_out(words, at)
        ]
        found = filter(None, map(self._requests.whole, spans))
        due = (each for each in found if each.command.likelihood is Likelihood.ASKED_FOR)
        choices = {each.command: each for each in due if self._untaught(each.command)}
        return replace(choices.popitem()[1], fit=tuning.SURE) if len(choices) == 1 else None

    def _phrase_at_an_end(self, words: Words) -> RequestMatch | None:
        """Finds a command that the corpus lacks, by its template, before or after other words."""
        found = self._at_the_ends(words, _SHORTEST_PHRASE)
        match = next((each for each in found if self.is_untaught(each.command)), None)
        return match and replace(match, fit=tuning.AMONG_OTHER_WORDS)

    def is_untaught(self, command: Command) -> bool:
        has_free_slot = not {Slot.NAME, Slot.TEXT}.isdisjoint(command.slots)
        labels = self._lexicon.templates.labels(command)
        return bool(labels) and not has_free_slot and self._untaught(command) == labels

    def _untaught(self, command: Command) -> list[str]:
        """Returns those of its labels that have no sentences."""
        taught = self._lexicon.corpus.training
        return [each for each in self._lexicon.templates.labels(command) if each not in taught]

    def _opening_answer(self, words: Words) -> RequestMatch | None:
        """`No, you just told us` answers the open question, whatever else it says."""
        start = talk.starts(words, talk.FILLERS - {(word,) for word in YES_AND_NO})[0]
        opening = words[start : start + 1]
        match = self._requests.exact(opening) if YES_AND_NO.intersection(opening) else None
        is_due = match and match.command.likelihood is Likelihood.ASKED_FOR
        return replace(match, fit=tuning.SURE) if match and is_due else None

    def _names(self, tokens: Tokens) -> RequestMatch | None:
        """`Dee is, by a month` answers a question that asks for players."""
        match = self.request("names", tokens) if "names" in self.commands else None
        return match and replace(match, fit=tuning.SURE)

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
            chance = self.chances(words_of(marked)).get(_GUESS, 0)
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

    def request(self, label: str, tokens: Tokens) -> RequestMatch | None:
        commands = self.commands.get(label, ())
        matches = [match for each in commands if (match := self._filled(each, label, tokens))]
        # Of two commands for one label, the one that uses more of the sentence is meant.
        return max(matches, key=lambda match: len(match.request.values), default=None)

    def _filled(self, command: Command, label: str, tokens: Tokens) -> RequestMatch | None:
        """Fills the slots. The command's templates show how many values it can have."""
        offered = {slot: self._slots.values(slot, tokens, label) for slot in {*command.slots}}
        if command.name == "swap-players":
            teams = self._expectation.teams
            offered[Slot.PLAYER] = [each for each in offered[Slot.PLAYER] if each not in teams]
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
