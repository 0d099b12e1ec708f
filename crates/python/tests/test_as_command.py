"""Each function gives what the command does."""

import subprocess
from pathlib import Path
from typing import Any

import earmark
import pytest
from common import COMMAND, HEARD, RTTM, SAID, command, command_json


def arguments(options: dict[str, Any]) -> list[object]:
    names = {f"--{name.strip('_').replace('_', '-')}": value for name, value in options.items()}
    return [name if value is True else f"{name}={value}" for name, value in names.items()]


@pytest.mark.parametrize("options", [{}, {"speakers": RTTM}, {"second": SAID}], ids=str)
def test_read(options: dict[str, Any]) -> None:
    transcript = earmark.read(HEARD, **options)
    assert transcript.to_dict() == command_json("convert", HEARD, *arguments(options))
    assert transcript.render("srt") == command("convert", HEARD, "-fsrt", *arguments(options))


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"words": 90, "speakers": RTTM},
        {"ratio": 0.3, "query": "dredging", "language": "en"},
        {"second": SAID},
        {"method": "paper", "lambda_": 0.5, "boost": "mult", "alpha": 2, "threshold": 0.8},
        {"method": "paper", "weighting": "freq", "normalized": True},
        {"method": "random", "seed": 3},
    ],
    ids=str,
)
def test_summarize(options: dict[str, Any]) -> None:
    summary = earmark.summarize(HEARD, **options)
    assert summary.to_dict() == command_json("summarize", HEARD, *arguments(options))
    assert str(summary) == command("summarize", HEARD, *arguments(options))


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"normalize": "basic", "compounds": True, "top": 2},
        {"weights": "sclite", "unit": "char"},
        {"speakers": RTTM, "collar": 5},
        {"align": True, "pair_by": "whole"},
    ],
    ids=str,
)
def test_compare(options: dict[str, Any]) -> None:
    expected = command_json("wer", SAID, HEARD, *arguments(options))
    assert earmark.compare(SAID, HEARD, **options).to_dict() == expected
    scoring = {name: value for name, value in options.items() if name not in ("top", "align")}
    assert earmark.wer(str(SAID), str(HEARD), **scoring) == expected["wer"]


def test_compare_all() -> None:
    both = earmark.compare_all(SAID, {"whisper": HEARD, "perfect": SAID})
    assert both.to_dict() == command_json("wer", SAID, HEARD, SAID)
    whisper, perfect = both.hypotheses
    assert whisper.against_first is None and perfect.against_first and whisper.wer
    assert (perfect.against_first.difference, perfect.cer) == (-whisper.wer, 0)


def test_confidence() -> None:
    check = earmark.confidence(SAID, HEARD)
    assert check.to_dict() == command_json("confidence", SAID, HEARD)
    assert check.render("markdown") == command("confidence", SAID, HEARD, "-fmarkdown")


def test_the_command_has_its_exit_codes(tmp_path: Path) -> None:
    def run(*arguments: str | Path) -> tuple[int, bool]:
        done = subprocess.run([COMMAND, *arguments], capture_output=True, text=True, check=False)
        return done.returncode, "Traceback" in done.stderr

    assert run("summarize", tmp_path / "absent.json") == (1, False)
    assert run("summarise") == (2, False)
    assert run("wer", SAID, HEARD, "--max-wer", "1%") == (3, False)
    assert command("--version") == f"earmark {earmark.__version__}\n"
