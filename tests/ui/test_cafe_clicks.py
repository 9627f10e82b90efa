"""What a click on the café itself leads to, outside Build."""

import pytest

from floe.input.intent import Device
from floe.sim.cafe.recipes import SetPrices
from tests.cafe import Bistro


@pytest.fixture
def bistro():
    return Bistro()


@pytest.fixture
def mode(booth, bistro):
    mode = booth.start(bistro.cafe)
    mode.hud.speed = 0
    booth.run(2, 0.5)
    return mode


def test_a_worker_is_named_under_the_mouse_and_a_click_opens_their_page(booth, bistro, mode):
    (chef,) = bistro.house.crews["chef"]
    at = booth.app.renderer.stage.project(*mode.scene.over(chef, 1))
    booth.frame(pointer=at, pointer_moved=True, device=Device.MOUSE)
    assert any(line.endswith(", chef") for line in booth.lines)
    booth.click(at)
    assert mode.hud.tab == "staff" and booth.says("cafe.staff.fire")


def test_a_click_on_the_pass_opens_build_with_it_chosen_and_one_on_a_table_does_nothing(booth, bistro, mode):
    table, counter = (bistro.plan.used_as[use][0] for use in ("table", "pass"))
    booth.click(booth.on_screen(mode.scene.spot(table.at)[:2]))
    assert not mode.hud.tab
    booth.click(booth.on_screen(mode.scene.spot(counter.at)[:2]))
    assert mode.hud.tab == "build" and mode.hud.builder.hands.chosen == counter.id


def test_the_advice_leads_to_its_cure(booth, bistro, mode):
    bistro.do(SetPrices(200))
    booth.click("holdup")
    assert (mode.hud.tab, mode.hud.sheet.page) == ("dishes", "card")
