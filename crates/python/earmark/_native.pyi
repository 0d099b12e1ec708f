from collections.abc import Callable, Sequence
from os import PathLike
from pathlib import Path
from typing import TypeAlias, final

__all__ = [
    "VERSION",
    "Input",
    "Method",
    "NotStrings",
    "Reading",
    "Recording",
    "Report",
    "Scoring",
    "compare",
    "confidence",
    "error_rate",
    "method",
    "read",
    "reading",
    "run_command",
    "scoring",
    "summarize",
]

_Path: TypeAlias = str | PathLike[str]
_NoticeParts: TypeAlias = tuple[str, str | None, int | None, str]

VERSION: str

class NotStrings(TypeError): ...

@final
class Input:
    @staticmethod
    def path(path: _Path) -> Input: ...
    @staticmethod
    def content(name: _Path, content: bytes) -> Input: ...
    @staticmethod
    def text(name: _Path, text: str) -> Input: ...
    @staticmethod
    def utterances(name: _Path, texts: list[str], ids: list[str] | None = None) -> Input: ...

@final
class Reading: ...

@final
class Method: ...

@final
class Scoring: ...

@final
class Recording:
    @property
    def file(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def audio(self) -> Path | None: ...
    @property
    def size(self) -> tuple[int, int]: ...
    def input(self) -> Input: ...
    def json(self) -> str: ...
    def texts(self) -> list[str]: ...
    def render(self, format: str) -> str: ...

@final
class Report:
    @property
    def notices(self) -> list[_NoticeParts]: ...
    def json(self) -> str: ...
    def render(self, format: str, saved_as: _Path | None = None) -> str: ...
    def notebook_page(self) -> str: ...
    def steps(self, hypothesis: int, utterance: int) -> str: ...
    def detail(self, hypothesis: int, part: str) -> str: ...

def reading(
    *,
    format: str | None = None,
    speakers: Input | None = None,
    second: Sequence[Input] | None = None,
    model: _Path | None = None,
    language: str | None = None,
    progress: Callable[[float, float | None], object] | None = None,
) -> Reading: ...
def method(
    *,
    method: str | None = None,
    weighting: str | None = None,
    normalized: bool = False,
    lambda_: float | None = None,
    boost: str | None = None,
    alpha: float | None = None,
    threshold: float | None = None,
    seed: int | None = None,
) -> Method: ...
def scoring(
    normalize: str | Callable[[str], str] | None,
    *,
    unit: str | None = None,
    weights: str | None = None,
    language: str | None = None,
    compounds: bool = False,
    map: Input | None = None,
    lines: bool = False,
    by_speaker: bool = False,
    collar: float | None = None,
    pair_by: str | None = None,
    speakers: Input | None = None,
    format: str | None = None,
    reference_column: str | None = None,
    hypothesis_column: str | None = None,
) -> Scoring: ...
def read(source: Input, reading: Reading) -> tuple[list[Recording], list[_NoticeParts]]: ...
def summarize(
    source: Input,
    reading: Reading,
    method: Method,
    *,
    words: int | None,
    ratio: float | None,
    query: str | None,
    explain: bool,
    audio: _Path | None,
    listen: bool,
) -> Report: ...
def error_rate(references: list[str], hypotheses: list[str], scoring: Scoring) -> float | None: ...
def compare(
    reference: Input,
    hypotheses: Sequence[Input],
    scoring: Scoring,
    *,
    keywords: Input | None,
    top: int | None,
    full: bool,
    align: bool,
) -> Report: ...
def confidence(reference: Input, hypothesis: Input, scoring: Scoring) -> Report: ...
def run_command(arguments: Sequence[str]) -> int: ...
