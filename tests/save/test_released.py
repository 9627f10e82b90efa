"""Files that version 0.2 wrote."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from floe.content.files import BadInputError
from floe.lab.presets import start_game
from floe.save.disk import read_save
from floe.save.replay import rerun, starting_save
from floe.save.settings import SETTINGS_FILE, load_settings
from tests.story import rules_with

FIXTURES = Path(__file__).parent / "fixtures"


def plain(struct):
    return json.loads(msgspec.json.encode(struct))


def test_its_settings_open_whole(tmp_path):
    shutil.copy(released := FIXTURES / "settings-0.2.json", tmp_path / SETTINGS_FILE)
    settings, damaged = load_settings(tmp_path)
    assert not damaged and json.loads(released.read_bytes()).items() <= plain(settings).items()


def test_its_save_opens_whole():
    released = FIXTURES / "format-2-cellar.json"
    stored = json.loads(released.read_bytes())["contents"]["progress"]
    assert stored.items() <= plain(read_save(released).progress).items()


def test_its_replay_is_not_rerun_but_its_start_opens_whole():
    released = FIXTURES / "replay-0.2.json"
    stored = json.loads(released.read_bytes())["start"]["contents"]["progress"]
    assert stored.items() <= plain(starting_save(released).progress).items()
    world = start_game(str(released), rules_with(), seed=1).world
    assert (world.wallet.cash, world.upgrades.levels) == (stored["cash_cents"], stored["levels"])
    with pytest.raises(BadInputError, match=r"recorded with version 0\.2"):
        rerun(released)
