"""Word error rates and confidences."""

from __future__ import annotations

import os

from earmark import _native, _sources
from earmark._comparisons import Comparison, Comparisons
from earmark._confidences import ConfidenceCheck
from earmark._errors import InputError, warn
from earmark._sources import names_a_file, plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping
    from typing import Any, TypeAlias, TypedDict, Unpack

    from earmark._sources import Source

    Normalize: TypeAlias = str | Callable[[str], str] | None

    class ScoringOptions(TypedDict, total=False):
        unit: str | None
        weights: str | None
        language: str | None
        compounds: bool
        map: str | os.PathLike[str] | Mapping[str, str | list[str]] | None
        lines: bool
        by_speaker: bool
        collar: float | None
        pair_by: str | None
        speakers: Source
        format: str | None
        reference_column: str | None
        hypothesis_column: str | None

    class CompareOptions(ScoringOptions, total=False):
        keywords: str | os.PathLike[str] | Iterable[str] | None
        top: int
        full: bool
        align: bool


# With no other options, the rate of strings needs no alignment and nothing read.
_OF_STRINGS = frozenset(("unit", "weights", "language", "compounds"))


def wer(
    reference: Source,
    hypothesis: Source,
    normalize: Normalize = "auto",
    **options: Unpack[ScoringOptions],
) -> float:
    """The word error rate: all the errors over all the reference's words, or NaN if it has none.

    It takes what `compare` does, and is quicker where only the rate is wanted.
    """
    is_sentences = isinstance(reference, str) and isinstance(hypothesis, str) and " " in reference
    if is_sentences and not (options or names_a_file(reference) or names_a_file(hypothesis)):
        rate = _native.error_rate([reference], [hypothesis], _native.scoring(normalize))
    else:
        rate = _rate(reference, hypothesis, normalize, dict(options))
    if rate is None:
        warn([("empty", None, None, "the reference has no words, so the rate is NaN")])
        return float("nan")
    return rate


def _rate(
    reference: Source, hypothesis: Source, normalize: Normalize, options: dict[str, Any]
) -> float | None:
    reference, [hypothesis] = _sides(reference, [hypothesis], options)
    sides = [reference, hypothesis]
    if all(isinstance(side, str) and not names_a_file(side) for side in sides):
        sides = [[reference], [hypothesis]]
    if options.keys() <= _OF_STRINGS and all(type(side) is list for side in sides):
        try:
            return _native.error_rate(sides[0], sides[1], _native.scoring(normalize, **options))
        except _native.NotStrings:
            pass
    options["top"] = 0
    report = _compare(reference, {"hypothesis": hypothesis}, normalize, options)
    return Comparison(report, warn(report.notices)).wer


def compare(
    reference: Source,
    hypothesis: Source = None,
    normalize: Normalize = "auto",
    **options: Unpack[CompareOptions],
) -> Comparison:
    """Aligns a hypothesis with its reference, and analyses the errors.

    Each side is text, a list or column of utterances, a dictionary of them by id, a path, or
    anything else that `read` takes or gives. Without a `hypothesis`, the `reference` is a table or
    manifest that holds both sides.

    `normalize` says what to disregard. It is "english", "basic", "case", "none" or None, or a
    function from text to text. "auto" is "english" for English, and else "basic".

    Options:
        unit: "word", "char" or "mixed".
        weights: "unit", or "sclite" to align as NIST's scorer does.
        language: The language for the normalizer. By default it is detected.
        compounds: Forgive spacing alone: "cap ex" is "capex".
        map: Equal phrases, as `{"gonna": "going to"}` or in a file.
        lines: Compare each line of plain text with the same line of the reference.
        by_speaker: Score each speaker's words apart: cpWER.
        collar: With `by_speaker`, how many seconds a word may be from its partner: tcpWER.
        pair_by: "whole", "order", "id", "channel" or "speaker".
        speakers: Who spoke when in the hypothesis: an RTTM file. It implies `by_speaker`.
        format: Read this format, whatever the content looks like.
        reference_column, hypothesis_column: Their names in a table or manifest.
        keywords: Names and terms to give recall and precision for, as a list or in a file.
        top: How many to list of the commonest errors and the worst utterances.
        full, align: Put `cer` and `utterances`, or `alignment`, in the JSON and the report.
    """
    if hypothesis is None:
        report = _compare(reference, {}, normalize, dict(options))
    else:
        reference, [hypothesis] = _sides(reference, [hypothesis], options)
        report = _compare(reference, {"hypothesis": hypothesis}, normalize, dict(options))
    return Comparison(report, warn(report.notices))


def compare_all(
    reference: Source,
    hypotheses: Mapping[str, Source],
    normalize: Normalize = "auto",
    **options: Unpack[CompareOptions],
) -> Comparisons:
    """Compares several named hypotheses as `compare` does, and tests each against the first."""
    reference, heard = _sides(reference, list(hypotheses.values()), options)
    named = dict(zip(map(str, hypotheses), heard, strict=True))
    report = _compare(reference, named, normalize, dict(options))
    return Comparisons(report, warn(report.notices))


def confidence(
    reference: Source,
    hypothesis: Source,
    normalize: Normalize = "auto",
    **options: Unpack[ScoringOptions],
) -> ConfidenceCheck:
    """Checks how well a recognizer's confidences tell its right words from its wrong ones.

    It takes what `compare` does.
    """
    scoring = _scoring(normalize, dict(options))
    said = _sources.side(plain(reference), "reference")
    report = _native.confidence(said, _sources.source(hypothesis, "hypothesis"), scoring)
    return ConfidenceCheck(report, warn(report.notices))


def _sides(
    reference: Source, hypotheses: list[Source], options: Mapping[str, object]
) -> tuple[Source, list[Source]]:
    """Makes the sides `plain`, and speaks up where they may not be paired as the caller meant."""
    said, all_heard = plain(reference), list(map(plain, hypotheses))
    for hypothesis, heard in zip(hypotheses, all_heard, strict=True):
        if _is_column(reference) and _is_column(hypothesis):
            if not reference.index.equals(hypothesis.index):
                message = "the columns' indexes differ, but rows are paired by position"
                warn([("unmatched", None, None, f"{message}; to_dict() pairs them by index")])
        elif _is_bare_folder(said) and _is_bare_folder(heard):
            message = f"took {said!r} and {heard!r} for words; give a Path to score the folders"
            warn([("guessed", None, None, message)])
        elif not (options.get("lines") or options.get("pair_by")) and (
            _is_text_against_list(said, heard) or _is_text_against_list(heard, said)
        ):
            raise InputError(
                'one side is a text and the other a list of several; pair_by="whole" joins '
                "the list, and compare_all takes several hypotheses"
            )
    return said, all_heard


def _is_column(side: object) -> bool:
    return hasattr(side, "iloc") and not hasattr(side, "columns")


def _is_bare_folder(side: object) -> bool:
    is_word = isinstance(side, str) and side.isascii() and side.replace("-", "_").isidentifier()
    return is_word and os.path.isdir(str(side))  # noqa: PTH112


def _is_text_against_list(one: object, other: object) -> bool:
    is_list = isinstance(other, list) and len(other) > 1 and isinstance(other[0], str)
    return is_list and isinstance(one, str) and not names_a_file(one)


def _scoring(normalize: Normalize, options: dict[str, Any]) -> _native.Scoring:
    if options.get("map") is not None:
        options["map"] = _sources.word_list(options["map"], "map")
    if options.get("speakers") is not None:
        options["speakers"] = _sources.source(options["speakers"], "speakers")
    return _native.scoring(normalize, **options)


def _compare(
    reference: Source, hypotheses: dict[str, Source], normalize: Normalize, options: dict[str, Any]
) -> _native.Report:
    keywords, top = options.pop("keywords", None), options.pop("top", None)
    full, align = options.pop("full", False), options.pop("align", False)
    scoring = _scoring(normalize, options)
    return _native.compare(
        _sources.side(reference, "reference")
        if hypotheses
        else _sources.source(reference, "table"),
        [_sources.side(hypothesis, name) for name, hypothesis in hypotheses.items()],
        scoring,
        keywords=None if keywords is None else _sources.word_list(keywords, "keywords"),
        top=top,
        full=full,
        align=align,
    )
