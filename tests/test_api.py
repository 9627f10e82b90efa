"""What `floe.api` names is a promise to every later release: add to these lists, and never take away."""

import inspect
import json
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from floe import api
from floe.api import RefusedError, World

ROOT = Path(__file__).parent.parent
MANUAL = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
CALLS = {
    "World": "(start='new', *, seed=1, balance=None, overrides=None, difficulty=None)",
    "advance": "(seconds, *, bot='none')",
    "balance": "()",
    "fork": "(*, overrides=None)",
    "save": "(path)",
    "send": "(command, **arguments)",
    "state": "()",
}
STATE = {"time_s", "stage", "cash", "earned", "rating", "player", "levels", "tiles", "pads", "digest"}
STATE |= {"difficulty"}
COMMANDS = {
    "walk_to": {"x": 1, "y": 2.5},
    "hold_buy": {"held": True},
    "buy_level": {"id": "marketing"},
    "toss": {},
    "answer": {"deal": True},
    "climb": {},
    "ring_gong": {},
    "set_difficulty": {"difficulty": "gentle"},
}


@pytest.fixture
def world():
    world = World(seed=3)
    world.advance(45, bot="steady")
    return world


def spelt(call):
    parameters = inspect.signature(call).parameters.values()
    return str(inspect.Signature([one.replace(annotation=one.empty) for one in parameters]))


def go(world, kind, name):
    x, y = world.state()[kind][name]
    world.send("walk_to", x=x, y=y)
    world.advance(8)


def test_the_surface_is_what_the_manual_names(world):
    assert api.__all__ == ["RefusedError", "World"]
    calls = {name: getattr(world, name) for name in dir(world) if not name.startswith("_")} | {"World": World}
    assert {name: spelt(call) for name, call in calls.items()} == CALLS
    assert world.state().keys() == STATE
    for name in (*(call + rest.replace("'", '"') for call, rest in CALLS.items()), *STATE, *COMMANDS):
        assert f"`{name}`" in MANUAL


def test_the_manuals_example_runs_without_the_engine(tmp_path):
    example = "".join(re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL))
    script = f"import sys; sys.path.insert(0, {str(ROOT)!r})\n{example}\nassert 'panda3d' not in sys.modules"
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    bought, cheap, dear, walking = done.stdout.splitlines()
    assert "bigger_arms" in bought and float(dear.split()[1]) > float(cheap.split()[1])
    far, near = json.loads(walking)
    assert near < far
    assert World(tmp_path / "moment.json").state()["time_s"] == 140


def test_results_are_plain_data_and_the_same_as_the_command_lines(floe):
    Path("mine.toml").write_text("player.arms = 7\nmarket.slice_price = 9")
    world = World(seed=5, balance="mine.toml", overrides={"market.slice_price": 5})
    result = world.advance(60, bot="steady")
    given = ("--seed", 5, "--minutes", 1, "--balance", "mine.toml", "--set", "market.slice_price=5")
    assert result | {"wall_s": 0} == json.loads(floe("sim", *given, "--json").stdout) | {"wall_s": 0}
    for data in (result, world.state(), world.balance()):
        assert repr(json.loads(json.dumps(data))) == repr(data)
    assert all(world.state()[key] == result[key] for key in ("cash", "earned", "rating", "stage", "digest"))


def test_a_player_can_earn_and_buy_by_commands_alone():
    world = World(overrides={"market.tiles.bigger_arms.price": 2, "market.tracks.marketing.first_price": 1})
    for pad in ("fishing_pad", "pile_pad", "counter_pad", "counter_cash", "upgrade_square"):
        go(world, "pads", pad)
    world.send("buy_level", id="marketing")
    go(world, "tiles", "bigger_arms")
    world.send("hold_buy", held=True)
    assert world.advance(2)["purchases"][-1]["id"] == "bigger_arms"
    state = world.state()
    assert (state["levels"], state["earned"] - state["cash"]) == ({"marketing": 1, "bigger_arms": 1}, 3)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_is_taken_or_refused_with_a_reason(command):
    world, refusals = (
        World(),
        {"walk_to": None, "hold_buy": None, "set_difficulty": None, "buy_level": "too_dear"},
    )
    before, reason = world.state(), None
    try:
        world.send(command, **COMMANDS[command])
    except RefusedError as error:
        reason = error.reason
    assert reason == refusals.get(command, "not_there")
    assert (world.state() == before) == bool(reason)


def test_a_fork_and_a_save_play_on_as_the_world_does_and_leave_it_alone(world, tmp_path):
    world.save(tmp_path / "save.json")
    twins, before = [world.fork(), World(tmp_path / "save.json", seed=9)], world.state()
    digests = {twin.advance(30, bot="steady")["digest"] for twin in twins}
    assert world.state() == before
    assert digests == {world.advance(30, bot="steady")["digest"]}


def test_a_forks_overrides_go_on_top_of_its_own(world):
    twin = world.fork(overrides={"player.arms": np.int64(9)})
    twin = twin.fork(overrides={"cellar.cookery.scores": np.array([1, 0.5, 0])})
    assert twin.balance() == world.balance() | {"player.arms": 9, "cellar.cookery.scores": [1, 0.5, 0]}
    assert twin.state()["player"] == world.state()["player"]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda _: World("resturant"), "no file or preset called resturant. The presets: new, "),
        (lambda _: World(7), "start cannot be 7"),
        (lambda _: World(__file__), "test_api.py: this save is damaged"),
        (lambda _: World(seed=-1), "seed cannot be -1. It must be a whole number from 0 to"),
        (lambda _: World(balance={"player.arms": 8}), "balance cannot be {'player.arms': 8}"),
        (lambda _: World(balance="missing.toml"), "missing.toml: cannot be read"),
        (lambda _: World(overrides=["player.arms=8"]), "Give a dict"),
        (lambda _: World(overrides={"player.arm": 8}), "Did you mean player.arms?"),
        (lambda world: world.fork(overrides={"player.arms": None}), "player.arms cannot be None"),
        (lambda world: world.fork(overrides={"market.caps.pile": 1}), "market.caps.pile is 1"),
        (lambda world: world.advance(float("nan")), "seconds cannot be nan. It must be a number from 0 to"),
        (lambda world: world.advance(-1), "seconds cannot be -1"),
        (lambda world: world.advance("60"), "seconds cannot be '60'"),
        (lambda world: world.advance(1, bot="stedy"), "bot cannot be 'stedy'. Choose from: steady"),
        (lambda world: world.send("fly"), "Choose from: walk_to"),
        (lambda world: world.send("walk_to", x=1), "walk_to takes x and y, not {'x': 1}"),
        (lambda world: world.send("hold_buy", held="no"), "It must be True or False"),
        (lambda world: world.send("buy_level", id="ads"), "Choose from: fine_fillets"),
        (lambda world: world.save(ROOT), "this is not a file"),
    ],
)
def test_bad_input_is_a_value_error_that_changes_nothing(world, call, message):
    before = world.state()
    with pytest.raises(ValueError, match=re.escape(message)):
        call(world)
    assert world.state() == before


@pytest.mark.parametrize("start", ["new", "cafe", "shift"])
def test_a_level_is_chosen_changed_and_kept_in_a_save(start, tmp_path):
    world = World(start, difficulty="gentle")
    assert world.advance(1)["difficulty"] == "gentle"
    world.send("set_difficulty", difficulty="demanding")
    world.save(path := tmp_path / "save.json")
    assert World(path).state()["difficulty"] == "demanding"
    with pytest.raises(ValueError, match="Choose from: carefree, gentle, standard, demanding"):
        world.send("set_difficulty", difficulty="hard")
