"""What was said in one recording."""

from __future__ import annotations

import os

from earmark import _native
from earmark._errors import Notice
from earmark._records import Record, Result

_NOTEBOOK_TURNS = 20


class Word(Record):
    """One word as the transcript spells it, with its punctuation. Times are in seconds."""

    text: str
    start: float | None
    end: float | None
    confidence: float | None
    """The recognizer's score or, once checked against a second transcript, a calibrated chance."""
    alternative: str | None
    """What a second transcript has in its place."""
    attached: bool
    """Whether it is written without a space before it."""
    optional: bool
    """Whether a hypothesis may leave it out, as NIST's `(word)`."""


class Turn(Record):
    """A stretch of one speaker's words: a turn, or the file's own segment, cue or utterance."""

    _shown = ("speaker", "start", "text")

    id: str | None
    speaker: str | None
    channel: str | None
    start: float | None
    end: float | None
    confidence: float | None
    """The recognizer's score for the whole segment, where its words have none."""
    words: list[Word]
    alternations: list[dict[str, object]]
    """NIST's `{ a / b }`: the range of `words` that each stands for, and its `branches`."""
    ignored: bool

    @property
    def text(self) -> str:
        """The words as running text."""
        words = self._data["words"]
        return "".join(
            it["text"] if "attached" in it else " " + it["text"] for it in words
        ).lstrip()


class Transcript(Result):
    """What `read` gives. Every function takes one in place of a file."""

    recording: str | None
    language: str | None
    checked_against: list[str]
    """The second transcripts that its words were checked against."""
    turns: list[Turn]

    @property
    def words(self) -> list[Word]:
        """All the words. A quoted word's `index` is its place here."""
        if "_words" not in self.__dict__:
            self._words = [word for turn in self.turns for word in turn.words]
        return self._words

    @property
    def text(self) -> str:
        """The words alone, with a line for each turn."""
        return "\n".join(self._native.texts())

    def render(self, format: str = "text", saved_as: os.PathLike[str] | str | None = None) -> str:
        """What `earmark convert` writes: `text`, `json`, `ctm`, `srt` or `vtt`."""
        text: str = self._native.render(format)
        return text

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickle, (self._native.file, self._native.json(), self.notices)

    def __repr__(self) -> str:
        turns, words = self._native.size
        return f"Transcript({self._native.name!r}, turns=<{turns}>, words=<{words}>)"

    def _repr_html_(self) -> str:
        from html import escape

        def row(turn: Turn) -> str:
            start = "" if turn.start is None else f"{turn.start:.1f}"
            cells = (escape(cell) for cell in (start, turn.speaker or "", turn.text))
            return "".join(f'<td style="text-align:left">{cell}</td>' for cell in cells)

        rows = "".join(f"<tr>{row(turn)}</tr>" for turn in self.turns[:_NOTEBOOK_TURNS])
        more = len(self.turns) - _NOTEBOOK_TURNS
        rest = f"<p>… and {more:,} more turns</p>" if more > 0 else ""
        # The classes keep a notebook from setting "$5 and $6" as a formula.
        return f'<table class="tex2jax_ignore mathjax_ignore">{rows}</table>{rest}'


def _unpickle(file: str, json: str, notices: list[Notice]) -> Transcript:
    source = _native.Input.content(file, json.encode())
    [recording], _ = _native.read(source, _native.reading(format="json"))
    return Transcript(recording, notices)
