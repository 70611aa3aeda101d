"""One stretch of speech: its audio on the way to the decoder, and how long it has paused."""

import math
from collections.abc import Collection, Generator, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from voice._hearing.noise import Frame, Samples
from voice._hearing.recogniser import DECODER_PAUSE_S, Decoder, Hypothesis, Word
from voice._language.text import Words
from voice._messages.audio import BLOCK_SECONDS
from voice._understanding.tuning import Clarity
from voice._understanding.weighing import Alternative

# dB above the room's noise.
_AUDIBLE_DB = 1.5  # above the noise's own swell
_NOISY_DB = 30.0
_CLEAR_DB = 48.0
_DROWNED_DB = 19.0
# Speech stays within this share, and this range, of its peak. What is fainter is background.
_VOICED_SHARE = 0.45
_VOICED_RANGE_DB = 25.0
_STRONG_SHARE = 0.7

_LOUDEST_RMS = 9000.0  # the model hears faint audio much worse
_LOUDER = 3.0  # what came before a sound this much louder was background
LEAD_IN_BLOCKS = 40  # the model adapts to the noise that it hears before the speech
_BATCH_BLOCKS = 3
_SETTLING_BLOCKS = 12
_FAINT_END_BLOCKS = 24  # a sentence trails off
# Decoding waits this long, or for a pause, to learn the level and to skip mere clicks. A faint
# sound waits longer, since it is often the room's, and speech then takes its place undecoded.
_WAIT_BLOCKS, _FAINT_WAIT_BLOCKS = 16, 40
_LULL_S = 0.1
_SHORTEST_BLOCKS = 4
_DECODER_LAG_S = 0.2
_OVERLAPPED_BLOCKS = 3

Result = TypeVar("Result")
# This kind of generator yields while it waits for the recogniser, and then returns its result.
Pending = Generator[None, None, Result]


class Block(NamedTuple):
    frame: Frame
    overlapped: bool


def _rms(block: Block) -> float:
    samples = block.frame.samples
    return max(math.sqrt(samples.dot(samples) / len(samples)), 1.0)


class Utterance:
    def __init__(self, lead_in: Sequence[Block], began: float) -> None:
        self.began = began
        self.partial: Words = ()
        self._blocks = list(lead_in)
        self._onset = len(lead_in)
        self.dismissed = False  # it is plainly chatter, and is decoded no further
        self._decoder: Decoder | None = None
        self._fed = 0
        self._snrs = [block.frame.snr for block in lead_in]
        self._peak = max(self._snrs, default=0.0)
        self._swell = lead_in[-1].frame.swell if lead_in else 0.0
        self._loudest = max(map(_rms, lead_in), default=1.0)
        self._first_loudest = math.inf  # as it stood once the sound had settled
        self._answer: list[Hypothesis] = []
        self._last_voiced = self._last_strong = self._onset
        self._decoder_paused_at: int | None = None

    @property
    def seconds(self) -> float:
        return (len(self._blocks) - self._onset) * BLOCK_SECONDS

    @property
    def noisy(self) -> bool:
        return self._peak < _NOISY_DB

    @property
    def clarity(self) -> Clarity:
        if self._peak >= _CLEAR_DB:
            return Clarity.CLEAR
        return Clarity.DROWNED if self._peak < _DROWNED_DB else Clarity.BLURRED

    @property
    def strong_seconds(self) -> float:
        """Measures from the first strong sound to the last, which a room's echo hardly changes."""
        strong = [at for at, snr in enumerate(self._snrs) if snr >= _STRONG_SHARE * self._peak]
        return (strong[-1] + 1 - strong[0]) * BLOCK_SECONDS if strong else 0.0

    @property
    def overlapped(self) -> bool:
        voiced = (block for block in self._blocks if block.frame.snr >= self._voiced_db)
        return sum(block.overlapped for block in voiced) >= _OVERLAPPED_BLOCKS

    @property
    def pause(self) -> float:
        """Counts the seconds since speech stopped. In babble only the words stop, not the level."""
        now = len(self._blocks)
        by_level = (now - self._last_voiced) * BLOCK_SECONDS
        if self._decoder_paused_at is None:
            return by_level
        by_words = (
            (now - self._decoder_paused_at) * BLOCK_SECONDS + DECODER_PAUSE_S + _DECODER_LAG_S
        )
        return max(by_level, min(by_words, (now - self._last_strong) * BLOCK_SECONDS))

    @property
    def _voiced_db(self) -> float:
        return max(self._swell, _VOICED_SHARE * self._peak, self._peak - _VOICED_RANGE_DB)

    def add(self, block: Block) -> None:
        self._loudest = max(self._loudest, _rms(block))
        worthless = self.dismissed or not self.partial
        if worthless and self._loudest > _LOUDER * self._first_loudest:
            self._begin_again()
        elif len(self._blocks) - self._onset == _WAIT_BLOCKS:
            self._first_loudest = min(self._first_loudest, self._loudest)
        self._blocks.append(block)
        self._snrs.append(block.frame.snr)
        self._peak = max(self._peak, sorted(self._snrs[-3:])[len(self._snrs[-3:]) // 2])
        if block.frame.snr >= self._voiced_db:
            self._last_voiced = len(self._blocks)
        if block.frame.snr >= _STRONG_SHARE * self._peak:
            self._last_strong = len(self._blocks)

    @property
    def due(self) -> bool:
        """Tells whether enough sound is waiting to be decoded."""
        if self.dismissed or len(self._blocks) - self._fed < _BATCH_BLOCKS:
            return False
        return self._fed > 0 or self._worth_decoding()

    def decode(self, decoder: Decoder) -> None:
        self._feed(decoder)
        progress = decoder.progress()
        self.partial = progress.words
        if not progress.paused:
            self._decoder_paused_at = None
        elif self._decoder_paused_at is None:
            self._decoder_paused_at = self._fed

    def dismiss(self) -> None:
        """From here on, only its strong sounds show that it is still going."""
        self.abandon()
        self.dismissed, self._decoder_paused_at, self._first_loudest = True, 0, self._loudest

    def abandon(self) -> None:
        if self._decoder and self._fed:
            self._decoder.finish(lambda _: None)
        self._fed = 0

    def end(self, decoder: Decoder) -> None:
        """Asks the decoder for its answer, which frees it for the next utterance."""
        if self._audible() and not self.dismissed:
            self._feed(decoder)
            decoder.finish(self._answer.extend)
        else:
            self._answer.append(Hypothesis((), 0.0))

    def hypotheses(self) -> Pending[list[Hypothesis]]:
        """Returns what the decoder may have heard, likeliest first."""
        while not self._answer:
            yield
        return self._answer

    def decode_again(self, decoder: Decoder) -> Pending[list[Hypothesis]]:
        spoken = self._blocks[: self._last_voiced + _FAINT_END_BLOCKS]
        decoder.feed(self._levelled(np.concatenate([block.frame.samples for block in spoken])))
        hypotheses: list[Hypothesis] = []
        decoder.finish(hypotheses.extend)
        while not hypotheses:
            yield
        return hypotheses

    def with_first(self, settled: Collection[str], other: Hypothesis) -> Hypothesis:
        """Puts those of these words that the first decode heard in place of what another did."""
        kept = [word for word in self._answer[0].words if word.text in settled]
        new = (
            word
            for word in other.words
            if not any(old.start <= (word.start + word.end) / 2 < old.end for old in kept)
        )
        return replace(other, words=tuple(sorted([*kept, *new], key=lambda word: word.start)))

    def alternatives(self, hypotheses: Sequence[Hypothesis]) -> list[Alternative]:
        return [
            Alternative(
                tuple(word.text for word in hypothesis.words),
                tuple(word.text for word in hypothesis.words if self._loud(word)),
                math.exp(hypothesis.score - hypotheses[0].score),
            )
            for hypothesis in hypotheses
        ]

    def _begin_again(self) -> None:
        """Music, clatter or far talk began the utterance, and was turned up like speech."""
        self.abandon()
        dropped = max(len(self._blocks) - LEAD_IN_BLOCKS, 0)
        if dropped > self._onset:
            self.began += self.seconds - _SETTLING_BLOCKS // 2 * BLOCK_SECONDS
        del self._blocks[:dropped], self._snrs[:dropped]
        self._onset = len(self._blocks) - _SETTLING_BLOCKS // 2
        self._last_voiced = self._last_strong = len(self._blocks)
        self._decoder_paused_at, self._first_loudest = None, math.inf
        self.partial, self.dismissed = (), False

    def _worth_decoding(self) -> bool:
        waited = len(self._blocks) - self._onset
        enough = _FAINT_WAIT_BLOCKS if self.clarity is Clarity.DROWNED else _WAIT_BLOCKS
        lull = waited >= _SETTLING_BLOCKS and self.pause >= _LULL_S
        return (lull or waited >= enough) and self._audible()

    def _audible(self) -> bool:
        audible = (snr >= self._swell + _AUDIBLE_DB for snr in self._snrs)
        return self._fed > 0 or sum(audible) >= _SHORTEST_BLOCKS

    def _feed(self, decoder: Decoder) -> None:
        if decoder is not self._decoder:  # another grammar starts again from the first block
            self.abandon()
            self._decoder, self._decoder_paused_at = decoder, None
        if not (blocks := [block.frame.samples for block in self._blocks[self._fed :]]):
            return
        if not self._fed:
            self._first_loudest = self._loudest
        self._fed = len(self._blocks)
        decoder.feed(self._levelled(np.concatenate(blocks)))

    def _levelled(self, samples: Samples) -> NDArray[np.int16]:
        return np.clip(samples * (_LOUDEST_RMS / self._loudest), -32767, 32767).astype(np.int16)

    def _loud(self, word: Word) -> bool:
        snrs = self._snrs[round(word.start / BLOCK_SECONDS) : round(word.end / BLOCK_SECONDS)]
        return sum(snr >= self._voiced_db for snr in snrs) >= 2
