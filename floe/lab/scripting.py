"""Each game as a script sees it: its commands by name, and its state as plain data."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from floe.lab.games import AnyGame
from floe.lab.rebalance import rebalance, rebalance_cafe, rebalance_shift
from floe.sim.cafe import building, office, recipes, staff, trade
from floe.sim.cafe.game import Cafe
from floe.sim.cafe.world import Employee
from floe.sim.cellar.offer import Answer
from floe.sim.cellar.ring import RingGong
from floe.sim.core.commands import BuyLevel, Climb, HoldBuy, Toss, WalkTo
from floe.sim.core.difficulty import SetDifficulty
from floe.sim.core.pads import Pad
from floe.sim.core.shop import Tile
from floe.sim.core.units import in_dollars
from floe.sim.game import Game, Rulebook
from floe.sim.shift.commands import tap
from floe.sim.shift.game import Shift
from floe.sim.shift.stations import FIRST


@dataclass(frozen=True)
class Script:
    # By public name: what makes the command, and its arguments in order.
    commands: Mapping[str, tuple[Callable[..., Any], dict[str, type]]]
    state: Callable[[Any], dict[str, Any]]
    # A line about it, with blanks for keys of its state.
    summary: str
    rebalance: Callable[[Any, Rulebook], None]


def _campaign(game: Game) -> dict[str, Any]:
    world, tiles = game.world, game.site.jobs_of(Tile)
    return {
        "stage": world.stage,
        "cash": in_dollars(world.wallet.cash),
        "earned": in_dollars(world.books.earned),
        "rating": game.rating,
        "player": list(game.position),
        "levels": dict(world.upgrades.levels),
        "tiles": {tile.upgrade: list(tile.at) for tile in tiles},
        "pads": {pad.name: list(pad.at) for pad in game.site.jobs_of(Pad) if pad not in tiles},
    }


def _cafe(cafe: Cafe) -> dict[str, Any]:
    world, bounds = cafe.world, cafe.world.room.bounds
    return {
        "cash": in_dollars(world.till),
        "earned": in_dollars(world.books.takings),
        "profit": in_dollars(world.books.profit),
        "covers": world.books.covers,
        "reputation": world.reputation / 100,
        "standing": round(trade.standing(cafe.house).points, 1),
        "fame": world.fame,
        "price_percent": world.price_percent,
        "card": list(world.recipes.card),
        "known": list(world.recipes.known),
        "floor": {wall: getattr(bounds, wall) for wall in bounds.__struct_fields__},
        "pieces": [
            {"id": one.id, "kind": one.kind, "x": one.at[0], "y": one.at[1], "turn": one.turn}
            for one in world.room.pieces
        ],
        "staff": [{"id": one.id, **_person(one), "idea": one.idea or None} for one in world.staff.values()],
        "candidates": [{**_person(one), "signing": in_dollars(one.signing)} for one in world.candidates],
    }


def _person(one: Employee) -> dict[str, Any]:
    stats = {"pace": one.pace, "skill": one.skill, "loyalty": one.loyalty}
    return {"role": one.role, **stats, "wage": in_dollars(one.wage)}


def _shift(shift: Shift) -> dict[str, Any]:
    world = shift.world
    return {
        "score": world.score,
        "lives": world.lives,
        "combo": world.combo,
        "seconds_left": world.seconds_left,
        "is_over": shift.is_over,
        "order": world.order,
        "wanted": list(shift.kitchen.recipe.sequence),
        "board": list(world.board),
        "served": dict(world.served),
    }


_IN_ANY_GAME: dict[str, tuple[Callable[..., Any], dict[str, type]]] = {
    "set_difficulty": (SetDifficulty, {"difficulty": str})
}
SCRIPTS: dict[type[AnyGame], Script] = {
    Game: Script(
        {
            "walk_to": (WalkTo, {"x": float, "y": float}),
            "hold_buy": (HoldBuy, {"held": bool}),
            "buy_level": (BuyLevel, {"id": str}),
            "toss": (Toss, {}),
            "answer": (Answer, {"deal": bool}),
            "climb": (Climb, {}),
            "ring_gong": (RingGong, {}),
            **_IN_ANY_GAME,
        },
        _campaign,
        "stage {stage}, ${cash:,}",
        rebalance,
    ),
    Cafe: Script(
        {
            "buy": (lambda kind, x, y: building.Buy(kind, (x, y)), {"kind": str, "x": int, "y": int}),
            "move": (lambda piece, x, y: building.Move(piece, (x, y)), {"piece": int, "x": int, "y": int}),
            "turn": (building.Turn, {"piece": int}),
            "sell": (building.Sell, {"piece": int}),
            "expand": (building.Expand, {"wall": str}),
            "undo": (building.Undo, {}),
            "redo": (building.Redo, {}),
            "search": (staff.Search, {"channel": str, "role": str}),
            "hire": (staff.Hire, {"candidate": int}),
            "turn_down": (staff.TurnDown, {}),
            "fire": (staff.Fire, {"employee": int}),
            "try_idea": (recipes.TryIdea, {"chef": int}),
            "drop_idea": (recipes.DropIdea, {"chef": int}),
            "offer": (recipes.Offer, {"dish": str, "on_the_card": bool}),
            "set_prices": (recipes.SetPrices, {"percent": int}),
            "reset_stats": (office.ResetStats, {}),
            **_IN_ANY_GAME,
        },
        _cafe,
        "a café, {cash:,} DKK",
        rebalance_cafe,
    ),
    Shift: Script(
        {"tap": (lambda station: tap(station, FIRST), {"station": str}), **_IN_ANY_GAME},
        _shift,
        "a shift, {score:,} points",
        rebalance_shift,
    ),
}
