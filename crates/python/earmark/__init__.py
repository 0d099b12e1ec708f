"""Picks the passages of a speech transcript that matter and were heard right, and measures both.

>>> import earmark
>>> earmark.wer("We ship on Monday.", "we shop on monday")
0.25
>>> earmark.compare(["good morning", "yes"], ["good mourning", "yes"]).confusions.substitutions
[Confusion(reference='morning', hypothesis='mourning', count=1)]
"""

from earmark._comparisons import Comparison, Comparisons
from earmark._confidences import ConfidenceCheck
from earmark._errors import (
    AudioError,
    Error,
    FileError,
    FormatError,
    InputError,
    InternalError,
    MissingFileError,
    Notice,
    UsageError,
)
from earmark._native import VERSION
from earmark._reading import read, read_all, summarize
from earmark._scoring import compare, compare_all, confidence, wer
from earmark._summaries import Passage, Summary
from earmark._transcripts import Transcript, Turn, Word

__version__ = VERSION
__all__ = [
    "AudioError",
    "Comparison",
    "Comparisons",
    "ConfidenceCheck",
    "Error",
    "FileError",
    "FormatError",
    "InputError",
    "InternalError",
    "MissingFileError",
    "Notice",
    "Passage",
    "Summary",
    "Transcript",
    "Turn",
    "UsageError",
    "Word",
    "compare",
    "compare_all",
    "confidence",
    "read",
    "read_all",
    "summarize",
    "wer",
]
