"""Reads words as a command, a name or guesses. Typing, transcripts and speech all come here."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from voice._language.en import talk
from voice._language.en.naming import ways_to_call
from voice._language.en.numbers import read_number, read_position, read_seconds
from voice._language.en.sentences import correction_in
from voice._language.text import Words
from voice._language.text import words as split
from voice._messages.listening import Expectation, Kind, Naming, Request, Slot
from voice._understanding import tuning
from voice._understanding.clauses import Clauses
from voice._understanding.guesses import Form, Guess, Guesses, fits_the_tiles, is_likely
from voice._understanding.index import Index, spelling_keys
from voice._understanding.letters import Speller
from voice._understanding.lexicon import Lexicon
from voice._understanding.meanings import Meanings
from voice._understanding.requests import TALK, UNCLEAR, RequestMatch, Requests
from voice._understanding.slots import Slots, words_of

Part = Guess | RequestMatch | Naming
Reading = tuple[Part, ...]

_BEFORE_NAME = talk.FILLERS | talk.OWNING
_AFTER_NAME = talk.FILLERS | talk.OWNED
_LONGEST_NAME = 4
_LONGEST_PLAIN_GUESS = 4
_SHORTEST_TALK = 3
_LONGEST_UTTERANCE = 120


def _said_by(player: str | None, match: RequestMatch) -> RequestMatch:
    return replace(match, request=replace(match.request, player=player))


class Parser:
    def __init__(
        self,
        expectation: Expectation,
        lexicon: Lexicon,
        new_name: Callable[[Words], str | None],
        typed: bool,
        any_text: Callable[[Words], str | None] = " ".join,
    ) -> None:
        """Typed words match by their spelling alone, and spoken ones by their sound too."""
        keys = spelling_keys if typed else lexicon.sound_keys
        rivals = () if typed else lexicon.anagrams(expectation.scramble)
        self._expectation = expectation
        self._typed = typed
        self._guessing = expectation.kind in (Kind.WORD, Kind.PERSON, Kind.NUMBER)
        given = lexicon.given_names() if expectation.kind is Kind.PERSON else ()
        self._guesses = Guesses(expectation, keys, rivals, given, typed)
        self._speller = Speller(keys)
        names = [(player, player) for player in expectation.players]
        short = [(way, player) for player, _ in names for way in ways_to_call(player)[1:]]
        self._players = Index(names + short, keys)
        self._others = Index([(name, name) for name in expectation.others], keys)
        self._as_written = {tuple(split(player)): player for player in expectation.players}
        readers = {
            Slot.PLAYER: self._anyone,
            Slot.NAME: new_name,
            Slot.TEXT: any_text,
            Slot.LETTER: self._letter,
            Slot.NUMBER: read_number,
            Slot.SECONDS: read_seconds,
            Slot.POSITION: read_position,
        }
        self.requests = Requests(expectation.commands, lexicon, typed, readers)
        self._slots = slots = Slots(readers, lexicon)
        self._meanings = Meanings(expectation, lexicon, slots, self._guesses, self.requests, typed)
        self._clauses = Clauses(self._meanings, lexicon, slots, self.requests)

    def parse(self, words: Words) -> Reading:
        reading = self._parse(self._as_corrected(words)) if len(words) <= _LONGEST_UTTERANCE else ()
        alone = reading[0] if len(reading) == 1 else None
        if isinstance(alone, RequestMatch):
            return self._clauses.with_resume(alone, words)
        return reading

    def _as_corrected(self, words: Words) -> Words:
        """`Ann, melon, no wait, lemon` is one guess, the later, whichever is right (M5)."""
        plainly = correction_in(words)
        cut = self._guessing and (plainly or correction_in(words, faint=True))
        if not cut:
            return words
        rest = words[cut.stop :]
        before, after = self._guesses_in(words[: cut.start]), self._guesses_in(rest)
        if not (before and after) or after[0].player:
            return words
        first, later = before[0], after[0]
        # "No wait, that's wrong" offers no other word.
        is_bare = rest == (later.text,) and later.text not in talk.SMALL_TALK | talk.REMARKS
        takes_back = is_likely(first) or (plainly and first.is_one_word)
        if takes_back and (is_likely(later) or (plainly and is_bare)):
            return (*split(first.player or ""), *rest)
        return words

    def _parse(self, words: Words) -> Reading:
        name = self._lone_name(words)
        if name and self._expectation.wants_player:
            return (Naming((name,)),)
        guesses = self._guesses_in(words) if self._guessing else ()
        if len(guesses) == 1 and (request := self._reserved(guesses[0], words)):
            return (request,)
        if len(guesses) == 1 and guesses[0].target and self._alone(guesses[0], words):
            return guesses
        if name and self._expectation.second_try:  # "that was Jake" owns the unclear guess
            return (Naming((name,)),)
        match = self._exact_request(words)
        renames = match and match.command.slots == (Slot.PLAYER, Slot.NAME)
        if match and not (renames and self._meanings.tells_players_apart(words)):
            return () if match.command is TALK else (match,)
        return (Naming((name,)),) if name else self._by_meaning(words, guesses)

    def _by_meaning(self, words: Words, guesses: tuple[Guess, ...]) -> Reading:
        """Chooses between what the sentence means and the guesses that its form suggests."""
        if self._are_plain(guesses, words):
            return guesses
        meant = self._clauses.read(words)
        if len(meant) != 1:
            return meant or (() if self._is_talk(words, guesses) else guesses)
        named = (each.text for each in guesses if each.player and each.form is Form.WORD)
        of_the_tiles = any(fits_the_tiles(text, self._expectation.scramble) for text in named)
        if of_the_tiles or any(map(is_likely, guesses)):
            return guesses
        part, offered = meant[0], any(each.wrapped and each.is_one_word for each in guesses)
        if isinstance(part, Guess):
            return meant if part.likely or not (offered or len(words) < 3) else guesses
        # "It's Kevin" is a wrong guess, and no new name.
        doubtful = part.command is UNCLEAR or part.request.values or part.fit < tuning.SURE
        bare = len(words) == 1 or (self._typed and part.command is UNCLEAR)
        return guesses if doubtful and guesses and (offered or bare) else meant

    def _are_plain(self, guesses: tuple[Guess, ...], words: Words) -> bool:
        """Tells whether form alone settles it, as for a spelling, or a list whose first counts."""
        forms = {guess.form for guess in guesses}
        short = len(words) <= _LONGEST_PLAIN_GUESS
        if Form.LISTED in forms and short and self._expectation.scramble:
            return not self._meanings.leads_to_a_guess(guesses[0].text)
        likely = any(map(is_likely, guesses)) and (short or len(guesses) > 1)
        return likely or not forms.isdisjoint((Form.SPELLED, Form.NUMBER))

    def _is_talk(self, words: Words, guesses: tuple[Guess, ...]) -> bool:
        """Tells "oh, that's clever" from a guess. A few bare words may be a misheard answer."""
        scramble = self._expectation.scramble
        if self._expectation.second_try or any(map(is_likely, guesses)):
            return False
        if self._typed:
            unfit = not any(fits_the_tiles(guess.text, scramble) for guess in guesses)
            doubtful = bool(scramble) and unfit and words[:1] in talk.FILLERS
        else:
            remark = all(each.wrapped and not (each.likely or each.declared) for each in guesses)
            doubtful = len(words) >= _SHORTEST_TALK + (not remark) and (remark or not scramble)
        return bool(guesses) and doubtful and self.chance_of_talk(words) >= tuning.SURE

    def introduces(self, words: Words) -> bool:
        return self._meanings.introduces(words)

    def goes_with_a_guess(self, word: str) -> bool:
        return word in talk.SMALL_TALK or self._meanings.leads_to_a_guess(word)

    def chance_of_talk(self, words: Words) -> float:
        return self._meanings.chances(words_of(self._slots.tokens(words))).get(TALK.name, 0)

    def player(self, words: Words) -> str | None:
        if exact := self._as_written.get(words):
            return exact
        return self._players.spelled("".join(words)) or self._players.find(words)

    def _anyone(self, words: Words) -> str | None:
        return self.player(words) or self._others.find(words)

    def _letter(self, words: Words) -> str | None:
        letters, rest = self._speller.read(words)
        return letters if len(letters) == 1 and not rest else None

    def _reserved(self, guess: Guess, words: Words) -> RequestMatch | None:
        """`pass` is a command even when the cards make it. `The word is pass` plays it."""
        said = guess.text in self._expectation.reserved and guess.text in words
        match = self.requests.exact((guess.text,)) if said and "word" not in words else None
        return match and _said_by(guess.player, match)

    def _alone(self, guess: Guess, words: Words) -> bool:
        """A target beats a command that it is, but not one that it is part of: `time left`."""
        whole = guess.form is Form.SPELLED or len(words) <= len(split(guess.text))
        match = None if whole else self.requests.exact(words, politely=False)
        return guess.form is not Form.BURIED and (match is None or match.command is TALK)

    def _lone_name(self, words: Words) -> str | None:
        cores = talk.cores(words, _BEFORE_NAME, _AFTER_NAME)
        return next(filter(None, (self.player(words[core]) for core in cores)), None)

    def _exact_request(self, words: Words) -> RequestMatch | None:
        if match := self.requests.exact(words):
            return match
        for player, rest in self._with_name(words):
            if not self._typed and self.requests.is_said_to_people(rest):
                return RequestMatch(Request(TALK.name), TALK)
            if match := self.requests.exact(rest):
                return _said_by(player, match)
        for name, rest in ((words[:1], words[1:]), (words[-1:], words[:-1])):
            if (other := self._others.find(name)) and (match := self.requests.exact(rest)):
                return _said_by(other, match)
        return None

    def _names(self, words: Words) -> Iterator[tuple[int, int, str]]:
        """Finds where each player's name starts and ends."""
        start, longest = 0, max([_LONGEST_NAME, *map(len, self._as_written)])
        while start < len(words):
            ends = range(min(start + longest, len(words)), start, -1)
            found = ((end, self.player(words[start:end])) for end in ends)
            end, player = next(((end, name) for end, name in found if name), (start + 1, None))
            if player:
                yield start, end, player
            start = end

    def _with_name(self, words: Words) -> Iterator[tuple[str, Words]]:
        """Finds a name at either end, and gives it with the rest of the words."""
        for start, end, player in self._names(words):
            before, after = words[:start], words[end:]
            if talk.starts(before, _BEFORE_NAME)[0] == start:
                for skip in talk.starts(after, talk.OWNED):
                    yield player, after[skip:]
            if talk.ends(after, _AFTER_NAME)[0] == 0:
                yield player, before[: talk.ends(before, talk.OWNING | talk.OWNED)[0]] or before

    def _guesses_in(self, words: Words) -> tuple[Guess, ...]:
        nameless = self._guesses.find(words)
        # A name may also be a letter, or begin the answer: "Mike, India ...", "George Town".
        if nameless and nameless.likely and nameless.form in (Form.SPELLED, Form.NUMBER):
            return (nameless,)
        several = self._split_by_name(words)
        if len(several) > 1 and (self._typed or any(guess.likely for guess in several)):
            return several
        named = [
            replace(guess, player=player)
            for player, rest in self._with_name(words)
            if (guess := self._guesses.find(rest))
        ]
        options = [*named, *(guess for guess in several if guess.likely), nameless]
        found = [guess for guess in options if guess]
        clear = [guess for guess in found if guess.likely and guess.form is not Form.BURIED]
        return tuple(clear[:1]) or tuple(found[:1])

    def _split_by_name(self, words: Words) -> tuple[Guess, ...]:
        """Gives each name the words after it, or else each name the words before it."""
        names = list(self._names(words))
        edges = [0, *(edge for start, end, _ in names for edge in (start, end)), len(words)]
        gaps = [words[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
        if not names:
            return ()
        leading = self._guesses.find(gaps[0])
        names_last = not gaps[-1] or (leading is not None and leading.likely)
        if names_last and gaps[-1]:  # "melon ... Bob, lemon": the first guess is nobody's yet
            owners = [None, *(player for _, _, player in names)]
        else:
            owners = [player for _, _, player in names]
            gaps = gaps[:-1] if names_last else gaps[1:]
        found = zip(owners, map(self._guesses.find, gaps), strict=True)
        return tuple(replace(guess, player=owner) for owner, guess in found if guess)
