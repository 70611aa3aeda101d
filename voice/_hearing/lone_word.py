"""Tells a lone word that may be a guess, which must never meet silence, from talk and noise."""

from voice._language.en import talk
from voice._language.en.numbers import DIGIT_WORDS
from voice._language.text import Words, tiles
from voice._messages.listening import Kind
from voice._understanding import tuning
from voice._understanding.guesses import Form, Guess
from voice._understanding.weighing import Reader, Weighed, likely_chance

_SHORTEST_S = 0.1
_LONGEST_S = 0.5  # besides the time for each tile
_LETTER_S, _DIGIT_S = 0.08, 0.8
_SLOW_DIGIT_S = 0.25
_MOST_PIECES = 2
_SPARE_LETTERS = 2


def lasts_like_a_guess(seconds: float, reader: Reader) -> bool:
    each = _DIGIT_S if reader.expectation.kind is Kind.NUMBER else _LETTER_S
    return _SHORTEST_S <= seconds <= _LONGEST_S + each * len(reader.tiles)


def is_lone_word(words: Words, seconds: float, weighed: Weighed, reader: Reader) -> bool:
    """Goes by the number of tiles, which everyone knows, so that a question gives nothing away."""
    count = len(reader.tiles)
    is_number = reader.expectation.kind is Kind.NUMBER
    if not count or not lasts_like_a_guess(seconds, reader):
        return False
    if not words:
        return likely_chance(weighed) >= tuning.BEHIND_NOISE
    if len(words) == 1:
        idle = (*talk.REMARKS, *DIGIT_WORDS) if is_number else talk.REMARKS
        return not any(reader.lexicon.sound_the_same(words[0], each) for each in idle)
    guessed = sum(chance for reading, chance in weighed if any(map(_is_guess, reading)))
    if is_number:  # a child's slow digits are heard as a jumble of words
        some_digits = (chance for reading, chance in weighed if any(map(_has_digits, reading)))
        jumble = sum(some_digits) >= tuning.POSSIBLE or guessed >= tuning.PLAUSIBLE
        return jumble and seconds >= _SLOW_DIGIT_S * count
    # A word that the grammar lacks is heard in pieces: "July" as "Jill I".
    in_pieces = len(words) <= _MOST_PIECES and guessed >= tuning.PLAUSIBLE
    return in_pieces and abs(len(tiles("".join(words))) - count) <= _SPARE_LETTERS


def _is_guess(part: object) -> bool:
    return isinstance(part, Guess)


def _has_digits(part: object) -> bool:
    return isinstance(part, Guess) and part.form in (Form.NUMBER, Form.BURIED)
