"""The part of any save that is used only if it still fits: who is where, doing what."""

from hashlib import sha256
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

T = TypeVar("T")


class Moment(Struct):
    fingerprint: str
    # Read only when the fingerprint matches, since its shape is whatever the rules' actors are.
    state: Any
    # Actors name stocks, times and each other, so they fit only as they were, and the progress that they had.
    seal: str = ""


def moment_of(state: object, fingerprint: str, progress: object) -> Moment:
    plain = msgspec.to_builtins(state, str_keys=True)
    return Moment(fingerprint, plain, _seal(plain, progress))


def state_of(moment: Moment | None, fingerprint: str, progress: object, shape: type[T]) -> T | None:
    if moment is None or moment.fingerprint != fingerprint or not is_sealed(moment, progress):
        return None
    try:
        return msgspec.convert(moment.state, shape, str_keys=True)
    except msgspec.ValidationError:
        return None


def is_sealed(moment: Moment, progress: object) -> bool:
    """Whether both are as the game wrote them, by whatever rules."""
    return moment.seal == _seal(moment.state, progress)


def _seal(state: object, progress: object) -> str:
    plain = state, msgspec.to_builtins(progress, str_keys=True)
    return sha256(msgspec.json.encode(plain, order="sorted")).hexdigest()[:16]
