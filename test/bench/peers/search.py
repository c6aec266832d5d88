"""
python search.py bm25|minilm: reads {"folder", "paths", "queries"} on standard input, and prints {"seconds", "rankings"}:
the time from the files to the first answer, without imports or loading the model, and ten paths for each query.
"""
import json
import re
import sys
import time
from pathlib import Path

import numpy as np

# MiniLM reads 256 word pieces at most, and was trained on 128.
PASSAGE_WORDS = 100


def passages(text):
    """Paragraphs, joined or cut to about PASSAGE_WORDS."""
    words = []
    for paragraph in re.split(r"\n\s*\n", text):
        words += paragraph.split()
        while len(words) >= PASSAGE_WORDS:
            size = len(words) if len(words) < 1.5 * PASSAGE_WORDS else PASSAGE_WORDS
            yield " ".join(words[:size])
            words = words[size:]
    if words:
        yield " ".join(words)


def bm25():
    """Over whole files, with English stop words and stems, and with identifiers split."""
    import bm25s
    import Stemmer

    stemmer = Stemmer.Stemmer("english")
    split = lambda text: re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", text)
    tokens = lambda texts: bm25s.tokenize(list(map(split, texts)), stemmer=stemmer, return_ids=False, show_progress=False)

    def index(texts):
        model = bm25s.BM25()
        model.index(tokens(texts), show_progress=False)
        scores = lambda words: model.get_scores(words) if words else np.zeros(len(texts))
        return lambda query: scores(tokens([query])[0])

    return index


def minilm():
    """A file scores what its best passage does."""
    from sentence_transformers import SentenceTransformer

    model = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu")

    def index(texts):
        cut = [list(passages(text)) for text in texts]
        starts = np.cumsum([0, *map(len, cut[:-1])])
        vectors = model.encode([passage for each in cut for passage in each])
        return lambda query: np.maximum.reduceat(vectors @ model.encode(query), starts)

    return index


job, index = json.load(sys.stdin), {"bm25": bm25, "minilm": minilm}[sys.argv[1]]()
started = time.perf_counter()
# Kindred reads a file's path too.
scores = index([f"{path}\n{(Path(job['folder']) / path).read_text(errors='replace')}" for path in job["paths"]])
rankings, seconds = [], None
for query in job["queries"]:
    rankings.append([job["paths"][nth] for nth in np.argsort(-scores(query), kind="stable")[:10]])
    seconds = seconds or time.perf_counter() - started
json.dump({"seconds": seconds, "rankings": rankings}, sys.stdout)
