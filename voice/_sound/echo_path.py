"""Finds out whether, and how late, the microphone hears the speaker."""

from collections import deque
from collections.abc import Iterable

import numpy as np

from voice._language.audio import MIC_BLOCK, MIC_RATE
from voice._sound.ends import SILENCE, Pcm

LONGEST_DELAY = 35  # blocks; Bluetooth in a car can take half a second
_WINDOW = 16  # blocks of the microphone that one look covers
_LOOK_EVERY = 10
_SIZE = 16_384  # holds the window and the longest delay
_BAND = slice(200 * _SIZE // MIC_RATE, 3800 * _SIZE // MIC_RATE)
_CLEAR_PEAK = 9.0  # standard deviations; chance gives about 5
_LOUD = 100.0**2
_MISSES_AT_FIRST, _MISSES_TO_FORGET = 3, 15


def power(samples: Pcm) -> float:
    floats = samples.astype(np.float32)
    return float(floats @ floats) / len(floats)


class EchoPath:
    def __init__(self) -> None:
        self.delay: int | None = None  # in blocks, while it is known
        self.heard: bool | None = None  # None until there is evidence either way
        self._near: deque[Pcm] = deque(maxlen=_WINDOW)
        self._far = deque([SILENCE] * (_WINDOW + LONGEST_DELAY), _WINDOW + LONGEST_DELAY)
        self._since_look = 0
        self._misses = 0

    def add(self, near: Pcm, far: Pcm) -> None:
        self._near.append(near)
        self._far.append(far)
        self._since_look += 1
        if self._since_look >= _LOOK_EVERY and len(self._near) == _WINDOW:
            self._since_look = 0
            self._look()

    def lose_delay(self) -> None:
        self.delay = None
        self._near.clear()

    def delay_of(self, latest: Iterable[Pcm]) -> int | None:
        """How late our own sound is in these blocks, which end now. None if it is not in them."""
        near = np.concatenate(list(latest)).astype(np.float32)
        far = np.concatenate(self._far)[-len(near) - LONGEST_DELAY * MIC_BLOCK :]
        cross = np.fft.rfft(far, _SIZE) * np.fft.rfft(_tapered(near), _SIZE).conj()
        # By phase alone (GCC-PHAT), or any two voices at one pitch would match.
        whitened = np.zeros_like(cross)
        whitened[_BAND] = cross[_BAND] / (np.abs(cross[_BAND]) + 1e-9)
        match = np.abs(np.fft.irfft(whitened))
        in_reach = match[: LONGEST_DELAY * MIC_BLOCK + 1][::-1]
        if in_reach.max() <= _CLEAR_PEAK * np.sqrt(np.mean(match**2)):
            return None
        return int(in_reach.argmax()) // MIC_BLOCK

    def _look(self) -> None:
        if (delay := self.delay_of(self._near)) is not None:
            self.delay, self.heard, self._misses = delay, True, 0
        elif self._echo_was_due():
            self._misses += 1
            if self._misses >= (_MISSES_TO_FORGET if self.heard else _MISSES_AT_FIRST):
                self.delay, self.heard = None, False

    def _echo_was_due(self) -> bool:
        """Whatever the delay, the window would have held some of our sound."""
        loud = np.array([power(block) > _LOUD for block in self._far])
        return bool(np.convolve(loud, np.ones(_WINDOW), "valid").min() >= 3)


def _tapered(samples: np.ndarray) -> np.ndarray:
    """A sharp edge would match the edges of other sounds."""
    ramp = np.linspace(0, 1, MIC_BLOCK // 2, dtype=np.float32)
    samples[: len(ramp)] *= ramp
    samples[-len(ramp) :] *= ramp[::-1]
    return samples
