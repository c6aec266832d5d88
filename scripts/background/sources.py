"""Reads what fetch-sources has put in a folder."""
import gzip
import re
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

WORD = re.compile(r"[a-z][a-z0-9]*")
PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")
LONGEST_TEXT = 45


class Sources:
    def __init__(self, folder):
        self.folder = Path(folder)

    def cached(self, name, make):
        """The encoders take minutes, so what they give is kept."""
        path = self.folder / f"{name}.npy"
        if not path.exists():
            np.save(path, make())
        return np.load(path).astype("f4")

    def _wordnet(self, name):
        with open(self.folder / "debian/usr/share/wordnet" / name, encoding="latin-1") as lines:
            return [line for line in lines if not line.startswith(" ")]

    def senses(self):
        """For each word of WordNet, how common each part of speech is: tagged uses, and a little for each sense."""
        counts = defaultdict(Counter)
        for part in PARTS_OF_SPEECH:
            for word, _, senses, *_ in map(str.split, self._wordnet(f"index.{part}")):
                counts[word][part] += int(senses) / 2
        for key, _, uses in map(str.split, self._wordnet("cntlist.rev")):
            word, kind = key.split("%")
            if word in counts:
                counts[word][(*PARTS_OF_SPEECH, "adj")[int(kind[0]) - 1]] += int(uses)
        return dict(counts)

    def definitions(self):
        texts = []
        for part in PARTS_OF_SPEECH:
            for line in self._wordnet(f"data.{part}"):
                head, gloss = line.split(" | ", 1)
                fields = head.split()
                names = [re.sub(r"\(.*", "", name).replace("_", " ") for name in fields[4::2][: int(fields[3], 16)]]
                texts.append(" ".join(f"{', '.join(names[:3])}: {gloss}".replace('"', "").split()[:LONGEST_TEXT]))
        return texts

    def technical_texts(self):
        with gzip.open(self.folder / "debian/usr/share/dictd/foldoc.dict.dz", "rt") as entries:
            foldoc = [re.sub(r"<[^>]*>|\(http[^)]*\)|[{}]", "", text) for text in re.split(r"\n\s*\n", entries.read())]
        packages = re.findall(r"^Description-en: (.*\n(?: .*\n)*)", (self.folder / "Translation-en").read_text(), re.M)
        return _distinct(foldoc) + _distinct(text for package in packages for text in package.split("\n .\n"))

    def spacy_vectors(self):
        from spacy.vocab import Vocab

        return Vocab().from_disk(next(self.folder.glob("spacy/**/en_core_web_lg-3.8.0/vocab")))


def _distinct(paragraphs):
    """Many packages share a description, but for a name in its first words."""
    texts = {}
    for words in map(str.split, paragraphs):
        if len(words) >= 10 and words[:2] != ["This", "package"]:
            texts.setdefault(" ".join(words[2:8]).lower(), " ".join(words[:LONGEST_TEXT]))
    return list(texts.values())
