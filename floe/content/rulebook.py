"""Loads the map, and checks that it and the balance speak of the same things."""

from collections.abc import Iterable
from functools import cache
from graphlib import CycleError, TopologicalSorter

import msgspec

from floe.content.balance import load_balance
from floe.content.files import BadInputError, read_folder
from floe.content.folders import CONTENT
from floe.sim.balance import Balance
from floe.sim.game import Rulebook
from floe.sim.market.balance import MarketRules
from floe.sim.market.map import Shore


@cache
def load_shore() -> Shore:
    try:
        return msgspec.convert(read_folder(CONTENT / "map"), Shore)
    except msgspec.ValidationError as error:
        raise BadInputError(f"{CONTENT / 'map'}: {error}") from error


def load_rulebook(balance: Balance | None = None) -> Rulebook:
    balance, shore = balance or load_balance(), load_shore()
    market = balance.market
    for name, tile in market.tiles.items():
        _check_names(f"market.tiles.{name}.after", tile.after, market.tiles)
        _check_names(f"market.tiles.{name}.hires", filter(None, [tile.hires]), shore.routes)
    for name, track in market.tracks.items():
        _check_names(f"market.tracks.{name}.after", track.after, market.tiles)
    _check_names("market.tiles, which need a spot under [tiles] on the map,", market.tiles, shore.tiles)
    sections: dict[str, tuple[Iterable[str], Iterable[str]]] = {
        "catchers": (shore.catchers, market.catchers),
        "machines": (shore.machines, market.machines),
        "routes": (shore.routes, market.haulers),
        "lanes": (shore.lanes, market.lanes),
        "counters": (shore.counters, market.counters),
    }
    for section, (on_the_map, with_numbers) in sections.items():
        _check_names(f"the map's {section}", on_the_map, with_numbers)
    features = (*shore.floors, *shore.walls, *shore.props, *shore.extras, *shore.pads.values())
    conditions = (name for feature in features for name in (feature.needs, feature.until) if name)
    _check_names("the map's `needs` and `until`", conditions, [*market.tiles, *market.tracks])
    _check_tiles_can_be_bought(market)
    _check_machines_have_room(market, shore)
    return Rulebook(balance, shore)


def _check_tiles_can_be_bought(market: MarketRules) -> None:
    try:
        TopologicalSorter({name: tile.after for name, tile in market.tiles.items()}).prepare()
    except CycleError as error:
        ring = error.args[1][::-1]
        raise BadInputError(
            f"market.tiles.{ring[0]}.after: {' waits for '.join(ring)}, so it could never be bought. "
            "Take one of them out of its `after`."
        ) from error


def _check_machines_have_room(market: MarketRules, shore: Shore) -> None:
    for name, spot in shore.machines.items():
        cap, makes = market.caps.get(spot.target, 0), market.machines[name].makes
        if cap < makes:
            raise BadInputError(
                f"market.caps.{spot.target} is {cap}, less than the {makes} of market.machines.{name}.makes, "
                "so nothing could ever be made. Raise the one or lower the other."
            )


def _check_names(where: str, names: Iterable[str], known: Iterable[str]) -> None:
    choices = list(known)
    for name in names:
        if name not in choices:
            raise BadInputError(f"{where} cannot name {name!r}. Choose from: {', '.join(choices)}.")
