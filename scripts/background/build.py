"""
python build.py FOLDER: writes src/measures/background/english.bin, whose layout english.ts there describes.
FOLDER is the one that fetch-sources filled. It takes about 15 minutes on two cores, and reads no ratings.
"""
import sys
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from sources import PARTS_OF_SPEECH, Sources
from vectors import all_vectors
from vocabulary import Vocabulary

HERE = Path(__file__).parent


def load(folder):
    sources = Sources(folder)
    technical, spacy = sources.technical_texts(), sources.spacy_vectors()
    vocabulary = Vocabulary(sources.senses(), technical, spacy)
    return vocabulary, *all_vectors(sources, vocabulary, sources.definitions() + technical, spacy)


def parts_of_speech(vocabulary):
    """Shares, in the order of PARTS_OF_SPEECH. What WordNet lacks is mostly a name or a technical noun."""
    counts = np.array([[vocabulary.senses.get(w, {"noun": 1}).get(p, 0) for p in PARTS_OF_SPEECH] for w in vocabulary.words])
    return counts / counts.sum(1, keepdims=True)


def vagueness(vocabulary, vectors, weights, shares):
    """The chance that a word is filler in any list, learned from the labelled words. A label counts for half."""
    labels = [line for line in (HERE / "vague-words.txt").read_text().splitlines() if not line.startswith("#")]
    labels = {word.lstrip("*"): word.startswith("*") for word in " ".join(labels).split()}
    rows, is_vague = zip(*((row, labels[word]) for row, word in enumerate(vocabulary.words) if word in labels))
    inputs = np.column_stack([2 * vectors, shares, 2 * np.log(weights), np.log10(vocabulary.shares) / 2])
    chances = LogisticRegression(max_iter=1000).fit(inputs[list(rows)], is_vague).predict_proba(inputs)[:, 1]
    chances[list(rows)] = (chances[list(rows)] + is_vague) / 2
    return np.maximum(chances, 0.9 * shares[:, PARTS_OF_SPEECH.index("adv")])


def nibbles(vectors):
    """16 even steps, of the size that loses least for normally distributed values."""
    levels = np.clip(np.floor(vectors / (0.335 * vectors.std())) + 8, 0, 15).astype("u1")
    return levels[:, 0::2] | (levels[:, 1::2] << 4)


if __name__ == "__main__":
    vocabulary, kinds, weights = load(sys.argv[1])
    vectors, shares = kinds["mix"], parts_of_speech(vocabulary)
    columns = [
        (np.log10(vocabulary.shares) + 9) / 8,
        weights / 4,
        vagueness(vocabulary, vectors, weights, shares),
        shares[:, PARTS_OF_SPEECH.index("noun")],
    ]
    with open(HERE / "../../src/measures/background/english.bin", "wb") as table:
        table.write(np.array(vectors.shape, "<u4").tobytes())
        table.write(nibbles(vectors).tobytes())
        table.write(np.round(255 * np.clip(columns, 0, 1)).astype("u1").tobytes())
        table.write("\n".join(vocabulary.words).encode())
