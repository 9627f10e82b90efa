import math

import pytest

from floe.input.intent import Action, Intent
from floe.input.pilot import FULL_DRAG, Pilot, Viewpoint

METRES_ACROSS = 100


@pytest.fixture
def fly(game):
    """Seen from straight above, with north up."""

    def ground_under(across, down):
        return (across - 0.5) * METRES_ACROSS, (0.5 - down) * METRES_ACROSS

    pilot = Pilot(game.game, Viewpoint(lambda right, up: (right, up), ground_under, lambda: 1))

    def one_frame(free=True, toggles=False, **intent):
        pilot.fly(Intent(**intent), pointer_is_free=free, toggles_buy=toggles)
        game.run(0.05)

    return one_frame


def on_screen(x, y):
    return 0.5 + x / METRES_ACROSS, 0.5 - y / METRES_ACROSS


def test_steering_lasts_as_long_as_it_is_held(game, fly):
    fly(move=(0.6, -0.8))
    assert game.player.steering == (60, -80)
    fly()
    assert game.player.is_still(game.now)


def test_a_drag_is_a_joystick_and_never_a_click(game, fly):
    fly(pointer=(0.5, 0.5), pointer_pressed=True, pointer_held=True)
    fly(pointer=(0.5 + FULL_DRAG / 2, 0.5), pointer_held=True)
    assert game.player.steering == (50, 0)
    fly(pointer=(0.5, 0.1), pointer_held=True)
    assert game.player.steering == (0, 100)
    fly(pointer=(0.5, 0.1), pointer_released=True)
    assert game.player.is_still(game.now)


def test_a_click_walks_to_the_spot(game, fly):
    x, y = game.spot("pile_pad")
    fly(pointer=on_screen(x, y), pointer_pressed=True, pointer_released=True)
    for _ in range(100):
        fly()
    assert math.dist(game.position, (x, y)) < 0.01


def test_a_click_on_the_interface_goes_no_further(game, fly):
    fly(free=False, pointer=on_screen(*game.spot("pile_pad")), pointer_pressed=True, pointer_released=True)
    assert game.player.is_still(game.now)


def test_steering_takes_over_from_a_clicked_walk(game, fly):
    fly(pointer=on_screen(*game.spot("fishing_pad")), pointer_pressed=True, pointer_released=True)
    fly(move=(0, -1))
    fly()
    assert game.player.is_still(game.now)


def test_buy_lasts_as_long_as_it_is_held(game, fly):
    game.give(90)
    game.walk_to("auto_harpoon")
    fly(pressed={Action.MAIN}, held={Action.MAIN})
    fly(held={Action.MAIN})
    fly()
    left = game.cash
    game.run(3)
    assert 0 < game.cash == left < 9000


def test_toggled_buy_ends_on_a_second_press_or_on_walking_off(game, fly):
    game.walk_to("auto_harpoon")
    for buying in (True, False, True):
        fly(toggles=True, pressed={Action.MAIN})
        fly(toggles=True)
        assert game.player.buying == buying
    game.walk_to("bin_pad")
    fly(toggles=True)
    assert not game.player.buying


def test_one_hold_buys_one_tile(game, fly):
    game.own("bigger_arms", "auto_harpoon", "casino_boat", "snow_boots", "drive_up")
    game.rate(5)
    game.give(5000)
    game.walk_to("runner")
    fly(pressed={Action.MAIN}, held={Action.MAIN})
    for _ in range(200):
        fly(held={Action.MAIN})
    assert game.upgrades.has("runner")
    assert game.cash == 470_000
