"""The part of any save that is used only if it still fits: who is where, doing what."""

from typing import Any, TypeVar

import msgspec
from msgspec import Struct

T = TypeVar("T")


class Moment(Struct):
    fingerprint: str
    # Read only when the fingerprint matches, since its shape is whatever the rules' actors are.
    state: Any


def state_of(moment: Moment | None, fingerprint: str, shape: type[T]) -> T | None:
    if moment is None or moment.fingerprint != fingerprint:
        return None
    try:
        return msgspec.convert(moment.state, shape, str_keys=True)
    except msgspec.ValidationError:
        return None
