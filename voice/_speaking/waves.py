"""Small operations on speech: trimming, levelling and changing its speed."""

import io

import numpy as np
from numpy.typing import NDArray

from voice._messages.audio import SPEECH_RATE

Samples = NDArray[np.float32]

_FRAME = SPEECH_RATE // 100
_SPEECH_RMS = 0.14
_PEAK = 0.98
_FAINTEST_RMS = 0.001
_HOP = SPEECH_RATE * 12 // 1000
_SEARCH = SPEECH_RATE * 6 // 1000  # either way, so that it spans a low voice's pitch period


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * SPEECH_RATE), np.float32)


def from_file(stored: bytes) -> Samples:
    """Reads an engine's sound file by its header, since macOS writes AIFF whatever the suffix."""
    import soundfile  # a line from the cache should not wait for it

    try:
        channels, rate = soundfile.read(io.BytesIO(stored), dtype="float32", always_2d=True)
    except soundfile.SoundFileError as error:
        raise ValueError("it wrote a damaged sound file") from error
    samples: Samples = channels[:, 0]
    if rate != SPEECH_RATE:
        import soxr

        samples = soxr.resample(samples, rate, SPEECH_RATE)
    return _tidied(samples)


def _tidied(samples: Samples) -> Samples:
    """Trims the silence at either end, and sets one loudness whichever engine spoke."""
    frames = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME)
    levels = np.sqrt(np.mean(frames**2, axis=1))
    if len(levels) < 5 or not levels.max() > _FAINTEST_RMS:
        raise ValueError("it made no sound")
    # The threshold is low and a frame is spared, because F and S begin faintly.
    sounding = np.flatnonzero(levels > levels.max() / 150)
    speech = frames[max(sounding[0] - 1, 0) : sounding[-1] + 2].ravel()
    loudness = np.sqrt(np.mean(levels[levels > levels.max() / 10] ** 2))
    gain = min(_SPEECH_RMS / loudness, _PEAK / np.abs(speech).max())
    return np.asarray(speech * gain, np.float32)


def at_rate(samples: Samples, rate: float) -> Samples:
    """Changes speed but not pitch, by overlapping frames where they match best (WSOLA).

    The engines' own rate settings level off well below what screen-reader users ask for.
    """
    if rate == 1:
        return samples
    hops = int(len(samples) / rate / _HOP) + 1
    window = np.hanning(2 * _HOP + 1)[:-1]
    source = np.pad(samples, (_SEARCH + _HOP, _SEARCH + 4 * _HOP))
    result = np.zeros((hops + 1) * _HOP, np.float32)
    follows = _SEARCH
    for hop in range(hops):
        earliest = round(hop * _HOP * rate)
        nearby = source[earliest : earliest + 2 * (_SEARCH + _HOP)]
        start = earliest + int(np.correlate(nearby, source[follows : follows + 2 * _HOP]).argmax())
        result[hop * _HOP : (hop + 2) * _HOP] += window * source[start : start + 2 * _HOP]
        follows = start + _HOP
    return result[_HOP:]
