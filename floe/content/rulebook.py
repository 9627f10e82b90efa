"""Loads the map, and checks that it and the balance speak of the same things."""

from collections.abc import Iterable, Sequence
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import TypeVar, get_args

import msgspec

from floe.content.balance import load_balance
from floe.content.files import BadInputError, read_folder
from floe.content.folders import CONTENT
from floe.content.workload import check_workload
from floe.sim.balance import Balance
from floe.sim.cafe.balance import CafeRules, Use
from floe.sim.cellar.balance import CellarRules
from floe.sim.cellar.map import Cellar
from floe.sim.cellar.offer import DEAL, MET
from floe.sim.core.balance import StageRules
from floe.sim.core.evening import ABSTAINS
from floe.sim.core.map import Area, Feature
from floe.sim.game import Rulebook
from floe.sim.shore import Shore
from floe.sim.undertow.way_in import MATCHBOOK, UNDERTOW

_MARKS = (MET, DEAL, MATCHBOOK, UNDERTOW, ABSTAINS)
_RESTAURANT_HIRES = ("chefs", "waiters", "farmers")
_RISING_LISTS = (
    "cut_within_s",
    "throw_within",
    "pour_targets",
    "pour_within",
    "stir_stars_from",
    "bonus_from_stars",
)

_A = TypeVar("_A", bound=Area)


@cache
def load_shore() -> Shore:
    return _load_map(CONTENT / "map", Shore)


@cache
def load_cellar() -> Cellar:
    return _load_map(CONTENT / "map" / "cellar", Cellar)


def _load_map(folder: Path, kind: type[_A]) -> _A:
    try:
        return msgspec.convert(read_folder(folder), kind)
    except msgspec.ValidationError as error:
        raise BadInputError(f"{folder}: {error}") from error


def load_rulebook(balance: Balance | None = None) -> Rulebook:
    balance, shore = balance or load_balance(), load_shore()
    cellar, opponents = load_cellar(), list(balance.cellar.opponents)
    areas: dict[str, Area] = {"market": shore, "restaurant": shore, "cellar": cellar}
    for (title, area), stage in zip(areas.items(), balance.stages, strict=True):
        _check_stage(title, stage, area, opponents if area is cellar else [])
        _check_tiles_can_be_bought(title, stage)
        _check_machines_have_room(title, stage, area)
    _check_uses(balance.cafe)
    _check_lines(balance.cellar)
    _check_lists_rise(balance.cellar)
    tiles, stages = balance.all_tiles(), (balance.market, balance.restaurant)
    for name, landmark in balance.landmarks.items():
        _check_names(f"landmarks.{name}.after", landmark.after, tiles)
    _check_names("A tile, which needs a spot under [tiles] on the map,", tiles, shore.tiles | cellar.tiles)
    sections: dict[str, tuple[Iterable[str], Iterable[str]]] = {
        "catchers": (shore.catchers, balance.market.catchers),
        "lanes": (shore.lanes, balance.market.lanes),
        "machines": (shore.machines, [name for stage in stages for name in stage.machines]),
        "counters": (shore.counters, [name for stage in stages for name in stage.counters]),
    }
    for section, (on_the_map, with_numbers) in sections.items():
        _check_names(f"the map's {section}", on_the_map, with_numbers)
    features: list[Feature] = [*shore.extras]
    for area in (shore, cellar):
        features += [*area.floors, *area.walls, *area.props, *area.pads.values()]
    conditions = (name for feature in features for name in (*sorted(feature.needed), feature.until) if name)
    _check_names(
        "the map's `needs` and `until`", conditions, [*tiles, *balance.all_tracks(), *opponents, *_MARKS]
    )
    check_workload(balance, shore)
    return Rulebook(balance, shore, cellar)


def rulebook_with(file: Path | None, settings: Sequence[str] = ()) -> Rulebook:
    """An error that lies between several keys names all that may have changed them."""
    balance = load_balance(file, settings)
    try:
        return load_rulebook(balance)
    except BadInputError as error:
        sources = " and ".join([str(file)] * bool(file) + ["--set"] * bool(settings))
        raise BadInputError(f"{sources}: {error}" if sources else str(error)) from error


def _check_stage(title: str, stage: StageRules, area: Area, opponents: list[str]) -> None:
    jobs = [*stage.haulers, *(_RESTAURANT_HIRES if title == "restaurant" else ())]
    menus = dict.fromkeys(pad.target for pad in area.pads.values() if pad.does == "menu")
    for name, tile in stage.tiles.items():
        _check_names(f"{title}.tiles.{name}.after", tile.after, [*stage.tiles, *opponents])
        _check_names(f"{title}.tiles.{name}.hires", filter(None, [tile.hires]), jobs)
    for name, track in stage.tracks.items():
        _check_names(f"{title}.tracks.{name}.after", track.after, [*stage.tiles, *opponents])
        _check_names(f"{title}.tracks.{name}.sold_at", [track.sold_at], menus)
    _check_names(f"{title}.haulers", stage.haulers, area.routes)


def _check_uses(cafe: CafeRules) -> None:
    """The opening room, the models and every stored café take a piece to be what its name says."""
    for name, piece in cafe.pieces.items():
        use = next((use for use in get_args(Use) if name.endswith(use)), "decor")
        if piece.use != use:
            raise BadInputError(f"cafe.pieces.{name}.use cannot be {piece.use!r}. Leave it as {use!r}.")


def _check_lines(cellar: CellarRules) -> None:
    """A hire has one job."""
    free = [name for name in cellar.tracks if name not in cellar.haulers]
    for name, line in cellar.lines.items():
        _check_names(f"cellar.lines.{name}.upgrade", [line.upgrade], cellar.tracks)
        taken = [other.hire for other in cellar.lines.values() if other is not line]
        _check_names(f"cellar.lines.{name}.hire", [line.hire], (hire for hire in free if hire not in taken))


def _check_lists_rise(cellar: CellarRules) -> None:
    for key in _RISING_LISTS:
        if (values := list(getattr(cellar.cookery, key))) != sorted(values):
            raise BadInputError(f"cellar.cookery.{key} cannot be {values}. List them from the least up.")


def _check_tiles_can_be_bought(title: str, stage: StageRules) -> None:
    try:
        TopologicalSorter({name: tile.after for name, tile in stage.tiles.items()}).prepare()
    except CycleError as error:
        ring = error.args[1][::-1]
        raise BadInputError(
            f"{title}.tiles.{ring[0]}.after: {' waits for '.join(ring)}, so it could never be bought. "
            "Take one of them out of its `after`."
        ) from error


def _check_machines_have_room(title: str, stage: StageRules, area: Area) -> None:
    for name, machine in stage.machines.items():
        spot = area.machines[name]
        cap, makes = stage.caps.get(spot.target, 0), machine.makes
        if cap < makes:
            raise BadInputError(
                f"{title}.caps.{spot.target} is {cap}, less than the {makes} of "
                f"{title}.machines.{name}.makes, so nothing could ever be made. "
                "Raise the one or lower the other."
            )


def _check_names(where: str, names: Iterable[str], known: Iterable[str]) -> None:
    choices = list(known)
    for name in names:
        if name not in choices:
            raise BadInputError(f"{where} cannot name {name!r}. Choose from: {', '.join(choices)}.")
