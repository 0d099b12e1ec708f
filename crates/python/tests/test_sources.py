"""What people hold gives the same result as a file."""

import io
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple

import earmark
import numpy as np
import pandas as pd
import pytest
from common import HEARD, ROOT, RTTM, SAID, load
from earmark._sources import names_a_file


@dataclass
class Word:
    start: float
    end: float
    word: str
    probability: float


@dataclass
class Segment:
    """As faster-whisper's."""

    start: float
    end: float
    text: str
    avg_logprob: float
    words: list[Word]


class OldWord(NamedTuple):
    start: float
    end: float
    word: str
    probability: float


class OldSegment(NamedTuple):
    """As faster-whisper's before version 1.1."""

    start: float
    end: float
    text: str
    avg_logprob: float
    words: list[OldWord]


def faster_whisper(segment: type = Segment, word: type = Word) -> tuple[Any, Any]:
    def words(it: dict[str, Any]) -> list[object]:
        keys = ("start", "end", "word", "probability")
        return [word(*(each[key] for key in keys)) for each in it["words"]]

    result = load(HEARD)
    segments = (
        segment(it["start"], it["end"], it["text"], it["avg_logprob"], words(it))
        for it in result["segments"]
    )
    return segments, SimpleNamespace(language=result["language"], language_probability=0.9)


def whisper_with_numpy() -> object:
    result = load(HEARD)
    for word in (word for segment in result["segments"] for word in segment["words"]):
        word["start"] = np.float64(word["start"])
    for segment in result["segments"]:
        segment["tokens"], segment["temperature"] = np.arange(3), np.float32(0)
    return result


WHISPER: dict[str, Callable[[], object]] = {
    "a path as a string": lambda: str(HEARD),
    "bytes": HEARD.read_bytes,
    "text": lambda: HEARD.read_text(encoding="utf-8"),
    "an open file": lambda: io.BytesIO(HEARD.read_bytes()),
    "Whisper's result": whisper_with_numpy,
    "its segments": lambda: load(HEARD)["segments"],
    "a table of them": lambda: pd.DataFrame(load(HEARD)["segments"]),
    "faster-whisper's pair": faster_whisper,
    "its generator": lambda: faster_whisper()[0],
    "its named tuples": lambda: faster_whisper(OldSegment, OldWord),
    "a transcript": lambda: earmark.read(HEARD),
    "its dictionary": lambda: earmark.read(HEARD).to_dict(),
}


@pytest.mark.parametrize("kind", WHISPER)
def test_whisper_in_every_form(kind: str) -> None:
    held = WHISPER[kind]
    assert earmark.read(held()).turns == earmark.read(HEARD).turns
    assert earmark.summarize(held()).passages == earmark.summarize(HEARD).passages
    assert earmark.read(SAID, second=held()).turns == earmark.read(SAID, second=HEARD).turns
    assert earmark.confidence(SAID, held()) == earmark.confidence(SAID, HEARD)
    # Only a string is scored as it stands.
    assert (earmark.wer(SAID, held()) == earmark.wer(SAID, HEARD)) == (kind != "text")


def test_a_hugging_face_pipelines_results() -> None:
    chunks = [
        {"text": " We shop", "timestamp": (0.0, 1.5)},
        {"text": " on Monday.", "timestamp": (1.5, None)},
    ]
    result = {"text": " We shop on Monday.", "chunks": chunks}
    turns = earmark.read(result).turns
    assert [(it.text, it.start) for it in turns] == [("We shop", 0), ("on Monday.", 1.5)]
    assert earmark.wer("we ship on monday", result) == 0.25
    assert earmark.wer("we ship on monday", {"text": " We shop on Monday."}) == 0.25
    batch = earmark.compare(["we ship on monday", "yes"], [result, {"text": "Yes."}])
    assert [utterance.errors for utterance in batch.utterances] == [1, 0]


@pytest.mark.filterwarnings("ignore::earmark.Notice")
@pytest.mark.parametrize(
    "file", sorted((ROOT / "crates/formats/tests/fixtures").glob("*.json")), ids=lambda it: it.stem
)
def test_each_vendors_reply_in_memory(file: Path) -> None:
    try:
        reply = load(file)
    except ValueError:
        reply = file.read_bytes()
    assert earmark.read_all(reply) == earmark.read_all(file)


@pytest.mark.parametrize(
    "column",
    [
        list,
        tuple,
        iter,
        np.array,
        pd.Series,
        lambda texts: pd.Series(texts, dtype=object),
        lambda texts: pd.Series(texts, dtype="category"),
        lambda texts: [text.split() for text in texts],
        lambda texts: dict(enumerate(texts)),
    ],
)
def test_columns(column: Any) -> None:  # noqa: ANN401
    said, heard = ["a b c", "d e"], ["a x c", "d e f"]
    assert earmark.wer(column(said), column(heard), "none") == 2 / 5
    utterances = earmark.compare(column(said), column(heard), "none").utterances
    assert [(it.substitutions, it.insertions) for it in utterances] == [(1, 0), (0, 1)]


def test_dictionaries_pair_by_id() -> None:
    with pytest.warns(earmark.Notice, match="u3"):
        result = earmark.compare({"u1": "a b", "u2": "c", "u3": "d"}, {"u2": "c", "u1": "a x"})
    assert [(it.name, it.errors) for it in result.utterances] == [("u1", 1), ("u2", 0), ("u3", 1)]


def test_a_table_with_both_sides() -> None:
    table = pd.DataFrame({"text": ["a b", "c d"], "pred_text": ["a x", "c d"], "new": ["x", "y"]})
    assert earmark.compare(table).wer == 1 / 4
    assert earmark.compare(table, hypothesis_column="new").wer == 1


@pytest.mark.parametrize("dtype", [object, "str", "string"])
def test_an_empty_cell_is_empty_and_is_told(dtype: str) -> None:
    heard = pd.read_csv(io.StringIO("id,heard\n1,a b\n2,\n"), dtype={"heard": dtype})["heard"]
    with pytest.warns(earmark.Notice, match="hypothesis: 1 missing"):
        assert earmark.wer(["a b", "c d"], heard) == 0.5


def test_columns_in_another_order_are_told() -> None:
    said = pd.Series(["a", "b"])
    with pytest.warns(earmark.Notice, match="indexes differ"):
        assert earmark.wer(said, said[::-1]) == 1


def test_a_text_against_a_list_on_request() -> None:
    assert earmark.wer("a b c d", ["a b", "c"], pair_by="whole") == 0.25
    assert earmark.wer("a b\nc d", ["a", "b c d"], lines=True) == 0.5


def test_text_to_score_is_only_words() -> None:
    assert earmark.compare("Ada: hello\nBen: hi\nAda: bye", "hello hi bye").deletions == 3
    assert earmark.compare("room a 1 2 three", "room a 1 2 three", "none").correct == 5


def test_a_string_is_a_path_only_if_it_looks_like_one(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.chdir(tmp_path)
    Path("my notes.txt").write_text("one two three four")
    Path("yes").write_text("no")
    assert earmark.wer("my notes.txt", "one two three") == 0.25
    assert earmark.wer(["my notes.txt"], ["my notes.txt"], "none") == 0
    for text in ("yes", "and/or", "see example.com", "open the file report.txt", "3.14"):
        assert earmark.compare(text, [text], "none").correct == len(text.split())
    assert not any(map(names_a_file, ("/", ".", "..", "../")))
    Path("said").mkdir()
    Path("heard").mkdir()
    with pytest.warns(earmark.Notice, match="give a Path"):
        assert earmark.wer("said", "heard") == 1
    for typo in ("notes.txt", "calls/", "calls/a.json"):
        with pytest.raises(FileNotFoundError):
            earmark.wer(typo, "one two three")
    for typo in ("my ntoes.txt", "calls", "data/my calls"):
        with pytest.raises(FileNotFoundError):
            earmark.read(typo)
    for text in ("We ship on Monday.", "我们周一发货。", "Hello.", "word " * 2000):
        assert earmark.read(text).text == text.strip()


def test_a_list_to_read_has_a_turn_for_each_item() -> None:
    assert [turn.text for turn in earmark.read(["Note: we ship.", "Good."]).turns] == [
        "Note: we ship.",
        "Good.",
    ]
    with pytest.raises(TypeError, match="list of paths"):
        earmark.read([str(SAID), str(HEARD)])


def test_several_seconds_and_speakers_in_memory() -> None:
    words = earmark.read(SAID).text.split()
    other = " ".join("mud" if at % 9 == 0 else word for at, word in enumerate(words))
    checked = earmark.read(HEARD, second=[SAID, other], speakers=RTTM.read_text())
    assert checked.checked_against == ["reference.json", "second 2"]
    assert checked.turns[0].speaker == "Nora"
    assert any(word.alternative for word in checked.words)


def test_a_file_of_several_recordings() -> None:
    ctm = "a 1 0 1 hello 0.9\nb 1 0 1 goodbye 0.8\n"
    assert [it.recording for it in earmark.read_all(ctm)] == ["a", "b"]
    for job in (earmark.read, earmark.summarize):
        with pytest.raises(earmark.InputError, match="2 recordings"):
            job(ctm)
