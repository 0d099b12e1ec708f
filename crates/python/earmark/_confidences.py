"""Whether a recognizer's confidences mean anything."""

from __future__ import annotations

from earmark._comparisons import Settings
from earmark._records import Record, Result


class Metrics(Record):
    """A value for each of Zechner and Waibel's five metrics."""

    sum: float | None
    avg: float | None
    count: float | None
    avgth: float | None
    geomean: float | None


class RocPoint(Record):
    """The shares of wrong words and of right ones that a threshold doubts."""

    threshold: float
    caught: float
    false_alarms: float


class Cut(RocPoint):
    """What one threshold does."""

    avgth_correlation: float | None


class Tradeoff(RocPoint):
    """What a round threshold catches and costs."""

    doubted: float
    precision: float
    wrong_among_trusted: float


class Bin(Record):
    """One bin of a reliability diagram."""

    low: float
    high: float
    words: int
    confidence: float
    accuracy: float


class Bucket(Metrics):
    """The confidence and the errors of a run of words."""

    paper_wer: float


class Assessment(Record):
    """The measures of some words' confidences."""

    _shown: tuple[str, ...] = ("words", "auc", "nce", "ece")

    words: int
    accuracy: float | None
    mean_confidence: float | None
    nce: float | None
    """Normalized cross entropy, as sclite's."""
    auc: float | None
    """The area under the ROC curve."""
    ece: float | None
    """Expected calibration error."""
    correlations: Metrics
    best_threshold: Cut | None
    paper_threshold: Cut | None
    thresholds: list[Tradeoff]
    reliability: list[Bin]
    roc: list[RocPoint]
    buckets: list[Bucket]


class ConfidencePart(Assessment):
    """One recording's measures."""

    _shown = ("name", *Assessment._shown)

    name: str


class ConfidenceCheck(Result, Assessment, Settings):
    """What `confidence` gives. It renders as `text`, `markdown`, `csv`, `html` or `json`."""

    _shown = Assessment._shown

    unscored_words: int
    wer: float | None
    recordings: list[ConfidencePart]
