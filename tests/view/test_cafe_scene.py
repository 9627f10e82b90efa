import math
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from floe.render.movers import COPY_BYTES
from floe.sim.cafe.building import Buy, Expand, Move, Sell, Undo
from floe.sim.cafe.events import TurnedAway
from floe.sim.cafe.recipes import TryIdea
from floe.sim.cafe.room import WALLS
from floe.sim.cafe.staff import Fire
from floe.sim.cafe.world import CASH, COOKING, EATING, READY, TICKET, WAITING, WANTED
from floe.view.cafe.cast import _SIT
from floe.view.cafe.flooring import KITCHEN, MOSS, RUG, coverings
from floe.view.cafe.scenery import floor_box
from tests.cafe import rich

FRAME_S = 0.05


class Onlooker:
    """Draws the scene alone, and notes the props and the people in each frame."""

    def __init__(self, booth, bistro, monkeypatch):
        self.bistro, self.scene = bistro, booth.start(bistro.cafe).scene
        self.show, self.props = self.scene.show, Counter()

        def add(name, copies, **_):
            self.props[name] += len(copies) // COPY_BYTES

        monkeypatch.setattr(self.show.renderer.movers, "add", add)
        monkeypatch.setattr(self.scene.scenery, "draw", lambda dt: None)

    def watch(self, seconds, speed=1):
        for _ in range(round(seconds / FRAME_S)):
            self.props.clear()
            for event in self.bistro.advance(round(FRAME_S * speed * 1000)):
                self.scene.hear(event)
            self.scene.draw(self.bistro.now, FRAME_S)

    def places(self):
        return {part: self.show.cast.where(part) for part in self.show.cast.parts}

    def furthest_step(self, seconds, speed=1):
        furthest = 0
        for _ in range(round(seconds / FRAME_S)):
            before = self.places()
            self.watch(FRAME_S, speed)
            steps = [math.dist(at, before[part]) for part, at in self.places().items() if part in before]
            furthest = max(furthest, *steps)
        return furthest


@pytest.fixture
def look_at(booth, monkeypatch):
    return lambda bistro: Onlooker(booth, bistro, monkeypatch)


@pytest.mark.parametrize(
    ("stage", "prop"), [(TICKET, "cafe_ticket"), (READY, "dish_{}"), (EATING, "dish_{}"), (CASH, "cafe_cash")]
)
def test_an_order_can_be_seen_at_each_stage(look_at, stage, prop):
    bistro = rich()
    order = bistro.order_at(stage)
    bistro.advance(0)
    onlooker = look_at(bistro)
    onlooker.watch(0.3, speed=0)
    assert onlooker.props[prop.format(order.dish)] >= 1


def test_a_stove_has_flames_only_while_a_chef_cooks_on_it(look_at):
    bistro = rich()
    onlooker = look_at(bistro)
    onlooker.watch(0.1)
    assert not onlooker.props["cafe_flames"]
    chef = bistro.house.workers[bistro.order_at(COOKING).hand]
    bistro.until(lambda: bistro.now > chef.walk.ends)
    onlooker.watch(0.1)
    assert onlooker.props["cafe_flames"] == onlooker.props["cafe_pan"] == 1


def test_a_waiting_guest_shows_their_dish_and_their_patience(look_at):
    bistro = rich()
    order = bistro.order_at(WANTED)
    guest = bistro.house.guests[order.id]
    onlooker = look_at(bistro)
    onlooker.watch(1)
    bubble = onlooker.show.bubbles[0]
    assert bubble.good == f"dish_{order.dish}"
    assert bubble.patience == pytest.approx((guest.gives_up - bistro.now) / (guest.gives_up - guest.since))
    assert math.dist(bubble.at[:2], onlooker.scene.spot(bistro.plan.pieces[order.seat].at)[:2]) < 0.3


def test_staff_wait_apart_and_out_of_the_doorway_and_set_off_from_there(look_at):
    bistro = rich()
    bistro.hire("waiter")
    onlooker = look_at(bistro)
    onlooker.watch(0.1, speed=0)
    door = onlooker.scene.spot(onlooker.show.bounds.door)[:2]
    assert min(math.dist(*two) for two in combinations([door, *onlooker.places().values()], 2)) > 1
    assert onlooker.furthest_step(12) < 0.4


def test_the_floor_follows_the_furniture():
    bistro = rich()
    bistro.do(Buy("planter", (4, 1)))
    laid, plan = coverings(bistro.plan), bistro.plan
    assert {laid[piece.at][0] for piece in (*plan.seats.values(), *plan.used_as["table"])} == {RUG}
    assert laid[plan.used_as["stove"][0].front][0] == KITCHEN
    assert (4, 1) not in laid and plan.room.bounds.door not in laid
    bistro.do(Buy("planter", (4, 0)))
    assert coverings(bistro.plan)[4, 1][0] == MOSS


def test_a_guest_glides_after_their_chair_when_the_room_shifts(look_at):
    bistro = rich()
    order = bistro.order_at(EATING)
    onlooker = look_at(bistro)
    onlooker.watch(0.5, speed=0)
    bistro.do(Expand("west"))
    assert 0 < onlooker.furthest_step(1, speed=0) < 0.5
    chair = onlooker.scene.spot(bistro.plan.pieces[order.seat].at)[:2]
    assert min(math.dist(at, chair) for at in onlooker.places().values()) < 0.25


def test_a_hire_comes_in_from_the_quay_and_the_fired_go_out_to_it(look_at):
    bistro = rich(guests__gap_s=600)
    onlooker, floor = look_at(bistro), floor_box(bistro.world.room.bounds)
    onlooker.watch(0.1)
    hire = bistro.hire("waiter")
    onlooker.watch(0.1)
    part = onlooker.show.cast.parts[-1]
    assert not floor.holds(onlooker.places()[part])
    onlooker.watch(1, speed=3)
    assert floor.holds(onlooker.places()[part])
    bistro.do(Fire(hire.id))
    onlooker.watch(1, speed=4)
    assert not floor.holds(onlooker.places()[part])
    onlooker.watch(1, speed=8)
    assert part not in onlooker.places()


@pytest.mark.parametrize("tile", [(4, -2), (7, 1), (0, 3), (6, 4)])
def test_passers_by_queue_outside_a_hatch_on_any_wall(look_at, tile):
    bistro = rich(hatches__share=1.0)
    bistro.do(Buy("hatch", tile))

    def queue():
        return [one for one in bistro.house.guests.values() if one.is_passing and one.course is WAITING]

    bistro.until(lambda: len(queue()) > 1)
    onlooker, floor = look_at(bistro), floor_box(bistro.world.room.bounds)
    onlooker.watch(0.5, speed=0)
    outside = [at for at in onlooker.places().values() if floor.grown(1.2).holds(at) and not floor.holds(at)]
    assert sum(math.dist(at, onlooker.scene.spot(tile)[:2]) < 2.6 for at in outside) >= len(queue())


def test_the_picture_keeps_up_with_any_upheaval(look_at):
    bistro, dice = rich(guests__gap_s=0.8), Random(4)
    onlooker = look_at(bistro)
    for _ in range(90):
        bounds, piece = bistro.world.room.bounds, dice.choice(list(bistro.plan.pieces))
        tile = dice.randint(bounds.west, bounds.east), dice.randint(bounds.south, bounds.north)
        kind = dice.choice(["table", "chair", "hatch", "stove", "pass"])
        commands = [
            Buy(kind, tile),
            Move(piece, tile),
            Sell(piece),
            Undo(),
            Fire(dice.choice(list(bistro.world.staff))),
        ]
        bistro.send(dice.choice(commands) if dice.random() < 0.95 else Expand(dice.choice(WALLS)))
        if dice.random() < 0.15:
            bistro.hire(dice.choice(["waiter", "chef"]))
        onlooker.watch(0.1, speed=12)
    onlooker.watch(1, speed=0)
    kinds = Counter(f"cafe_{piece.kind}" for piece in bistro.world.room.pieces)
    assert {name: onlooker.props[name] for name in kinds} == kinds
    assert len(onlooker.places()) >= len(bistro.house.workers) + len(bistro.world.orders) // 2


@pytest.mark.parametrize("strips", [[], ["east"] * 14, ["north"] * 14, WALLS * 6])
def test_the_whole_floor_is_in_the_frame_at_the_start(look_at, strips):
    bistro = rich()
    bistro.do(*map(Expand, strips))
    onlooker = look_at(bistro)
    onlooker.watch(FRAME_S)
    corners = [
        onlooker.show.renderer.stage.project(*at, 0) for at in floor_box(bistro.world.room.bounds).corners()
    ]
    assert all(map(onlooker.scene.camera.frame.holds, corners))
    assert max(down for _, down in corners) - min(down for _, down in corners) > 0.5


def test_someone_who_finds_no_seat_looks_in_at_the_door(look_at):
    onlooker = look_at(rich(guests__gap_s=600))
    onlooker.scene.hear(TurnedAway())
    onlooker.watch(0.7, speed=8)
    (bubble,) = onlooker.show.bubbles
    assert bubble.note == onlooker.show.words("cafe_scene.full")
    assert math.dist(bubble.at[:2], onlooker.scene.spot(onlooker.show.bounds.door)[:2]) < 2


def test_an_idea_and_its_trial_hang_over_the_chef_until_the_verdict(look_at):
    bistro = rich(guests__gap_s=600)
    (chef,) = bistro.staff("chef")
    chef.idea, onlooker = "toastie", look_at(bistro)
    onlooker.watch(0.1)
    assert [bubble.face for bubble in onlooker.show.bubbles] == ["idea"]
    bistro.do(TryIdea(chef.id))
    onlooker.watch(0.5, speed=20)
    assert onlooker.show.bubbles[0].good == "dish_toastie"
    assert onlooker.props["cafe_flames"]
    onlooker.watch(1, speed=20)
    verdicts = {onlooker.show.words(f"cafe_scene.{key}") for key in ("it_works", "burnt")}
    assert verdicts & {floater.text for floater in onlooker.show.floaters}


def test_guests_who_leave_between_two_frames_do_not_stay_on_as_ghosts(look_at):
    onlooker = look_at(bistro := rich())
    house = bistro.cafe.house
    for _ in range(8):
        onlooker.watch(FRAME_S, speed=2000)
    onlooker.watch(1)
    seated = [part for part in onlooker.show.cast.parts if onlooker.show.cast._poses[part.row, _SIT] > 0.5]
    assert 0 < len(seated) <= len(house.guests)
