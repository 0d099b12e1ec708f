"""A hypothesis's errors against its reference."""

from __future__ import annotations

from earmark._records import LazyRecord, Record, Result, loads

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from earmark._records import Json


class Counts(Record):
    """How many words were right and wrong."""

    _shown: tuple[str, ...] = ("wer", "reference_words", "substitutions", "deletions", "insertions")

    wer: float | None
    """Errors per reference word; None if there are no reference words."""
    reference_words: int
    hypothesis_words: int
    correct: int
    substitutions: int
    deletions: int
    insertions: int

    @property
    def errors(self) -> int:
        """Substitutions, deletions and insertions together."""
        return self.substitutions + self.deletions + self.insertions


class Part(Counts):
    """The counts of one recording, speaker or utterance."""

    _shown = ("name", "wer", "reference_words")

    name: str


class Settings(Record):
    """How a comparison was made."""

    normalizer: str
    custom_normalizer: bool
    unit: str
    weights: str
    language: str | None
    compounds: bool
    collar: float | None


class Interval(Record):
    """A 95% bootstrap interval."""

    low: float
    high: float
    resampled: str


class Difference(Record):
    """One hypothesis's rate less the first one's: negative is better."""

    difference: float | None
    interval: Interval | None
    p_value: float | None


class Confusion(Record):
    """One error, and how often it was made."""

    reference: str | None
    hypothesis: str | None
    count: int


class Confusions(Record):
    """The commonest errors of each kind."""

    substitutions: list[Confusion]
    deletions: list[Confusion]
    insertions: list[Confusion]


class KeywordCounts(Record):
    """How often keywords were said, heard, and both."""

    recall: float | None
    precision: float | None
    in_reference: int
    in_hypothesis: int
    correct: int


class Term(KeywordCounts):
    """How one keyword fared."""

    term: str


class Keywords(KeywordCounts):
    """How the keywords fared, together and each."""

    terms: list[Term]


class SpeakerMatch(Counts):
    """A speaker of the reference, one of the hypothesis, or both."""

    _shown = ("reference", "hypothesis", "wer")

    recording: str | None
    reference: str | None
    hypothesis: str | None


class SpeakerName(Record):
    """A speaker of one recording."""

    recording: str | None
    name: str


class Attribution(Record):
    """How the speakers of the two sides were matched."""

    errors: int
    """How many errors are gone if speakers are disregarded."""
    mapping: list[SpeakerMatch]
    missed_speakers: list[SpeakerName]
    extra_speakers: list[SpeakerName]


class Unmatched(Record):
    """A recording, channel, utterance or line that only one side has."""

    level: str
    name: str
    recording: str | None
    in_reference: bool


class Step(Record):
    """One column of an alignment."""

    op: str
    """`correct`, `substitution`, `deletion` or `insertion`."""
    reference: str | None
    hypothesis: str | None
    speaker: str | None
    start: float | None
    end: float | None
    confidence: float | None


class Aligned(LazyRecord):
    """The alignment of one utterance, or of a whole recording."""

    name: str
    steps: list[Step]

    def __init__(self, name: str, steps: Callable[[], str]) -> None:
        self.name, self._steps = name, steps

    def _load(self) -> Json:
        return {"name": self.name, "steps": loads(self._steps())}

    def __getstate__(self) -> Json:
        return {"_data": self._data}


class Comparison(Result, Counts, Settings):
    """What `compare` gives. It renders as `text`, `csv`, `html` or `json`."""

    _shown = Counts._shown
    _index = 0
    """Its place among the hypotheses of its native report."""

    hypothesis: str
    """The hypothesis's name."""
    interval: Interval | None
    numbers: Counts
    """The counts on numbers alone."""
    keywords: Keywords | None
    attribution: Attribution | None
    utterance_count: int
    utterances_with_errors: int
    recordings: list[Part]
    speakers: list[Part]
    worst_recordings: list[Part]
    worst_utterances: list[Part]
    confusions: Confusions
    unmatched: list[Unmatched]
    against_first: Difference | None

    # The JSON has these three only for a small comparison, or on request.

    @property
    def cer(self) -> float | None:
        """The character error rate of the same normalized text."""
        rate: float | None = self._detail("cer")
        return rate

    @property
    def utterances(self) -> list[Part]:
        """The counts of each part that was aligned on its own, in the reference's order."""
        parts: list[Part] = self._detail("utterances", Part)
        return parts

    @property
    def alignment(self) -> list[Aligned]:
        """The aligned words of each of the `utterances`."""
        from functools import partial

        if "_alignment" not in self.__dict__:
            self._alignment = [
                Aligned(utterance.name, partial(self._native.steps, self._index, position))
                for position, utterance in enumerate(self.utterances)
            ]
        return self._alignment

    def _detail(self, name: str, kind: type[Record] | None = None) -> Any:  # noqa: ANN401
        if f"_{name}" not in self.__dict__:
            value = loads(self._native.detail(self._index, name))
            self.__dict__[f"_{name}"] = list(map(kind, value)) if kind else value
        return self.__dict__[f"_{name}"]

    def __getstate__(self) -> Json:
        details = {"_cer": self.cer, "_utterances": self.utterances, "_alignment": self.alignment}
        return super().__getstate__() | details


class Comparisons(Result):
    """What `compare_all` gives. It renders as `text`, `csv`, `html` or `json`."""

    @property
    def hypotheses(self) -> list[Comparison]:
        """Each hypothesis in the order given. Any of them renders as they all do."""
        if "_hypotheses" not in self.__dict__:
            self._hypotheses = [Comparison(self._native, self.notices) for _ in self._entries()]
            for index, (each, data) in enumerate(
                zip(self._hypotheses, self._entries(), strict=True)
            ):
                each._index, each._data = index, data
        return self._hypotheses

    def _entries(self) -> list[Json]:
        entries: list[Json] = self._data.get("hypotheses", [self._data])
        return entries

    def __getstate__(self) -> Json:
        return super().__getstate__() | {"_hypotheses": self.hypotheses}

    def __repr__(self) -> str:
        rates = {it.hypothesis: it.wer and round(it.wer, 4) for it in self.hypotheses}
        return f"Comparisons({rates})"
