from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
import vosk

from tests.sound.room import at_mic_rate, words_in
from tests.speaking.processes import eventually
from voice._messages.audio import SPEECH_RATE
from voice._messages.speech import Delivery, Earcon, Letters, Line
from voice._speaking.earcons import earcon
from voice._speaking.segments import segments
from voice._speaking.waves import at_rate

pytestmark = pytest.mark.espeak  # the figures are for its voice

USUAL = Delivery()
SENTENCE = "The answer is a yellow flower in the garden."


def line(*pieces, earcon=None):
    return Line("", pieces, earcon)


def written(*pieces, **delivery):
    return [phrase.text for phrase in segments(line(*pieces), Delivery(**delivery))]


@pytest.fixture(scope="module")
def hear(model_folder):
    model = vosk.Model(str(model_folder))
    return lambda speech, grammar=None: words_in(
        model, [np.pad(at_mic_rate(speech), 4000)], grammar
    )


@pytest.mark.parametrize("rate", [0.6, 1, 1.4])
@pytest.mark.parametrize("engine", ["system", "piper"])
def test_a_sentence_is_understood(start, piper_folder, hear, engine, rate):
    # A new engine, because eSpeak's sound depends on what it has said before.
    speaker = start(piper_folder if engine == "piper" else None)
    heard = hear(speaker.render(line(SENTENCE), Delivery(rate=rate)))
    assert len({"answer", "yellow", "flower", "garden"} & set(heard)) >= 3


@pytest.mark.parametrize("engine", ["system", "piper"])
def test_letters_and_digits_are_named_one_by_one(start, piper_folder, hear, engine):
    # A new engine, because eSpeak's sound depends on what it has said before.
    speaker = start(piper_folder if engine == "piper" else None)
    speech = speaker.render(line(Letters("HOW"), Letters("709")), USUAL)
    grammar = [*"abcdefghijklmnopqrstuvwxyz", "zero", "seven", "nine", "hundred", "how"]
    assert hear(speech, grammar) == ["h", "o", "w", "seven", "zero", "nine"]
    assert speaker.problems() == []


def test_phonetic_letters_are_understood(speaker, hear):
    heard = hear(speaker.render(line(Letters("BN")), Delivery(phonetic=True)))
    assert {"bravo", "november"} <= set(heard)


def test_how_letters_are_written():
    assert written(Letters("AZ0")) == ["A, zee, zero."]
    assert written(Letters("Z"), zed=True) == ["zed."]
    assert written(Letters("B7"), phonetic=True) == ["B, as in Bravo; seven."]


@pytest.mark.parametrize("rate", [0.6, 2, 3])
def test_the_rate_is_really_reached(speaker, rate):
    usual, changed = (speaker.render(line(SENTENCE), Delivery(rate=r)) for r in (1, rate))
    assert len(usual) / len(changed) == pytest.approx(rate, rel=0.03)


@pytest.mark.parametrize("rate", [0.6, 3])
def test_the_rate_leaves_the_pitch_alone(rate):
    tone = np.sin(2 * np.pi * 200 * np.arange(SPEECH_RATE) / SPEECH_RATE).astype(np.float32)
    spectrum = np.abs(np.fft.rfft(at_rate(tone, rate), SPEECH_RATE))
    assert spectrum.argmax() == pytest.approx(200, abs=2)


def test_both_engines_start_at_once_at_one_level(speaker):
    speech = speaker.render(line(SENTENCE), Delivery(volume=1))
    assert speech.dtype == np.float32
    assert np.abs(speech[: SPEECH_RATE // 10]).max() > 0.02
    assert 0.09 < speech.std() < 0.14
    assert np.abs(speech).max() < 1
    assert np.allclose(speaker.render(line(SENTENCE), Delivery(volume=0.25)), speech / 4)


def test_voices_differ_and_count_round(speaker):
    voices = [speaker.render(line("Good morning."), Delivery(voice=n)).tobytes() for n in range(6)]
    assert len(set(voices[:4])) == 4
    assert voices[0] in voices[4:]


def test_the_earcon_comes_at_once_and_the_pieces_in_order(speaker):
    whole = line("Your letters.", Letters("XY"), "Go.", earcon=Earcon.HINT)
    rendering = speaker.begin(whole, USUAL)
    taken = rendering.take()
    assert np.allclose(taken[0], earcon(Earcon.HINT, False) * USUAL.volume)
    eventually(lambda: taken.extend(rendering.take()) or rendering.done)
    alone = [speaker.render(line(piece), USUAL) for piece in whole.speech]
    assert np.array_equal(np.concatenate(taken[1:]), np.concatenate(alone))


def test_a_cancelled_line_gives_nothing_more(speaker):
    rendering = speaker.begin(line("Never said. Nor this.", earcon=Earcon.WIN), USUAL)
    rendering.cancel()
    assert rendering.done
    assert len(speaker.render(line("Said."), USUAL))
    assert rendering.take() == []


def test_a_line_goes_before_what_is_being_prepared(start, tmp_path):
    speaker = start(cache_folder=tmp_path)
    for number in range(100):
        speaker.prepare(line(f"Round {number}."), USUAL)
    speaker.render(line("Now."), USUAL)
    assert len(list(tmp_path.iterdir())) < 100
    eventually(lambda: len(list(tmp_path.iterdir())) == 101)
    assert speaker.begin(line("Round 99."), USUAL).take()


@pytest.mark.parametrize(
    "text", ["[[ lemon ]]", '<sub alias="apple">lemon</sub>', "\x01200S lemon\x00", "{lemon} \\ *"]
)
def test_markup_is_only_text(text):
    (plain,) = written(text)
    assert "lemon" in plain
    assert plain.replace(" ", "").replace("/", "").isalnum()


def test_bracketed_words_are_spoken_as_words(speaker, hear):
    assert "window" in hear(speaker.render(line("Open the [[window]] please."), USUAL))


def test_odd_text_is_harmless(speaker):
    assert len(speaker.render(line("", "...", "\ud800 \U0001f34b", Letters("")), USUAL)) == 0
    assert len(speaker.render(line("Zoë & José"), USUAL))


def test_long_text_is_cut_into_phrases_and_nothing_is_lost():
    assert written("Hello. Dr. No and J. Smith! Go?") == ["Hello.", "Dr. No and J. Smith!", "Go?"]
    for text in ("word " * 500, "x" * 1000):
        parts = written(text)
        assert max(map(len, parts)) <= 120
        assert "".join(parts).replace(" ", "") == text.replace(" ", "")


def test_earcons_are_short_and_distinct():
    for kind in (Earcon.RIGHT, Earcon.WRONG, Earcon.QUESTION):
        assert len(earcon(kind, False)) <= 0.25 * SPEECH_RATE
    spectra = [np.abs(np.fft.rfft(earcon(kind, False), SPEECH_RATE)) for kind in Earcon]
    assert all(np.corrcoef(one, other)[0, 1] < 0.8 for one, other in combinations(spectra, 2))


def test_gentle_earcons_are_softer(start):
    speaker, ding = start(), line(earcon=Earcon.TIMER)
    gentle = speaker.render(ding, replace(USUAL, gentle=True))
    assert 0 < gentle.max() < speaker.render(ding, USUAL).max() / 2
