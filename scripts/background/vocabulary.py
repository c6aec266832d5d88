"""Picks the table's words. Kindred folds inflection, so they are base forms, and nouns that only look inflected."""
import re
from collections import Counter, defaultdict

import numpy as np
import scipy.sparse
import wordfreq

from sources import WORD

SIZE = 52_000
ENDINGS = {
    "noun": [("s", ""), ("ses", "s"), ("xes", "x"), ("zes", "z"), ("ches", "ch"), ("shes", "sh"), ("ies", "y")],
    "verb": [("s", ""), ("ies", "y"), ("es", ""), ("ed", "e"), ("ed", ""), ("ied", "y"), ("ing", "e"), ("ing", "")],
}
# What one technical text that holds a word adds to its claim to a row, beside its share of general English.
TECHNICAL_WEIGHT = 2e-8
# A word of the dictionary goes before a surname that is as common.
DICTIONARY_WEIGHT = 3
LEANING_WEIGHT = 15


class Vocabulary:
    def __init__(self, senses, technical_texts, spacy):
        technical = Counter(word for text in technical_texts for word in set(WORD.findall(text.lower())))
        self.senses = senses
        self.form_shares = {
            word: share
            for word, share in wordfreq.get_frequency_dict("en", "large").items()
            if WORD.fullmatch(word) and not re.search(r"\d\d", word)
        }
        claims, forms = Counter(), defaultdict(list)
        for form in sorted({*self.form_shares, *(word for word, texts in technical.items() if texts >= 3)}):
            is_own_word = self._is(form, "noun") or (form.endswith("ing") and technical[form] > 20)
            # Of a rare word that spaCy lacks, the encoders know only the spelling.
            if len(form) > 1 and (spacy.has_vector(form) or technical[form] >= 8):
                for word in {self._base(form), *[form] * is_own_word}:
                    forms[word].append(form)
                    claim = self.form_shares.get(form, 0) + TECHNICAL_WEIGHT * technical[form]
                    claims[word] += claim * (DICTIONARY_WEIGHT if word in senses else 1)
        self._favour_technical(claims, technical, spacy)
        self.words = sorted(claims, key=lambda word: (-claims[word], word))[:SIZE]
        self.forms = [forms[word] for word in self.words]
        self.shares = np.array([sum(self.form_shares.get(form, 0) for form in each) + 1e-8 for each in self.forms])
        self.rows = {form: row for row, each in enumerate(self.forms) for form in each}
        self.rows.update({word: row for row, word in enumerate(self.words)})

    def _favour_technical(self, claims, technical, spacy):
        """The texts lack most technical words, but those lie in the direction of the ones that they have."""
        words = [word for word in claims if spacy.has_vector(word)]
        vectors = np.array([spacy.get_vector(word) for word in words])
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        is_technical = [technical[word] >= 5 and self.form_shares.get(word, 0) < 2e-6 for word in words]
        leanings = vectors @ (vectors[is_technical].mean(0) - vectors.mean(0))
        for word, deviations in zip(words, (leanings - leanings.mean()) / leanings.std()):
            if len(word) > 4:
                claims[word] *= 1 + LEANING_WEIGHT * np.clip(deviations - 1.5, 0, 1)

    def _is(self, word, part):
        return part in self.senses.get(word, ())

    def _base(self, form):
        share = lambda word: self.form_shares.get(word, 0)
        bases = []
        for part, endings in ENDINGS.items():
            for ending, replacement in endings:
                if form.endswith(ending) and len(form) > len(ending) + 1:
                    stem = form[: -len(ending)] + replacement
                    is_doubled = ending in ("ed", "ing") and len(stem) > 2 and stem[-1] == stem[-2]
                    bases += [base for base in [stem, *[stem[:-1]] * is_doubled] if self._is(base, part)]
        if not bases and form not in self.senses and re.search("...[^su]s$", form) and share(form[:-1]) > share(form):
            bases = [form[:-1]]
        return max(bases, key=share) if bases and not form.endswith("ss") else form

    def bags(self, texts):
        """Texts by words, with 1 + ln(count) in each cell."""
        cells = [
            (nth, row, 1 + np.log(count))
            for nth, text in enumerate(texts)
            for row, count in Counter(self.rows[w] for w in WORD.findall(text.lower()) if w in self.rows).items()
        ]
        nths, rows, values = zip(*cells)
        return scipy.sparse.csr_matrix((values, (nths, rows)), shape=(len(texts), len(self.words)), dtype="f4")
