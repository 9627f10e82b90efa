import math

import pytest

from floe.input.intent import Action, Device
from floe.sim.cafe.building import Move
from floe.sim.cafe.till import kroner
from floe.view.cafe.camera import NEAREST_M
from floe.view.cafe.scenery import floor_box
from tests.cafe import Bistro

PASS, STOVE, TABLE, CHAIR, FREE = (7, -2), (5, 4), (2, 2), (3, 2), (5, 2)


class Site:
    """A paused café, with Build open."""

    def __init__(self, booth):
        self.booth, self.bistro = booth, Bistro()
        mode = booth.start(self.bistro.cafe)
        self.world, self.scene, self.builder = self.bistro.world, mode.scene, mode.hud.builder
        mode.hud.speed, self.opening = 0, (self.world.room, self.world.till)
        booth.press(Action.BUILD)
        self.settle()

    def settle(self):
        self.booth.run(2, 0.5)

    def over(self, tile):
        return self.booth.on_screen(self.scene.spot(tile)[:2])

    def grab(self, start, end):
        self.booth.frame(pointer=start, pointer_pressed=True, pointer_held=True, device=Device.MOUSE)
        for _ in range(2):
            self.booth.frame(pointer=end, pointer_moved=True, pointer_held=True)

    def drag(self, start, end):
        self.grab(start, end)
        self.booth.frame(pointer=end, pointer_released=True)
        self.booth.frame(pointer=end)

    def kind_at(self, tile):
        return tile in self.bistro.plan.at and self.bistro.plan.at[tile].kind

    def cursor_to(self, tile, press):
        for axis, more, less in ((0, "right", "left"), (1, "up", "down")):
            gap = tile[axis] - self.builder.hands.tile[axis]
            for _ in range(abs(gap)):
                press(more if gap > 0 else less)

    @property
    def is_as_it_opened(self):
        return (self.world.room, self.world.till) == self.opening


@pytest.fixture
def site(booth):
    return Site(booth)


def test_a_dragged_piece_shows_the_walking_it_saves_and_lands_where_it_is_let_go(site, booth):
    saved = (
        site.bistro.plan.walking - Move(site.bistro.first("pass").id, FREE).preview(site.bistro.house).walking
    )
    site.grab(site.over(PASS), site.over(FREE))
    assert booth.says("cafe_build.less_walking", tiles=f"{saved:.1f}")
    assert site.is_as_it_opened
    booth.frame(pointer=site.over(FREE), pointer_released=True)
    assert (site.kind_at(PASS), site.kind_at(FREE)) == (False, "pass")


def test_a_tile_is_previewed_once_however_long_a_piece_hangs_over_it(site, booth, monkeypatch):
    asked, preview = [], Move.preview
    monkeypatch.setattr(Move, "preview", lambda move, house: asked.append(move.to) or preview(move, house))
    site.grab(site.over(PASS), site.over(FREE))
    booth.run(0.25, pointer=site.over(FREE), pointer_held=True)
    assert asked.count(FREE) == 1


def test_escape_cancels_a_drag_and_only_then_leaves_build(site, booth):
    site.grab(site.over(PASS), end := site.over(FREE))
    booth.frame(pressed={Action.BACK, Action.PAUSE}, pointer=end, pointer_held=True)
    booth.frame(pointer=end, pointer_released=True)
    assert site.is_as_it_opened
    assert site.builder.is_open
    booth.escape()
    assert (site.builder.is_open, booth.panel) == (False, None)


def test_a_refused_drop_says_why_and_marks_what_it_would_cut_off(site, booth):
    site.drag(site.over(PASS), site.over((5, 3)))
    assert site.is_as_it_opened
    assert booth.says("cafe.refusals.cuts_off")
    assert STOVE in site.scene.markings.marks.tiles
    assert "ui_deny" in booth.sounds


def test_a_click_gives_arrows_that_move_and_swap(site, booth):
    booth.click(site.over(TABLE))
    booth.click("build nudge 1")
    assert (site.kind_at(TABLE), site.kind_at(CHAIR)) == ("chair", "table")
    booth.click("build nudge 0")
    assert (site.kind_at(CHAIR), site.kind_at((3, 1))) == (False, "table")
    assert booth.says("cafe_build.no_table")


def test_buying_selling_and_a_strip_are_all_undone_with_their_money(site, booth):
    price = kroner(site.bistro.numbers.pieces["table"].price)
    booth.click("build table")
    booth.click(site.over(FREE))
    assert (site.kind_at(FREE), site.world.till) == ("table", site.opening[1] - price)
    booth.click(site.over(FREE))
    assert booth.says("cafe_build.sell", refund="110 DKK")
    booth.click("build sell")
    booth.click("build east")
    assert site.world.room.bounds.size == (9, 7)
    booth.click("build undo")
    booth.press(Action.UNDO)
    booth.press(Action.UNDO)
    assert site.is_as_it_opened
    booth.click("build redo")
    assert site.kind_at(FREE) == "table"


def test_a_piece_can_be_dragged_out_of_the_tray(site, booth):
    cell = booth.ui.widgets["build planter"]
    site.drag((cell.x / booth.ui.width, cell.y / booth.ui.height), site.over(FREE))
    assert site.kind_at(FREE) == "planter"


def test_the_deeds_set_is_shown_but_not_sold_without_it(site, booth):
    booth.click("build lacquer_table")
    assert booth.says("cafe.refusals.needs_deed")
    booth.click(site.over(FREE))
    assert site.is_as_it_opened


def test_keys_alone_carry_a_piece_and_buy_floor(site, booth):
    def press(way):
        booth.press(Action[way.upper()])

    site.cursor_to(PASS, press)
    press("main")
    site.cursor_to(FREE, press)
    press("main")
    site.cursor_to((5, 5), press)
    press("main")
    assert (site.kind_at(FREE), site.world.room.bounds.north) == ("pass", 5)


def test_a_gamepad_alone_buys_turns_sells_and_undoes(site, booth):
    booth.tap("face_y", "dpad_right", "face_a")
    site.cursor_to(FREE, lambda way: booth.tap(f"dpad_{way}"))
    booth.tap("face_a", "face_b", "face_x")
    assert (site.kind_at(FREE), site.bistro.plan.at[FREE].turn) == ("chair", 1)
    booth.tap("back")
    assert not site.kind_at(FREE)
    booth.tap(*["lshoulder"] * 3, "face_b")
    assert site.is_as_it_opened
    assert not site.builder.is_open


def test_dragging_the_floor_keeps_it_under_the_pointer(site):
    site.drag(site.over(FREE), end := site.over((4, 0)))
    assert math.dist(site.over(FREE), end) < 0.01
    assert site.is_as_it_opened


def test_the_view_cannot_be_lost(site, booth):
    booth.escape()
    booth.run(10, 1, move=(1, 0), held={Action.ZOOM_IN})
    assert floor_box(site.world.room.bounds).grown(2.1).holds(site.scene.camera.focus)
    assert site.scene.camera.distance == pytest.approx(NEAREST_M, abs=0.1)


def test_the_heat_map_and_its_legend_work_outside_build(site, booth):
    booth.escape()
    site.bistro.run(40)
    booth.press(Action.HEAT)
    assert site.scene.markings.marks.shows_heat
    assert booth.says("cafe_build.heat.title")
    booth.click("hide heat")
    assert not site.scene.markings.marks.shows_heat
