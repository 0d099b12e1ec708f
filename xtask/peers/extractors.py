"""Runs the extractive summarizers that users would pick instead, for `cargo xtask bench`.

    extractors.py lexrank|minilm FILE RATIO...

FILE is a JSON list of recordings, each a list of words. For each it prints the seconds from words
to ranking, and the positions of the words in the summary at each ratio. Loading is not timed.
"""

import json
import sys
import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

# Sentences to their places, best first.
Ranker = Callable[[list[str]], list[int]]

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
# Unpunctuated speech is cut after this many words.
LONGEST = 60
BATCH = 32


def lexrank() -> Ranker:
    dom = import_module("sumy.models.dom")
    stemmer = import_module("sumy.nlp.stemmers").Stemmer("english")
    summarizer = import_module("sumy.summarizers.lex_rank").LexRankSummarizer(stemmer)
    summarizer.stop_words = import_module("sumy.utils").get_stop_words("english")
    # sumy's own tokenizer needs a download, and the sentences are already split.
    tokenizer = SimpleNamespace(to_words=lambda text: [word.strip(".,?!") for word in text.split()])

    def rank(sentences: list[str]) -> list[int]:
        paragraph = dom.Paragraph([dom.Sentence(text, tokenizer) for text in sentences])
        ranked: list[int] = []

        def keep_order(rated: list[SimpleNamespace]) -> list[SimpleNamespace]:
            ranked.extend(sentence.order for sentence in rated)
            return rated

        summarizer(dom.ObjectDocumentModel([paragraph]), keep_order)
        return ranked

    return rank


def minilm() -> Ranker:
    """Ranks by the cosine of each sentence's embedding to their mean."""
    torch, transformers = import_module("torch"), import_module("transformers")
    tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL)
    model = transformers.AutoModel.from_pretrained(MODEL)

    def rank(sentences: list[str]) -> list[int]:
        # Sentences of like length share a batch, as in sentence-transformers.
        order = sorted(range(len(sentences)), key=lambda at: len(sentences[at]))
        vectors = torch.zeros(len(sentences), model.config.hidden_size)
        for rows in (order[at : at + BATCH] for at in range(0, len(order), BATCH)):
            batch = tokenizer([sentences[row] for row in rows], padding=True, return_tensors="pt")
            with torch.no_grad():
                states = model(**batch).last_hidden_state * batch["attention_mask"][..., None]
            vectors[rows] = torch.nn.functional.normalize(states.sum(1))
        return [int(at) for at in (vectors @ vectors.mean(0)).argsort(descending=True)]

    return rank


def summarize(rank: Ranker, words: list[str], ratios: list[float]) -> dict[str, object]:
    start = time.perf_counter()
    sentences: list[list[int]] = [[]]
    for at, word in enumerate(words):
        sentences[-1].append(at)
        if at + 1 < len(words) and (word[-1] in ".?!" or len(sentences[-1]) == LONGEST):
            sentences.append([])
    ranked = rank([" ".join(words[at] for at in sentence) for sentence in sentences])
    seconds = time.perf_counter() - start
    best = [at for place in ranked for at in sentences[place]]
    return {"seconds": seconds, "summaries": [best[: int(ratio * len(words))] for ratio in ratios]}


def main(name: str, file: str, *ratios: str) -> None:
    rank = {"lexrank": lexrank, "minilm": minilm}[name]()
    recordings = json.loads(Path(file).read_text(encoding="utf-8"))
    print(json.dumps([summarize(rank, words, [*map(float, ratios)]) for words in recordings]))


if __name__ == "__main__":
    main(*sys.argv[1:])
