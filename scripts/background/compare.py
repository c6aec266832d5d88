"""
python compare.py FOLDER RATINGS.tsv... [WORKSPACE=QUERIES.tsv[:KIND]]...: scores each kind of vectors by itself, cut to
the table's width, on both of the table's jobs. Ratings give Spearman's correlation. Queries give NDCG@10, with the
workspace's Markdown files ranked by their mean vectors.
"""
import sys
from pathlib import Path

import numpy as np
from model2vec.distill import distill
from scipy.stats import spearmanr

from build import load
from vectors import MINILM, WIDTH, smooth_inverse_frequency, unit


def agreement(vocabulary, vectors, path):
    pairs = [line.lower().split("\t") for line in Path(path).read_text().splitlines()]
    rows = vocabulary.rows
    known = [(vectors[rows[a]] @ vectors[rows[b]], float(rating)) for a, b, rating in pairs if a in rows and b in rows]
    return spearmanr(*zip(*known))[0]


def retrieval(vocabulary, vectors, weights, given):
    workspace, path, *kind = given.replace("=", ":").split(":")
    files = sorted(Path(workspace).rglob("*.md"))
    queries = [line.split("\t") for line in Path(path).read_text().splitlines()]
    queries = [query for query in queries if not kind or query[1:2] == kind]
    bags = vocabulary.bags([file.read_text() for file in files])
    idf = np.log((len(files) + 1) / (np.asarray((bags > 0).sum(0))[0] + 0.5))
    weighted = vectors * (weights * idf**0.5)[:, None]
    places = unit(bags @ weighted)
    scores = unit(vocabulary.bags([query[0] for query in queries]) @ weighted) @ unit(places - 0.7 * places.mean(0)).T
    discounts = 1 / np.log2(np.arange(2, 12))
    gains = []
    for query, row in zip(queries, scores):
        right = query[-1].split("|")
        found = [files[nth].relative_to(workspace).as_posix() in right for nth in np.argsort(-row)[:10]]
        gains.append(discounts @ found / discounts[: len(right)].sum())
    return np.mean(gains)


vocabulary, kinds, learned = load(sys.argv[1])
kinds["model2vec"] = distill(MINILM, pca_dims=WIDTH).encode(vocabulary.words).astype("f4")
for name, vectors in kinds.items():
    vectors = unit(vectors[:, :WIDTH])
    weights = learned if name in ("distilled", "mix") else smooth_inverse_frequency(vocabulary)
    figures = [
        retrieval(vocabulary, vectors, weights, given) if "=" in given else agreement(vocabulary, vectors, given)
        for given in sys.argv[2:]
    ]
    print(name, *(f"{figure:.2f}" for figure in figures), sep="\t")
