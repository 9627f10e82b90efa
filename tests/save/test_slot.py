import errno
import os
from itertools import count
from pathlib import Path

import pytest

from floe.save.format import MOST_SAVE_BYTES, encode
from floe.save.slot import Health, Slot
from floe.save.snapshot import capture
from tests.story import market

NEWER = b'{"format": 999}'


def save(number):
    """Known by its cash. Each is made long enough after the last to be backed up."""
    contents = capture(market("new"))
    contents.progress.cash_cents, contents.saved_at = number, 200.0 * number
    return contents


def cash(found):
    return found.contents.progress.cash_cents


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def flip_a_bit(data):
    at = data.index(b'"cash_cents":') + len(b'"cash_cents":')
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]


@pytest.fixture(autouse=True)
def quick_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda handle: None)


@pytest.fixture
def slot(tmp_path):
    """As a new launch finds it: save 4, with saves 4, 3 and 2 as its backups."""
    for number in range(1, 5):
        Slot(tmp_path, 1).write(save(number))
    return Slot(tmp_path, 1)


def test_an_empty_slot_makes_its_folder_only_when_written(tmp_path):
    slot = Slot(tmp_path / "new" / "folder", 1)
    assert slot.open().health is Health.EMPTY and not any(tmp_path.iterdir())
    slot.write(save(7))
    assert (slot.path.name, slot.open().health, cash(slot.open())) == ("market.json", Health.GOOD, 7)


def test_erasing_one_slot_takes_its_backups_and_leaves_the_others(slot, tmp_path):
    Slot(tmp_path, 2).write(save(9))
    slot.erase()
    assert slot.open().health is Health.EMPTY
    assert cash(Slot(tmp_path, 2).open()) == 9


def test_three_backups_are_kept_two_minutes_apart(slot):
    sooner = save(6)
    sooner.saved_at = save(5).saved_at + 119
    slot.write(save(5))
    slot.write(sooner)
    assert slot.path.read_bytes() == encode(sooner)
    assert [path.read_bytes() for path in slot.backups] == [encode(save(number)) for number in (5, 4, 3)]


class PowerCut(BaseException):
    """Unlike an OSError, it gives nobody the chance to tidy up."""


class FailingDisk:
    """Fails at the nth step of a write: an open, a write (half-way through), an fsync or a rename."""

    def __init__(self, patch, nth, failure):
        self.steps, self._nth, self._failure = [], nth, failure
        real_open, real_replace = Path.open, Path.replace

        def opening(path, mode="r", *arguments, **options):
            if "w" not in mode:
                return real_open(path, mode, *arguments, **options)
            self._step("open")
            file = real_open(path, mode)
            real_write = file.write
            file.write = lambda data: (real_write(data[:99]), self._step("write"), real_write(data[99:]))
            return file

        patch.setattr(Path, "open", opening)
        patch.setattr(Path, "replace", lambda old, new: (self._step("rename"), real_replace(old, new)))
        patch.setattr(os, "fsync", lambda handle: self._step("fsync"))

    def _step(self, name):
        self.steps.append(name)
        if len(self.steps) == self._nth:
            raise self._failure


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "disk full"), PowerCut()], ids=["full", "cut"])
def test_a_good_save_survives_a_failure_at_each_step_of_a_write(slot, tmp_path, monkeypatch, failure):
    before, failed_at = files(tmp_path), []
    for nth in count(1):
        folder = tmp_path / str(nth)
        folder.mkdir()
        for name, data in before.items():
            (folder / name).write_bytes(data)
        with monkeypatch.context() as patch:
            disk = FailingDisk(patch, nth, failure)
            try:
                Slot(folder, 1).write(save(5))
            except type(failure):
                failed_at.append(disk.steps[nth - 1])
        if len(disk.steps) < nth:
            break
        after = Slot(folder, 1)
        assert after.open().health is Health.GOOD
        assert cash(after.open()) == (5 if "rename" in disk.steps[: nth - 1] else 4)
        assert isinstance(failure, PowerCut) or not list(folder.glob("*.tmp"))
        after.path.unlink()
        assert cash(after.open()) in (4, 5)
        after.write(save(6))
        assert cash(after.open()) == 6
    assert failed_at[:4] == ["open", "write", "fsync", "rename"] and failed_at.count("rename") == 4


@pytest.mark.parametrize("damage", [lambda data: data[:500], lambda data: b"", flip_a_bit])
def test_a_damaged_save_is_set_aside_and_the_newest_good_backup_loads(slot, tmp_path, damage):
    for path in (slot.path, slot.backups[0]):
        path.write_bytes(damaged := damage(path.read_bytes()))
    before = files(tmp_path)
    assert slot.look().health is Health.FROM_BACKUP and files(tmp_path) == before
    found = slot.open()
    assert (found.health, cash(found), found.kept_as.name) == (Health.FROM_BACKUP, 3, "market.damaged-1.json")
    for number in range(5, 10):
        slot.write(save(number))
    slot.erase()
    assert list(files(tmp_path).values()) == [damaged, damaged]


def test_a_second_damaged_save_does_not_overwrite_the_first(tmp_path):
    for junk in (b"first", b"second"):
        slot = Slot(tmp_path, 1)
        slot.path.write_bytes(junk)
        assert slot.open().health is Health.LOST
    assert files(tmp_path) == {"market.damaged-1.json": b"first", "market.damaged-2.json": b"second"}


def test_a_damaged_save_that_cannot_be_moved_is_not_written_over(slot, monkeypatch):
    def read_only(*paths):
        raise PermissionError

    slot.path.write_bytes(b"junk")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", read_only)
        assert cash(slot.open()) == 4
        with pytest.raises(PermissionError):
            slot.write(save(5))
    assert slot.path.read_bytes() == b"junk"
    slot.write(save(5))
    assert slot.path.with_name("market.damaged-1.json").read_bytes() == b"junk"


@pytest.mark.parametrize(
    ("spoil", "health"),
    [
        (lambda slot: slot.path.write_bytes(NEWER), Health.NEWER),
        (lambda slot: (slot.path.write_bytes(b"junk"), slot.backups[0].write_bytes(NEWER)), Health.NEWER),
        (lambda slot: slot.path.write_bytes(encode(save(4)) + b" " * MOST_SAVE_BYTES), Health.TOO_BIG),
        (lambda slot: (slot.path.unlink(), slot.path.mkdir()), Health.UNREADABLE),
    ],
)
def test_a_newer_oversized_or_unreadable_save_is_refused_untouched(slot, tmp_path, spoil, health):
    spoil(slot)
    before = files(tmp_path)
    found = slot.open()
    assert (found.health, found.is_refused, found.contents) == (health, True, None)
    with pytest.raises(OSError, match="cannot be opened"):
        slot.write(save(5))
    assert files(tmp_path) == before


def test_a_newer_backup_behind_a_good_save_is_kept_and_not_called_damaged(slot, tmp_path):
    slot.backups[2].write_bytes(NEWER)
    assert slot.open().kept_as is None
    slot.write(save(5))
    assert files(tmp_path)["market.backup-3.newer-1.json"] == NEWER
