"""Follows the room's noise, measures each block against it, and turns it down."""

import math
from collections import deque
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voice._messages.audio import MIC_BLOCK

Samples = NDArray[np.float64]

_WINDOW = np.sqrt(np.hanning(2 * MIC_BLOCK + 1)[:-1])
_BAND_EDGES = np.unique(np.geomspace(6, 240, 19).astype(int))  # 150 Hz to 6 kHz
_IN_BANDS = slice(_BAND_EDGES[0], _BAND_EDGES[-1])
_SILENCE = np.full(MIC_BLOCK + 1, float(MIC_BLOCK))  # the spectrum of a hiss of one step in 32,768
_ROUNDING = 1 + 1e-9
_MEMORY_BLOCKS = 200
_UPDATE_BLOCKS = 5
_SETTLED_BLOCKS = 25
_BACKGROUND_RANGE = 10 ** (8 / 10)  # blocks this close to the quietest tenth are noise
_SWELL_DB = (3.0, 7.0)  # from steady noise to babble
# Deeper or quicker suppression damages speech more than it helps.
_LEAST_GAIN = 0.35
_SMOOTHING = 0.88


class Frame(NamedTuple):
    """One block, cleaned. It is the block before the one just given."""

    samples: Samples
    snr: float  # dB above the room's noise
    swell: float  # the dB that the noise itself often reaches


def _band_weights(noise: Samples) -> Samples:
    """Returns the weights by which a spectrum adds up to its bands' mean ratio to the noise."""
    bands = np.add.reduceat(noise, _BAND_EDGES)[:-1]
    return np.repeat(1 / (bands * len(bands)), np.diff(_BAND_EDGES))


class NoiseTracker:
    def __init__(self) -> None:
        # These two are rings, in which the newest block replaces the oldest.
        self._spectra = np.zeros((_MEMORY_BLOCKS, MIC_BLOCK + 1))
        self._levels = np.zeros(_MEMORY_BLOCKS)
        self._learnt = 0
        self._snrs: deque[float] = deque(maxlen=_MEMORY_BLOCKS)
        self._swell = _SWELL_DB[1]
        self._noise = _SILENCE
        self._has_steady_noise = False
        self._band_weights = _band_weights(_SILENCE)
        self._two_blocks = np.zeros(2 * MIC_BLOCK)
        self._muted = True
        self._overlap = np.zeros(MIC_BLOCK)
        self._speech = np.zeros(MIC_BLOCK + 1)

    def hear(self, block: NDArray[np.int16], occupied: bool) -> Frame:
        """A block that is `occupied`, by the host's voice or a player's, is not learnt from."""
        both = self._two_blocks
        both[:MIC_BLOCK], both[MIC_BLOCK:] = both[MIC_BLOCK:], block
        spectrum = np.fft.rfft(both * _WINDOW)
        power = (spectrum * spectrum.conj()).real
        # A muted microphone says nothing about the room, and nor does one whose echo is being
        # suppressed, unless nothing better is known. But a headset gives zeros between words,
        # and unless those count as the room, speech is learnt as noise.
        muted, was_muted = not np.count_nonzero(block), self._muted
        if muted:
            if self._learnt < _UPDATE_BLOCKS or not (occupied or self._has_steady_noise):
                self._learn(_SILENCE)
        elif not was_muted and (not occupied or self._learnt < _SETTLED_BLOCKS):
            self._learn(power)
        self._muted = muted
        ratio = float(power[_IN_BANDS].dot(self._band_weights)) if self._learnt else 1.0
        self._snrs.append(10 * math.log10(max(ratio, 0.01)))
        return Frame(self._clean(spectrum, power), self._snrs[-1], self._swell)

    def _learn(self, power: Samples) -> None:
        place = self._learnt % _MEMORY_BLOCKS
        self._spectra[place], self._levels[place] = power, np.add.reduce(power[_IN_BANDS])
        self._learnt += 1
        # An estimate from more blocks changes more slowly.
        every = _UPDATE_BLOCKS if self._learnt < _MEMORY_BLOCKS // 2 else 3 * _UPDATE_BLOCKS
        if self._learnt % every and self._learnt > _UPDATE_BLOCKS:
            return
        levels = self._levels[: self._learnt]
        background = levels <= np.sort(levels)[len(levels) // 10] * _BACKGROUND_RANGE
        count = np.count_nonzero(background)
        self._noise = np.maximum((background / count) @ self._spectra[: len(levels)], _SILENCE)
        self._band_weights = _band_weights(self._noise)
        audible = bool(self._noise.max() > _SILENCE[0] * _ROUNDING)
        self._has_steady_noise = audible and bool(2 * count > len(levels))
        if len(self._snrs) >= _SETTLED_BLOCKS:
            # Speech fills the upper half, so the lower half has to show how much the noise varies.
            snrs = sorted(self._snrs)
            spread = snrs[len(snrs) * 2 // 5] - snrs[len(snrs) // 10]
            self._swell = min(max(2 + 2 * spread, _SWELL_DB[0]), _SWELL_DB[1])

    def _clean(self, spectrum: NDArray[np.complex128], power: Samples) -> Samples:
        """Applies a Wiener filter, with Ephraim and Malah's decision-directed speech estimate."""
        ratio = power / self._noise
        speech = _SMOOTHING * self._speech + (1 - _SMOOTHING) * np.maximum(ratio - 1, 0)
        gain = np.maximum(speech / (1 + speech), _LEAST_GAIN)
        self._speech = gain * gain * ratio
        cleaned = np.fft.irfft(spectrum * gain) * _WINDOW
        ready: Samples = self._overlap + cleaned[:MIC_BLOCK]
        self._overlap = cleaned[MIC_BLOCK:]
        return ready
