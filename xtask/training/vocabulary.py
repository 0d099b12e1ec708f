"""Makes the summarizer's English vocabulary: a vector, a rarity and a noun share for each entry.

    python vocabulary.py SPEECH.txt OUT.safetensors

SPEECH.txt has a recording on each line: lower-case words, and `|` wherever there is punctuation.
The entries are all-MiniLM-L6-v2's word pieces and the common spoken words that it lacks.
"""

import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.numpy import save_file
from sklearn.decomposition import PCA
from sklearn.linear_model import Ridge
from transformers import AutoModel, AutoTokenizer

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
DIMENSIONS = 128
# The length of a stored vector, whose components are signed bytes.
LENGTH = 254
BATCH = 512
# A word joins the vocabulary if this many recordings use it.
FEWEST_RECORDINGS = 3

# What comes before a noun phrase, after one, and before a word that is no noun.
DETERMINERS = "the a an our my your their its his any some every each of for with"
AFTER_NOUNS = "| of is are was were that which in for and or on to has have with we i"
BEFORE_OTHERS = (
    "i we you they he she it to will would can could should don't didn't not very really be been "
    "is are was were it's i'm we're you're they're i've we've just so too"
)
# What it counts against a word that it follows a determiner and the phrase goes on.
MODIFIER = 0.3

Floats = NDArray[np.float32]


def encode(recordings_with: Counter[str]) -> tuple[list[str], Floats]:
    """The entries, each encoded alone."""
    tokenizer, model = AutoTokenizer.from_pretrained(MODEL), AutoModel.from_pretrained(MODEL)
    pieces = {
        piece: [number]
        for piece, number in tokenizer.get_vocab().items()
        if re.fullmatch(r"(##)?[a-z0-9]+", piece)
    }
    for word, count in recordings_with.items():
        if count >= FEWEST_RECORDINGS and re.fullmatch(r"[a-z]+(['-][a-z]+)?", word):
            pieces.setdefault(word, tokenizer.encode(word, add_special_tokens=False))
    # Entries of one length share a batch, which then needs no padding.
    entries = sorted(pieces, key=lambda entry: (len(pieces[entry]), entry))
    vectors = []
    for length in sorted({len(numbers) for numbers in pieces.values()}):
        framed = [
            [tokenizer.cls_token_id, *pieces[entry], tokenizer.sep_token_id]
            for entry in entries
            if len(pieces[entry]) == length
        ]
        with torch.no_grad():
            batches = torch.tensor(framed).split(BATCH)
            vectors += [model(input_ids=batch).last_hidden_state.mean(1) for batch in batches]
    return entries, torch.cat(vectors).numpy()


def noun_shares(recordings: list[list[str]], entries: list[str], vectors: Floats) -> Floats:
    """How often each entry ends a noun phrase, of the times that its neighbours tell.

    A ridge fit on the vectors stands in where there are few such times.
    """
    determiners, after_nouns, before_others = (
        set(words.split()) for words in (DETERMINERS, AFTER_NOUNS, BEFORE_OTHERS)
    )
    nouns: Counter[str] = Counter()
    others: defaultdict[str, float] = defaultdict(float)
    for words in recordings:
        for before, word, after in zip(words, words[1:], words[2:], strict=False):
            if before in determiners and after in after_nouns:
                nouns[word] += 1
            elif before in determiners:
                others[word] += MODIFIER
            elif before in before_others:
                others[word] += 1
    hits = np.array([nouns[entry] for entry in entries])
    seen = hits + np.array([others[entry] for entry in entries])
    fit = Ridge().fit(vectors, hits / np.maximum(seen, 0.1), sample_weight=np.minimum(seen, 3))
    shares: Floats = (hits + 2 * fit.predict(vectors).clip(0, 1)) / (seen + 2)
    return shares


def main(speech: Path, out: Path) -> None:
    recordings = [line.split() for line in speech.read_text(encoding="utf-8").splitlines()]
    recordings_with = Counter(word for words in recordings for word in set(words))
    entries, encoded = encode(recordings_with)
    vectors = PCA(DIMENSIONS, svd_solver="covariance_eigh").fit_transform(encoded)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    counts = np.array([recordings_with[entry] for entry in entries])
    rarity = 1 - np.log1p(counts) / np.log1p(len(recordings))
    tensors = {
        "entries": np.frombuffer("\n".join(entries).encode(), dtype=np.uint8),
        "vectors": (LENGTH * vectors).round().clip(-127, 127).astype(np.int8, order="C"),
        "rarity": (255 * rarity).round().astype(np.uint8),
        "noun": (255 * noun_shares(recordings, entries, encoded)).round().astype(np.uint8),
    }
    save_file(tensors, out)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
