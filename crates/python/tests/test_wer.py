"""Rates and counts, against jiwer's where it has the same job."""

import math
import random
from pathlib import Path

import earmark
import jiwer
import pytest
from common import HEARD, RTTM, SAID, SHARED, load
from whisper_normalizer.english import EnglishTextNormalizer

WHISPER = EnglishTextNormalizer()


def jiwer_totals(said: list[str], heard: list[str]) -> tuple[int, int]:
    output = jiwer.process_words(list(map(WHISPER, said)), list(map(WHISPER, heard)))
    wrong = output.substitutions + output.deletions
    return wrong + output.insertions, wrong + output.hits


def reference_text(file: Path) -> str:
    return " ".join(turn["text"] for turn in load(file)["turns"])


@pytest.mark.parametrize("pairs", [1, 30, 5000])
def test_rates_are_jiwers(pairs: int) -> None:
    rng = random.Random(pairs)

    def side(fewest: int) -> list[str]:
        words = ["a", "A", "bé", "c,"]
        return [" ".join(rng.choices(words, k=rng.randint(fewest, 20))) for _ in range(pairs)]

    said, heard = side(1), side(0)
    expected = jiwer.wer(said, heard)
    assert earmark.wer(said, heard, None) == earmark.compare(said, heard, "none").wer == expected
    assert earmark.wer(said, heard, None, unit="char") == pytest.approx(jiwer.cer(said, heard))
    assert earmark.compare(said, heard, None).cer == pytest.approx(jiwer.cer(said, heard))


def test_normalizers() -> None:
    said, heard = "It's 25 dollars, Ada.", "it is twenty five dollars ada"
    assert earmark.wer(said, heard) == earmark.wer(said, heard, normalize="english") == 0
    assert earmark.wer(said, heard, normalize=None) == jiwer.wer(said, heard)
    assert earmark.wer("A b", "a c", normalize=str.lower) == 0.5
    assert "Normalizer: your own" in str(earmark.compare("A b", "a c", normalize=str.lower))


def test_a_function_normalizes_files_and_lists_of_words_too() -> None:
    totals = jiwer_totals([reference_text(SAID)], [load(HEARD)["text"]])
    result = earmark.compare(SAID, HEARD, WHISPER, keywords=["Harbour"])
    assert (result.errors, result.reference_words) == totals
    assert result.keywords and result.keywords.correct > 0
    assert earmark.wer("Gonna go", "will go", str.upper, map={"gonna": "will"}) == 0


def test_words_keep_their_speakers_and_confidences_through_a_function() -> None:
    def without_fillers(text: str) -> str:
        return text.lower().replace("um ", "").replace("don't", "do not")

    said = b"Ada: Um we don't ship\n[Ben]: um good\nAda: Yes\n"
    words = ["We", "don't", "shop", "um", "good", "yes"]
    heard = "".join(f"call 1 {at} 1 {word} 0.{at + 1}\n" for at, word in enumerate(words)).encode()
    [aligned] = earmark.compare(said, heard, without_fillers).alignment
    assert [(it.hypothesis, it.speaker, it.confidence) for it in aligned.steps[3:]] == [
        ("shop", "Ada", 0.3),
        ("good", "Ben", 0.5),
        ("yes", "Ada", 0.6),
    ]
    by_name = earmark.compare(SAID, HEARD, "case", speakers=RTTM)
    assert earmark.compare(SAID, HEARD, str.lower, speakers=RTTM).speakers == by_name.speakers


@pytest.mark.shared
@pytest.mark.parametrize("system", ["rev-kaldi.ctm", "librispeech-kaldi.ctm"])
def test_totals_on_real_calls_are_jiwers_with_whispers_normalizer(system: str) -> None:
    corpus = SHARED / "corpus/earnings21"
    calls = [corpus / name for name in (corpus / "test.txt").read_text().split()]
    said = [reference_text(call / "reference.json") for call in calls]
    lines = [(call / system).read_text().splitlines() for call in calls]
    heard = [" ".join(line.split()[4] for line in call) for call in lines]
    errors, words = jiwer_totals(said, heard)
    assert words > 30_000
    result = earmark.compare(said, heard, WHISPER)
    assert (result.errors, result.reference_words) == (errors, words)
    assert earmark.wer(said, heard, WHISPER) == errors / words


def test_each_line_has_its_counts_however_many_there_are() -> None:
    result = earmark.compare(["a b c d"] * 6000, ["a b c d"] * 5999 + ["a b"])
    assert "utterances" not in result.to_dict()
    assert (len(result.utterances), result.utterances[-1].wer) == (6000, 0.5)
    assert [step.op for step in result.alignment[-1].steps] == ["correct"] * 2 + ["deletion"] * 2
    assert len(result._repr_html_() or "") < 50_000
    lines = earmark.compare("a b\nc d", "a\nb c d", lines=True).utterances
    assert [line.errors for line in lines] == [1, 1]


def test_by_speaker() -> None:
    said = "Ada: shall we start\n[Ben]: yes\nAda: good"
    result = earmark.compare(said, "[1]: shall we start yes good", by_speaker=True)
    assert result.attribution and (result.errors, result.attribution.errors) == (2, 2)
    assert [speaker.name for speaker in result.attribution.missed_speakers] == ["Ben"]


@pytest.mark.parametrize("empty", ["", [], [""], "um"])
def test_an_empty_reference_has_no_rate(empty: str | list[str]) -> None:
    with pytest.warns(earmark.Notice, match="no words"):
        assert math.isnan(earmark.wer(empty, empty))
    assert earmark.compare(empty, empty).wer is None
