import json
from pathlib import Path

import msgspec
import pytest

from floe.content.balance import load_balance
from floe.content.rulebook import load_rulebook
from floe.lab.bots import play
from floe.lab.players.perfect import perfect
from floe.save.format import DamagedSaveError, NewerSaveError, checksum, decode, encode
from floe.save.replay import Recorder, rerun, starting_save
from floe.save.slot import CafeSlot, Health, Slot
from floe.save.snapshot import capture, restore
from floe.sim.cafe.building import Buy, Expand, Move, Undo
from floe.sim.cafe.office import PresentDeed
from floe.sim.cafe.recipes import SetPrices, TryIdea
from floe.sim.cafe.staff import Search
from floe.sim.cafe.till import kroner
from floe.sim.cafe.world import CASH, EATING
from floe.sim.shift.game import Shift
from tests.cafe import Bistro, rich
from tests.story import reloaded

FIXTURE = Path(__file__).parent / "fixtures" / "cafe-format-1.json"


def busy():
    """In mid-service, with a trial on, candidates waiting and something to redo."""
    bistro = rich(kitchen__idea_odds=[1.0, 1.0])
    bistro.hire("waiter")
    bistro.do(PresentDeed(), Expand("west"), Buy("hatch", (6, 4)), Expand("north"), Undo(), SetPrices(110))
    bistro.run(400)
    bistro.order_at(EATING)
    bistro.do(Search("notice", "chef"), TryIdea(bistro.staff("chef")[0].id))
    return bistro


def other_rules():
    return load_rulebook(load_balance(overrides={"cafe.opening_till": 1e6, "cafe.guests.eat_s": 3.21}))


def edited(game, edit):
    """As by someone who knows how the checksum is made."""
    document = json.loads(encode(capture(game)))
    edit(document["contents"]["progress"])
    return json.dumps(document | {"checksum": checksum(document["contents"])}).encode()


def books_balance(cafe):
    books = cafe.world.books
    return cafe.world.till == kroner(cafe.rules.balance.cafe.opening_till) + books.profit - books.invested


def test_a_cafe_that_is_reopened_again_and_again_is_the_one_that_never_stopped():
    unbroken = busy().cafe
    unbroken.advance(0)
    broken = unbroken.fork()
    for _ in range(25):
        broken = reloaded(broken)
        assert broken.digest() == unbroken.digest()
        assert broken.advance(7130) == unbroken.advance(7130)


def test_a_capture_is_not_changed_by_the_play_that_follows():
    bistro = busy()
    contents = capture(bistro.cafe)
    stored = encode(contents)
    bistro.run(300)
    restore(contents, bistro.rules).advance(300_000)
    assert encode(contents) == stored


def test_by_other_rules_bills_are_paid_the_trial_goes_on_and_the_staff_clock_in():
    was = busy().world
    owed = sum(order.bill + order.tip for order in was.orders.values() if order.stage in (EATING, CASH))
    cafe = reloaded(busy().cafe, other_rules())
    world = cafe.world
    assert owed > 0 and world.till == was.till + owed and books_balance(cafe)
    assert (world.room, world.staff, world.candidates) == (was.room, was.staff, was.candidates)
    assert (world.recipes, world.stats, world.has_deed) == (was.recipes, was.stats, True)
    assert [worker.tile for worker in cafe.house.workers.values()] == [world.room.bounds.door] * 3
    cafe.advance(200_000)
    assert world.recipes.trial is None and world.books.covers > was.books.covers
    assert was.recipes.trial.dish in (*world.recipes.known, *world.recipes.lessons)


def piece(progress, kind):
    return next(one for one in progress["room"]["pieces"] if one["kind"] == kind)


def wall_in_the_door(progress):
    west = progress["room"]["west"]
    for index, (x, y) in enumerate([(west, 1), (west, -1), (west + 1, 0)]):
        progress["room"]["pieces"].append({"id": 90 + index, "kind": "planter", "x": x, "y": y, "turn": 0})


NONSENSE = {
    "overlapping": lambda saved: piece(saved, "chair").update(x=2, y=2),
    "outside": lambda saved: piece(saved, "stove").update(x=900),
    "in the doorway": lambda saved: piece(saved, "table").update(x=saved["room"]["west"], y=0),
    "unknown kind": lambda saved: piece(saved, "pass").update(kind="jukebox"),
    "one id twice": lambda saved: piece(saved, "chair").update(id=piece(saved, "table")["id"]),
    "hatch off the wall": lambda saved: piece(saved, "hatch").update(x=5, y=0),
    "walled in": wall_in_the_door,
    "bare": lambda saved: saved["room"].update(pieces=[], west=0, east=0, south=0, north=0),
    "no chef": lambda saved: saved.update(staff=[one for one in saved["staff"] if one["role"] != "chef"]),
    "nobody": lambda saved: saved.update(staff=[], next_id=0),
    "empty card": lambda saved: saved["recipes"].update(card=[]),
    "unknown dishes": lambda saved: saved["recipes"].update(known=["stone"], card=["stone"]),
    "unknown trial": lambda saved: saved["recipes"]["trial"].update(dish="stone"),
    "free food": lambda saved: saved.update(price_percent=0),
}


@pytest.fixture(scope="module")
def mid_service():
    return busy().cafe


@pytest.mark.parametrize("fault", NONSENSE)
def test_a_save_that_makes_no_sense_is_mended_into_a_cafe_that_serves(mid_service, fault):
    cafe = restore(decode(edited(mid_service, NONSENSE[fault])), mid_service.rules)
    room, covers = cafe.world.room, cafe.world.books.covers
    assert len({one.at for one in room.pieces}) == len({one.id for one in room.pieces}) == len(room.pieces)
    assert all(room.bounds.holds(one.at) for one in room.pieces) and not cafe.house.plan.cut_off
    assert cafe.world.till >= mid_service.world.till
    cafe.advance(200_000)
    assert cafe.world.books.covers > covers and books_balance(cafe)


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda saved: saved["room"].update(east=100), "each side of the room"),
        (lambda saved: saved["room"].update(south=2), "must hold the tile"),
        (lambda saved: saved["staff"][0].update(pace=99), "pace"),
        (lambda saved: saved.pop("till_ore"), "till_ore"),
    ],
)
def test_a_save_that_cannot_be_mended_is_refused_with_its_cause(mid_service, edit, cause):
    with pytest.raises(DamagedSaveError, match=cause):
        decode(edited(mid_service, edit))


def test_the_cafe_numbers_its_formats_on_its_own(mid_service):
    document = json.loads(encode(capture(mid_service)))
    assert (document["game"], document["format"]) == ("cafe", 1)
    with pytest.raises(NewerSaveError, match="reads up to 1"):
        decode(json.dumps(document | {"format": 2}).encode())


def test_the_pinned_cafe_opens_whole():
    saved = decode(FIXTURE.read_bytes())
    saved.moment = None
    cafe = restore(saved, load_rulebook())
    expected = json.loads(FIXTURE.read_bytes())["contents"]["progress"]
    owed = expected["owed_ore"]
    expected["books"]["takings_ore"] += owed
    expected |= {"till_ore": expected["till_ore"] + owed, "owed_ore": 0}
    assert json.loads(msgspec.json.encode(capture(cafe).progress)) == expected
    assert saved.lessons == ["welcome"] and cafe.world.recipes.trial and len(cafe.world.candidates) == 3


def test_a_damaged_cafe_comes_back_from_its_backup(tmp_path, mid_service):
    CafeSlot(tmp_path).write(capture(mid_service))
    (tmp_path / "cafe.json").write_text("{")
    found = CafeSlot(tmp_path).open()
    assert (found.health, found.kept_as.name) == (Health.FROM_BACKUP, "cafe.damaged-1.json")
    assert restore(found.contents, mid_service.rules).digest() == mid_service.digest()


def test_a_cafe_in_a_campaigns_slot_is_set_aside_unharmed(tmp_path, mid_service):
    (slot := Slot(tmp_path, 1)).path.write_bytes(stored := encode(capture(mid_service)))
    found = slot.open()
    assert found.health is Health.LOST and found.kept_as.read_bytes() == stored


def replayed(recorder, folder):
    recorder.mark()
    (path := folder / "replay.json").write_bytes(recorder.encode())
    return rerun(path), starting_save(path)


def test_a_cafe_replays(tmp_path):
    bistro = Bistro()
    recorder = Recorder(bistro.cafe)
    bistro.run(20)
    bistro.do(Move(bistro.first("pass").id, (5, 2)), SetPrices(120))
    bistro.run(30)
    verdict, start = replayed(recorder, tmp_path)
    assert verdict.differs_at is None and verdict.game.digest() == bistro.digest()
    assert restore(start, bistro.rules).digest() == Bistro().digest()


def test_a_shift_replays_and_resumes_and_by_other_rules_begins_again(tmp_path):
    shift = Shift.new(load_rulebook(), 3, players=2)
    recorder = Recorder(shift)
    play(shift, perfect, 20_000)
    verdict, _ = replayed(recorder, tmp_path)
    assert shift.world.score and verdict.game.digest() == reloaded(shift).digest() == shift.digest()
    assert reloaded(shift, other_rules()).digest() == Shift.new(other_rules(), 3, players=2).digest()
