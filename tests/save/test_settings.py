import json

import pytest

from floe.save.settings import SETTINGS_FILE, Settings, encode_settings, load_settings


def load(folder, data):
    (folder / SETTINGS_FILE).write_bytes(data)
    return load_settings(folder)


def test_a_new_device_gets_the_defaults(tmp_path):
    settings, damaged = load_settings(tmp_path / "not made yet")
    assert (settings.graphics, settings.effects_volume, settings.buy_button) == ("auto", 7, True)
    assert not damaged


def test_they_come_back_as_they_were(tmp_path):
    settings = Settings(
        "low",
        3,
        True,
        False,
        True,
        time_away=False,
        modifiers_folded=True,
        controls_seen=True,
        lessons=["fish"],
        look={"hat": "cap"},
    )
    assert load(tmp_path, encode_settings(settings)) == (settings, False)


def test_the_settings_of_version_0_1_open_whole(tmp_path):
    stored = {
        "graphics": "low",
        "effects_volume": 3,
        "effects_muted": True,
        "buy_button": False,
        "toggle_buy": True,
        "time_away": False,
        "modifiers_folded": True,
        "controls_seen": True,
        "lessons": ["fish"],
        "look": {"hat": "cap"},
    }
    settings, damaged = load(tmp_path, json.dumps(stored).encode())
    assert not damaged and stored.items() <= json.loads(encode_settings(settings)).items()


@pytest.mark.parametrize(
    "data", [b'{"graphics": "low"}', b'{"graphics": "low", "later": 1}', b'\xef\xbb\xbf{"graphics": "low"}']
)
def test_older_newer_and_hand_edited_files_open(tmp_path, data):
    assert load(tmp_path, data) == (Settings(graphics="low"), False)


@pytest.mark.parametrize("bad", [b'"effects_volume": 11', b'"effects_volume": "7"', b'"lessons": [1]'])
def test_one_bad_value_costs_only_itself(tmp_path, bad):
    assert load(tmp_path, b'{"graphics": "low", %s}' % bad) == (Settings(graphics="low"), True)


@pytest.mark.parametrize(
    "data",
    [b"", b"{", b"[]", b"null", b"\xff\x00\xfe", b"[" * 100_000, b" " * 2_000_000],
    ids=["empty", "cut short", "a list", "null", "not text", "deep", "huge"],
)
def test_a_damaged_file_is_set_aside(tmp_path, data):
    assert load(tmp_path, data) == (Settings(), True)
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [
        ("settings.damaged-1.json", data)
    ]
