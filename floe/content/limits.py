"""What each balance key may be, in plain words. The types in `floe.sim` are the one source."""

from functools import cache

from msgspec import inspect

from floe.sim.balance import Balance


def allowed(key: str) -> str:
    """As in "a whole number from 1 to 1000"."""
    return _in_words(kind_of(key))


def kind_of(key: str) -> inspect.Type:
    kind = _shape()
    for part in key.split("."):
        if isinstance(kind, inspect.DictType):
            kind = kind.value_type
        elif isinstance(kind, inspect.StructType):
            kind = next(field.type for field in kind.fields if field.name == part)
    return kind


@cache
def _shape() -> inspect.Type:
    return inspect.type_info(Balance)


def _in_words(kind: inspect.Type) -> str:
    match kind:
        case inspect.IntType(ge=least, le=most):
            return f"a whole number from {least} to {most}"
        case inspect.FloatType(ge=least, le=most):
            return f"a number from {least:g} to {most:g}".replace("e+", "e")
        case inspect.BoolType():
            return "true or false"
        case inspect.UnionType(types=options):
            choices = [one for option in options for one in getattr(option, "values", ())]
            return _in_words(inspect.LiteralType(tuple(choices)))
        case inspect.LiteralType(values=choices):
            return "one of " + ", ".join(f'"{choice}"' for choice in choices)
        case inspect.TupleType(item_types=items):
            return f"a list of {len(items)} in square brackets, each {_in_words(items[0])}"
        case inspect.VarTupleType(item_type=item):
            return f"a list in square brackets, each {_in_words(item)}"
    return "a name in quotes"
