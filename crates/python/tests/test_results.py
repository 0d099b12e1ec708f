"""Results as Python objects."""

import html
import pickle
import typing
from collections.abc import Callable
from types import UnionType
from typing import Any

import earmark
import pytest
from common import HEARD, ROOT, RTTM, SAID
from earmark._records import Record, Result

NIST = ROOT / "crates/formats/tests/fixtures"
FOLDER = "a 1 0 1 we 0.9\na 1 1 1 shop 0.2\nb 1 0 1 yes 0.8\nc 1 0 1 no 0.5\n"

RESULTS: dict[str, Callable[[], Result]] = {
    "checked transcript": lambda: earmark.read(HEARD, second=SAID),
    "NIST transcript": lambda: earmark.read(NIST / "stm.stm"),
    "summary": lambda: earmark.summarize(HEARD, speakers=RTTM, second=SAID, query="mud"),
    "comparison": lambda: earmark.compare(SAID, HEARD, keywords=["harbor"], align=True),
    "by speaker": lambda: earmark.compare(SAID, HEARD, speakers=RTTM, collar=5, compounds=True),
    "recordings": lambda: earmark.compare(b"a 1 A 0 2 we ship\nb 1 A 0 1 no\n", FOLDER.encode()),
    "lists": lambda: earmark.compare(["a b", "c"], ["a", "d e"], str.lower),
    "contender": lambda: earmark.compare_all(SAID, {"a": SAID, "b": HEARD}).hypotheses[1],
    "contenders": lambda: earmark.compare_all(SAID, {"a": SAID, "b": HEARD}),
    "confidence": lambda: earmark.confidence(SAID, HEARD),
    "confidences": lambda: earmark.confidence(b"a 1 A 0 2 we ship\nb 1 A 0 1 no\n", FOLDER),
}
pytestmark = pytest.mark.filterwarnings("ignore::earmark.Notice")


def check_type(value: object, hint: Any) -> None:  # noqa: ANN401
    if typing.get_origin(hint) is list:
        assert isinstance(value, list)
        for item in value:
            check_type(item, *typing.get_args(hint))
        return
    assert isinstance(
        value, hint if isinstance(hint, UnionType) else typing.get_origin(hint) or hint
    )
    if isinstance(value, Record):
        check_record(value)


def check_record(record: Record) -> None:
    hints = {
        name: hint
        for name, hint in typing.get_type_hints(type(record)).items()
        if not name.startswith("_")
    }
    for name, hint in hints.items():
        check_type(getattr(record, name), hint)
    for key, value in record.to_dict().items():
        attribute = getattr(record, key)
        if key not in hints and isinstance(attribute, list):
            for item in attribute:
                check_record(item)
        assert as_json(attribute) == value, key
    assert len(repr(record)) < 160


def as_json(value: object) -> object:
    if isinstance(value, list):
        return [as_json(item) for item in value]
    return value.to_dict() if isinstance(value, Record) else value


@pytest.mark.parametrize("kind", RESULTS)
def test_every_key_is_an_attribute_of_the_declared_type(kind: str) -> None:
    check_record(RESULTS[kind]())


@pytest.mark.parametrize("kind", RESULTS)
def test_results_can_go_between_processes(kind: str) -> None:
    result = RESULTS[kind]()
    copy = pickle.loads(pickle.dumps(result))
    assert (copy, repr(copy), len(copy.notices)) == (result, repr(result), len(result.notices))
    for name in ("alignment", "utterances", "cer", "text"):
        assert getattr(copy, name, None) == getattr(result, name, None)


def test_a_quoted_word_is_found_in_the_transcript() -> None:
    transcript = earmark.read(HEARD)
    passages = earmark.summarize(transcript, words=90).passages
    quoted = [word for passage in passages for word in passage.words]
    assert 45 < len(quoted) <= 90
    assert all(transcript.words[word.index].text == word.text for word in quoted)


def test_a_dictionary_is_the_callers_to_change() -> None:
    summary = earmark.summarize(HEARD)
    summary.to_dict()["passages"].clear()
    assert summary.passages and summary.to_dict()["passages"]


def test_a_misspelled_attribute_is_an_error() -> None:
    assert not hasattr(earmark.summarize(HEARD), "pasages")


def test_a_notebook_shows_users_text_as_text() -> None:
    text = 'We will <script>alert("hi")</script> open the new bridge in March.'
    assert html.escape(text) in earmark.read([text])._repr_html_()
    for result in (earmark.summarize([text]), earmark.compare(text, "we", "none")):
        frame = result._repr_html_() or ""
        assert frame.count("<") == 2 and "allow-same-origin" not in frame
        page = html.unescape(frame.split('"')[1])
        assert page == result.render("html") and "<script>alert" not in page
