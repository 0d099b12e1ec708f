"""Times earmark's package or one of its peers from strings to result, for `cargo xtask bench`.

    peers.py JOB HINT FILE...

Each job imports its own package, so that the process's peak memory is that package's alone.
Imports and file reading are not timed. HINT is the true number of errors, for rapidfuzz.
"""

import json
import logging
import re
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

# A package, the function of it that is timed, and the work, which returns a count.
Job = tuple[str, str, Callable[[], int]]

SECONDS = 1.5
RATIO = 0.15
LAMBDA = 0.7


def jiwer(_: int, reference: str, hypothesis: str) -> Job:
    process_words = import_module("jiwer").process_words

    def work() -> int:
        result = process_words(reference.splitlines(), hypothesis.splitlines())
        return int(result.substitutions + result.deletions + result.insertions)

    return "jiwer", "process_words", work


def werx(_: int, reference: str, hypothesis: str) -> Job:
    analysis = import_module("werx").analysis

    def work() -> int:
        return sum(pair.ld for pair in analysis(reference.splitlines(), hypothesis.splitlines()))

    return "werx", "analysis", work


def rate(package: str, reference: str, hypothesis: str, *options: str) -> Job:
    wer = import_module(package).wer
    said, heard, words = reference.splitlines(), hypothesis.splitlines(), len(reference.split())

    def work() -> int:
        return round(float(wer(said, heard, *options)) * words)

    return package, "wer", work


def werx_rate(_: int, reference: str, hypothesis: str) -> Job:
    return rate("werx", reference, hypothesis)


def earmark_rate(_: int, reference: str, hypothesis: str) -> Job:
    return rate("earmark", reference, hypothesis, "none")


def each_rate(package: str, reference: str, hypothesis: str, *options: str) -> Job:
    """A call for each line. The lines must be equally long."""
    wer = import_module(package).wer
    pairs = list(zip(reference.splitlines(), hypothesis.splitlines(), strict=True))
    words = len(pairs[0][0].split())

    def work() -> int:
        return round(float(sum(wer(said, heard, *options) for said, heard in pairs)) * words)

    return package, "wer", work


def jiwer_each(_: int, reference: str, hypothesis: str) -> Job:
    return each_rate("jiwer", reference, hypothesis)


def earmark_each(_: int, reference: str, hypothesis: str) -> Job:
    return each_rate("earmark", reference, hypothesis, "none")


def earmark_compare(_: int, reference: str, hypothesis: str) -> Job:
    compare = import_module("earmark").compare

    def work() -> int:
        return int(compare(reference.splitlines(), hypothesis.splitlines(), "none").errors)

    return "earmark", "compare", work


def meeteval(metric: str, texts: tuple[str, str], **options: int) -> Job:
    seglst = import_module("meeteval.io").SegLST
    score = getattr(import_module("meeteval.wer"), metric)
    # It warns of every speaker who overlaps with themselves.
    logging.disable(logging.WARNING)

    def work() -> int:
        sides = [seglst.parse(text) for text in texts]
        return sum(int(result.errors) for result in score(*sides, **options).values())

    return "meeteval", metric, work


def cpwer(_: int, reference: str, hypothesis: str) -> Job:
    return meeteval("cpwer", (reference, hypothesis))


def tcpwer(_: int, reference: str, hypothesis: str) -> Job:
    return meeteval("tcpwer", (reference, hypothesis), collar=5)


def numbered(reference: str, hypothesis: str) -> Iterator[list[list[int]]]:
    """rapidfuzz is quicker on small integers than on strings, even with the cost of making them."""
    for pair in zip(reference.splitlines(), hypothesis.splitlines(), strict=True):
        ids: dict[str, int] = {}
        yield [[ids.setdefault(word, len(ids)) for word in side.split()] for side in pair]


def editops(hint: int, reference: str, hypothesis: str) -> Job:
    align = import_module("rapidfuzz.distance.Levenshtein").editops

    def work() -> int:
        return sum(len(align(*pair, score_hint=hint)) for pair in numbered(reference, hypothesis))

    return "rapidfuzz", "editops", work


def distance(hint: int, reference: str, hypothesis: str) -> Job:
    count = import_module("rapidfuzz.distance.Levenshtein").distance

    def work() -> int:
        return sum(count(*pair, score_hint=hint) for pair in numbered(reference, hypothesis))

    return "rapidfuzz", "distance", work


def normalize(_: int, text: str) -> Job:
    normalizer = import_module("whisper_normalizer.english").EnglishTextNormalizer()

    def work() -> int:
        return sum(len(normalizer(line).split()) for line in text.splitlines())

    return "whisper-normalizer", "English", work


def summarize(_: int, text: str) -> Job:
    """Picks sentences by MMR: similarity to the centroid, less that to the nearest one picked."""
    numpy = import_module("numpy")
    vectorizer = import_module("sklearn.feature_extraction.text").TfidfVectorizer

    def work() -> int:
        sentences = re.split(r"(?<=[.?!])\s+", text.strip())
        lengths = [len(sentence.split()) for sentence in sentences]
        vectors = vectorizer(stop_words="english", sublinear_tf=True).fit_transform(sentences)
        centroid = numpy.asarray(vectors.mean(axis=0)).ravel()
        relevance = LAMBDA * (vectors @ (centroid / numpy.linalg.norm(centroid)))
        postings = vectors.T.tocsr()
        redundancy = numpy.zeros(len(sentences))
        words, budget = 0, RATIO * sum(lengths)
        while words < budget:
            best = int(numpy.argmax(relevance - (1 - LAMBDA) * redundancy))
            words += lengths[best]
            relevance[best] = -numpy.inf
            similar = vectors[best] @ postings
            redundancy[similar.indices] = numpy.maximum(redundancy[similar.indices], similar.data)
        return words

    return "scikit-learn", "TF-IDF and MMR", work


JOBS: dict[str, Callable[..., Job]] = {
    job.__name__: job
    for job in (
        *(jiwer, jiwer_each, werx, werx_rate, cpwer, tcpwer, editops, distance),
        *(normalize, summarize, earmark_rate, earmark_each, earmark_compare),
    )
}


def main() -> None:
    job, hint, *files = sys.argv[1:]
    texts = [Path(file).read_text(encoding="utf-8") for file in files]
    package, function, work = JOBS[job](int(hint), *texts)
    times: list[float] = []
    while sum(times) < SECONDS:
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    name = f"{package} {version(package)}, {function}"
    seconds = statistics.median_high(times)
    print(json.dumps({"name": name, "seconds": seconds, "result": result}))


if __name__ == "__main__":
    main()
