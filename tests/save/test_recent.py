"""The replay that a report carries, and the mark that keeps a game off the scoreboard."""

import json
from zipfile import ZipFile

import msgspec
import pytest

from floe.content.files import BadInputError
from floe.lab.bots import play
from floe.lab.games import bot_for
from floe.lab.rebalance import rebalance
from floe.save.disk import read_save
from floe.save.ranking import is_ranked
from floe.save.recent import REEL_MS, RecentPlay
from floe.save.replay import rerun
from floe.sim.cafe.game import Cafe
from floe.sim.core.commands import Steer
from floe.sim.game import Game
from floe.sim.shift.game import Shift
from tests.story import market, reloaded, rules_with

DEAR = "market.slice_price=9"


def follow(recent, game, seconds):
    for _ in range(seconds):
        recent.follow(game)
        play(game, bot_for(game), 1000)


def replayed(recent, game, file):
    file.write_bytes(recent.replay(game))
    verdict = rerun(file)
    assert (verdict.differs_at, verdict.game.digest()) == (None, game.digest())
    return json.loads(file.read_bytes())


@pytest.mark.parametrize("kind", [Game, Cafe])
def test_it_holds_the_last_minutes_and_no_more(kind, tmp_path):
    game, recent = kind.new(rules_with(), 3), RecentPlay()
    follow(recent, game, 400)
    began = replayed(recent, game, tmp_path / "replay")["marks"][0][0]
    assert REEL_MS <= game.now - began <= 2 * REEL_MS


def test_a_shift_replays(tmp_path):
    shift, recent = Shift.new(rules_with(), 3), RecentPlay()
    follow(recent, shift, 25)
    assert replayed(recent, shift, tmp_path / "replay")["commands"]


def test_it_runs_through_time_away_and_begins_again_on_another_balance(tmp_path):
    game, recent, file = market("half-built"), RecentPlay(), tmp_path / "replay"
    began = game.now
    follow(recent, game, 12)
    game.send(game.time_away(1500))
    follow(recent, game, 12)
    assert replayed(recent, game, file)["marks"][0][0] == began
    rebalance(game, rules_with(DEAR))
    follow(recent, game, 12)
    game.send(Steer(1, 0))
    document = replayed(recent, game, file)
    document["commands"][-1][1] = msgspec.to_builtins(Steer(0, 1))
    file.write_text(json.dumps(document))
    assert rerun(file).differs_at == game.now, "even a command of the last instant is checked"


def test_a_report_with_no_replay_or_cut_short_is_refused(tmp_path):
    with ZipFile(file := tmp_path / "report.zip", "w") as archive:
        archive.writestr("report.md", "")
    with pytest.raises(BadInputError, match="has no replay"):
        rerun(file)
    file.write_bytes(file.read_bytes()[:40])
    with pytest.raises(BadInputError, match="cannot be unzipped"):
        rerun(file)


def test_a_bot_or_a_spell_on_another_balance_unranks_a_game_for_good():
    game = Game.new(rules_with(), 1)
    play(game, None, 1000)
    assert is_ranked(reloaded(game))
    assert not is_ranked(reloaded(reloaded(game, rules_with(DEAR)), rules_with()))
    rebalance(tuned := game.fork(), rules_with(DEAR))
    rebalance(tuned, rules_with())
    play(game, bot_for(game), 10)
    assert not any(is_ranked(reloaded(each.fork())) for each in (game, tuned))


def test_what_floe_sim_saves_is_unranked(floe, tmp_path):
    floe("sim", "--minutes", 0, "--bot", "none", "--save", "game.json")
    assert read_save(tmp_path / "game.json").is_unranked
