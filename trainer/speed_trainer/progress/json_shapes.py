"""One small class for each shape of JSON. A codec reads that shape into Python values, with checks,
and writes it back. `json_codec` puts codecs together to match a class's annotations."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from speed_trainer.progress.schema import Check, Max, SchemaError, StoredAsArray, StoredAsObject

T = TypeVar("T")
_MOST_DIGITS = 19


class Codec(ABC):
    @abstractmethod
    def read(self, data: object) -> Any:
        """The value for parsed JSON. Raises `SchemaError` if the JSON has another shape."""

    def write(self, value: Any) -> Any:
        """The value as `json.dumps` takes it."""
        return value


class Anything(Codec):
    def read(self, data: object) -> object:
        return data


class Primitive(Codec):
    def __init__(self, *types: type) -> None:
        self._types = types

    def read(self, data: object) -> object:
        _require(type(data) in self._types)
        return data


class WholeNumber(Codec):
    def read(self, data: object) -> int:
        number = _expect(int, data)
        _require(number >= 0)
        return number


class OneOf(Codec):
    """One of a fixed set of values, each with what stands for it in JSON."""

    def __init__(self, json_by_value: Mapping[Any, str]) -> None:
        self._json_by_value = json_by_value
        self._value_by_json = {json: value for value, json in json_by_value.items()}

    def read(self, data: object) -> object:
        text = _expect(str, data)
        _require(text in self._value_by_json)
        return self._value_by_json[text]

    def write(self, value: object) -> str:
        return self._json_by_value[value]


class Constrained(Codec):
    def __init__(self, inner: Codec, constraints: Sequence[Max | Check]) -> None:
        self._inner, self._constraints = inner, constraints

    def read(self, data: object) -> object:
        value = self._inner.read(data)
        for constraint in self._constraints:
            constraint.enforce(value)
        return value

    def write(self, value: object) -> object:
        return self._inner.write(value)


class Nullable(Codec):
    def __init__(self, inner: Codec) -> None:
        self._inner = inner

    def read(self, data: object) -> object:
        return None if data is None else self._inner.read(data)

    def write(self, value: object) -> object:
        return None if value is None else self._inner.write(value)


class ListOf(Codec):
    def __init__(self, item: Codec) -> None:
        self._item = item

    def read(self, data: object) -> list[object]:
        return [self._item.read(item) for item in _expect(list, data)]

    def write(self, value: Sequence[object]) -> list[object]:
        return [self._item.write(item) for item in value]


class TupleOf(Codec):
    def __init__(self, items: Sequence[Codec]) -> None:
        self.items = items

    def read(self, data: object) -> tuple[object, ...]:
        array = _expect(list, data)
        _require(len(array) == len(self.items))
        return tuple(codec.read(item) for codec, item in zip(self.items, array, strict=True))


class NumberAsKey(Codec):
    """JSON has only strings as keys, so a number that is a key is written as its digits."""

    def __init__(self, number: Codec) -> None:
        self._number = number

    def read(self, data: object) -> object:
        digits = _expect(str, data)
        _require(digits.isdecimal() and len(digits) <= _MOST_DIGITS)
        _require(str(int(digits)) == digits)  # "03" would be a second key for 3.
        return self._number.read(int(digits))

    def write(self, value: int) -> str:
        return str(value)


class DictOf(Codec):
    def __init__(self, key: Codec, item: Codec) -> None:
        self._key, self._item = key, item

    def read(self, data: object) -> dict[object, object]:
        pairs = _expect(dict, data).items()
        return {self._key.read(key): self._item.read(item) for key, item in pairs}

    def write(self, value: Mapping[object, object]) -> dict[object, object]:
        return {self._key.write(key): self._item.write(item) for key, item in value.items()}


class KeyedRows(Codec):
    """A dict with tuples as keys: `{("a", 1): Lap(50)}` is `[["a", 1, 50]]`."""

    def __init__(self, key: TupleOf, row: Codec) -> None:
        self._key, self._row = key, row

    def read(self, data: object) -> dict[object, object]:
        rows = [_expect(list, row) for row in _expect(list, data)]
        width = len(self._key.items)
        by_key: dict[object, object] = {
            self._key.read(row[:width]): self._row.read(row[width:]) for row in rows
        }
        _require(len(by_key) == len(rows))  # No key is there twice.
        return by_key

    def write(self, value: Mapping[tuple[object, ...], object]) -> list[object]:
        return [[*key, *self._row.write(row)] for key, row in value.items()]


class Field(NamedTuple):
    codec: Codec
    required: bool


class FieldsAsDict(Codec):
    """A `TypedDict`. Keys that it does not declare are dropped."""

    def __init__(self, fields: Mapping[str, Field]) -> None:
        self._fields = fields

    def read(self, data: object) -> dict[str, object]:
        return _read_fields(self._fields, _expect(dict, data))


class FieldsAsArray(Codec):
    def __init__(self, kind: type[StoredAsArray], fields: Mapping[str, Field]) -> None:
        self._kind, self._fields = kind, fields

    def read(self, data: object) -> StoredAsArray:
        columns = _expect(list, data)
        known = _read_fields(self._fields, dict(zip(self._fields, columns, strict=False)))
        return self._kind(**known, unknown=tuple(columns[len(self._fields) :]))

    def write(self, value: StoredAsArray) -> list[object]:
        return [getattr(value, name) for name in self._fields] + [*value.unknown]


class FieldsAsObject(Codec):
    def __init__(self, kind: type[StoredAsObject], fields: Mapping[str, Field]) -> None:
        self._kind, self._fields = kind, fields

    def read(self, data: object) -> StoredAsObject:
        items = _expect(dict, data)
        unknown = {key: item for key, item in items.items() if key not in self._fields}
        return self._kind(**_read_fields(self._fields, items), unknown=unknown)

    def write(self, value: StoredAsObject) -> dict[str, object]:
        fields = self._fields.items()
        known = {name: field.codec.write(getattr(value, name)) for name, field in fields}
        return known | value.unknown


def _read_fields(fields: Mapping[str, Field], data: Mapping[str, object]) -> dict[str, object]:
    values = {}
    for name, (codec, required) in fields.items():
        try:
            if name in data:
                values[name] = codec.read(data[name])
            elif required:
                raise SchemaError
        except SchemaError as error:
            error.key = name
            raise
    return values


def _expect(kind: type[T], data: object) -> T:
    """The type must be exact, because `isinstance` would take a JSON `true` for an `int`."""
    if type(data) is not kind:
        raise SchemaError
    return data


def _require(holds: bool) -> None:
    if not holds:
        raise SchemaError
