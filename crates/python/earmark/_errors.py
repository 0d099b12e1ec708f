"""Exceptions and warnings."""

from __future__ import annotations

import sys
import warnings

# Importing `typing` would take longer than importing all of earmark.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from earmark._native import _NoticeParts


class Notice(UserWarning):
    """Something that was skipped, guessed or left unmatched on the way to a result."""

    kind: str
    """Such as `skipped`, `guessed`, `repaired`, `unmatched` or `unchecked`."""
    file: str | None = None
    line: int | None = None


class Error(Exception):
    """Why a job could not be done."""

    file: str | None = None
    line: int | None = None
    notices: Sequence[Notice] = ()
    """What was noticed before the job failed, which may explain why it did."""


class UsageError(Error, ValueError):
    """An option is out of range, or does not fit the others."""


class InputError(Error, ValueError):
    """An input does not hold what the job needs."""


class FormatError(InputError):
    """An input's content does not fit its format."""


class AudioError(InputError):
    """A model could not be loaded, or a recording could not be heard."""


class FileError(Error, OSError):
    """A file could not be opened, read or written."""


class MissingFileError(FileError, FileNotFoundError):
    """There is no such file."""


class InternalError(Error):
    """A bug in earmark."""


# Tracebacks name them as users do.
for _class in (Notice, Error, *Error.__subclasses__(), FormatError, AudioError, MissingFileError):
    _class.__module__ = "earmark"

# The command's options that messages name, with the values that follow some of them.
_OPTION = (
    r"(?<![^\s(])--(?:(from|method|boost|pair-by) (kaldi|text|earmark|paper|random|exp|mult|order)"
    r"|(alpha|audio|boost|by-speaker|collar|compounds|from|full|hypothesis-column|keywords|lambda"
    r"|language|lines|listen|map|model|normalized?|pair-by|query|ratio|reference-column|second"
    r"|seed|speakers|threshold|weighting|words)(?: FILE| RTTM)?)(?![\w-])"
)


def _with_keywords(message: str) -> str:
    """Spells the command's options as keyword arguments: `--pair-by id` as `pair_by="id"`."""
    if "--" not in message:
        return message
    import re

    def keyword(found: re.Match[str]) -> str:
        name = (found[1] or found[3]).replace("-", "_")
        name = {"from": "format", "lambda": "lambda_"}.get(name, name)
        return f'{name}="{found[2]}"' if found[2] else f"`{name}`"

    return re.sub(_OPTION, keyword, message)


def notice(kind: str, file: str | None, line: int | None, message: str) -> Notice:
    made = Notice(_with_keywords(message))
    made.kind, made.file, made.line = kind, file, line
    return made


def make(
    name: str, message: str, file: str | None, line: int | None, notices: list[_NoticeParts]
) -> Error:
    """The exception of the class called `name`, for the native module to raise."""
    error: Error = globals()[name](_with_keywords(message))
    error.file, error.line, error.notices = file, line, [notice(*parts) for parts in notices]
    for each in error.notices:
        error.add_note(f"note: {each}")
    return error


def warn(notices: Iterable[_NoticeParts]) -> list[Notice]:
    """Issues each notice as a warning about the line that called into the package."""
    level, frame = 1, sys._getframe()
    while frame.f_back and frame.f_globals.get("__package__") == "earmark":
        level, frame = level + 1, frame.f_back
    made = [notice(*parts) for parts in notices]
    for each in made:
        warnings.warn(each, stacklevel=level)
    return made
