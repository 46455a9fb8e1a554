"""Reads and writes JSON by a class's annotations, as `schema` describes them."""

from collections.abc import Sequence
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from speed_trainer.progress import json_shapes
from speed_trainer.progress.json_shapes import Codec
from speed_trainer.progress.schema import (
    MOST_IMPORTED_COUNT,
    OPTIONAL,
    Check,
    Max,
    Spelling,
    StoredAsArray,
    StoredAsObject,
)

T = TypeVar("T")
Annotation = Any
"""A type annotation, for which `typing` has no type."""

_PLAIN_CODECS: dict[type, Codec] = {
    int: json_shapes.WholeNumber(),
    float: json_shapes.Primitive(int, float),
    str: json_shapes.Primitive(str),
    bool: json_shapes.Primitive(bool),
    NoneType: json_shapes.Primitive(NoneType),
    object: json_shapes.Anything(),
}


def read(kind: type[T], data: object, most_count: int = MOST_IMPORTED_COUNT) -> T:
    """Parsed JSON as a `kind`. Raises `SchemaError` unless all of it fits the declaration.
    `most_count` is the limit of each `int` that has no `Max`."""
    return cast(T, _cached_codec(cast(type, kind), most_count).read(data))


def write(value: StoredAsObject) -> dict[str, object]:
    """The value as `json.dumps` takes it."""
    kind: type = type(value)
    return cast(dict[str, object], _cached_codec(kind, MOST_IMPORTED_COUNT).write(value))


@cache
def _cached_codec(kind: type, most_count: int) -> Codec:
    return _CodecBuilder(Max(most_count)).codec_for(kind)


class _CodecBuilder:
    def __init__(self, default_max: Max) -> None:
        self._default_max = default_max

    def codec_for(self, annotation: Annotation) -> Codec:
        kind, metadata = _split(annotation)
        if metadata and isinstance(metadata[0], Spelling):
            return json_shapes.OneOf(metadata[0].by_value)
        constraints = [each for each in metadata if isinstance(each, Max | Check)]
        if kind is int and not any(isinstance(each, Max) for each in constraints):
            constraints.insert(0, self._default_max)
        codec = self._for_generic(kind) if get_origin(kind) else self._for_class(kind)
        return json_shapes.Constrained(codec, constraints) if constraints else codec

    def _for_class(self, kind: type) -> Codec:
        if kind in _PLAIN_CODECS:
            return _PLAIN_CODECS[kind]
        if issubclass(kind, StoredAsArray):
            return json_shapes.FieldsAsArray(kind, self._fields(kind))
        if issubclass(kind, StoredAsObject):
            return json_shapes.FieldsAsObject(kind, self._fields(kind))
        assert is_typeddict(kind), f"{kind} cannot be stored."
        return json_shapes.FieldsAsDict(self._fields(kind))

    def _for_generic(self, kind: Annotation) -> Codec:
        """For an annotation with brackets, such as `list[int]`, and for `X | None`."""
        origin, arguments = _origin(kind), get_args(kind)
        if origin is Literal:
            return json_shapes.OneOf({text: text for text in arguments})
        if origin in (Union, UnionType):
            assert arguments[1:] == (NoneType,), "The only union that can be stored is `X | None`."
            return json_shapes.Nullable(self.codec_for(arguments[0]))
        if origin in (list, Sequence):
            return json_shapes.ListOf(self.codec_for(arguments[0]))
        if origin is tuple:
            return json_shapes.TupleOf([self.codec_for(item) for item in arguments])
        return self._for_dict(*arguments)

    def _for_dict(self, key_annotation: Annotation, item_annotation: Annotation) -> Codec:
        key, item = self.codec_for(key_annotation), self.codec_for(item_annotation)
        if isinstance(key, json_shapes.TupleOf):
            return json_shapes.KeyedRows(key, item)
        key_type, _ = _split(key_annotation)
        return json_shapes.DictOf(json_shapes.NumberAsKey(key) if key_type is int else key, item)

    def _fields(self, kind: type) -> dict[str, json_shapes.Field]:
        annotations = get_type_hints(kind, include_extras=True)
        annotations.pop("unknown", None)  # The codecs fill that field themselves.
        return {name: self._field(annotation) for name, annotation in annotations.items()}

    def _field(self, annotation: Annotation) -> json_shapes.Field:
        if _origin(annotation) is NotRequired:
            return json_shapes.Field(self.codec_for(get_args(annotation)[0]), required=False)
        _, metadata = _split(annotation)
        return json_shapes.Field(self.codec_for(annotation), required=OPTIONAL not in metadata)


def _origin(annotation: Annotation) -> object:
    """`list` for `list[int]`. This wrapper exists because mypy infers the result of
    `get_origin(Any)` to be a `ParamSpec`."""
    return get_origin(annotation)


def _split(annotation: Annotation) -> tuple[Annotation, list[object]]:
    """The type in an `Annotated[...]` and what follows it. A plain type is followed by nothing."""
    if _origin(annotation) is not Annotated:
        return annotation, []
    kind, *metadata = get_args(annotation)
    return kind, metadata
