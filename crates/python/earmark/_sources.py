"""Tells apart what people hold: paths, text, columns, and recognizers' results in memory.

No other package is imported to recognize its objects, which go by their methods alone.
"""

from __future__ import annotations

import os

from earmark._errors import warn
from earmark._native import Input
from earmark._transcripts import Transcript

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping
    from typing import Any, TypeAlias

    # Recognizers' results share no type.
    Source: TypeAlias = Any

_EXTENSIONS = frozenset(
    "csv ctm docx gz json jsonl nlp rttm sbv srt stm text trn tsv txt vtt".split()  # noqa: SIM905
)
_LONGEST_EXTENSION = 5
_TIME_KEYS = ("start", "start_time", "timestamp", "t0")


def _extension(text: str) -> str:
    """The extension of `text`, if it could be a file's name."""
    _, dot, extension = text[-_LONGEST_EXTENSION - 1 :].rpartition(".")
    is_name = dot and extension.isalnum() and not extension.isdigit() and "\n" not in text
    return extension.lower() if is_name else ""


def _exists(text: str) -> bool:
    # Unlike pathlib's, it gives False for text that is too long for a name.
    return os.path.exists(text)  # noqa: PTH110


def names_a_file(text: str) -> bool:
    """Whether a string that is to be scored is a path. A bare word or punctuation never is."""
    has_folder = "/" in text or os.sep in text
    if not has_folder and "." not in text[-_LONGEST_EXTENSION - 1 : -1]:
        return False
    extension = _extension(text)
    if not (has_folder or extension) or not any(map(str.isalnum, text)):
        return False
    is_mistyped = " " not in text and (extension in _EXTENSIONS or text.endswith("/"))
    return is_mistyped or _exists(text)


def _names_a_source(text: str) -> bool:
    """Whether a string that is to be read is a path. Content has spaces, or is not ASCII."""
    if "\n" in text or text.lstrip()[:1] in "{[" and not _exists(text):
        return False
    first_word, space, _ = text.partition(" ")
    is_one_word = not space and text.isascii() and text[-1] not in ".?!"
    return is_one_word or "/" in first_word or bool(_extension(text)) or _exists(text)


def source(value: Source, name: str) -> Input:
    """An input in any format. One in memory is called `name` in messages."""
    value = plain(value)
    if isinstance(value, os.PathLike) or isinstance(value, str) and _names_a_source(value):
        return Input.path(os.fsdecode(value))
    if isinstance(value, Transcript):
        read: Input = value._native.input()
        return read
    if isinstance(value, str):
        value = value.encode()
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        if value and all(map(names_a_file, value)):
            raise TypeError(f"{name} is a list of paths; give one at a time, or their folder")
        return Input.utterances(name, value)
    return Input.content(name, value if isinstance(value, bytes) else to_json(value, name))


def sources(value: Source, name: str) -> list[Input]:
    """The inputs in a list of them, or else the one that `value` is."""
    value = plain(value)
    is_several = isinstance(value, list) and not any(map(_is_segment, value[:1]))
    if not is_several:
        return [source(value, name)]
    return [source(item, f"{name} {place}") for place, item in enumerate(value, 1)]


def word_list(value: str | os.PathLike[str] | Iterable[Any], name: str) -> Input:
    """A file of keywords or of equal phrases, or the list or dictionary that it would hold."""
    if isinstance(value, str | os.PathLike):
        return Input.path(os.fsdecode(value))
    return Input.content(name, to_json(value if hasattr(value, "items") else list(value), name))


def plain(value: Source) -> Source:
    """Turns a column, table, open file or iterator into a list, a dictionary or bytes."""
    if type(value) in (list, dict) or isinstance(value, str | bytes | os.PathLike | Transcript):
        return value
    if isinstance(value, tuple) and len(value) == 2 and hasattr(value[1], "language_probability"):
        # faster-whisper's segments, which are transcribed as they are taken, and its `info`.
        return {"language": value[1].language, "segments": list(value[0])}
    if isinstance(value, set | frozenset):
        raise TypeError("a set has no order; give a list")
    if isinstance(value, bytearray | memoryview):
        return bytes(value)
    if hasattr(value, "read") and hasattr(value, "readable"):
        content = value.read()
        return content.encode() if isinstance(content, str) else content
    if hasattr(value, "iterrows"):
        return value.astype(object).where(value.notna(), None).to_dict("records")
    for method in ("to_dicts", "to_pylist", "tolist", "to_list"):
        if hasattr(value, method):
            return getattr(value, method)()
    if _is_named_tuple(value) or hasattr(value, "model_dump"):
        return _fields(value)
    if hasattr(value, "keys"):
        return dict(value)
    return list(value) if hasattr(value, "__iter__") else value


def _fields(value: Any) -> Any:  # noqa: ANN401
    """What JSON can hold of an object that it has no type for."""
    if hasattr(value, "__dataclass_fields__"):
        return {key: getattr(value, key) for key in value.__dataclass_fields__}
    if hasattr(value, "model_dump"):
        return value.model_dump()
    if _is_named_tuple(value):
        return {key: _untupled(item) for key, item in value._asdict().items()}
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "keys"):
        return dict(value)
    if hasattr(value, "__next__"):
        return list(value)
    if hasattr(value, "text") or hasattr(value, "word") or hasattr(value, "segments"):
        return vars(value)
    raise TypeError(f"expected a path, text or a recognizer's result, not {type(value).__name__}")


def _is_named_tuple(value: object) -> bool:
    return isinstance(value, tuple) and hasattr(value, "_asdict")


def _untupled(value: object) -> object:
    """`json` writes a named tuple, such as an older faster-whisper's segment, without its names."""
    if isinstance(value, list) and value and _is_named_tuple(value[0]):
        return [_fields(item) for item in value]
    return value


def to_json(value: Source, name: str) -> bytes:
    import json

    if not isinstance(value, list | dict):
        value = _fields(value)
    if isinstance(value, dict):
        value = {key: _untupled(item) for key, item in value.items()}
    try:
        return json.dumps(_untupled(value), default=_fields, separators=(",", ":")).encode()
    except TypeError as error:
        raise TypeError(f"{name}: {error}") from None


def _field(item: object, key: str) -> Any:  # noqa: ANN401
    return item.get(key) if isinstance(item, dict) else getattr(item, key, None)


def _is_segment(item: object) -> bool:
    """Whether an item of a list is part of one transcript, and not a result of its own."""
    return any(_field(item, key) is not None for key in (*_TIME_KEYS, "speaker"))


def texts(value: Source, name: str) -> list[str] | None:
    """The text of each utterance, if `value` is a list of them and not one transcript or table."""
    if not isinstance(value, list) or any(map(_is_segment, value[:1])):
        return None
    if set(map(type, value)) <= {str}:
        return value
    if isinstance(value[0], dict) and "text" not in value[0]:
        return None
    found = [_text(item, f"{name}[{place}]") for place, item in enumerate(value)]
    if missing := found.count(None):
        message = f"{name}: {missing:,} missing (None or NaN) of {len(found):,}, taken as empty"
        warn([("guessed", name, found.index(None) + 1, message)])
    return [text or "" for text in found]


def _text(item: Any, name: str) -> str | None:  # noqa: ANN401
    if isinstance(item, str):
        return item
    if item is None or str(item) in ("nan", "<NA>"):
        return None
    if isinstance(item, list | tuple) and all(isinstance(word, str) for word in item):
        return " ".join(item)
    if isinstance(text := _field(item, "text"), str):
        return text
    raise TypeError(f"{name} is {type(item).__name__}, not text or a result that has some")


def side(value: Source, name: str) -> Input:
    """One side of a comparison, which is `plain` already."""
    if isinstance(value, str):
        return Input.path(value) if names_a_file(value) else Input.text(name, value)
    if (listed := texts(value, name)) is not None:
        return Input.utterances(name, listed)
    if isinstance(value, dict) and _is_keyed(value):
        keyed = [_text(item, f"{name}[{key!r}]") for key, item in value.items()]
        return Input.utterances(name, texts(keyed, name) or [], list(map(str, value)))
    return source(value, name)


def _is_keyed(value: Mapping[Any, object]) -> bool:
    """Whether it maps ids to utterances, unlike a recognizer's result."""
    is_text = (isinstance(item, str | float | None) for item in value.values())
    return "text" not in value and "transcript" not in value and all(is_text)
