import math

from floe.view.camera import on_the_ground


def steer_to(booth, story, place):
    game = booth.game
    for corner in game.site.walls.path(game.position, story.spot(place))[1:]:
        for _ in range(400):
            if (far := math.dist(game.position, corner)) < 0.2:
                break
            east, north = ((to - at) / far for to, at in zip(corner, game.position, strict=True))
            axes = (on_the_ground(1, 0), on_the_ground(0, 1))
            booth.pad.tilt = tuple(east * x + north * y for x, y in axes)
            booth.frame()
    booth.pad.tilt = (0, 0)
    booth.run(0.2)


def test_from_the_title_to_a_purchase(booth, game):
    booth.app.show_title()
    booth.frame()
    booth.tap("face_a")
    world, stocks = booth.game.world, booth.game.site.stocks
    for _ in range(4):
        if world.wallet.cash >= 3000:
            break
        steer_to(booth, game, "fishing_pad")
        booth.run_until(lambda: stocks["pile"].count >= 6, dt=0.5)
        for pad, seconds in (("pile_pad", 2), ("counter_pad", 2), ("counter_cash", 20)):
            steer_to(booth, game, pad)
            booth.run(seconds, dt=1)
    steer_to(booth, game, "bigger_arms")
    assert booth.shows("Hold A to buy")
    booth.pad.down = {"face_a"}
    booth.run_until(lambda: world.upgrades.has("bigger_arms"), within=5)


def test_the_upgrade_list_the_bin_and_the_modifiers(booth, game):
    game.give(100)
    game.stock("arms", 3)
    booth.begin(game)
    steer_to(booth, game, "upgrade_square")
    booth.tap("dpad_down", "face_a")
    assert game.upgrades.levels == {"marketing": 1}
    booth.tap("face_b")
    assert not booth.app.playing.hud.menu.is_open
    steer_to(booth, game, "bin_pad")
    booth.tap("face_a", "face_y")
    assert game.count("arms") == 0
    assert booth.settings.modifiers_folded


def test_every_panel(booth):
    game, settings = booth.begin(), booth.settings
    down, a, b = "dpad_down", "face_a", "face_b"
    booth.tap("start", down, down, down, a)
    assert booth.panel == "controls"
    booth.tap(a, "dpad_up", a)
    assert booth.panel == "books"
    booth.tap(a, "dpad_up", a)
    assert booth.panel == "settings"
    booth.tap(a)
    assert booth.panel == "difficulty"
    booth.tap(b, down, a)
    assert booth.panel == "look"

    booth.tap(b, down, down, a, down)
    assert booth.says("settings.low_note")
    booth.tap(down, a, down, "dpad_right")
    assert (booth.panel, settings.ui_scale) == ("display", 125)
    booth.tap("dpad_left", b, down, a)
    assert booth.panel == "sound"
    booth.tap("dpad_left", down, a, down, "dpad_right", down, down, down, a, down, a)
    assert (settings.effects_volume, settings.ambience_volume, settings.music_volume) == (6, 8, 7)
    assert (settings.effects_muted, settings.ambience_muted, settings.music_muted) == (True, False, True)
    assert not settings.mute_unfocused
    booth.tap(b, down, a, down, a)
    assert booth.panel == "controls"
    booth.tap(b, down, a)
    assert booth.panel == "rebinding"
    booth.tap(b, down, a, a, down, down, down, a)
    assert (settings.buy_button, settings.toggle_buy) == (False, True)
    booth.tap(b, down, a, down, a)
    assert settings.reduced_motion
    booth.tap(b, down, a)
    assert not settings.time_away
    booth.tap(down, down, down, a)
    assert booth.shows("Fredoka")
    booth.tap(b, "dpad_up", "dpad_up", a)
    booth.run(1)
    booth.tap(a)
    assert booth.game is not game.game

    booth.tap("start", down, down, down, down, down, a)
    assert booth.is_on_the_title
    booth.tap(down, down, down, down, down, a)
    assert booth.panel == "settings"
    booth.tap(b, "dpad_right", a)
    assert not booth.app.is_running
