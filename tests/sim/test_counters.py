from itertools import pairwise
from statistics import mean

import pytest

from floe.sim.core.counter import Errand
from floe.sim.core.events import Collected, Paid, Reviewed, Served
from floe.sim.core.money import charge, take_payment
from floe.sim.core.units import dollars
from tests.audit import audit


def test_a_walk_up_customer_pays_4_dollars_a_slice_and_goes(game):
    game.stock("walk_up", slices=5)
    customer = game.customer(wants=3)
    game.run_until(lambda: not game.crew(customer.job))
    assert game.heard(Paid) == [Paid(customer.id, "walk_up", dollars(12))]
    assert (game.cash_at("walk_up"), game.cash, game.count("walk_up")) == (dollars(12), 0, 2)


def test_a_driver_pays_6_dollars_a_slice(game):
    game.own("drive_up")
    game.stock("drive_up", slices=8)
    game.customer(wants=8, at="drive_up")
    game.run(seconds=5)
    assert game.cash_at("drive_up") == dollars(48)


@pytest.mark.parametrize(("level", "walk_up", "drive_up"), [(1, 5, 8), (2, 6, 9), (3, 8, 12), (10, 37, 56)])
def test_fine_fillets_add_a_quarter_a_level_in_whole_dollars(game, level, walk_up, drive_up):
    game.own("drive_up")
    game.own("fine_fillets", levels=level)
    for counter, price in (("walk_up", walk_up), ("drive_up", drive_up)):
        game.stock(counter, slices=1)
        game.customer(wants=1, at=counter)
        game.run(seconds=3)
        assert game.cash_at(counter) == dollars(price)


@pytest.mark.parametrize(("typed", "level", "cents"), [(4.35, 0, 435), (0.01, 0, 1), (1.1, 1, 110)])
def test_a_price_in_cents_is_kept_and_no_level_rounds_it_down(game, typed, level, cents):
    game.given(f"market.slice_price={typed}")
    game.own("fine_fillets", levels=level)
    assert game.lane_of("walk_up").counter.price == cents


def test_an_order_takes_its_time_an_item_and_is_then_paid(game):
    game.given("service.item_s=0.16", "service.settle_s=0.5")
    game.customer(wants=3)
    game.stock("walk_up", slices=3)
    began = game.now
    times = game.times_of(Served | Paid, seconds=2)
    assert [time - began for time in times] == [0, 3 * 160 + 500]
    assert [(served.count, served.each) for served in game.heard(Served)] == [(3, 160)]


def test_only_the_front_customer_is_served(game):
    first, second = game.customer(wants=3), game.customer(wants=1)
    game.stock("walk_up", slices=2)
    game.run(seconds=5)
    assert (first.got, second.got) == (2, 0)
    game.stock("walk_up", slices=2)
    game.run(seconds=5)
    assert [paid.visitor for paid in game.heard(Paid)] == [first.id, second.id]


def test_a_customer_who_gives_up_pays_only_for_what_they_got(game):
    game.stock("walk_up", slices=1)
    game.customer(wants=3)
    game.run(seconds=41)
    assert game.cash_at("walk_up") == dollars(4)
    assert game.last_review == 1


@pytest.mark.parametrize(("counter", "patience"), [("walk_up", 40), ("drive_up", 55)])
def test_patience_runs_from_reaching_the_queue(game, counter, patience):
    game.own("drive_up")
    for visitor in [game.customer(wants=1, at=counter) for _ in range(2)]:
        game.run_until(lambda visitor=visitor: visitor.errand is Errand.LEAVING)
        assert game.now - visitor.joined == pytest.approx(patience * 1000, abs=10)
    assert [review.stars for review in game.heard(Reviewed)] == [1, 1]
    assert not game.heard(Paid)


@pytest.mark.parametrize(
    ("waited_ms", "stars"),
    [(100, 5), (16_000, 5), (16_001, 4), (26_000, 4), (26_001, 3), (35_999, 3), (36_000, 2), (39_999, 2)],
)
def test_stars_go_by_the_patience_left(game, waited_ms, stars):
    customer = game.customer(wants=1)
    game.advance(customer.joined + waited_ms - game.now)
    game.stock("walk_up", slices=1)
    game.run(seconds=3)
    assert game.world.reviews == [stars]


def arrivals(game, counter, seconds):
    """Keep the counter stocked, and give everyone who set off for it, with the time that they did."""
    seen = {}
    for _ in range(seconds * 10):
        game.stock(counter, slices=game.site.stocks[counter].room)
        game.run(seconds=0.1)
        for visitor in game.lane_of(counter).actors(game.site):
            seen.setdefault(visitor.id, (game.now / 1000, visitor))
    return list(seen.values())


@pytest.mark.parametrize(("counter", "orders"), [("walk_up", {1, 2, 3}), ("drive_up", {4, 5, 6, 7, 8})])
def test_orders_are_of_every_size_in_their_range(game, counter, orders):
    game.given(f"market.counters.{counter}.gap_s=3", quiet=False)
    game.own("drive_up")
    assert {visitor.wants for _, visitor in arrivals(game, counter, seconds=150)} == orders


@pytest.mark.parametrize(
    ("stars", "marketing", "gap"), [(1, 0, 10 / 0.6), (5, 0, 10 / 1.4), (3, 2, 10 / 1.44)]
)
def test_the_rating_and_marketing_bring_customers_faster(game, stars, marketing, gap):
    steady_rating = ("rating.reviews_counted=1000", f"rating.missing_review_stars={stars}")
    game.given("market.counters.walk_up.gap_s=10", "service.gap_spread=0", *steady_rating, quiet=False)
    game.own("marketing", levels=marketing)
    (first, _), (second, _), *_ = arrivals(game, "walk_up", seconds=20)
    assert second - first == pytest.approx(gap, abs=0.11)


def test_the_gap_between_customers_varies_by_three_tenths(game):
    game.given("market.counters.walk_up.gap_s=5", "rating.pull_base=1", "rating.pull_per_star=0", quiet=False)
    gaps = [later - earlier for (earlier, _), (later, _) in pairwise(arrivals(game, "walk_up", seconds=250))]
    assert 3.4 <= min(gaps) < 4 and 6 < max(gaps) <= 6.6
    assert mean(gaps) == pytest.approx(5, abs=0.4)


@pytest.mark.parametrize(
    ("counter", "marketing", "queue"),
    [("walk_up", 0, 6), ("walk_up", 3, 9), ("drive_up", 1, 3), ("drive_up", 5, 5)],
)
def test_a_full_queue_holds_back_the_next_arrival(game, counter, marketing, queue):
    game.given(f"market.counters.{counter}.gap_s=1", quiet=False)
    game.own("drive_up")
    game.own("marketing", levels=marketing)
    game.run(seconds=35)
    assert len(game.lane_of(counter).actors(game.site)) == queue


def test_a_queue_longer_than_its_path_stops_at_the_paths_start(game):
    game.given("market.counters.walk_up.queue=1000", "market.counters.walk_up.gap_s=0.001", quiet=False)
    lane = game.lane_of("walk_up")
    game.run(seconds=35)
    assert len(lane.actors(game.site)) == lane.counter.stop_m // lane.spacing_m + 1
    audit(game)


def test_cash_is_pocketed_a_bill_every_25_ms(game):
    game.walk_to("counter_cash")
    take_payment(game.site, "walk_up", dollars(10), bills=3, most_bills=90)
    began = game.now
    assert game.times_of(Collected, seconds=1) == [began, began + 25, began + 50]
    assert (game.cash, game.cash_at("walk_up")) == (dollars(10), 0)


def test_a_stack_holds_90_bills_and_the_rest_adds_to_the_top_one(game):
    for wants in (88, 3, 2):
        game.stock("walk_up", slices=wants)
        game.customer(wants)
        game.run(seconds=30)
    assert len(game.site.place.tills["walk_up"]) == 90
    assert game.cash_at("walk_up") == dollars(4 * 93)


def test_income_is_the_takings_of_the_last_whole_minute(game):
    for _ in range(30):
        take_payment(game.site, "walk_up", dollars(5), bills=1, most_bills=90)
        game.run(seconds=5)
    assert game.world.books.income_a_minute(game.now) == dollars(60)
    assert game.world.books.income_a_minute(game.now + 60_000) == 0


@pytest.mark.parametrize("cents", [-1, 101])
def test_a_wallet_cannot_be_overdrawn_or_charged_less_than_nothing(game, cents):
    game.give(1)
    with pytest.raises(ValueError, match="cannot charge"):
        charge(game.site, cents)
    assert game.cash == dollars(1)
