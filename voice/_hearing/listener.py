"""Turns a stream of audio blocks into what was heard."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from voice._hearing.decoding import SecondDecode, first_decode
from voice._hearing.endpointing import SHORTEST_PAUSE_S, is_chatter, pause_needed
from voice._hearing.grammar import Grammars
from voice._hearing.lone_word import is_lone_word
from voice._hearing.noise import NoiseTracker
from voice._hearing.recogniser import Decoder, Recogniser
from voice._hearing.utterance import LEAD_IN_BLOCKS, Block, Pending, Utterance
from voice._messages.audio import BLOCK_SECONDS
from voice._messages.listening import Attempt, Expectation, Heard, Kind, Match, Naming
from voice._understanding.judge import decide
from voice._understanding.lexicon import Lexicon
from voice._understanding.tuning import Clarity
from voice._understanding.weighing import Conditions, Reader, Weighed

_KEPT_GRAMMARS = 3
_LONGEST_UTTERANCE_S = 20.0
_LONGEST_CHATTER_S = 6.0
_LONGEST_REQUEST, _LONGEST_AMID_TALK, _LONGEST_WHEN_BEHIND = 18, 8, 6  # in words
_SHORTEST_SENTENCE = 4
_CONVERSATION_GAP_S = 1.5
_CHATTING_GAP_S = 8.0
_ASK_EVERY_S = 0.25  # working out the expectation costs as much as decoding a block
_TAIL_S = 0.12  # the faint end of a word, which noise hides

# These are slow to make, and `replay` makes a listener for each case.
_grammars = lru_cache(maxsize=1)(Grammars)
_second_decode = lru_cache(maxsize=1)(SecondDecode)


class Listener:
    def __init__(self, recogniser: Recogniser, lexicon: Lexicon) -> None:
        self._second = _second_decode(recogniser)
        self.grammars = grammars = _grammars(recogniser, lexicon)
        self._expected: Callable[[], Expectation] = Expectation
        self._decoders = lru_cache(_KEPT_GRAMMARS)(
            lambda key: recogniser.decoder(grammars.build(key))
        )
        self._readers = lru_cache(_KEPT_GRAMMARS)(lambda key: Reader(key, lexicon))
        self._ready: tuple[Decoder, Reader] | None = None
        self._utterance: Utterance | None = None
        self.behind = False  # sound is waiting, so there is no time for a second decode or for talk
        self.reset()

    def reset(self) -> None:
        """Forgets the room and any speech in progress."""
        if self._utterance:
            self._utterance.abandon()
        self._utterance = None
        # These utterances have ended and wait for the recogniser, each with the time it began.
        self._ended: deque[tuple[float, Pending[Heard | None]]] = deque()
        self._noise = NoiseTracker()
        self._lead_in: deque[Block] = deque(maxlen=LEAD_IN_BLOCKS)
        self._first_try: Weighed = []
        self._chatter_ended = self._sentence_ended = self._asked_at = -math.inf

    def prepare(self, expectation: Expectation) -> None:
        """Builds the grammar ahead of need. Any thread may call it."""
        self._build(expectation)

    def expect(self, expectation: Expectation) -> None:
        self.follow(lambda: expectation)

    def follow(self, expected: Callable[[], Expectation]) -> None:
        """Asks what is expected whenever there is speech to decode, which is seldom."""
        self._expected = expected

    @property
    def speech_since(self) -> float | None:
        """Tells when the earliest speech not yet judged began, unless it is plainly chatter."""
        if self._ended:
            return self._ended[0][0]
        utterance = self._utterance
        if utterance is None or is_chatter(utterance.partial):
            return None
        return utterance.began

    def feed(self, block: NDArray[np.int16], now: float, overlapped: bool = False) -> list[Heard]:
        # A long sentence would fill the tracker's memory, and its end would be taken for noise.
        spoken = (
            self._utterance.partial if self._utterance and not self._utterance.dismissed else ()
        )
        in_a_sentence = len(spoken) >= _SHORTEST_SENTENCE
        cleaned = Block(self._noise.hear(block, overlapped or in_a_sentence), overlapped)
        if self._utterance is None and cleaned.frame.snr >= cleaned.frame.swell:
            self._utterance = Utterance(self._lead_in, now - BLOCK_SECONDS)
        self._lead_in.append(cleaned)
        if (utterance := self._utterance) is None:
            return self._collect()
        utterance.add(cleaned)
        if utterance.due:
            if self._ready is None or now - self._asked_at >= _ASK_EVERY_S:
                self._ready, self._asked_at = self._current(), now
            utterance.decode(self._ready[0])
            longest_words = (
                _LONGEST_AMID_TALK if self._follows_talk(utterance) else _LONGEST_REQUEST
            )
            if is_chatter(
                utterance.partial, _LONGEST_WHEN_BEHIND if self.behind else longest_words
            ):
                utterance.dismiss()
        longest = _LONGEST_CHATTER_S if utterance.dismissed else _LONGEST_UTTERANCE_S
        pause = utterance.pause - (_TAIL_S if utterance.noisy else 0)
        waited = pause >= SHORTEST_PAUSE_S and (
            pause
            >= pause_needed(
                utterance.partial, (self._ready or self._current())[1], utterance.clarity
            )
        )
        return self.flush(now) if waited or utterance.seconds >= longest else self._collect()

    def flush(self, now: float) -> list[Heard]:
        """Ends the utterance in progress, and returns all that the recogniser has answered."""
        utterance, self._utterance = self._utterance, None
        if utterance is not None:
            while len(self._lead_in) * BLOCK_SECONDS > max(utterance.pause - _TAIL_S, 0):
                self._lead_in.popleft()  # or this sound would be heard again
            decoder, reader = self._current()
            utterance.end(decoder)
            self._ended.append((utterance.began, self._judge(utterance, reader, now)))
        return self._collect()

    def _collect(self) -> list[Heard]:
        """Keeps the order in which people spoke, whichever answer comes first."""
        heard: list[Heard] = []
        while self._ended:
            try:
                next(self._ended[0][1])
                break
            except StopIteration as done:
                self._ended.popleft()
                heard += [done.value] if done.value else []
        return heard

    def _judge(self, utterance: Utterance, reader: Reader, now: float) -> Pending[Heard | None]:
        if utterance.dismissed:
            self._chatter_ended = self._sentence_ended = now - utterance.pause
            text = " ".join(utterance.partial)
            return Heard(text, (), utterance.began, overlapped=utterance.overlapped)
        expectation = reader.expectation
        unheard_target = expectation.kind is not Kind.NUMBER and not all(
            map(self.grammars.can_hear_answer, expectation.targets[:1])
        )
        in_conversation = self._follows_talk(utterance)
        decoded = yield from first_decode(utterance, reader)
        if not self.behind:
            decoded = yield from self._second.of(utterance, reader, decoded, in_conversation)
        words, weighed = decoded
        chatting = in_conversation or utterance.began - self._sentence_ended < _CHATTING_GAP_S
        again = expectation.second_try or expectation.kind is Kind.NEW_NAMES
        conditions = Conditions(
            in_conversation=in_conversation,
            chatting=chatting,
            heard_sentence=len(words) >= _SHORTEST_SENTENCE,
            lone_word=not chatting
            and is_lone_word(words, utterance.strong_seconds, weighed, reader),
            first_try=self._first_try if again else [],
            noisy=utterance.noisy,
            blurred=utterance.clarity is not Clarity.CLEAR,
            overlapped=utterance.overlapped,
            unheard_target=unheard_target,
        )
        parts = decide(weighed, reader, conditions, words)
        unsure = any(isinstance(part, Attempt) and part.match is Match.UNSURE for part in parts)
        if parts:
            nameless = any(isinstance(part, Naming) and None in part.names for part in parts)
            self._first_try = weighed if unsure or nameless else []
        if unsure or (not parts and len(words) > 1):
            self._chatter_ended = now - utterance.pause
        if not parts and len(words) > 2:
            self._sentence_ended = now - utterance.pause
        if not parts and not words:
            return None
        return Heard(" ".join(words), parts, utterance.began, overlapped=utterance.overlapped)

    def _follows_talk(self, utterance: Utterance) -> bool:
        return utterance.began - self._chatter_ended < _CONVERSATION_GAP_S

    def _current(self) -> tuple[Decoder, Reader]:
        expectation = self._expected()
        if self._ready is None or expectation != self._ready[1].expectation:
            self._ready = self._build(expectation)
        return self._ready

    def _build(self, expectation: Expectation) -> tuple[Decoder, Reader]:
        # A shuffle or a question from the host needs no new grammar.
        letters = "".join(sorted(expectation.letters))
        key = replace(
            expectation, letters=letters, second_try=False, wants_player=False, asked=False
        )
        return self._decoders(key), self._readers(expectation)
