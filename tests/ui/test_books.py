import re

import pytest

from floe.input.intent import Action
from floe.sim.market.bottleneck import bottleneck
from floe.sim.restaurant.bottleneck import restaurant_bottleneck
from floe.ui.screens.books import BottleneckWatch, whole_minutes

BOTTLENECKS = sorted(set(re.findall(r"`(\w+)`", bottleneck.__doc__ + restaurant_bottleneck.__doc__)))


def test_they_open_and_close_by_keys_mouse_and_gamepad(booth):
    booth.begin()
    for open_them, close_them in (
        (lambda: booth.press(Action.BOOKS), booth.escape),
        (lambda: booth.click("book"), lambda: booth.click("ok")),
        (lambda: booth.tap("face_x"), lambda: booth.tap("face_b")),
    ):
        open_them()
        assert booth.says("books.nothing_yet")
        close_them()
        assert booth.panel is None


def test_the_chart_has_a_bar_for_each_whole_minute_as_tall_as_its_takings(booth, monkeypatch):
    game = booth.resume("built")
    minutes, books = whole_minutes(game.game), game.world.books
    assert len(minutes) == game.now // 60_000
    assert sum(minutes) + books.by_minute.get(len(minutes), 0) == books.earned
    booth.press(Action.BOOKS)
    marks = []
    monkeypatch.setattr(booth.ui.canvas, "panel", lambda *given, **_: marks.append(given))
    booth.frame()
    colours = (booth.ui.skin.accent, booth.ui.skin.main)
    heights = [mark[3] for mark in sorted(mark for mark in marks if mark[5:] == (3,) and mark[4] in colours)]
    assert heights == pytest.approx([max(heights) * taken / max(minutes) for taken in minutes], abs=2)
    assert booth.shows(booth.words.cash(max(minutes)))
    assert booth.shows(booth.words.cash(books.earned))


def test_the_chart_keeps_to_the_last_half_hour(booth):
    assert len(whole_minutes(booth.resume("premium_menu").game)) == 30


def test_every_bottleneck_is_named_with_advice_that_fits(booth, monkeypatch):
    assert len(BOTTLENECKS) == 9
    for name in BOTTLENECKS:
        monkeypatch.setattr(booth.begin().game, "bottleneck", lambda name=name: name)
        booth.press(Action.BOOKS)
        booth.run(1, dt=0.25)
        assert booth.says(f"bottlenecks.{name}.name")
        assert booth.says(f"bottlenecks.{name}.advice")
        assert booth.ui.widgets["ok"].bottom < booth.ui.height


@pytest.mark.parametrize(("forgets", "named"), [(False, "cooking"), (True, "seats")])
def test_a_flicker_is_not_named_unless_a_purchase_has_changed_things(game, monkeypatch, forgets, named):
    watch = BottleneckWatch(game.game)
    for name in ["cooking"] * 20 + ["seats"] * 3:
        monkeypatch.setattr(game.game, "bottleneck", lambda name=name: name)
        game.run(1)
        watch.update()
    if forgets:
        watch.forget()
    assert watch.commonest() == named
