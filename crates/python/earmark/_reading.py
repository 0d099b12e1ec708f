"""Reading and summarizing."""

from __future__ import annotations

from earmark import _native, _sources
from earmark._errors import InputError, Notice, warn
from earmark._summaries import Summary
from earmark._transcripts import Transcript

TYPE_CHECKING = False
if TYPE_CHECKING:
    import os
    from collections.abc import Callable
    from typing import Any, TypedDict, Unpack

    from earmark._sources import Source

    class ReadOptions(TypedDict, total=False):
        format: str | None
        speakers: Source
        second: Source
        model: str | os.PathLike[str] | None
        language: str | None
        progress: Callable[[float, float | None], object] | None

    class SummarizeOptions(ReadOptions, total=False):
        method: str | None
        weighting: str | None
        normalized: bool
        lambda_: float | None
        boost: str | None
        alpha: float | None
        threshold: float | None
        seed: int | None


_OF_METHOD = ("method", "weighting", "normalized", "lambda_", "boost", "alpha", "threshold", "seed")


def _reading(options: dict[str, Any]) -> _native.Reading:
    if options.get("speakers") is not None:
        options["speakers"] = _sources.source(options["speakers"], "speakers")
    if options.get("second") is not None:
        options["second"] = _sources.sources(options["second"], "second")
    return _native.reading(**options)


def read(source: Source, **options: Unpack[ReadOptions]) -> Transcript:
    """Reads one recording's transcript, or transcribes the recording.

    `source` is a path, a file's content, a list of utterances, a table of segments, or the result
    of a recognizer such as Whisper, faster-whisper or a Hugging Face pipeline.

    Options:
        format: Read this format, whatever the content looks like.
        speakers: Who spoke when: an RTTM file.
        second: Another transcript of the same recording to check the words against, or a list.
        model: The Whisper model that hears recordings. By default it is `$EARMARK_MODEL`.
        language: The language of the speech, such as "en". By default it is detected.
        progress: Is called with the seconds heard so far, and the recording's length.
    """
    match read_all(source, **options):
        case [only]:
            return only
        case several:
            raise InputError(f"it has {len(several)} recordings; read_all gives each")


def read_all(source: Source, **options: Unpack[ReadOptions]) -> list[Transcript]:
    """Reads every recording in a file or folder, with the options of `read`."""
    reading = _reading(dict(options))
    recordings, noticed = _native.read(_sources.source(source, "transcript"), reading)
    # A notice about one file of a folder belongs to that file's recordings alone.
    by_file: dict[str | None, list[Notice]] = {}
    notices = warn(noticed)
    for notice in notices:
        by_file.setdefault(notice.file, []).append(notice)
    if len(recordings) == 1:
        return [Transcript(recordings[0], notices)]
    return [Transcript(it, by_file.get(it.name) or by_file.get(it.file, [])) for it in recordings]


def summarize(
    source: Source,
    *,
    words: int | None = None,
    ratio: float | None = None,
    query: str | None = None,
    explain: bool = False,
    audio: str | os.PathLike[str] | None = None,
    listen: bool = False,
    **options: Unpack[SummarizeOptions],
) -> Summary:
    """Picks the passages of one recording that matter and were heard correctly.

    Args:
        source: Anything that `read` takes or gives.
        words: The number of words to keep.
        ratio: The share of the words to keep, in place of `words`. The default is 0.15.
        query: A subject to steer the summary to.
        explain: Whether text, Markdown and HTML say why each passage was picked.
        audio: The recording, which the page plays.
        listen: Whether to hear the passages in `audio`, and check the quotes against that.
        options: Those of `read`, and `method` with its parameters, as in the command.
    """
    rest: dict[str, Any] = dict(options)
    method = _native.method(**{name: rest.pop(name) for name in _OF_METHOD if name in rest})
    reading = _reading(rest)
    if audio is None and isinstance(source, Transcript):
        audio = source._native.audio
    report = _native.summarize(
        _sources.source(source, "transcript"),
        reading,
        method,
        words=words,
        ratio=ratio,
        query=query,
        explain=explain,
        audio=audio,
        listen=listen,
    )
    return Summary(report, warn(report.notices))
