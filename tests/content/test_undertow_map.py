"""The Undertow's floor plan."""

import pytest

from floe.content.rulebook import load_cellar
from floe.sim.core.geometry import distance
from floe.sim.core.world import Upgrades
from floe.view.cellar.undertow.outlook import CLUB, UNDERTOW_SIDE

CELLAR = load_cellar()
SHUT, OPEN = (
    CELLAR.standing_walls(Upgrades(dict.fromkeys(("boss_1", "boss_2", "matchbook", *marks), 1)))
    for marks in ((), ("undertow",))
)
PADS = {name: pad.at for name, pad in CELLAR.pads.items() if pad.needs == "undertow"}


@pytest.mark.parametrize("name", ["eddie_pad", "harry_pad", "tommy_pad", "al_pad", "gus_pad"])
def test_each_pad_can_be_walked_to_once_the_door_is_open_and_not_before(name):
    assert SHUT.path(CELLAR.way_in, PADS[name])[-1][1] > -12.6
    for start in (CELLAR.way_in, *PADS.values()):
        assert OPEN.path(start, PADS[name])[-1] == PADS[name]
    assert OPEN.path(PADS[name], CELLAR.way_in)[-1] == CELLAR.way_in


def test_the_only_way_in_is_down_the_tunnel():
    path = OPEN.path(CELLAR.way_in, PADS["harry_pad"])
    door, doors = (
        next(one.at for one in CELLAR.props if one.prop == name) for name in ("undertow_door", "club_doors")
    )
    assert min(distance(door, turn) for turn in path) < 1.2
    assert min(distance(doors, turn) for turn in path) < 1.2


def test_all_of_it_is_on_its_own_side_and_nothing_else_is():
    for placing in CELLAR.props:
        assert UNDERTOW_SIDE.holds(placing.at) == ("undertow" in placing.needed), placing
    assert all(CLUB.holds(at) for at in PADS.values())
