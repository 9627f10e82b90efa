"""Copies a café's progress between the live world and its stored form, sharing nothing."""

from copy import copy
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import asdict

from floe.save.cafe.format import (
    CafeProgress,
    StoredBooks,
    StoredEmployee,
    StoredPiece,
    StoredRecipes,
    StoredRoom,
    StoredStats,
    StoredTrial,
)
from floe.sim.cafe.room import Bounds, Piece, Room
from floe.sim.cafe.world import (
    CASH,
    EATING,
    Books,
    CafeWorld,
    Employee,
    Recipes,
    Stats,
    Trial,
    heat_key,
    heat_tile,
)
from floe.sim.core.dice import Dice
from floe.sim.core.world import Place

S = TypeVar("S", bound=Struct)


def progress_of(world: CafeWorld) -> CafeProgress:
    bounds, recipes, stats, trial = world.room.bounds, world.recipes, world.stats, world.recipes.trial
    pieces = [StoredPiece(piece.id, piece.kind, *piece.at, piece.turn) for piece in world.room.pieces]
    return CafeProgress(
        seed=world.dice.seed,
        dice=dict(world.dice.streams),
        played_ms=world.place.now,
        till_ore=world.till,
        owed_ore=sum(one.bill + one.tip for one in world.orders.values() if one.stage in (EATING, CASH)),
        reputation_hundredths=world.reputation,
        fame=world.fame,
        price_percent=world.price_percent,
        has_deed=world.has_deed,
        next_id=world.next_id,
        room=StoredRoom(bounds.west, bounds.south, bounds.east, bounds.north, pieces),
        staff=[_copied(StoredEmployee, employee) for employee in world.staff.values()],
        candidates=[_copied(StoredEmployee, candidate) for candidate in world.candidates],
        recipes=StoredRecipes(
            known=list(recipes.known),
            card=list(recipes.card),
            failed_trials=dict(recipes.lessons),
            trial=_copied(StoredTrial, trial) if trial else None,
            next_trial_ms=recipes.next_trial,
        ),
        books=_copied(StoredBooks, world.books),
        mornings=[_copied(StoredBooks, books) for books in world.mornings],
        stats=StoredStats(
            since_ms=stats.since,
            covers=stats.covers,
            walkouts=stats.walkouts,
            tiles_walked=stats.tiles_walked,
            sold=dict(stats.sold),
            sold_for_ore=dict(stats.sold_for),
            steps=[(*heat_tile(key), count) for key, count in stats.heat.items()],
        ),
        waits_ms=list(world.waits),
        difficulty=world.level,
    )


def world_of(saved: CafeProgress) -> CafeWorld:
    """With nobody in it."""
    room, recipes, stats, trial = saved.room, saved.recipes, saved.stats, saved.recipes.trial
    pieces = tuple(Piece(piece.id, piece.kind, (piece.x, piece.y), piece.turn) for piece in room.pieces)
    return CafeWorld(
        dice=Dice(saved.seed, dict(saved.dice)),
        place=Place(saved.played_ms),
        till=saved.till_ore,
        reputation=saved.reputation_hundredths,
        fame=saved.fame,
        price_percent=saved.price_percent,
        has_deed=saved.has_deed,
        next_id=saved.next_id,
        room=Room(Bounds(room.west, room.south, room.east, room.north), pieces),
        staff={employee.id: _copied(Employee, employee) for employee in saved.staff},
        candidates=[_copied(Employee, candidate) for candidate in saved.candidates],
        recipes=Recipes(
            known=list(recipes.known),
            card=list(recipes.card),
            lessons=dict(recipes.failed_trials),
            trial=_copied(Trial, trial) if trial else None,
            next_trial=recipes.next_trial_ms,
        ),
        books=_copied(Books, saved.books),
        mornings=[_copied(Books, books) for books in saved.mornings],
        stats=Stats(
            since=stats.since_ms,
            covers=stats.covers,
            walkouts=stats.walkouts,
            tiles_walked=stats.tiles_walked,
            sold=dict(stats.sold),
            sold_for=dict(stats.sold_for_ore),
            heat={heat_key((x, y)): count for x, y, count in stats.steps},
        ),
        waits=list(saved.waits_ms),
        level=saved.difficulty,
    )


def _copied(kind: type[S], source: Struct) -> S:
    """Between a live struct and its stored form, whose fields have the same names."""
    return kind(**{name: copy(value) for name, value in asdict(source).items()})
