import itertools

import pytest

from floe.input.intent import Action
from floe.render.window import Window
from floe.sim.core.commands import WalkTo
from floe.ui.frame import Rect
from floe.ui.hud.guidance import Guidance
from floe.ui.hud.news import Banner, Toast
from floe.ui.hud.overheads import draw_overheads
from floe.ui.hud.pointers import is_in_sight, point_at
from floe.view.camera import TO_CAMERA
from floe.view.motion import ahead
from floe.view.show import Bubble


@pytest.fixture
def standing(booth, game):
    def stand(on, cash=0):
        game.give(cash)
        game.walk_to(on)
        return booth.begin(game)

    return stand


def spy_on(booth, monkeypatch, mark):
    """The arguments of each such mark that is painted from now on."""
    calls, paint = [], getattr(booth.ui.canvas, mark)
    monkeypatch.setattr(
        booth.ui.canvas, mark, lambda *given, **named: calls.append(given) or paint(*given, **named)
    )
    return calls


def test_a_tile_takes_nothing_unasked_and_reminds_after_two_seconds(booth, standing):
    game = standing("bigger_arms", cash=30)
    assert booth.run_until(lambda: booth.shows("Hold E to buy")) == pytest.approx(2, abs=0.11)
    assert game.cash == 3000


def test_a_tile_speaks_of_no_payment_before_there_is_one(booth, standing):
    standing("bigger_arms", cash=0)
    booth.hold_main(0.2)
    assert booth.says("hud.needs_cash")


def test_part_payment_stays_on_the_tile(booth, standing):
    game = standing("bigger_arms", cash=12)
    booth.hold_main(2)
    assert (game.cash, game.upgrades.part_paid) == (0, {"bigger_arms": 1200})
    assert booth.says("hud.no_cash")
    assert booth.shows("$0 / $18")


@pytest.mark.parametrize(
    ("toggles", "held_s", "bought"), [(False, 2, True), (False, 0, False), (True, 0, True)]
)
def test_the_buy_button(booth, standing, toggles, held_s, bought):
    booth.settings.toggle_buy, booth.settings.controls_seen = toggles, True
    game = standing("bigger_arms", cash=30)
    stood_at = game.position
    booth.click("buy", held_s)
    booth.run(2.5, dt=0.25)
    assert game.upgrades.has("bigger_arms") == bought
    assert booth.shows("Hold the Buy button") != bought
    assert game.position == stood_at


def test_the_buy_button_can_be_turned_off(booth, standing):
    booth.settings.buy_button = False
    standing("bigger_arms")
    assert "buy" not in booth.ui.widgets


def test_a_locked_tile_says_why_and_takes_nothing(booth, game, standing):
    game.own("bigger_arms", "auto_harpoon")
    standing("runner", cash=300)
    booth.hold_main(0.5)
    assert booth.says("hud.locked", stars=3.5)
    assert game.cash == 30_000


@pytest.mark.parametrize("by", ["key", "button"])
def test_toss(booth, game, standing, by):
    game.stock("arms", 4)
    standing("bin_pad")
    booth.press(Action.MAIN) if by == "key" else booth.click("toss")
    assert game.count("arms") == 0
    assert "toss" not in booth.ui.widgets


def test_the_upgrade_list_by_number_by_tab_and_by_click(booth, standing):
    game = standing("upgrade_square", cash=170)
    booth.press(digit=3)
    assert booth.shows("First: Hire a runner")
    booth.press(digit=1)
    booth.press(Action.NEXT)
    booth.press(Action.MAIN)
    booth.click("fine_fillets")
    booth.click("marketing")
    assert game.upgrades.levels == {"fine_fillets": 2, "marketing": 1}
    assert booth.shows("short")


@pytest.mark.parametrize("by", ["keys", "mouse"])
def test_a_closed_upgrade_list_can_be_opened_again_on_the_spot(booth, standing, by):
    game, menu = standing("upgrade_square", cash=100), booth.app.playing.hud.menu
    booth.escape() if by == "keys" else booth.click("close")
    assert (menu.is_open, booth.panel) == (False, None)
    booth.press(Action.MAIN) if by == "keys" else booth.click(booth.on_screen(game.spot("upgrade_square")))
    booth.run(0.2)
    assert menu.is_open
    assert game.cash == 10_000


def test_a_new_tile_is_announced_and_pointed_to_until_it_has_been_seen(booth, game, monkeypatch):
    places = (placing.at for placing in game.rules.shore.props)
    game.walk_to(max(places, key=lambda at: at[0]))
    booth.begin(game)
    arrows, tile = spy_on(booth, monkeypatch, "arrowhead"), game.spot("casino_boat")
    game.own("bigger_arms")
    booth.frame()
    assert booth.shows("New: Casino boat, $150")
    assert not is_in_sight(booth.app.playing.scene.show, tile)
    booth.run(5, dt=1)
    arrows.clear()
    booth.frame()
    x, y, *_ = arrows[0]
    assert 0 < x < booth.ui.width
    assert 0 < y < booth.ui.height
    assert (x < booth.ui.width / 2) == (booth.on_screen(tile)[0] < 0.5)

    away = game.position
    for spot in (tile, away):
        game.send(WalkTo(*spot))
        booth.run(12, dt=0.5)
    arrows.clear()
    booth.frame()
    assert not arrows


def test_a_tile_that_the_rating_opens_is_announced(booth, game):
    game.own("bigger_arms", "auto_harpoon")
    booth.begin(game)
    game.rate(5)
    booth.run(0.2)
    assert booth.shows("Now open: Hire a runner, $300")


def test_the_modifiers_count_the_rating_and_fold_away(booth, game):
    game.rate(5)
    game.own("fine_fillets")
    booth.begin(game)
    booth.run(1)
    assert booth.shows("Prices +25% Customers +40%")
    booth.click("stage chip")
    booth.run(1)
    assert not booth.shows("Prices")


def test_upright_the_modifiers_start_folded_and_a_peek_changes_no_setting(booth, game, monkeypatch):
    monkeypatch.setattr(Window, "size", (720, 1280))
    booth.begin(game)
    booth.run(1, dt=0.5)
    assert not booth.shows("Prices")
    booth.click("stage chip")
    booth.run(1, dt=0.5)
    assert booth.shows("Prices") and not booth.settings.modifiers_folded


def test_the_controls_card_goes_for_good_after_a_short_walk(booth, game):
    booth.begin(game)
    booth.run(1)
    assert booth.shows("W A S D")
    for way in (1, -1, 1, -1):
        booth.run(1, move=(0, way))
    assert not booth.shows("W A S D")
    booth.begin()
    assert not booth.shows("W A S D")


@pytest.mark.parametrize("scale", [100, 200])
def test_a_click_on_a_card_is_no_wish_to_walk(booth, game, scale):
    booth.settings.ui_scale = scale
    booth.begin(game)
    booth.app.news.toasts.clear()
    booth.app.news.post(Toast("info", "Read me"))
    booth.run(1, dt=0.25)
    ui, start = booth.ui, game.position
    toast = booth.app.news.extents[0]
    for x, y in ((ui.width / 2, ui.height - 86), (toast.x, toast.y)):
        booth.click((x / ui.width, y / ui.height))
    booth.app.news.banner = Banner("news.opened", age=1)
    booth.frame()
    booth.click((0.5, 0.42 if scale == 200 else 0.3))
    assert game.position == start
    booth.click((0.95, 0.6))
    assert game.position != start


def test_on_the_smallest_screen_a_lesson_hides_neither_its_pad_nor_the_player(booth, game, monkeypatch):
    monkeypatch.setattr(Window, "size", (900, 720))
    booth.settings.ui_scale = 200
    booth.begin(game, lessons=[])
    booth.run(1, dt=0.25)
    ui, scene = booth.ui, booth.scene
    spots = [booth.on_screen(at) for at in (scene.guide_to, game.position)]
    assert booth.shows("Stand here to fish") and booth.shows("W A S D")
    assert (ui.width, ui.height) == (450, 360) and not any(map(ui.covers, spots))


def test_workers_who_stand_close_do_not_cover_each_others_words(booth, game):
    booth.begin(game)
    show, taken = booth.scene.show, []
    x, y = game.position
    show.bubbles[:] = [Bubble((x + 0.2 * step, y, 2), "clock", note="No room") for step in range(4)]
    draw_overheads(booth.ui, show, taken)
    assert len(taken) == 2 and not taken[0].overlaps(taken[1])


def test_an_arrow_at_the_bottom_edge_keeps_off_the_controls_card(booth, game, monkeypatch):
    booth.begin(game)
    booth.run(1)
    given = []
    monkeypatch.setattr(Guidance, "draw", lambda _, ui, taken, under: given.extend(taken))
    booth.frame()
    card = Rect.centred(booth.ui.width / 2, booth.ui.height - 86, 500, 124)
    point_at(booth.ui, booth.scene.show, ahead(TO_CAMERA, 9), given, icon="cash")
    assert given[-1].top > booth.ui.height / 2 and not given[-1].overlaps(card)


@pytest.mark.parametrize(("down", "has_a_large_tail"), [(0.3, False), (0.97, False), (1.3, True)])
def test_a_pointer_straight_over_its_spot_lays_no_arrow_on_it(booth, monkeypatch, down, has_a_large_tail):
    booth.begin()
    show, tails = booth.scene.show, spy_on(booth, monkeypatch, "arrowhead")
    assert point_at(booth.ui, show, show.floor_under(0.5, down), [], "Here", above=2.3)
    assert bool(tails) == has_a_large_tail


def test_a_pointer_near_the_top_stays_above_its_spot(booth):
    booth.begin()
    show = booth.scene.show
    bubble = point_at(booth.ui, show, show.floor_under(0.5, 0.18), [], icon="star")
    assert bubble.bottom < 0.18 * booth.ui.height - 10


def test_arrows_that_share_an_edge_leave_room_for_each_others_tails(booth, game):
    booth.begin(game)
    taken = []
    point_at(booth.ui, booth.scene.show, (-17, -8), taken, "Wade through the ripe rice")
    for spot in ((-14, -11), (-11, -12)):
        point_at(booth.ui, booth.scene.show, spot, taken, icon="cash")
    for one, other in itertools.combinations(taken, 2):
        assert not Rect.centred(one.x, one.y, one.width + 60, one.height + 60).overlaps(other)


def test_a_long_message_wraps_rather_than_shrinks(booth, monkeypatch):
    booth.begin()
    painted, detail = spy_on(booth, monkeypatch, "text"), " ".join(["herring"] * 30)
    booth.app.news.post(Toast("warning", "Trouble", detail))
    booth.frame()
    assert booth.shows(detail)
    assert min(size for text, _, _, size, *_ in painted if "herring" in text) >= 15


@pytest.mark.parametrize(("kind", "place"), [("toast", (0.5, 0.06)), ("banner", (0.5, 0.3))])
def test_a_click_on_news_does_not_walk_to_what_it_hides(booth, kind, place):
    game, news = booth.begin(), booth.app.news
    if kind == "toast":
        news.post(Toast("warning", "Someone would like a word"))
    else:
        news.banner = Banner("news.opened")
    booth.run(0.5, dt=0.25)
    stood = game.position
    booth.click(place)
    booth.run(0.5, dt=0.25)
    assert game.position == stood
    news.toasts.clear()
    news.banner = None
    booth.frame()
    booth.click(place)
    booth.run(0.5, dt=0.25)
    assert game.position != stood
