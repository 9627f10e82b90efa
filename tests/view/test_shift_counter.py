import struct
from collections import defaultdict
from contextlib import closing
from itertools import combinations
from random import Random

import pytest

from floe.content.text import load_words
from floe.render.canvas import screen_canvas
from floe.render.icons import IconAtlas
from floe.render.library import Library
from floe.render.movers import COPY_BYTES
from floe.render.profile import LOW
from floe.render.renderer import Renderer
from floe.render.stage import Pane
from floe.render.window import Window
from floe.sim.shift.commands import tap
from floe.sim.shift.game import Shift
from floe.sim.shift.stations import FISH, INGREDIENTS
from floe.view.shift.layout import Layout
from floe.view.shift.scene import ShiftScene, icon_of
from tests.story import rules_with

RULES = rules_with()
RECIPES = RULES.balance.shift.recipes
FRAME_S = 0.04
SIZES = [(1280, 720), (540, 960), (3440, 1440), (800, 800), (700, 820)]


def any_sizes():
    dice = Random(9)
    return [*SIZES, *((dice.randint(320, 3840), dice.randint(320, 2160)) for _ in range(200))]


def test_in_any_window_everything_is_in_view_and_nothing_overlaps():
    for width, height in any_sizes():
        layout = Layout(width, height)
        boxes = [layout.chef, layout.card, *layout.targets.values()]
        assert all(
            0 <= box.left < box.right <= width and 0 <= box.top < box.bottom <= height for box in boxes
        )
        shrunk = [box.centred(box.x, box.y, box.width - 0.01, box.height - 0.01) for box in boxes]
        assert not any(one.overlaps(other) for one, other in combinations(shrunk, 2)), (width, height)


@pytest.mark.parametrize("size", SIZES[:3])
def test_each_cook_has_a_side_and_every_target_suits_a_finger(size):
    layout = Layout(*size)
    targets = layout.targets
    assert {name for name, box in targets.items() if box.x < size[0] / 2 - 1} == {"rice", "nori"}
    assert max(targets, key=lambda name: targets[name].bottom) == "board"
    assert min(min(box.width, box.height) for box in [*targets.values(), *layout.on_board(6)]) >= 44


class Counter:
    """A scene, and what it drew in the last frame."""

    def __init__(self, renderer):
        self.renderer, self.shift = renderer, Shift.new(RULES, 1)
        self.resize(1280, 720)
        self.scene = ShiftScene(renderer, load_words())
        renderer.movers.add, renderer.decals.icon = self._add, self._star

    def resize(self, width, height):
        self.renderer.stage.set_pane(Pane(0, 0, width, height))
        self.layout = Layout(width, height)

    def tap(self, *stations):
        for station in stations:
            self.shift.send(tap(station, 0))

    def run(self, seconds):
        """Gives every prop that was drawn meanwhile, in order of appearance."""
        seen = {}
        for _ in range(round(seconds / FRAME_S)):
            self.drawn, self.stars = defaultdict(list), 0
            for event in self.shift.advance(round(FRAME_S * 1000)):
                self.scene.hear(event)
            self.scene.draw(self.shift, FRAME_S)
            seen |= self.drawn
        return list(seen)

    def serve(self, recipe):
        self.shift.world.order = recipe
        self.tap(*RECIPES[recipe].sequence, "board")

    def count_in(self, box, prop):
        return sum(map(box.holds, self.drawn[prop]))

    def _add(self, prop, copies):
        stage = self.renderer.stage
        for start in range(0, len(copies), COPY_BYTES):
            across, down = stage.project(*struct.unpack_from("3f", copies, start))
            self.drawn[prop.removeprefix("shift_")].append((across * stage.size[0], down * stage.size[1]))

    def _star(self, *_, **__):
        self.stars += 1


@pytest.fixture(scope="module")
def renderer():
    with closing(Window((64, 64), offscreen=True)) as window:
        library = Library()
        icons = IconAtlas(window, {"star": library.mesh("icon_star", LOW.kit)})
        yield Renderer(window, LOW, screen_canvas(window), library, icons)


@pytest.fixture
def counter(renderer):
    return Counter(renderer)


def test_every_ingredient_and_recipe_has_a_prop_and_an_icon(renderer):
    for name in (*INGREDIENTS, *RECIPES):
        assert {f"shift_{name}", f"icon_{icon_of(name)}"} <= renderer.library.props.keys()


def test_a_tap_lands_on_what_it_shows_as_the_window_is_resized(counter):
    order = INGREDIENTS[::-1]
    counter.tap(*order)
    for size in SIZES:
        counter.resize(*size)
        counter.run(0.4)
        targets = counter.layout.targets
        assert all(map(counter.count_in, counter.layout.on_board(len(order)), order))
        assert all(counter.count_in(targets[fish], fish) == len(counter.drawn[fish]) - 1 for fish in FISH)
        standing = {"rice": "cooker", "nori": "nori_tray", "avocado": "avocado_tray", "knife": "block"}
        assert all(counter.count_in(targets[name], prop) for name, prop in standing.items())


def test_an_ingredient_hops_off_and_the_rest_close_up(counter):
    counter.tap("rice", "nori", "avocado")
    counter.run(0.4)
    counter.tap("rice")
    assert "rice" in counter.run(0.4)
    assert not counter.drawn["rice"]
    assert all(map(counter.count_in, counter.layout.on_board(2), ("nori", "avocado")))


@pytest.mark.parametrize("recipe", RECIPES)
def test_a_right_order_is_sliced_then_plated_then_gone(counter, recipe):
    counter.serve(recipe)
    seen = counter.run(1.6)
    assert seen.index("chef_glad") < seen.index("cut") < seen.index(recipe)
    assert not counter.drawn[recipe]


def test_the_dish_makes_way_for_a_fast_player(counter):
    counter.serve("salmon_roll")
    counter.tap("rice")
    assert "salmon_roll" in counter.run(0.48)
    assert not counter.drawn["salmon_roll"]
    assert counter.count_in(counter.layout.board, "rice") == 1


def test_the_stars_grow_with_the_combo(counter):
    stars = []
    for _ in range(3):
        counter.serve("tuna_nigiri")
        counter.run(0.8)
        stars.append(counter.stars)
        counter.run(0.8)
    assert 0 < stars[0] < stars[1] < stars[2]


def test_a_wrong_order_is_swept_off_and_the_chef_winces(counter):
    counter.tap("nori", "board")
    seen = counter.run(0.8)
    assert {"nori", "chef_wincing"} <= set(seen)
    assert "cut" not in seen
    assert not counter.drawn["nori"]


def test_the_chef_sweats_through_the_last_ten_seconds_and_then_bows(counter):
    counter.shift.advance(49_000)
    assert "sweat" not in counter.run(0.8)
    assert {"sweat", "chef_anxious"} <= set(counter.run(0.4))
    counter.shift.advance(9_700)
    counter.run(0.8)
    assert counter.drawn["chef_restful"]
    assert not counter.drawn["sweat"]
