"""The seasons, and time away."""

from itertools import pairwise
from math import inf, nan

import pytest

from floe.lab.bots import play
from floe.lab.steady import steady
from floe.save.replay import Recorder, rerun
from floe.sim.core.commands import HoldBuy, Refusal, Steer, WorkAlone
from floe.sim.core.events import WorkedAlone
from floe.sim.core.units import dollars
from tests.audit import Auditor, money_in
from tests.story import TILES, market, reloaded


def test_the_seasons_come_round_every_five_minutes_from_winter(game):
    seen = []
    for _ in range(5):
        seen.append(game.season())
        game.run(seconds=299.99)
        assert game.season() == (seen[-1][0], 10)
        game.run(seconds=0.01)
    assert seen == [(season, 300_000) for season in ("winter", "spring", "summer", "autumn", "winter")]


def test_the_season_outlasts_the_stage_and_a_change_of_balance(game):
    game.run(seconds=400)
    game.send(WorkAlone(250_000))
    game.own("restaurant")
    game.reload("market.slice_price=5")
    assert game.season() == ("spring", 200_000)


@pytest.mark.parametrize(
    ("absence", "worked"), [(1, 0.1), (57, 5.7), (3600, 360), (6000, 600), (1e9, 600), (inf, 600)]
)
def test_the_crew_works_for_a_tenth_of_the_absence_and_at_most_ten_minutes(game, absence, worked):
    assert game.time_away(absence) == WorkAlone(round(worked * 1000))


@pytest.mark.parametrize("absence", [0, 0.01, -5, -1e308, -inf, nan])
def test_a_clock_that_has_been_set_back_costs_nothing(absence):
    game = market("garden_tables")
    before = game.digest()
    assert game.send(game.time_away(absence)) is Refusal.OUT_OF_RANGE
    assert game.digest() == before


@pytest.mark.parametrize("start", ["built", "garden_tables"])
def test_the_crew_earns_but_nobody_reviews_and_the_season_stands_still(start):
    game = market(start)
    world, auditor = game.world, Auditor(game)
    world.reviews[:] = [2, 3] * 10
    began, season, cash, earned, where = (
        game.now,
        game.season(),
        world.wallet.cash,
        world.books.earned,
        game.position,
    )
    assert game.send(game.time_away(1800)) is None
    assert game.advance(0) == [WorkedAlone(180_000, world.books.earned - earned)]
    assert world.books.earned > earned and game.now == began + 180_000
    assert (game.season(), world.wallet.cash, world.reviews, game.position) == (
        season,
        cash,
        [2, 3] * 10,
        where,
    )
    auditor.audit()
    game.advance(60_000)
    assert world.reviews != [2, 3] * 10


def test_those_who_went_hungry_during_the_absence_leave_no_review_after_it_either(game):
    game.given_a_restaurant()
    game.diner(wants=1)
    game.send(WorkAlone(39_000))
    game.reload()
    game.run(seconds=5)
    assert game.world.reviews == []
    game.diner(wants=1)
    game.run(seconds=41)
    assert game.world.reviews == [1]


@pytest.mark.parametrize("pad", ["fishing_pad", "pile_pad", "counter_cash"])
def test_the_player_works_no_pad_while_away_and_takes_it_up_again_after(game, pad):
    game.walk_to(pad)
    game.stock("pile", slices=6)
    game.site.place.tills["walk_up"].append(dollars(4))
    game.site.signal("till walk_up")

    def state():
        return game.tally("made fish"), game.count("arms"), game.cash

    before = state()
    game.send(WorkAlone(60_000))
    assert state() == before
    game.run(seconds=2)
    assert state() != before


def test_a_player_who_left_mid_stride_or_mid_payment_does_no_more_of_it(game):
    game.give(90)
    game.hold_buy(on="auto_harpoon", seconds=0.3)
    cash, where = game.cash, game.position
    game.send(Steer(100, 0))
    game.send(HoldBuy(True))
    game.send(WorkAlone(60_000))
    game.run(seconds=2)
    assert (game.cash, game.position) == (cash, where)


def test_a_player_who_left_in_the_road_holds_nobody_up(game):
    game.given(quiet=False)
    game.own(*TILES)
    lane = game.lane_of("drive_up")
    x, y = lane.path[game.rules.shore.counters["drive_up"].stop]
    game.walk_to((x, y + 5))
    game.run(seconds=20)
    sold = game.cash_at("drive_up")
    game.send(WorkAlone(60_000))
    assert game.cash_at("drive_up") > sold


@pytest.mark.parametrize("start", ["half-built", "restaurant", "premium_menu"])
def test_a_longer_absence_never_pays_less(start):
    worth = []
    for absence in (0, 5, 60, 61, 300, 900, 901):
        game = market(start)
        game.send(game.time_away(absence))
        worth.append((game.world.books.earned, money_in(game)))
    assert all(a[0] <= b[0] and a[1] <= b[1] for a, b in pairwise(worth)) and worth[0] < worth[-1]


def test_time_away_is_replayed_and_saved_like_anything_else(tmp_path):
    game = market("garden_tables")
    recorder = Recorder(game)
    for absence in (1234.5, 0, 77):
        play(game, steady, 5000)
        recorder.mark()
        game.send(game.time_away(absence))
        assert reloaded(game).digest() == game.digest()
    play(game, steady, 5000)
    recorder.mark()
    (tmp_path / "away.json").write_bytes(recorder.encode())
    verdict = rerun(tmp_path / "away.json")
    assert (verdict.differs_at, verdict.game.digest()) == (None, game.digest())
