"""Trains the classifier of requests on the corpus. docs/understanding.md gives the method.

    pip install --group training
    python -m scripts.train_classifier [--trial FOLDER]

A trial leaves a fifth of the training sentences out, and writes a corpus in which they are the
unread ones. Tune on that, with `scripts.benchmark_requests --trial FOLDER`.
"""

import argparse
import random
import zlib
from collections import Counter
from pathlib import Path

import msgspec
import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from scipy import optimize, sparse, special
from sklearn.decomposition import PCA
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import label_binarize, normalize
from tokenizers import Tokenizer

from voice._language.en import corpus
from voice._language.en.packs import PACKS
from voice._language.en.sentences import for_the_classifier
from voice._language.en.talk import SMALL_TALK
from voice._storage import lexicon
from voice._understanding.classifier import UNKNOWN, ZERO, Layer, Network, pairs

ENCODER = "Xenova/all-MiniLM-L6-v2"
COMMON = 20  # SCOWL's size, up to which a word is known though the corpus lacks it
HIDDEN, DIMENSIONS = 152, 128
EPOCHS, AVERAGED = 16, 8
DROPOUT = 0.35
USUAL_PAIR = 8  # a rarer pair of words would only make the file larger
BABBLE = 800  # runs of random words in each epoch, as a recogniser makes of noise
SUBJECTS = [way.lower() for pack in PACKS.values() for way in pack.spoken]
WITH_TALK = 0.25  # this share of sentences is also learnt beside a remark, which must not hide it
IN_TWOS = 0.1  # this share is also learnt beside another request, so that both get a chance
JOINS = ((), ("and",), ("and",), ("and", "then"), ("and", "also"), ("then",))
SMOOTHING = 200  # words that each label's counts borrow from all the labels'
PRONOUNS = ("he", "she", "him", "her")
OPENERS = ("um", "oh", "okay", "so", "hey", "well", "right", "uh", "and")


def word_vectors(words):
    """Returns what a sentence encoder makes of each word alone. Alike words get alike vectors."""
    tokenizer = Tokenizer.from_file(hf_hub_download(ENCODER, "tokenizer.json"))
    tokenizer.enable_padding()
    session = onnxruntime.InferenceSession(hf_hub_download(ENCODER, "onnx/model_quantized.onnx"))
    vectors = []
    for start in range(0, len(words), 256):
        encoded = tokenizer.encode_batch([word.strip("{}") for word in words[start : start + 256]])
        ids = np.array([each.ids for each in encoded])
        mask = np.array([each.attention_mask for each in encoded])
        given = {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids}
        vectors.append((session.run(None, given)[0] * mask[..., None]).sum(axis=1))
    return normalize(PCA(DIMENSIONS, random_state=0).fit_transform(normalize(np.vstack(vectors))))


def pieces(word):
    return [f"<{word}>"[start : start + 4] for start in range(len(word) - 1)]


class Inputs:
    """The network's inputs. In training a word is also its spelling and its vector.

    All three are linear in the word, so they are stored as one row, and cost nothing at run time.
    """

    def __init__(self, examples):
        sentences = [for_the_classifier(words) for _, words in examples]
        counts = Counter(word for words in sentences for word in set(words))
        sizes = lexicon.commonness()
        self.common = [word for word in sizes if sizes[word] <= COMMON and len(word) > 2]
        usual = sorted({UNKNOWN, *(word for word, count in counts.items() if count > 1)})
        words = [*usual, *sorted({*counts, *self.common} - {*usual})]
        self.usual = len(usual)
        paired = Counter(pair for words in sentences for pair in set(pairs(words)))
        kept = sorted(pair for pair, count in paired.items() if count >= USUAL_PAIR)
        self.names = [*words, *kept]
        self._places = {name: place for place, name in enumerate(self.names)}
        spelling = TfidfVectorizer(analyzer=pieces, min_df=2).fit(list(counts)).transform(words)
        itself = sparse.eye(len(words), format="csr")[:, : self.usual]
        parts = sparse.hstack([itself, spelling, 1.5 * word_vectors(words)])
        rarity = np.log(len(sentences) / np.array([counts[word] + 10 for word in words])) / 5
        by_word = sparse.diags(rarity) @ parts
        self.parts = sparse.block_diag([by_word, 0.8 * sparse.eye(len(kept))], "csr", "float32")

    def of(self, sentences):
        return self._counted(sentences) @ self.parts

    def held_by(self, sentences):
        """Returns which of the usual words each sentence has."""
        return self._counted(sentences)[:, : self.usual].sign()

    def _counted(self, sentences):
        rows, columns, values = [], [], []
        for row, words in enumerate(map(for_the_classifier, sentences)):
            places = [self._places.get(word, self._places[UNKNOWN]) for word in words]
            places += [self._places[pair] for pair in pairs(words) if pair in self._places]
            rows += [row] * len(places)
            columns += places
            values += [(len(words) + 1) ** -0.5] * len(places)
        shape = len(sentences), len(self.names)
        return sparse.csr_matrix((values, (rows, columns)), shape, "float32")


def varied(label, words, common, rng):
    """Returns the sentence as the program might be given it."""

    def filled(word):
        if word == "{subject}" and rng.random() < 0.6:
            return rng.choice(SUBJECTS)
        if word == "{subject}" or (word == "{word}" and rng.random() < 0.5):
            return rng.choice(common) if rng.random() < 0.8 else UNKNOWN
        if label == "talk" and word in ("{player}", "{name}"):
            return rng.choice(("{player}", "{player}", "{name}"))
        if word == "{player}" and rng.random() < 0.12:
            return rng.choice(PRONOUNS)
        if word == "{name}" and rng.random() < 0.25:  # a name that is in no list
            return UNKNOWN
        if word == "{name}" and label == "add-player" and rng.random() < 0.1:  # one who left
            return "{player}"
        return word

    said = " ".join(map(filled, words)).split()
    place = rng.randrange(len(said))
    # Any word may happen to be a target, and that alone must not make a guess of it.
    by_chance = label != "guess" and len(said) > 3 and said[place] not in SMALL_TALK
    if by_chance and "{" not in said[place] and rng.random() < 0.2:
        said[place] = rng.choice(("{word}", "{word}", UNKNOWN))
    if rng.random() < 0.1:
        said.insert(0, rng.choice(OPENERS))
    if label != "talk" and rng.random() < 0.06:  # the speaker's name
        said.insert(0, "{player}")
    return tuple(said)


def train(examples, inputs):
    """Each epoch varies the sentences and drops inputs afresh. The last few are averaged."""
    rng, dropping = random.Random(0), np.random.default_rng(0)
    labels = sorted({label for label, _ in examples})
    network = MLPClassifier(
        (HIDDEN,), alpha=0.01, batch_size=512, learning_rate_init=0.006, random_state=0
    )
    spoken = [word for _, words in examples for word in words if "{" not in word]
    asides = [words for label, words in examples if label == "talk" and len(words) < 8]
    requests = [each for each in examples if each[0] != "talk" and len(each[1]) < 9]
    history = []
    for _ in range(EPOCHS):
        epoch = [(label, varied(label, words, inputs.common, rng)) for label, words in examples]
        for label, words in rng.sample(epoch, int(WITH_TALK * len(epoch))):
            aside = varied("talk", rng.choice(asides), inputs.common, rng)
            epoch.append((label, aside + words if rng.random() < 0.6 else words + aside))
        for _ in range(int(IN_TWOS * len(examples) / 2)):
            both = rng.sample(requests, 2)
            first, second = (varied(*each, inputs.common, rng) for each in both)
            words = first + rng.choice(JOINS) + second
            epoch += [(label, words) for label, _ in both]
        for _ in range(BABBLE):
            length = rng.choice((1, 1, 2, 3, 4, 6))
            source = inputs.common if length < 3 else rng.choice((inputs.common, spoken))
            words = rng.choices(source, k=length)
            if rng.random() < 0.3:
                words[rng.randrange(length)] = rng.choice(("{name}", "{player}", UNKNOWN))
            epoch.append(("talk", tuple(words)))
        given = inputs.of([words for _, words in epoch])
        given.data *= (dropping.random(given.nnz) > DROPOUT) / np.float32(1 - DROPOUT)
        given.eliminate_zeros()
        network.partial_fit(given, [label for label, _ in epoch], classes=labels)
        history = [*history[1 - AVERAGED :], [*map(np.copy, network.coefs_ + network.intercepts_)]]
    return labels, [np.mean(each, axis=0) for each in zip(*history, strict=True)]


def naive_bayes(examples, labels, inputs):
    """Returns the log chance of each usual word under each label, and of each label.

    The network is swayed by a familiar frame. Here, a word that a label lacks counts against it.
    """
    rng = random.Random(2)
    held = inputs.held_by([varied(*each, inputs.common, rng) for each in examples])
    given = label_binarize([label for label, _ in examples], classes=labels, sparse_output=True)
    counts = (held.T @ given).toarray()
    overall = (counts.sum(axis=1, keepdims=True) + 1) / counts.sum()
    sizes = counts.sum(axis=0)
    return np.log((counts / overall + SMOOTHING) / (sizes + SMOOTHING)), np.log(sizes)


def calibration(labels, weights, bayes, inputs, examples):
    """Returns the factors for the three scores that make the chances truest on unseen sentences."""
    first, second, first_bias, second_bias = weights
    rng = random.Random(1)
    said = [varied(label, words, inputs.common, rng) for label, words in examples]
    network = np.maximum(inputs.of(said) @ first + first_bias, 0) @ second + second_bias
    parts = np.stack(np.broadcast_arrays(network, inputs.held_by(said) @ bayes[0], bayes[1]), -1)
    right = np.array([labels.index(label) for label, _ in examples])

    def loss(factors):
        return -special.log_softmax(parts @ factors, axis=1)[np.arange(len(right)), right].mean()

    factors = optimize.minimize(loss, (1, 0, 0)).x
    scores = parts @ factors
    chances, hits = special.softmax(scores, axis=1).max(axis=1), scores.argmax(1) == right
    print(f"{hits.mean():.1%} of {len(hits)} right; log loss {loss(factors):.3f} at {factors}")
    for low in (0.2, 0.4, 0.6, 0.8):
        band = (chances > low) & (chances <= low + 0.2)
        print(f"  given {chances[band].mean():.0%}, right {hits[band].mean():.0%} of {band.sum()}")
    return factors


def layer(weights, biases):
    steps = np.maximum(abs(weights).max(axis=0), 1e-9) / (ZERO - 1)
    rows = (np.round(weights / steps) + ZERO).astype(np.uint8)
    return Layer(rows.tobytes(), steps.tolist(), biases.tolist())


def write_sentences(path, examples):
    lines = (f"[{label}]\n{' '.join(words)}\n" for label, words in examples)
    path.write_text("".join(lines), encoding="utf-8")


def listed(name):
    read = corpus.Corpus().read(name)
    return [(label, words) for label, sentences in read.items() for words in sentences]


def single(examples):
    return [(label, words) for label, words in examples if "+" not in label]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--trial", type=Path, metavar="FOLDER")
    folder = (trial := parser.parse_args().trial) or Path(corpus.__file__).parent
    blind, more = map(listed, corpus.TRAINING)
    extra = more + (wider := listed(corpus.WIDER))
    left_out = [each for each in blind if zlib.crc32(" ".join(each[1]).encode()) % 5 == 1]
    kept = sorted(set(blind) - set(left_out))

    inputs = Inputs(single(kept + extra))
    labels, weights = train(single(kept + extra), inputs)
    bayes = naive_bayes(single(kept + extra), labels, inputs)
    factors = calibration(labels, weights, bayes, inputs, single(left_out))
    if trial:
        trial.mkdir(exist_ok=True)
        for name, examples in zip(
            (*corpus.TRAINING, corpus.UNREAD), (kept, more, left_out), strict=True
        ):
            write_sentences(trial / name, examples)
        write_sentences(trial / corpus.WIDER, wider)
    else:
        inputs = Inputs(single(blind + extra))
        labels, weights = train(single(blind + extra), inputs)
        bayes = naive_bayes(single(blind + extra), labels, inputs)
    first, second, first_bias, second_bias = weights
    hidden = layer(inputs.parts @ first, first_bias)
    output = layer(second * factors[0], second_bias * factors[0])
    words = layer(bayes[0] * factors[1], bayes[1] * factors[2])
    network = Network(inputs.names, labels, hidden, output, words)
    (folder / corpus.CLASSIFIER).write_bytes(msgspec.msgpack.encode(network))


if __name__ == "__main__":
    main()
