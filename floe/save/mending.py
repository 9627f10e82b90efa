"""Takes out of a campaign what the rules could not run. One that was reached by playing is left as it is."""

from floe.sim.cellar.map import BAR, BOWL, ledge
from floe.sim.core.world import ARMS, Place, World
from floe.sim.game import Rulebook
from floe.sim.restaurant.map import BELT


def mend(world: World, rules: Rulebook) -> None:
    for later in rules.balance.stages[world.stage :]:
        for name in (*later.tiles, *later.tracks):
            world.upgrades.levels.pop(name, None)
    _sort_out(world.shore, _goods_ashore(world, rules))
    _sort_out(world.cellar, _goods_below(rules))


def _goods_ashore(world: World, rules: Rulebook) -> dict[str, set[str]]:
    shore = rules.shore
    goods = {name: {heap.good} for name, heap in shore.heaps.items()} | {BELT: {"plate", "box"}}
    for machine in shore.machines.values():
        goods |= {machine.source: {machine.takes}, machine.target: {machine.gives}}
    return goods | {
        ARMS: {pad.good for pad in shore.pads.values() if pad.good and pad.stands(world.upgrades)}
    }


def _goods_below(rules: Rulebook) -> dict[str, set[str]]:
    lines = rules.cellar.lines.values()
    goods = {ledge(line.gives): {line.gives} for line in lines} | {BAR: {BOWL}}
    for machine in rules.cellar.machines.values():
        goods |= {machine.source: {machine.takes}, machine.target: {machine.gives}}
    return goods | {ARMS: {BOWL, *(good for line in lines for good in (line.takes, line.gives) if good)}}


def _sort_out(place: Place, belonging: dict[str, set[str]]) -> None:
    for name, stock in place.stocks.items():
        for good in stock.goods.keys() - belonging.get(name, stock.goods.keys()):
            stock.add(good, -stock.goods[good])
