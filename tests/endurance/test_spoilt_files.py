"""Whatever is done to a file, it gives a clear error or a game that can be played."""

import contextlib
import json
import tomllib

import pytest
import tomlkit

from floe.content.balance import load_balance
from floe.content.files import BadInputError
from floe.content.rulebook import load_rulebook
from floe.lab.bots import play
from floe.lab.games import bot_for
from floe.lab.presets import FRESH, start_game
from floe.save.replay import Recorder, rerun
from floe.save.snapshot import restore
from tests.endurance.damage import spoil, spoil_bytes, strings_in
from tests.endurance.size import sized
from tests.endurance.spoilt_saves import names, spoilt_saves
from tests.save.releases import RELEASES, SAVES, latest
from tests.story import reloaded, rules_with


@pytest.mark.parametrize("save", SAVES)
def test_a_save_that_is_changed_and_summed_again(faults, dice, save):
    for contents, done in spoilt_saves(save, dice, sized(8, 300)):
        with faults.watching(done):
            game = restore(contents, rules_with())
            play(game, bot_for(game), 20_000)
            assert reloaded(game).digest() == game.digest()


@pytest.mark.parametrize("start", FRESH)
def test_a_replay(faults, dice, tmp_path, start):
    recorder = Recorder(game := start_game(start, rules_with(), 1))
    for _ in range(4):
        play(game, bot_for(game), 5000)
        recorder.mark()
    whole, path = recorder.encode(), tmp_path / "replay.json"
    for _ in range(sized(6, 400)):
        document = json.loads(whole)
        done = spoil(document["commands"] or document if dice.random() < 0.5 else document, dice, names())
        data = json.dumps(document).encode()
        path.write_bytes(spoil_bytes(data, dice) if dice.random() < 0.1 else data)
        with faults.watching(done), contextlib.suppress(BadInputError):
            assert rerun(path).game.now >= 0


def test_a_balance_file(faults, dice, tmp_path):
    whole, path = (RELEASES[-1] / "balance.toml").read_text("utf-8"), tmp_path / "balance.toml"
    words = sorted(strings_in(tomllib.loads(whole)))
    for _ in range(sized(6, 800)):
        part = dice.choice(sorted(document := tomllib.loads(whole)))
        done = spoil(document := {part: document[part]}, dice, words)
        try:
            data = tomlkit.dumps(document).encode()
        except ValueError:
            continue  # TOML has no null
        path.write_bytes(spoil_bytes(data, dice) if data and dice.random() < 0.15 else data)
        with faults.watching(done), contextlib.suppress(BadInputError):
            rules = load_rulebook(load_balance(path))
            for save in [part] if part in SAVES else dice.sample(SAVES, 2):
                game = start_game(str(latest(save)), rules, 1)
                play(game, bot_for(game), 20_000)
                assert reloaded(game).digest() == game.digest()
