"""No screen can be crashed from its controls or its files. One module, since an app is slow to build."""

import contextlib
import json

import pytest

from floe.app.poses import cafe, shift
from floe.app.poses.panels import PANELS
from floe.app.start import Start
from floe.content.files import BadInputError
from floe.lab.evening.errands import walk_to
from floe.lab.presets import start_game
from floe.render.profile import LOW
from floe.save.settings import SETTINGS_FILE, load_settings
from floe.sim.core.pads import Pad
from tests.endurance.damage import spoil, spoil_bytes
from tests.endurance.monkey import go_wild
from tests.endurance.size import IS_FULL, sized
from tests.endurance.soak import assert_flat, climbing, soak
from tests.endurance.spoilt_saves import names, spoilt_saves
from tests.save.releases import CAMPAIGNS, RELEASES, SAVES, resumed
from tests.story import rules_with

_FRAMES = sized(40, 150)
# A pose is struck in the first of these that can have it.
_SAVES = ("scandal", "knocking", "blackjack", "cellar")


def pads():
    """Each kind once, in the last save that has it."""
    found = {}
    for save in CAMPAIGNS:
        found |= {pad.does: save for pad in resumed(save).site.jobs_of(Pad)}
    return [(save, does) for does, save in found.items()]


@pytest.mark.parametrize(
    ("save", "does"),
    sized(
        [("blackjack", does) for does in ("roulette", "blackjack", "slots")]
        + [("scandal", does) for does in ("monte", "loan", "fix")],
        IS_FULL and pads(),
    ),
)
def test_random_hands_on_any_pad(booth, dice, save, does):
    game = resumed(save)
    walk_to(game, dice.choice([pad.at for pad in game.site.jobs_of(Pad) if pad.does == does]))
    booth.start(game, lessons=dice.choice((None, None, [])))
    go_wild(booth, dice, _FRAMES)


@pytest.mark.parametrize("save", sized([], CAMPAIGNS))
def test_random_hands_in_a_campaign_with_its_story_untold(booth, dice, save):
    booth.start(resumed(save), lessons=[])
    go_wild(booth, dice, 3 * _FRAMES, IS_FULL)


@pytest.mark.parametrize("pose", sized(["settings", "offer", "cook", "report", "shift-coop"], [*PANELS]))
def test_random_hands_on_any_screen(booth, dice, pose):
    for save in ["cafe"] if pose in cafe.POSES else ["shift"] if pose in shift.POSES else _SAVES:
        with contextlib.suppress(BadInputError):
            booth.start(resumed(save))
            booth.frame()
            PANELS[pose](booth.app)
            booth.app.loading.finish()
            return go_wild(booth, dice, _FRAMES)
    raise AssertionError("no save can strike this pose")


@pytest.mark.parametrize("save", sized(["loan-and-fix"], SAVES))
def test_a_spoilt_save(faults, booth, dice, save):
    for contents, done in spoilt_saves(save, dice, sized(4, 40)):
        with faults.watching(done):
            booth.app.start(Start.saved_as(contents, rules_with()))
            booth.app.loading.finish()
            go_wild(booth, dice, sized(10, 30))


def test_spoilt_settings(faults, booth, dice, tmp_path):
    whole = (RELEASES[-1] / SETTINGS_FILE).read_bytes()
    for _ in range(sized(4, 150)):
        done = [spoil(document := json.loads(whole), dice, names())]
        done += [spoil(document, dice, names()) for _ in range(3)]
        data = json.dumps(document).encode()
        booth.app.keeper.flush()
        (tmp_path / SETTINGS_FILE).write_bytes(spoil_bytes(data, dice) if dice.random() < 0.2 else data)
        with faults.watching(done):
            settings, _ = load_settings(tmp_path)
            for name in settings.__struct_fields__:
                setattr(booth.settings, name, getattr(settings, name))
            booth.start(start_game("new", rules_with(), 1), lessons=[])
            booth.app.open_settings()
            go_wild(booth, dice, 10)


def test_minutes_of_play_on_both_levels_leave_nothing_behind(booth):
    """`test_hours.py` is the long one."""
    booth.start(resumed("buyout"), bot=climbing(every_ms=30_000))
    assert_flat(soak(booth, minutes=3), soak(booth, minutes=3))


def test_the_island_leaves_the_memory_when_the_cafe_is_entered(booth):
    renderer = booth.app.renderer

    def held(prop):
        return not renderer.movers.root.find(f"{prop};+s").is_empty(), renderer.library.has_made(
            prop, LOW.kit
        )

    booth.start(resumed("market"))
    assert held("fillet") == (True, True)
    booth.start(resumed("cafe"))
    assert held("fillet") == (False, False)
