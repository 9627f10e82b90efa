"""Reads a file of pacing targets, and says what is wrong with it."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from floe.content.files import BadInputError, nearest_of, read_toml
from floe.content.rulebook import load_rulebook
from floe.lab.games import CAFE, CAMPAIGN, Kind
from floe.lab.targets import FIRST_PURCHASE, START, Target, Targets
from floe.sim.core.world import STAGE_UP

_S = TypeVar("_S", bound=Struct)


def load_targets(path: Path = CAMPAIGN.targets, kind: Kind = CAMPAIGN) -> Targets:
    table = read_toml(path)
    listed = table.get("targets")
    if not isinstance(listed, dict) or not listed:
        raise BadInputError(f"{path}: it has no [targets.NAME] section. Start from a copy of {kind.targets}.")
    rules = load_rulebook()
    bought = (STAGE_UP, *rules.tiles, *rules.tracks) if kind is CAMPAIGN else ()
    moments = [START, FIRST_PURCHASE, *kind.log.MILESTONES, *bought]
    for name, fields in listed.items():
        if isinstance(fields, dict):
            fields.setdefault("bot", kind.bot_name(None))
        target = _convert(where := f"{path}: targets.{name}", fields, Target)
        _check_names(
            where, "bot", filter(None, [target.bot, target.against, target.in_room_of]), list(kind.bots)
        )
        if target.figure:
            _check_figure(where, target, kind)
        else:
            _check_stretch(where, target, moments)
    return _convert(str(path), table, Targets)


def _convert(where: str, table: Any, kind: type[_S]) -> _S:
    if isinstance(table, dict):
        _check_names(where, "key", table, [one.encode_name for one in msgspec.structs.fields(kind)])
    try:
        return msgspec.convert(table, kind)
    except msgspec.ValidationError as error:
        allowed, _, key = str(error).replace("`", "").partition(" - at $.")
        cure = f"{CAMPAIGN.targets} says what each key may be."
        raise BadInputError(f"{where}: {key or 'this'} is not allowed. {allowed}. {cure}") from error


def _check_figure(where: str, target: Target, kind: Kind) -> None:
    if not kind.figures:
        raise BadInputError(
            f"{where}: {kind.title} has no figures to set a target for. Time a stretch instead."
        )
    _check_names(where, "figure", [target.figure], kind.figures)
    if target.in_room_of and (
        kind is not CAFE or target.figure != "profit" or target.against or target.bot == "none"
    ):
        raise BadInputError(f"{where}: `in_room_of` is for volume's or premium's profit, with no `against`.")
    if target.most is None and not target.least:
        raise BadInputError(f"{where}: it asks for nothing. Give it least, most or both.")
    if target.most is not None and target.least > target.most:
        raise BadInputError(f"{where}: least is above most, so it could never be met. Swap them.")


def _check_stretch(where: str, target: Target, moments: Sequence[str]) -> None:
    _check_names(where, "moment", filter(None, [target.to, *target.excuse]), moments[1:])
    _check_names(where, "moment", [target.since], moments)
    if bool(target.to) == bool(target.to_income):
        raise BadInputError(f"{where}: say where it ends, with either `to` or `to_income`.")
    if target.most_min is None and not target.least_min:
        raise BadInputError(f"{where}: it asks for nothing. Give it least_min, most_min or both.")
    if target.most_min is not None and target.least_min > target.most_min:
        raise BadInputError(f"{where}: least_min is above most_min, so it could never be met. Swap them.")


def _check_names(where: str, kind: str, names: Iterable[str], known: Sequence[str]) -> None:
    for name in names:
        if name not in known:
            nearest = nearest_of(name, known)
            raise BadInputError(f"{where}: there is no {kind} {name}. Did you mean {nearest}?")
