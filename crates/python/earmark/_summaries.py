"""The passages picked from one recording."""

from __future__ import annotations

from earmark._records import Record, Result


class QuotedWord(Record):
    """A word of a passage."""

    index: int
    """Its place in `Transcript.words`."""
    text: str
    confidence: float | None
    doubtful: bool
    """Whether it may well be misheard."""
    alternative: str | None
    """What a second transcript has in its place."""
    attached: bool


class Why(Record):
    """Why a passage was picked."""

    rank: int
    """When it was picked: 1 is first."""
    relevance: float | None
    reliability: float | None
    reasons: list[str]


class Passage(Record):
    """One quote of one speaker. Times are in seconds."""

    _shown = ("speaker", "start", "text")

    topic: int
    """Its place in `Summary.topics`."""
    speaker: str | None
    start: float | None
    end: float | None
    text: str
    confidence: float | None
    cut_before: bool
    cut_after: bool
    gist: bool
    """Whether it is one of the few quotes that best tell what the recording is about."""
    why: Why
    words: list[QuotedWord]


class Topic(Record):
    """A stretch of the recording on one subject."""

    first_word: int
    start: float | None
    keywords: list[str]


class SpeakerShare(Record):
    """One speaker's fractions of the transcript's words and of the summary's."""

    speaker: str
    speech: float
    summary: float


class Summary(Result):
    """What `summarize` gives. It renders as `text`, `markdown`, `html` or `json`."""

    _shown = ("passages", "topics", "summary_words", "transcript_words")

    recording: str | None
    method: str
    language: str | None
    transcript_words: int
    budget_words: int
    summary_words: int
    confidence_level: str
    """`word`, `segment` or `none`. With `none`, no word was checked."""
    checked_against: list[str]
    transcript_confidence: float | None
    summary_confidence: float | None
    query: str | None
    query_matches: int | None
    topics: list[Topic]
    passages: list[Passage]
    """The summary itself, in spoken order."""
    worth_a_listen: list[Passage]
    """Relevant passages that were dropped for doubt."""
    speakers: list[SpeakerShare]
