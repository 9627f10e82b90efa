"""The account, syncing, the scoreboard and reports: the real app's widgets, and a real server."""

import contextlib
import io
import socket
import sqlite3
import time
from itertools import combinations
from zipfile import ZipFile

import pytest
from PIL import Image

from floe.app.online.online import Online
from floe.app.poses import cloud as poses
from floe.cloud.client.notices import Status
from floe.cloud.protocol import Report, Score
from floe.input.intent import Action, Device
from floe.render.window import Window
from floe.save.disk import read_save
from floe.save.slot import CafeSlot
from floe.save.snapshot import capture
from floe.sim.cafe.game import Cafe
from floe.sim.core.commands import WalkTo
from tests.cloud import players, services
from tests.evening import aboard
from tests.story import market, rules_with

ODD = "{0} \\1red\\1 <b>'; DROP TABLE x;-- `#`"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    program = services.serve(folder / "log", "--database", folder / "floe.db")
    program.database = folder / "floe.db"
    yield program
    program.kill()


def hear(booth, condition):
    """Frames in which no time passes, until the other threads have done."""
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, booth.lines
        time.sleep(0.03)
        booth.frame(0)


def click(booth, *names):
    """Long frames, so that panels settle in few of them."""
    for name in names:
        booth.run(1.5, dt=0.25)
        booth.click(name)


def type_in(booth, field, text, *keys):
    click(booth, field)
    booth.frame(typed=["select_all", *text, *keys], device=Device.KEYS)
    booth.frame()


def sync(booth):
    booth.app.save()
    booth.app.keeper.flush()
    assert booth.app.online.cloud.sync_now().wait(60)
    booth.run(0.1)


def connect(booth, address):
    booth.app.open_settings()
    click(booth, "account")
    type_in(booth, "address", address.removeprefix("http://"), "enter")
    hear(booth, lambda: "create" in booth.ui.widgets)


def sign_up(booth, server, name="Pip"):
    connect(booth, server.address)
    type_in(booth, "name", name, "enter")
    hear(booth, lambda: booth.ui.cloud is Status.SYNCED)


def signed_in(booth, server):
    """Without the widgets. Gives another device of the same account."""
    online = booth.app.online
    online.connect(server.address)
    online.cloud.sign_in("Pip").result()
    other = players.Device(booth.app.keeper.folder / "other", server.address)
    other.cloud.link(online.cloud.link_code().result().code).result()
    sync(booth)
    return other


def move_on(other, seconds, slot="market", saved_s_ago=0):
    for notice in other.sync():
        other.cloud.take(notice.slot)
    other.play(seconds, slot)
    contents = other.saved(slot)
    contents.saved_at -= saved_s_ago
    players.store_of(other.folder, slot).write(contents)
    other.sync()
    return contents.progress


def toasts(booth):
    return " ".join(f"{toast.text} {toast.detail}" for toast in booth.app.news.toasts)


def report(booth, note):
    booth.app.open_settings()
    click(booth, "report")
    type_in(booth, "note", note)


def test_with_no_server_no_socket_is_opened_and_a_report_is_a_file_that_replays(booth, floe, monkeypatch):
    opened = []
    monkeypatch.setattr(socket.socket, "__init__", lambda *_, **__: opened.append(1))
    game = booth.resume("half-built").game
    game.send(WalkTo(2, 1))
    booth.run(35, dt=5)
    booth.app.mode.come_back(600)
    booth.app.panels.close_all()
    booth.run(1, dt=0.25, move=(1, 0))
    assert "trophy" not in booth.ui.widgets
    report(booth, ODD)
    click(booth, "picture")
    booth.click((0.5, 0.5))
    click(booth, "undo")
    booth.click((0.3, 0.5))
    click(booth, "done", "send")
    digest = game.digest()
    hear(booth, lambda: booth.panel == "thanks")
    booth.run(2.5, dt=0.1)
    (file,) = (booth.app.keeper.folder / "reports").iterdir()
    assert {"swish", "smack", "crayon"} <= booth.sounds and file.name in "".join(booth.lines)
    assert digest in floe("replay", file).output
    with ZipFile(file) as archive:
        assert ODD in archive.read("report.md").decode()
        assert b"WorkAlone" in archive.read("replay.json")
        picture = Image.open(io.BytesIO(archive.read("picture.jpg")))
    row = [picture.getpixel((x, picture.height // 2)) for x in range(picture.width)]
    reds = [x for x, (red, green, _) in enumerate(row) if red > green + 60]
    assert reds and max(reds) < picture.width * 0.4, "the first line was undone"
    assert not opened and not (booth.app.keeper.folder / "cloud").exists()


def test_two_copies_link_by_a_code_conflict_and_recover(booth, server, tmp_path):
    booth.reset(tmp_path / "one")
    booth.begin().give(700)
    booth.app.save()
    booth.app.keeper.flush()
    sign_up(booth, server)
    click(booth, "add device")
    hear(booth, lambda: booth.shows("enter this code"))
    code = next(line for line in booth.lines if len(line) == 9 and line[4] == "-")

    booth.reset(tmp_path / "two")
    booth.begin().give(30)
    booth.app.save()
    connect(booth, server.address)
    type_in(booth, "code", "nope", "enter")
    hear(booth, lambda: booth.says("cloud.why.wrong_code"))
    type_in(booth, "code", code.lower(), "enter")
    hear(booth, lambda: booth.panel == "chooser")
    assert booth.shows("$700") and booth.shows("$30") and booth.ui.cloud is Status.CONFLICT
    click(booth, "later", "choose market", "keep there")
    booth.frame()
    assert booth.game.world.wallet.cash == 70_000 and booth.panel is None
    assert "market.conflict-1.json" in toasts(booth)
    assert read_save(tmp_path / "two/market.conflict-1.json").progress.cash_cents == 3000
    booth.game.world.wallet.cash += 100
    sync(booth)

    booth.reset(tmp_path / "one")
    booth.app.show_title()
    booth.app.online.connect(server.address)
    hear(booth, lambda: booth.shows("$701"))
    assert booth.is_on_the_title and not list(booth.slot.path.parent.glob("*conflict*"))


def test_keeping_this_game_and_restarting_both_reach_the_other_device(booth, server):
    booth.begin()
    other = signed_in(booth, server)
    move_on(other, 50)
    booth.run(1, dt=0.25)
    sync(booth)
    click(booth, "keep here")
    assert read_save(booth.slot.path.with_name("market.conflict-1.json")).progress.played_ms > 50_000
    booth.app.open_settings()
    click(booth, "restart")
    assert booth.says("cloud.restart_sure")
    click(booth, "restart")
    sync(booth)
    assert move_on(other, 0).seed == booth.game.world.dice.seed != 1


def test_a_newer_game_replaces_the_running_one_and_an_absence_is_paid_once(booth, server):
    booth.resume("porter")
    booth.app.pause()
    other = signed_in(booth, server)
    there = move_on(other, 3, saved_s_ago=600)
    booth.app.mode.come_back(1200)
    booth.app.panels.close_all()
    sync(booth)
    click(booth, "keep there")
    assert booth.game.played == pytest.approx(there.played_ms, abs=500)
    assert booth.game.world.away == pytest.approx(60_000, abs=3000)
    sync(booth)
    away, there = booth.game.world.away, move_on(other, 3)
    sync(booth)
    assert (booth.game.world.away, booth.panel) == (away, None) and booth.game.now >= there.played_ms
    assert booth.words("cloud.loaded") in toasts(booth)


def test_nothing_is_replaced_or_asked_at_a_table(booth, server):
    game = booth.begin(aboard("roulette_pad"), None).game
    booth.run_until(lambda: booth.scene.tables.open)
    booth.app.pause()
    move_on(signed_in(booth, server), 3)
    sync(booth)
    assert booth.game is game and booth.panel == "pause"
    booth.escape()
    sync(booth)
    assert booth.game is game and (booth.panel, booth.ui.cloud) == (None, Status.CONFLICT)
    game.send(WalkTo(0, 0))
    booth.run_until(lambda: booth.panel == "chooser", dt=0.25)


def test_the_cafe_syncs_every_half_minute_and_on_exit(booth, server):
    booth.start(Cafe.new(rules_with(), 1))
    other = signed_in(booth, server)
    cloud, before = booth.app.online.cloud, booth.app.online.cloud.synced_at
    booth.run(25, dt=5)
    booth.app.keeper.flush()
    assert cloud.synced_at == before
    booth.frame(5)
    hear(booth, lambda: cloud.synced_at > before)
    assert other.sync()[0].there.played_ms >= 20_000
    booth.run(1, dt=1)
    booth.app.save()
    booth.app.keeper.flush()
    cloud.close(60)
    assert other.sync()[0].there.played_ms == CafeSlot(cloud.folder).look().contents.progress.played_ms


def test_a_game_from_the_command_line_has_no_server(booth, server):
    booth.settings.server = server.address
    booth.app.online = Online(booth.app, booth.app.keeper.folder, is_barred=True)
    booth.begin()
    booth.app.online.open_account()
    booth.run(0.1)
    assert booth.ui.cloud is Status.OFF and booth.shows("--start") and "address" not in booth.ui.widgets


def test_the_scoreboard_shows_names_as_text_and_no_bots_game(booth, server):
    with contextlib.closing(players.Caller(server.address).signed_in("\u202e氷 \x01red\x01")) as stranger:
        stranger.put("score", json={"best_cents": 10**15, "stage": 9}).raise_for_status()
    booth.resume("built")
    sign_up(booth, server, "{0} <b>'; --")
    booth.app.panels.close_all()
    click(booth, "trophy")
    hear(booth, lambda: booth.shows("Bing red"))
    assert booth.says("scoreboard.unranked") and not booth.shows("{0}")
    booth.slot.erase()
    booth.begin().game.world.wallet.most_held = 123_400
    click(booth, "trophy")
    hear(booth, lambda: booth.shows("{0} <b>'; --"))
    assert booth.shows("$1,234") and not booth.says("scoreboard.unranked")
    you = booth.app.online.cloud.scores().result().you
    assert Score(you.best_cents, you.stage) == Score(123_400, 1)


def test_deleting_the_account_takes_a_second_answer_and_leaves_the_game(booth, server):
    booth.begin()
    other = signed_in(booth, server)
    booth.app.online.open_account()
    click(booth, "delete", "no")
    assert booth.app.online.cloud.account
    click(booth, "delete", "yes")
    hear(booth, lambda: booth.ui.cloud is Status.SIGNED_OUT)
    other.sync()
    assert other.cloud.account is None and booth.saved()


def test_a_report_is_refused_queued_and_sent_and_its_note_is_never_lost(booth, server, floe, tmp_path):
    booth.begin()
    signed_in(booth, server)
    database, draft = ("--database", server.database), lambda: booth.app.online.reporter.draft
    floe("reports", *database, "--close")
    report(booth, f"{ODD} wasd e 2")
    hear(booth, lambda: booth.shows("isn't taking reports"))
    click(booth, "with picture", "send")
    hear(booth, lambda: not draft().is_sending)
    assert booth.panel == "report" and booth.shows("With no picture")
    booth.click((0.01, 0.01))
    assert booth.panel is None
    floe("reports", *database, "--open")
    booth.app.online.reporter.open()
    booth.run(0.5)
    assert draft().note.text == f"{ODD} wasd e 2" and draft().with_picture
    server.kill()
    click(booth, "kind 1", "send")
    hear(booth, lambda: booth.panel == "thanks")
    booth.run(2.5, dt=0.1)
    assert "bulb" in booth.sounds and booth.says("report.waiting.title") and not draft().note.text
    sync(booth)
    assert booth.ui.cloud is Status.OFFLINE
    server.start()
    assert server.address
    sync(booth)
    assert booth.ui.cloud is Status.SYNCED
    floe("reports", *database, "--export", "out")
    (folder,) = (tmp_path / "out").iterdir()
    assert booth.game.digest() in floe("replay", folder / "replay.json").output
    page = (folder / "report.md").read_text("utf-8")
    assert page.startswith("# Idea") and ODD in page
    token = booth.app.online.cloud._line.wire.token
    for secret in (token, "Pip", server.address, str(tmp_path)):
        assert not any(secret in file.read_text("utf-8") for file in folder.glob("*.[jm][sd]*"))


def test_the_hourly_limit_is_told_in_minutes_and_the_form_stays_open(booth, server):
    booth.begin()
    signed_in(booth, server)
    booth.app.online.cloud.report(Report("bug", "The twentieth")).result()
    with contextlib.closing(sqlite3.connect(server.database)) as database, database:
        database.execute("UPDATE limits SET used = 20 WHERE key LIKE 'report:%'")
    report(booth, "One more")
    click(booth, "send")
    hear(booth, lambda: booth.shows("more in 60 minutes"))
    assert booth.panel == "report" and booth.shows("One more")


def test_only_those_who_played_before_are_told_of_reports_and_only_once(booth):
    def is_told():
        booth.app.online = Online(booth.app, booth.app.keeper.folder)
        booth.begin()
        booth.run(3.5, dt=0.5)
        return booth.words("report.news.title") in toasts(booth)

    booth.slot.write(capture(market("new")))
    assert not is_told()
    booth.settings.reports_known = False
    assert [is_told(), is_told()] == [True, False]


@pytest.mark.parametrize("size", [(540, 960), (1280, 720)])
def test_every_screen_fits_the_window(booth, monkeypatch, size):
    monkeypatch.setattr(Window, "size", size)
    booth.begin()
    for name, show in poses.POSES.items():
        booth.app.panels.close_all()
        show(booth.app)
        booth.run(1, dt=0.25)
        rects = booth.ui.widgets.values()
        assert booth.panel and (rects or booth.panel == "thanks"), name
        assert all(0 <= rect.left < rect.right <= booth.ui.width for rect in rects), name
        assert all(0 <= rect.top < rect.bottom <= booth.ui.height for rect in rects), name
        assert not any(a.overlaps(b) for a, b in combinations(rects, 2)), name


def test_keys_in_a_field_are_letters_and_a_gamepad_has_a_keyboard(booth):
    booth.begin()
    booth.app.online.reporter.open()
    booth.run(0.5)
    draft = booth.app.online.reporter.draft
    booth.frame(typed=list("se2"), pressed={Action.DOWN, Action.MAIN}, digit=2)
    booth.frame(typed=["home", "delete", "x", "end", "enter", "氷"])
    assert (draft.note.text, draft.kind, booth.panel) == ("xe2\n氷", "bug", "report")
    booth.tap("face_a")
    booth.run(0.5)
    booth.tap("face_x", "face_y", "dpad_right", "face_a", "face_b")
    assert (draft.note.text, booth.panel) == ("xe2\n w", "report")
    booth.frame(typed=list("long " * 300), device=Device.KEYS)
    assert len(draft.note.text) == 1000 and booth.shows("1,000 / 1,000")
