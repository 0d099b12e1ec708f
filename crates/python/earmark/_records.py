"""Results as objects: each annotated attribute is a key of the command's JSON."""

from __future__ import annotations

import os
import sys

from earmark import _native
from earmark._errors import Notice, UsageError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Json = dict[str, Any]

_REPR_LENGTH = 60


def loads(text: str) -> Any:  # noqa: ANN401
    import json

    return json.loads(text)


class Record:
    """An object of the JSON. Where that leaves a key out, its attribute is None, False or []."""

    _shown: tuple[str, ...] = ()
    """The attributes in its `repr`; by default, the first four that it has."""

    def __init__(self, data: Json) -> None:
        self._data = data

    def to_dict(self) -> Json:
        """A new dictionary with the keys and values of the command's JSON."""
        import json

        copy: Json = json.loads(json.dumps(self._data))
        return copy

    def __init_subclass__(cls) -> None:
        for name in cls.__annotations__:
            if not name.startswith("_") and name != "notices":
                setattr(cls, name, _Key(cls, name))

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._data == other._data

    def __repr__(self) -> str:
        names = self._shown or [name for name in self._data if hasattr(self, name)][:4]
        values = ((name, getattr(self, name)) for name in names)
        shown = (f"{name}={_short(value)}" for name, value in values if value is not None)
        return f"{type(self).__name__}({', '.join(shown)})"


class _Key:
    """Makes an attribute from its key when it is first used, as its annotation says."""

    def __init__(self, owner: type, name: str) -> None:
        self.owner, self.name = owner, name
        self.convert: Callable[[Any], object] | None = None

    def __get__(self, record: Record | None, owner: type) -> object:
        if record is None:
            return self
        if self.convert is None:
            names = vars(sys.modules[self.owner.__module__])
            self.convert = _converter(eval(self.owner.__annotations__[self.name], names))
        value = record.__dict__[self.name] = self.convert(record._data.get(self.name))
        return value


def _converter(hint: Any) -> Callable[[Any], object]:  # noqa: ANN401
    """From a JSON value, or None for an absent key, to an attribute of the type `hint`."""
    arguments: Any = getattr(hint, "__args__", ())
    if getattr(hint, "__origin__", None) is list:
        item = _converter(arguments[0])
        return lambda values: [item(value) for value in values or ()]
    kind = arguments[0] if type(None) in arguments else hint
    if isinstance(kind, type) and issubclass(kind, Record):
        return lambda value: None if value is None else kind(value)
    return bool if kind is bool else lambda value: value


def _short(value: object) -> str:
    if isinstance(value, float):
        return repr(round(value, 4))
    if isinstance(value, list):
        return repr(value) if all(isinstance(it, str) for it in value[:1]) else f"<{len(value)}>"
    if isinstance(value, str) and len(value) > _REPR_LENGTH:
        return repr(value[:_REPR_LENGTH] + "…")
    return "…" if isinstance(value, Record) else repr(value)


class LazyRecord(Record):
    """One whose JSON is made by its method `_load`, when an attribute is first used."""

    # Type checkers would take every misspelled attribute for a valid one.
    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Json:
            if name == "_data":
                self._data = self._load()
                return self._data
            raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")


class Result(LazyRecord):
    """What a job gives."""

    notices: list[Notice]
    """What was skipped, guessed or left unmatched. Each was also issued as a warning."""

    def __init__(self, native: _native.Report | _native.Recording, notices: list[Notice]) -> None:
        self._native: Any = native
        self.notices = notices

    def _load(self) -> Json:
        data: Json = loads(self._native.json())
        return data

    def __getstate__(self) -> Json:
        return {"_data": self._data, "notices": self.notices, "_native": None}

    def __str__(self) -> str:
        return self.render() if self._native else repr(self)

    def render(self, format: str = "text", saved_as: os.PathLike[str] | str | None = None) -> str:
        """What the command writes with this `--format`.

        A page links to its audio from the place that it will be `saved_as`.
        """
        if self._native is None:
            raise UsageError("a pickled result keeps only its attributes; render it first")
        text: str = self._native.render(format, saved_as)
        return text

    def _repr_html_(self) -> str | None:
        """The page, in a frame that keeps its styles and scripts apart from the notebook's."""
        from html import escape

        if self._native is None:
            return None
        return (
            f'<iframe srcdoc="{escape(self._native.notebook_page())}" allow="clipboard-write" '
            'sandbox="allow-scripts allow-downloads allow-modals" '
            f'title="{type(self).__name__}" style="width:100%;height:600px;border:0"></iframe>'
        )
