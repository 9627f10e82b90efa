import threading

import numpy as np
import pytest

from floe.content.edition import digest_of
from floe.content.folders import asset_folder
from floe.kit.catalogue import catalogue
from floe.kit.shapes import Kit
from floe.render.backlog import Backlog
from floe.render.library import Library
from floe.render.pantry import Pantry
from floe.render.stints import in_stints

LOW = Kit(high=False)


def stocked(folder, key="key", value=(1, 2)):
    pantry = Pantry(folder)
    pantry.put(key, value)
    pantry.wait()
    return pantry


def test_arrays_come_back_whole_on_a_later_visit(tmp_path):
    numbers = np.arange(6, dtype=np.float32).reshape(2, 3).T
    stocked(tmp_path, value={"numbers": numbers})
    again = Pantry(tmp_path).kept("key", pytest.fail)["numbers"]
    assert again.dtype == numbers.dtype
    assert np.array_equal(again, numbers)


@pytest.mark.parametrize("damage", [lambda _: b"", lambda data: data[:-1], lambda data: data[:-1] + b"\7"])
def test_what_is_damaged_is_made_again(tmp_path, damage):
    pantry = stocked(tmp_path)
    (file,) = tmp_path.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert pantry.kept("key", lambda: "afresh") == "afresh"


def test_a_folder_that_cannot_be_made_only_means_keeping_nothing(tmp_path):
    (tmp_path / "file").touch()
    assert stocked(tmp_path / "file" / "cache").get("key") is None


def test_other_ingredients_or_another_edition_find_nothing(tmp_path, monkeypatch):
    assert stocked(tmp_path).made_from("a map").get("key") is None
    monkeypatch.setattr("floe.render.pantry.edition", lambda: "the next")
    assert Pantry(tmp_path).get("key") is None


def test_one_byte_makes_another_edition(tmp_path):
    digests = set()
    for text in ("arms = 8", "arms = 9"):
        (file := tmp_path / "market.toml").write_text(text)
        digests.add(digest_of([file]))
    assert len(digests) == 2


def test_a_kept_mesh_is_the_recipes_until_a_model_stands_in_for_a_part_of_it(tmp_path):
    def icon(*folders):
        library = Library(*folders, pantry=Pantry(tmp_path / "cache"))
        mesh = library.mesh("icon_box", Kit(high=True))
        library.pantry.wait()
        return mesh.vertices

    made, kept = icon(), icon()
    assert not kept.flags.writeable
    assert np.array_equal(made, kept)
    (tmp_path / "box.glb").write_bytes((asset_folder("models") / "chopping_block.glb").read_bytes())
    assert len(icon(tmp_path)) != len(made)


def test_a_recipe_in_stints_stops_on_the_way_and_makes_the_same_mesh():
    barrel, made = catalogue()["barrel"], []

    def job():
        made.append((yield from in_stints(lambda: barrel(LOW), stint_s=0)))

    assert sum(1 for _ in job()) > 3
    assert np.array_equal(made[0].vertices, barrel(LOW).vertices)


def test_stints_pass_on_an_error_and_leave_no_thread_waiting_if_they_are_dropped():
    with pytest.raises(ZeroDivisionError):
        list(in_stints(lambda: 1 / 0))
    # An app that other tests share may be part way through stints of its own.
    others = set(threading.enumerate())
    dropped = in_stints(lambda: catalogue()["barrel"](LOW), stint_s=0)
    next(dropped)
    (thread,) = (one for one in threading.enumerate() if one.name == "stints" and one not in others)
    dropped.close()
    thread.join(30)
    assert not thread.is_alive()


def test_a_live_backlog_waits_only_in_a_scenes_first_frames_and_takes_each_order_once():
    backlog, taken = Backlog(), []
    backlog.is_live = True
    backlog.begin_a_scene()
    backlog.order("first", lambda: 1, taken.append)
    assert taken == [1]
    for _ in range(2):
        backlog.work()
    for _ in range(2):
        backlog.order("later", lambda: 2, taken.append)
    assert taken == [1]
    while backlog:
        backlog.work()
    assert taken == [1, 2]


def test_what_the_picture_is_missing_is_made_before_what_was_ordered_ahead():
    backlog, taken = Backlog(), []
    backlog.is_live = True
    backlog.order("ahead", lambda: "ahead", taken.append)
    for _ in range(2):
        backlog.order("missed", lambda: "missed", taken.append)
    while backlog:
        backlog.work()
    assert taken == ["missed", "ahead"]
