"""The café at its largest, paid for out of its own till."""

from floe.content.files import BadInputError
from floe.lab.bots import play
from floe.lab.cafe import furnishing
from floe.lab.cafe.owner import premium, volume
from floe.lab.cafe.plans import GRAND
from floe.sim.cafe.balance import Role
from floe.sim.cafe.building import Buy, Expand, Turn
from floe.sim.cafe.clock import day_length
from floe.sim.cafe.game import Cafe, CafeCommand
from floe.sim.cafe.office import ResetStats
from floe.sim.cafe.recipes import SetPrices, TryIdea
from floe.sim.cafe.room import WALLS, Tile
from floe.sim.cafe.staff import Hire, Search
from floe.sim.cafe.till import kroner
from floe.sim.core.units import MINUTE_MS, ms
from floe.sim.game import Rulebook

_SAVINGS, _LONGEST_MS = kroner(280_000), 600 * MINUTE_MS
# After this the bot has nothing left to buy, and the till only has to fill.
_GROWING_MS = 50 * MINUTE_MS
_STAFF: dict[Role, int] = {"waiter": 11, "chef": 8}
_PRICE_PERCENT = 60


def built_cafe(rules: Rulebook, seed: int) -> Cafe:
    """The premium bot earns the money. Then the room is rebuilt for a wide card and a crowd."""
    cafe = Cafe.new(rules, seed)
    play(cafe, premium, _GROWING_MS)
    while cafe.world.till < _SAVINGS or len(cafe.world.recipes.known) < len(rules.balance.cafe.dishes):
        if cafe.now > _LONGEST_MS:
            raise BadInputError(
                f"the bot did not get as far as that preset on seed {seed}. Try another --seed."
            )
        for chef in cafe.world.staff:
            cafe.send(TryIdea(chef))
        cafe.advance(MINUTE_MS)
    _rebuild(cafe)
    _reopen(cafe)
    # A whole day, so that every figure on its panels is of the new room, and on until lunch has filled it.
    clock = rules.balance.cafe.clock
    day, lunch = day_length(clock), ms(clock.hour_s) * (clock.rush.index(max(clock.rush)) + 2)
    cafe.advance(day + (lunch - cafe.now) % day)
    return cafe


def _rebuild(cafe: Cafe) -> None:
    house = cafe.house
    for wall in WALLS:
        while furnishing.suits(GRAND, cafe.world.room.bounds.beyond(wall)):
            _do(cafe, Expand(wall))
    while step := furnishing.tidy(GRAND, house):
        _do(cafe, step)
    for stove in house.plan.used_as["stove"]:
        while house.plan.pieces[stove.id].turn != _inward(stove.at):
            _do(cafe, Turn(stove.id))
    for kind in ("pass", "table", "planter", "hatch", "stove", "chair"):
        for at in GRAND.spots[kind]:
            if at not in house.plan.at:
                _do(cafe, Buy(kind, at, _inward(at)))


def _inward(at: Tile) -> int:
    """The stoves stand in two rows, with the chefs between them."""
    return WALLS.index("east" if at[0] < GRAND.bounds.east / 2 else "west")


def _reopen(cafe: Cafe) -> None:
    for role, count in _STAFF.items():
        while len(cafe.house.crews[role]) < count:
            _do(cafe, Search("recruiter", role))
            _do(cafe, Hire(0))
    while offer := volume.change_of_card(cafe.house):
        _do(cafe, offer)
    _do(cafe, SetPrices(_PRICE_PERCENT))
    _do(cafe, ResetStats())


def _do(cafe: Cafe, command: CafeCommand) -> None:
    if refusal := cafe.send(command):
        raise RuntimeError(f"{command} was refused: {refusal}")
