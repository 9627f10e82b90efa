"""The cellar's kitchen in the real app: what is drawn keeps step with what the rules hold."""

from collections import Counter
from itertools import product

import pytest

from floe.kit.catalogue import catalogue
from floe.kit.wardrobe import PLAYER, Role, dress
from floe.render.movers import COPY_BYTES
from floe.sim.cellar.map import BAR, BOWL, COUNTER, POT, STEW, ledge
from floe.sim.cellar.ring import Phase
from floe.sim.core.commands import Toss, WalkTo
from floe.sim.core.seasons import Season
from floe.sim.core.world import ARMS
from floe.view.hold_ups import SHOWN_AFTER_S
from tests.app.booth import EVERY_LESSON
from tests.below import Below
from tests.story import rules_with

STEP_S = 0.1
SEEN = (*EVERY_LESSON, "scene/tour", "scene/grow_room")


@pytest.fixture
def drawn(booth, monkeypatch):
    """Draws a frame, and counts the copies of each moving prop in it."""
    counts, movers = Counter(), booth.app.renderer.movers
    add = movers.add

    def counting(name, copies):
        counts[name] += len(copies) // COPY_BYTES
        add(name, copies)

    def draw():
        counts.clear()
        booth.frame()
        return counts.copy()

    monkeypatch.setattr(movers, "add", counting)
    return draw


def standing_at(booth, place, **given):
    game = Below(**given)
    game.walk_to(place)
    return booth.begin(game, SEEN)


def test_every_machine_has_a_place_for_each_thing_that_it_holds():
    rules, props = rules_with(), catalogue()
    for name, line in rules.balance.cellar.lines.items():
        places = [
            sum(s.startswith("item") for s in props[one].spots) for one in rules.cellar.lines[name].props
        ]
        assert places == [line.holds, line.upgraded_holds]


def test_nobody_below_dresses_for_the_season_and_no_two_hands_look_alike():
    for role in (Role.BELOW, Role.CELLAR_HAND, Role.CHANKO_COOK):
        assert len({dress(PLAYER, role, season) for season in Season}) == 1
    hands = {dress(PLAYER, Role.CELLAR_HAND, season, rank=job) for season, job in product(Season, range(4))}
    assert len(hands) == 4


def test_rice_lies_wet_in_the_rack_until_it_is_dry(booth, drawn):
    game = standing_at(booth, "line rice")
    game.put(ARMS, "wet_rice", 6)
    booth.run(1, dt=STEP_S)
    game.send(WalkTo(12.5, -5))
    booth.run(1, dt=STEP_S)
    wet = drawn()
    assert wet["wet_rice"] >= 6
    assert not wet["dry_rice"]
    booth.run(7, dt=0.25)
    assert drawn()["dry_rice"] == 6


def test_a_batch_leaves_the_ledge_and_lands_on_the_counter_as_bowls(booth, drawn):
    game = standing_at(booth, (6.5, -4.5))
    game.fill_the_ledge(5)
    assert [drawn()[good] for good in ("dry_rice", "salt_fish", "stew")] == [5, 5, 0]
    game.send(WalkTo(*game.spot("pot_pad")))
    booth.run_until(lambda: game.site.stocks[POT].count, dt=STEP_S)
    assert drawn()["stew"] == 1
    booth.run(4, dt=STEP_S)
    assert [drawn()[good] for good in ("dry_rice", "salt_fish", "stew", BOWL)] == [1, 1, 0, 20]


def test_the_pot_asks_for_what_it_lacks_then_for_a_cook_then_for_room(booth):
    game = standing_at(booth, (6.5, -4.5))
    steps = {
        "salt_fish": [(ledge("dry_rice"), "dry_rice", 4)],
        "cook": [(ledge("salt_fish"), "salt_fish", 4)],
        "clock": [(COUNTER, BOWL, 40), (POT, STEW, 40)],
    }
    for wanted, deliveries in steps.items():
        for delivery in deliveries:
            game.put(*delivery)
        booth.run(SHOWN_AFTER_S + 0.5, dt=0.25)
        assert booth.asked_for == [wanted]


def test_the_bar_asks_for_bowls_only_while_fans_wait_at_it(booth):
    game = Below()
    game.ring_the_gong()
    booth.begin(game, SEEN)
    booth.run(1, dt=0.25)
    assert BOWL not in booth.asked_for
    game.run_to(Phase.SOUP)
    booth.run(1, dt=0.25)
    assert BOWL in booth.asked_for
    game.put(BAR, BOWL, game.bout.crowd)
    booth.run(0.5, dt=0.25)
    assert BOWL not in booth.asked_for


def test_the_grow_room_opens_with_its_first_crop_showing(booth, drawn):
    game = standing_at(booth, (16, -3), beaten=1)
    assert not drawn()["mushroom"]
    game.beat("boss_1")
    booth.run(4, dt=0.25)
    assert drawn()["mushroom"] == 6 + game.site.stocks[ledge("mushroom")].count


def test_a_tossed_load_flies_into_the_drum(booth, drawn):
    game = standing_at(booth, "hearth_bin")
    game.put(ARMS, BOWL, 5)
    assert game.game.send(Toss()) is None
    assert not game.site.stocks[ARMS].count
    assert drawn()[BOWL] == 5
    booth.run(1, dt=0.25)
    assert not drawn()[BOWL]
