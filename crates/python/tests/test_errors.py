"""Bad input raises a typed exception, and notices are warnings."""

import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any

import earmark
import pytest
from common import HEARD, SAID
from earmark import FormatError, InputError, UsageError, compare, read, summarize, wer

WRONG: Any = 5


@pytest.mark.parametrize(
    ("job", "kind", "message"),
    [
        (lambda: read("absent.json"), FileNotFoundError, "absent.json"),
        (lambda: read({"foo": 1}), FormatError, "foo"),
        (lambda: read(b"\0\1\2\3" * 9), FormatError, "transcript"),
        (lambda: read(HEARD, format="docs"), UsageError, "expected one of"),
        (lambda: read(HEARD, language="klingon"), UsageError, "klingon"),
        (lambda: read(HEARD).render("html"), UsageError, "expected one of"),
        (lambda: read("no times here").render("srt"), InputError, "times"),
        (lambda: summarize(""), InputError, "nothing to summarize"),
        (lambda: summarize(HEARD, words=-1), UsageError, "at least one word"),
        (lambda: summarize(HEARD, ratio=float("nan")), UsageError, "ratio"),
        (lambda: summarize(HEARD, words=9, ratio=0.1), UsageError, "`words` or `ratio`"),
        (lambda: summarize(HEARD, seed=1), UsageError, '`seed` applies only to method="random"'),
        (lambda: summarize(HEARD, listen=True), UsageError, "`audio`"),
        (lambda: summarize(HEARD).render("csv"), UsageError, "no csv format"),
        (lambda: wer(["a", "b"], ["a"]), InputError, "each of 2 references, found 1"),
        (lambda: compare(["a", "b"], ["a"]), InputError, "each of 2 references, found 1"),
        (lambda: wer("a", ["a", "b"]), InputError, "a text and the other a list"),
        (lambda: wer("a", "b", "englsh"), UsageError, "expected one of"),
        (lambda: wer("a", "b", collar=5), UsageError, "`by_speaker`"),
        (lambda: wer(SAID, HEARD, by_speaker=True, collar=-1), UsageError, "-1"),
        (lambda: wer(SAID, HEARD, by_speaker=True), InputError, "`speakers` gives it some"),
        (lambda: earmark.confidence(HEARD, SAID), InputError, "no confidences"),
    ],
)
def test_errors(job: Callable[[], object], kind: type[Exception], message: str) -> None:
    with pytest.raises(kind, match=message) as caught:
        job()
    assert isinstance(caught.value, earmark.Error)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (type(copy), str(copy), copy.file) == (caught.type, str(caught.value), caught.value.file)


@pytest.mark.parametrize(
    ("job", "message"),
    [
        (lambda: read(5), "not int"),
        (lambda: read(None), "not NoneType"),
        (lambda: wer("a", None), "not NoneType"),
        (lambda: wer(["a", 5], ["a", "5"]), r"reference\[1\] is int"),
        (lambda: wer({"a"}, {"a"}), "no order"),
        (lambda: wer("a", "b", WRONG), "a name, a function or None"),
        (lambda: wer("a", "b", lambda _: WRONG), "must return a string, not int"),
        (lambda: summarize(HEARD, word=90), "keyword argument 'word'"),  # type: ignore[call-arg]
    ],
)
def test_wrong_types(job: Callable[[], object], message: str) -> None:
    with pytest.raises(TypeError, match=message):
        job()


def test_an_error_names_its_file_and_line(tmp_path: Path) -> None:
    file = tmp_path / "call.ctm"
    file.write_text("call 1 0 1 we\ncall 1 1 1 ship\ncall 1 \x1b[2J 1 on\n")
    with pytest.raises(FormatError) as caught:
        read(file, format="ctm")
    assert (caught.value.file, caught.value.line) == (str(file), 3)
    assert "\x1b" not in str(caught.value)


@pytest.mark.parametrize("pairs", [1, 10_000])
def test_a_normalizers_own_exception_comes_through(
    pairs: int, capfd: pytest.CaptureFixture[str]
) -> None:
    def broken(text: str) -> str:
        raise KeyError(text)

    for job in (wer, compare):
        with pytest.raises(KeyError, match="a b"):
            job(["a b"] * pairs, ["a b"] * pairs, broken)
    assert capfd.readouterr() == ("", "")
    assert wer(["a b"] * pairs, ["a"] * pairs) == 0.5


def test_half_a_character_is_a_value_error() -> None:
    for job in (lambda: wer("a \ud800", "a"), lambda: read("a \ud800 b"), lambda: read(["\ud800"])):
        with pytest.raises(ValueError, match="surrogate"):
            job()


def test_a_notice_is_a_warning_about_the_callers_line() -> None:
    with pytest.warns(earmark.Notice) as caught:
        summary = summarize(SAID)
    assert [(it.filename, it.message) for it in caught] == [(__file__, *summary.notices)]
    assert (summary.notices[0].kind, summary.notices[0].file) == ("unchecked", str(SAID))
