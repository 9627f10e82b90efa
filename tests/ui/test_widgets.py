import pytest

from floe.input.intent import Action, Device
from floe.ui.screens.showcase import Showcase
from floe.ui.skins import SKINS
from floe.ui.text import wrap

BUTTONS = {"UP": "dpad_up", "DOWN": "dpad_down", "LEFT": "dpad_left", "RIGHT": "dpad_right"}
BUTTONS |= {"MAIN": "face_a", "BACK": "face_b"}


@pytest.fixture(params=SKINS)
def kit(request, booth):
    booth.begin()
    booth.app.panels.open(showcase := Showcase(request.param))
    booth.run(0.5)
    return showcase


def test_the_skins():
    assert list(SKINS) == ["market", "casino", "cellar", "club", "shift", "cafe"]


def contrast(*colors):
    """As the Web Content Accessibility Guidelines work it out."""

    def luminance(color):
        parts = (part / 255 for part in bytes.fromhex(color))
        linear = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts)
        return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    dark, light = sorted(map(luminance, colors))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("skin", SKINS.values(), ids=SKINS)
def test_words_stand_out_from_what_they_lie_on(skin):
    pairs = [(ink, ground) for ink in (skin.ink, skin.faint) for ground in (skin.paper, skin.well)]
    pairs += [(skin.main, skin.paper), (skin.danger, skin.paper), (skin.on_main, skin.main)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


@pytest.mark.parametrize("device", ["keys", "gamepad"])
def test_by_keys_or_gamepad(booth, kit, device):
    def do(actions):
        for action in actions.split():
            booth.press(Action[action]) if device == "keys" else booth.tap(BUTTONS[action])

    do("MAIN")
    assert kit.level == 7
    do("RIGHT MAIN MAIN")
    assert kit.level == 5
    do("RIGHT RIGHT MAIN")
    assert kit.level == 5
    do("DOWN RIGHT RIGHT LEFT")
    assert kit.level == 6
    do("DOWN MAIN DOWN MAIN")
    assert (kit.is_on, kit.is_unfolded) == (False, True)
    do("BACK")
    assert booth.panel is None
    assert booth.ui.skin is SKINS["market"]


def test_by_mouse(booth, kit):
    stood_at = booth.game.position
    for widget in ("clear", "more", "off", "switch", "fold"):
        booth.click(widget)
    assert (kit.level, kit.is_on, kit.is_unfolded) == (2, False, True)
    slider = booth.ui.widgets["slider"]
    booth.click(((slider.right - 5) / booth.ui.width, slider.y / booth.ui.height))
    assert kit.level == 10
    booth.click("skin 2")
    assert kit.skin == "cellar"
    booth.click("close")
    booth.run(0.5)
    assert (booth.panel, booth.game.position) == (None, stood_at)


def test_digits_choose_along_a_row(booth, kit):
    booth.press(digit=4)
    booth.press(digit=9)
    assert kit.skin == "club"


def test_a_press_that_slides_off_a_button_does_nothing(booth, kit):
    more = booth.ui.widgets["more"]
    pointer = (more.x / booth.ui.width, more.y / booth.ui.height)
    booth.frame(pointer=pointer, pointer_pressed=True, pointer_held=True, device=Device.MOUSE)
    booth.frame(pointer=(0.01, 0.99), pointer_released=True)
    assert kit.level == 6


def test_a_path_too_long_for_a_line_is_broken_and_kept_whole(booth):
    path = "/far/away" * 20
    lines = wrap(booth.ui, f"See {path}", 18, 200)
    assert "".join(lines) == f"See{path}"
    assert max(booth.ui.canvas.width(line, 18) for line in lines) <= 200
