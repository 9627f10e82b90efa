"""Whatever opens can be played, saved and opened again, even if that carries it past a limit."""

import json

import pytest

from floe.lab.bots import play
from floe.lab.games import bot_for
from floe.save.format import DamagedSaveError, checksum, decode, encode
from floe.save.slot import Slot
from floe.save.snapshot import capture, restore
from tests.save.releases import latest, resumed
from tests.story import rules_with


def changed(save, edit):
    document = json.loads(latest(save).read_bytes())
    edit(document["contents"]["progress"])
    return json.dumps(document | {"checksum": checksum(document["contents"])}).encode()


def fill_the_pile(saved, count):
    saved["shore"]["stocks"]["pile"] = {"slice": count}
    saved["shore"]["held"] += [{"home": "pile", "goods": {"slice": count}}]


def hire_waiters(saved, count):
    saved["staff"] = [saved["staff"][0] | {"id": 1000 + one, "role": "waiter"} for one in range(count)]


def clear_the_room(saved, side):
    saved["room"].update(west=1 - side, east=0, south=1 - side, north=0, pieces=[])


LIMITS = {
    "clock": ("market", 2**52, lambda saved, value: saved.update(played_ms=value)),
    "tally": (
        "market",
        10**1000,
        lambda saved, value: saved.update(tally=dict.fromkeys(saved["tally"], value)),
    ),
    "goods": ("market", 10**6, fill_the_pile),
    "cafe clock": ("cafe", 2**52, lambda saved, value: saved.update(played_ms=value)),
    "takings": ("cafe", 2**52, lambda saved, value: saved.update(till_ore=value, owed_ore=value)),
    "staff": ("cafe", 200, hire_waiters),
    "room": ("cafe", 40, clear_the_room),
}


@pytest.mark.parametrize(("save", "most", "edit"), LIMITS.values(), ids=LIMITS)
def test_play_may_pass_a_limit_that_a_changed_file_may_not(save, most, edit):
    with pytest.raises(DamagedSaveError):
        decode(changed(save, lambda saved: edit(saved, most + 1)))
    game = restore(decode(changed(save, lambda saved: edit(saved, most))), rules_with())
    play(game, bot_for(game), 5000)
    contents = capture(game)
    assert restore(decode(encode(contents)), rules_with()).digest() == game.digest()
    # As after a crash.
    contents.moment = None
    reopened = decode(encode(contents))
    assert reopened.progress == contents.progress and reopened.moment.fingerprint == ""
    assert restore(reopened, rules_with()).now == game.now


def test_a_save_too_big_to_open_does_not_replace_a_good_one(tmp_path):
    slot, contents = Slot(tmp_path, 1), capture(resumed("market"))
    slot.write(contents)
    contents.lessons = ["x" * 4_000_000]
    with pytest.raises(OSError, match="too big"):
        slot.write(contents)
    assert slot.look().contents.lessons is None
