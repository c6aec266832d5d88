"""Three kinds of word vectors, and their mix."""
from zlib import crc32

import numpy as np
import torch
from sentence_transformers import SentenceTransformer
from torch.nn import functional
from transformers import AutoTokenizer

MINILM = "sentence-transformers/all-MiniLM-L6-v2"
MPNET = "sentence-transformers/all-mpnet-base-v2"
WIDTH = 256
# Chosen on MTurk-287 and RG-65 for related words, and on titles searched for without their own words. More of spaCy or
# MPNet helps the first job, and more of the distilled vectors or of whitening helps the second.
MIX = {"spacy": 0.7, "distilled": 1, "mpnet": 0.5}
WHITENING = 0.15
BATCH = 2048


def unit(vectors):
    return vectors / np.maximum(1e-9, np.linalg.norm(vectors, axis=1, keepdims=True))


def principal(vectors, drop=0, width=None, whitening=0):
    """Centred, in principal components, and without the first few, which tell frequency rather than meaning."""
    known = np.abs(vectors).sum(1) > 0
    centred = (unit(vectors) - unit(vectors[known]).mean(0)) * known[:, None]
    values, axes = np.linalg.eigh(centred[:30_000].T @ centred[:30_000])
    axes = (axes * np.maximum(values, 1e-9) ** -whitening)[:, ::-1]
    return unit(centred @ axes[:, drop : width and drop + width]).astype("f4")


def encode(name, texts):
    model = SentenceTransformer(name, device="cpu").to(torch.bfloat16)
    model.max_seq_length = 80
    return model.encode(texts, batch_size=256, convert_to_tensor=True, show_progress_bar=True).half().numpy()


def smooth_inverse_frequency(vocabulary):
    return (3e-4 / (3e-4 + vocabulary.shares)).astype("f4")


def of_forms(vocabulary, spacy):
    """A word's vector is the mean of its forms', which evens out their grammar. It is zero where spaCy has none."""
    weighted = lambda form: spacy.get_vector(form) * (vocabulary.form_shares.get(form, 0) * 1e6 + 1e-3) ** 0.5
    return np.array([sum(map(weighted, forms)) for forms in vocabulary.forms], "f4")


def _batches(bags, targets, epoch):
    order = np.random.default_rng(epoch).permutation(bags.shape[0])
    for start in range(0, len(order) - BATCH, BATCH):
        bag, target = bags[order[start : start + BATCH]], targets[order[start : start + BATCH]]
        rows, places = torch.unique(torch.tensor(bag.indices).long(), return_inverse=True)
        counts, offsets = torch.tensor(bag.data), torch.tensor(bag.indptr[:-1]).long()

        def loss(vectors):
            sums = functional.embedding_bag(places, vectors, offsets, mode="sum", per_sample_weights=counts)
            cosines = functional.normalize(sums) @ target.T
            return 1 - cosines.diag().mean() + 0.1 * functional.cross_entropy(20 * cosines, torch.arange(BATCH))

        yield rows, torch.bincount(places, weights=counts**2)[:, None], loss


def distil(vocabulary, bags, targets, minilm, others):
    """
    Vectors whose sum over a text points where MiniLM puts that text. A vector's length is then its word's weight. First
    one linear map is learned for all words, which reaches those that the texts lack. Then each word moves by itself.
    """
    targets, start = torch.tensor(targets), torch.tensor(unit(minilm - minilm.mean(0)))
    frequency = np.log(vocabulary.shares)[:, None] / 5 + 2.5
    inputs = torch.tensor(np.hstack([*others, start.numpy(), frequency]).astype("f4"))
    log_weights = torch.tensor(np.log(0.9 * smooth_inverse_frequency(vocabulary) + 0.1))
    shared = torch.zeros(inputs.shape[1], 1 + start.shape[1], requires_grad=True)

    def mapped(rows):
        change = inputs[rows] @ shared
        return functional.normalize(start[rows] + change[:, 1:]) * torch.exp(log_weights[rows] + 3 * change[:, 0])[:, None]

    optimiser = torch.optim.Adam([shared])
    for epoch in (0, 1):
        optimiser.param_groups[0]["lr"] = 2e-3 / 3**epoch
        for rows, _, loss in _batches(bags, targets, epoch):
            optimiser.zero_grad()
            loss(mapped(rows)).backward()
            optimiser.step()
    vectors = mapped(torch.arange(len(start))).detach()
    vectors /= vectors.norm(dim=1).median()
    for epoch in (2, 3):
        for rows, uses, loss in _batches(bags, targets, epoch):
            own = vectors[rows].requires_grad_()
            loss(own).backward()
            vectors[rows] -= 0.6 * BATCH * own.grad / (uses + 3) ** 0.75
    return vectors.numpy()


def _predicted(inputs, outputs, known):
    """Ridge regression, fitted on the rows that are known."""
    gram = inputs[known].T @ inputs[known] + np.eye(inputs.shape[1], dtype="f4")
    return unit(inputs @ np.linalg.solve(gram, inputs[known].T @ outputs[known]))


def _unspelled(vocabulary, vectors, spacy, bags, weights):
    """
    The encoders read a rare word in pieces, and so put `mutex` by `mute`. Such a word leans on what spaCy's vector
    predicts, and on the other words of the texts that use it.
    """
    tokenizer = AutoTokenizer.from_pretrained(MINILM)
    is_whole = np.array([len(tokenizer.tokenize(word)) == 1 for word in vocabulary.words])
    has_spacy, uses = np.abs(spacy).sum(1) > 0, np.asarray((bags > 0).sum(0))[0]
    predicted = _predicted(spacy, vectors, is_whole & has_spacy)
    sure = np.where(is_whole[:, None], vectors, predicted) * weights[:, None]
    texts = bags @ sure
    scaled = bags.multiply(1 / np.maximum(1, np.linalg.norm(texts, axis=1, keepdims=True))).tocsr()
    contexts = principal(scaled.T @ texts - np.asarray(scaled.multiply(bags).sum(0)).T * sure)
    usage = _predicted(contexts, vectors, is_whole & (uses > 10))
    spelling = np.where(has_spacy, 0.6, 0.25)[:, None]
    return np.where(is_whole[:, None], vectors, spelling * vectors + predicted + (uses / (uses + 5))[:, None] * usage)


def all_vectors(sources, vocabulary, texts, spacy):
    """Each kind by name, and each word's weight in a sum."""
    encoded = lambda name, inputs: sources.cached(
        f"{name.split('/')[1]}-{crc32(' '.join(inputs).encode())}", lambda: encode(name, inputs)
    )
    targets = encoded(MINILM, texts)
    targets = unit(targets - targets.mean(0))
    minilm, mpnet = encoded(MINILM, vocabulary.words), encoded(MPNET, vocabulary.words)
    counted, bags = of_forms(vocabulary, spacy), vocabulary.bags(texts)
    distilled = distil(vocabulary, bags, targets, minilm, [principal(counted), principal(mpnet, width=384)])
    kinds = {
        "spacy": principal(counted, drop=2),
        "minilm": principal(minilm),
        "mpnet": principal(mpnet, drop=1),
        "distilled": principal(distilled),
    }

    mixed = principal(np.hstack([share * kinds[name] for name, share in MIX.items()]), width=384)
    weights = np.linalg.norm(distilled, axis=1)
    kinds["mix"] = principal(_unspelled(vocabulary, mixed, kinds["spacy"], bags, weights), width=WIDTH, whitening=WHITENING)
    return kinds, weights
