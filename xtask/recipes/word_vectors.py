"""Writes a general English vocabulary with its all-MiniLM-L6-v2 vectors, for `cargo xtask train`.

    pip install torch transformers
    python xtask/recipes/word_vectors.py /usr/share/dict/american-english target/vectors

The vocabulary is the model's own whole words and those of a spelling list (Debian's `wamerican`).
OUT/words.txt has one word a line, sorted; OUT/vectors.f32 has 384 little-endian floats for each.
"""

import re
import sys
from pathlib import Path

import torch
from transformers import AutoModel, AutoTokenizer

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
BATCH = 512
# Possessives are looked up by their noun; these are contractions.
CONTRACTED = ["it", "that", "there", "here", "he", "she", "what", "who", "let", "where", "how"]
SPOKEN = ["uh-huh", "mm-hmm", "uh-uh", "gonna", "wanna", "kinda", "gotta", "dunno", "kay", "cause"]


def vocabulary(pieces: list[str], spelling_list: Path) -> list[str]:
    listed = [
        word
        for word in spelling_list.read_text(encoding="utf-8").split()
        if word.islower() or "I'" in word
    ]
    words = {
        word.lower()
        for word in pieces + listed
        if re.fullmatch(r"[Ia-z]+('(t|m|d|ll|re|ve))?", word)
    }
    return sorted(words | {f"{word}'s" for word in CONTRACTED} | set(SPOKEN))


def main(spelling_list: Path, out: Path) -> None:
    tokenizer, model = AutoTokenizer.from_pretrained(MODEL), AutoModel.from_pretrained(MODEL)
    words = vocabulary(list(tokenizer.get_vocab()), spelling_list)
    # Words of like length share a batch, so that little is spent on padding.
    lengths = [len(ids) for ids in tokenizer(words)["input_ids"]]
    order = sorted(range(len(words)), key=lengths.__getitem__)
    vectors = torch.zeros(len(words), model.config.hidden_size)
    with torch.no_grad():
        for at in range(0, len(order), BATCH):
            rows = order[at : at + BATCH]
            batch = tokenizer([words[row] for row in rows], padding=True, return_tensors="pt")
            mask = batch["attention_mask"][..., None]
            vectors[rows] = (model(**batch).last_hidden_state * mask).sum(1) / mask.sum(1)
    vectors = torch.nn.functional.normalize(vectors - vectors.mean(0))
    out.mkdir(parents=True, exist_ok=True)
    (out / "words.txt").write_text("".join(f"{word}\n" for word in words), encoding="utf-8")
    vectors.numpy().astype("<f4").tofile(out / "vectors.f32")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
