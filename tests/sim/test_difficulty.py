"""The four levels: what each does, and changing from one to another in the middle of anything."""

import random
from functools import cache

import pytest

from floe.content.files import BadInputError
from floe.lab.bots import play
from floe.lab.forecast import Forecast
from floe.lab.games import bot_for
from floe.lab.players.casual import casual
from floe.save.format import decode, encode
from floe.save.replay import Recorder, rerun
from floe.save.snapshot import capture, restore
from floe.sim.cafe.events import WalkedOut
from floe.sim.cafe.game import Cafe
from floe.sim.cafe.world import WAITING
from floe.sim.cellar.cookery import Step, judge_at
from floe.sim.cellar.ring import Phase
from floe.sim.core.difficulty import DIFFICULTIES, SetDifficulty
from floe.sim.core.events import Reviewed
from floe.sim.core.units import MINUTE_MS
from floe.sim.game import Game
from floe.sim.shift.commands import Pick, Serve
from floe.sim.shift.game import Shift
from floe.sim.undertow.monte import MonteTable
from tests.audit import assert_books_balance
from tests.below import Below
from tests.cafe import Bistro
from tests.evening import in_the_club
from tests.save.releases import RELEASES, SAVES
from tests.story import market, rules_with

each_game = pytest.mark.parametrize("kind", [Game, Cafe, Shift])


@cache
def rules():
    return rules_with()


def falls(figures):
    return figures == sorted(set(figures), reverse=True)


def slip(shift, times):
    for _ in range(times):
        shift.send(Pick("tuna"))
        shift.send(Serve())


def test_a_casual_player_is_reviewed_worse_at_each_step_up():
    stars = []
    for level in DIFFICULTIES:
        events = play(Game.new(rules(), 1).at(level), casual, 12 * MINUTE_MS)
        reviews = [event.stars for event in events if isinstance(event, Reviewed)]
        stars.append(sum(reviews) / len(reviews))
    assert falls(stars), stars


def test_the_forecast_turns_fewer_of_a_bosses_fans_at_each_step_up():
    turned = []
    for level in DIFFICULTIES:
        game = Below("cellar.opponents.practice.crowd=1000")
        game.fill_the_ledge(40)
        (forecast := Forecast(game.game.at(level))).finish()
        turned.append(forecast.turned)
    assert falls(turned), turned


def test_a_cafe_makes_less_and_a_shift_scores_less_at_each_step_up():
    cafes, shifts = ([kind.new(rules(), 1).at(level) for level in DIFFICULTIES] for kind in (Cafe, Shift))
    assert [(one.world.seconds_left, one.world.lives) for one in shifts] == [
        (120, 9),
        (90, 5),
        (60, 3),
        (45, 2),
    ]
    for cafe, shift in zip(cafes, shifts, strict=True):
        cafe.advance(5 * MINUTE_MS)
        play(shift, bot_for(shift), 2 * MINUTE_MS)
    assert falls([cafe.world.books.profit for cafe in cafes])
    assert falls([shift.world.score for shift in shifts])


def test_tommy_deals_faster_and_the_pot_is_judged_more_sternly_at_each_step_up():
    club, swaps, stars = in_the_club(), [], []
    for level in DIFFICULTIES:
        club.send(SetDifficulty(level))
        table, judge = club.site.jobs_of(MonteTable)[0], judge_at(club.site)
        swaps.append(table.swaps_for(table.limit)[1])
        stars.append(sum(judge.score(Step.CUT, 0, late) for late in range(0, 500, 10)))
    assert swaps == [320, 224, 160, 128] and falls(stars)


@each_game
def test_standard_leaves_no_trace_in_a_digest(kind):
    plain, chosen = kind.new(rules(), 3), kind.new(rules(), 3).at("carefree").at("standard")
    for game in (plain, chosen):
        play(game, bot_for(game), 20_000)
    assert chosen.digest() == plain.digest()


@pytest.mark.parametrize(("level", "left_s"), [("carefree", 40), ("demanding", 6.5)])
def test_a_customer_keeps_the_share_of_patience_that_is_left(game, level, left_s):
    game.customer(wants=1)
    [customer] = game.crew(game.lane_of("walk_up").name)
    game.run((customer.joined + 30_000 - game.now) / 1000)
    game.send(SetDifficulty(level))
    game.run(left_s - 0.05)
    assert not game.heard(Reviewed)
    game.run(0.1)
    assert game.last_review == 1


@pytest.mark.parametrize(("level", "left_s"), [("carefree", 40), ("demanding", 6.5)])
def test_so_does_a_diner(game, level, left_s):
    game.given_a_restaurant()
    game.diner(wants=1)
    [diner] = game.crew("diners")
    game.run_until(lambda: diner.course == "waiting")
    game.run((diner.since + 30_000 - game.now) / 1000)
    game.send(SetDifficulty(level))
    game.run(left_s - 0.05)
    assert not game.heard(Reviewed)
    game.run(0.1)
    assert game.last_review == 1


@pytest.mark.parametrize(("level", "left_s", "lost"), [("carefree", 93, 0), ("demanding", 18.6, 125)])
def test_so_does_a_guest(level, left_s, lost):
    bistro = Bistro(guests__gap_s=3600, guests__eat_s=1, staff__handling_s=[3600, 3600])
    guest = bistro.until(
        lambda: next((g for g in bistro.house.guests.values() if g.course is WAITING), None), 99_999
    )
    bistro.run((guest.since + 31_000 - bistro.now) / 1000)
    bistro.do(SetDifficulty(level))
    reputation = bistro.world.reputation
    bistro.run(left_s - 0.05)
    assert not bistro.heard(WalkedOut)
    bistro.run(0.1)
    assert bistro.heard(WalkedOut) and bistro.world.reputation == reputation - lost


@pytest.mark.parametrize(("level", "left_s"), [("carefree", 20), ("demanding", 26 / 3)])
def test_so_does_a_bell(level, left_s):
    game = Below()
    game.ring_the_gong()
    game.run_to(Phase.ENTRY)
    game.run_to(Phase.SOUP)
    game.run((game.bout.phase_ends - 10_000 - game.now) / 1000)
    game.send(SetDifficulty(level))
    game.run(left_s - 0.05)
    assert game.bout.phase is Phase.SOUP
    game.run(0.1)
    assert game.bout.phase is Phase.SEATING


def test_a_shift_keeps_its_share_of_the_clock_and_no_change_gives_back_a_life_or_takes_the_last():
    shift = Shift.new(rules(), 1).at("carefree")
    shift.advance(40_000)
    slip(shift, 4)
    stands = [(shift.at(level).world.seconds_left, shift.world.lives) for level in DIFFICULTIES[::-1]]
    assert stands == [(30, 1), (40, 1), (60, 1), (80, 5)]
    slip(shift.at("demanding"), 1)
    assert shift.is_over and shift.at("carefree").world.lives == 0


def test_a_shift_is_scored_as_the_easiest_level_on_which_time_has_passed():
    shift, scored = Shift.new(rules(), 1), []
    for level in ("demanding", "standard", "gentle", "demanding"):
        shift.at("carefree").at(level).advance(1000)
        scored.append(shift.world.scored_as)
    assert scored == ["demanding", "standard", "gentle", "gentle"]


@pytest.mark.parametrize(
    "make",
    [
        lambda: market("built"),
        lambda: market("restaurant"),
        lambda: Cafe.new(rules(), 2),
        lambda: Shift.new(rules(), 2),
    ],
    ids=["market", "restaurant", "cafe", "shift"],
)
def test_whenever_it_is_changed_a_save_resumes_and_a_replay_reruns_exactly(make, tmp_path):
    game, luck = make(), random.Random(4)
    recorder = Recorder(game)
    for _ in range(6):
        game.send(SetDifficulty(luck.choice(DIFFICULTIES)))
        resumed, duration = restore(decode(encode(capture(game))), game.rules), 10 * luck.randrange(1, 1200)
        for either in (game, resumed):
            play(either, bot_for(game), duration)
        assert resumed.digest() == game.digest()
        recorder.mark()
    (replay := tmp_path / "replay.json").write_bytes(recorder.encode())
    assert rerun(replay).differs_at is None
    if isinstance(game, Game):
        assert_books_balance(game)


@each_game
def test_the_level_outlasts_a_change_of_balance(kind):
    saved = capture(kind.new(rules(), 1).at("gentle"))
    assert restore(saved, rules_with("market.slice_price=5")).difficulty == "gentle"


def test_whatever_was_released_opens_on_standard():
    paths = [release / f"{name}.save.json" for release in RELEASES[:2] for name in SAVES]
    assert {restore(decode(path.read_bytes()), rules()).difficulty for path in paths} == {"standard"}


def test_a_levels_numbers_are_balance_data():
    shift = Shift.new(rules_with("shift.lives=1", "difficulty.demanding.shift_time=0.5"), 1).at("demanding")
    assert (shift.world.seconds_left, shift.world.lives) == (30, 1)
    with pytest.raises(
        BadInputError, match=r"difficulty\.gentle\.bell cannot be 0\. It must be a number from 0\.1"
    ):
        rules_with("difficulty.gentle.bell=0")
