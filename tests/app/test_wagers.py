"""The app's part in a wager: it is on disk before the frame that follows it is drawn."""

import pytest

from floe.save.disk import read_save
from floe.sim.casino.commands import PullLever, SpinWheel
from floe.sim.casino.tables import Table
from floe.sim.core.evening import ABSTAINS
from floe.sim.undertow.fixes import BuyFix
from floe.sim.undertow.loans import Borrow
from floe.sim.undertow.monte import DealMonte
from tests.below import CHIP
from tests.evening import aboard, in_the_club

_AMONG_THE_INTERFACE, _BEFORE_THE_ENGINE_DRAWS = 7, 49


@pytest.mark.parametrize(
    ("place", "pad", "command"),
    [
        (aboard, "roulette_pad", SpinWheel("red", 500)),
        (aboard, "slots_pad", PullLever(500)),
        (in_the_club, "tommy_pad", DealMonte(CHIP)),
        (in_the_club, "eddie_pad", BuyFix(10)),
        (in_the_club, "harry_pad", Borrow(10 * CHIP)),
    ],
)
def test_a_wager_is_on_disk_before_its_frame_is_drawn(booth, place, pad, command):
    game, found = booth.begin(place(pad), None), []
    tasks, cash = booth.app.shell.window.base.taskMgr, game.cash
    booth.app.keeper.flush()
    assert tasks.getTasksNamed("igLoop")[0].sort > _BEFORE_THE_ENGINE_DRAWS
    tasks.add(lambda _: game.send(command), "bet", sort=_AMONG_THE_INTERFACE)
    tasks.add(lambda _: found.append(read_save(booth.slot.path)), "kill", sort=_BEFORE_THE_ENGINE_DRAWS)
    booth.frame()
    assert found[0].progress.cash_cents == game.cash != cash
    assert found[0].progress.dice == game.world.dice.streams


def test_the_setting_closes_the_tables_and_opens_them_again(booth):
    game = booth.begin(aboard(), None)
    booth.app.open_settings()
    booth.run(0.5)
    booth.click("comfort")
    for is_closed in (True, False):
        booth.run(0.5)
        booth.click("gambling and drinking")
        booth.frame()
        assert game.upgrades.has(ABSTAINS) == is_closed == (not game.site.jobs_of(Table))
