import pytest

from floe.sim.cafe import events
from floe.sim.cafe.building import Buy, Expand, Move, Redo, Sell, Turn, Undo
from floe.sim.cafe.events import Refusal
from floe.sim.cafe.room import WALLS
from floe.sim.cafe.till import kroner
from floe.sim.cafe.world import CASH, EATING, WANTED
from tests.cafe import Bistro, rich


@pytest.mark.parametrize("wall", WALLS)
def test_a_strip_costs_140_a_tile_and_the_door_stays_on_the_west_wall(wall):
    cafe = rich()
    before, till, (width, depth) = cafe.world.room, cafe.world.till, cafe.world.room.bounds.size
    cafe.do(Expand(wall))
    bounds = cafe.world.room.bounds
    assert till - cafe.world.till == kroner(140) * (bounds.size[0] * bounds.size[1] - width * depth) > 0
    assert bounds.door[0] == bounds.west and cafe.world.room.pieces == before.pieces


def test_the_room_stops_at_30_tiles_a_side():
    cafe = rich()
    while cafe.send(Expand("east")) is None:
        pass
    assert cafe.world.room.bounds.size[0] == 30 and cafe.check(Expand("west")) is Refusal.BIG_ENOUGH


def test_a_hatch_needs_a_wall_and_goes_out_with_it():
    cafe = rich()
    assert cafe.check(Buy("hatch", (4, 1))) is Refusal.NEEDS_A_WALL
    cafe.do(Buy("hatch", (6, 4)), Expand("north"), Expand("east"))
    assert (cafe.first("hatch").at, cafe.first("hatch").front) == ((6, 5), (6, 4))


def test_a_chair_turns_to_a_table_and_is_a_seat_only_while_it_faces_one():
    cafe = rich()
    cafe.do(Buy("chair", (2, 1)))
    chair = cafe.plan.at[2, 1].id
    assert chair in cafe.plan.seats
    cafe.do(Turn(chair))
    assert chair not in cafe.plan.seats


def test_moving_on_to_another_piece_trades_places():
    cafe = rich()
    cafe.do(Buy("planter", (7, 4)))
    counter, planter = cafe.first("pass"), cafe.first("decor")
    cafe.do(Move(counter.id, planter.at))
    assert (cafe.first("pass").at, cafe.first("decor").at) == (planter.at, counter.at)


def test_a_placement_that_would_cut_something_off_is_refused_and_says_what():
    cafe = rich()
    cafe.do(Buy("planter", (7, -1)))
    room, walling_in = cafe.world.room, Buy("planter", (6, -2))
    assert walling_in.preview(cafe.house).cut_off == (cafe.first("pass"),)
    assert cafe.send(walling_in) is Refusal.CUTS_OFF and cafe.world.room == room


@pytest.mark.parametrize(
    ("command", "refusal"),
    [
        (Buy("table", (0, 0)), Refusal.IN_THE_DOORWAY),
        (Buy("table", (2, 2)), Refusal.OCCUPIED),
        (Buy("table", (99, 0)), Refusal.OUTSIDE),
        (Buy("piano", (4, 1)), Refusal.UNKNOWN),
        (Move(999, (4, 1)), Refusal.UNKNOWN),
        (Sell(1), Refusal.LAST_ONE),
        (Sell(2), Refusal.LAST_ONE),
        (Undo(), Refusal.NOTHING_TO_DO),
        (Redo(), Refusal.NOTHING_TO_DO),
    ],
)
def test_what_cannot_be_built_is_refused_with_its_reason(command, refusal):
    assert Bistro().send(command) is refusal


def test_the_preview_tells_how_the_walking_would_change():
    cafe = Bistro()
    nearer = Move(cafe.first("pass").id, (4, 1))
    before, promised = cafe.plan.walking, nearer.preview(cafe.house).walking
    cafe.do(nearer)
    assert cafe.plan.walking == promised < before


def test_undo_and_redo_restore_the_room_and_the_till():
    cafe, states = rich(), []
    for command in (Expand("west"), Buy("stove", (7, 4)), Sell(1), Move(3, (4, 1)), Turn(4)):
        states.append((cafe.world.room, cafe.world.till))
        cafe.do(command)
    last = cafe.world.room, cafe.world.till
    for state in reversed(states):
        cafe.do(Undo())
        assert (cafe.world.room, cafe.world.till) == state
    cafe.do(*[Redo()] * len(states))
    assert (cafe.world.room, cafe.world.till) == last
    cafe.do(Undo(), Buy("planter", (7, 2)))
    assert cafe.check(Redo()) is Refusal.NOTHING_TO_DO


def test_a_sale_cannot_be_undone_once_the_money_is_gone():
    cafe = Bistro()
    cafe.do(Sell(cafe.first("chair").id))
    cafe.world.till = 0
    assert cafe.check(Undo()) is Refusal.TOO_DEAR


def test_selling_the_chair_of_a_guest_who_is_waiting_is_a_walkout():
    cafe = Bistro()
    cafe.do(Sell(cafe.order_at(WANTED).seat))
    cafe.run(0.1)
    assert len(cafe.heard(events.WalkedOut)) == 1


@pytest.mark.parametrize("stage", [EATING, CASH])
def test_selling_the_chair_of_one_who_has_been_served_loses_none_of_the_bill(stage):
    cafe = Bistro()
    order, takings = cafe.order_at(stage), cafe.world.books.takings
    cafe.do(Sell(order.seat))
    assert cafe.world.books.takings - takings == order.bill + order.tip
