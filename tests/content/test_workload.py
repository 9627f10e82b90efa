import re

import pytest

from floe.content.files import BadInputError
from floe.content.rulebook import rulebook_with

ROAD = "market.lanes.northbound"
FLOOD = [
    "market.machines.chopper.work_s=0.001",
    "market.haulers.runners.load=1000",
    "market.haulers.runners.item_s=0.001",
    "market.haulers.runners.walk_m_per_s=50",
    "service.item_s=0.001",
]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        (
            [f"{ROAD}.m_per_s=50", f"{ROAD}.spacing_m=0.1", f"{ROAD}.passer_gap_s=0.001"],
            f"{ROAD} would be 500",
        ),
        (["restaurant.kitchen.chefs=1000", "restaurant.kitchen.belt_step_s=0.001"], "over 10,000"),
        (["market.sea.fish=1000", *FLOOD], "market.sea.fish x slices sold a second"),
        (["restaurant.kitchen.chefs=1000", *FLOOD], "restaurant.kitchen.chefs x slices sold a second"),
        (["cellar.tracks.washer.levels=11"], "cellar.tracks.washer.levels would be 11, and over 10"),
    ],
)
def test_numbers_that_would_crawl_are_refused_only_together(settings, message):
    with pytest.raises(BadInputError, match=f"--set: .*{re.escape(message)}"):
        rulebook_with(None, settings)
    rulebook_with(None, settings[1:])
    rulebook_with(None, settings[:-1])
