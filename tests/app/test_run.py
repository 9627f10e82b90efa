"""`floe play` from start to exit, with an offscreen window in place of the real one."""

import os
import signal
import tempfile
from pathlib import Path
from zipfile import ZipFile

import pytest

from floe.app import folder, shell
from floe.app.app import App
from floe.app.crash import write_crash_log
from floe.app.island import Island
from floe.input.intent import Action, Intent
from floe.render.window import Window
from floe.save.slot import CafeSlot, Slot
from floe.save.snapshot import capture
from floe.ui import widgets
from floe.ui.cloud.thanks import Thanks
from floe.ui.screens.notice import Notice
from floe.view.shore.scenery import ShoreScenery
from tests.graphics import leave_undrawn


@pytest.fixture
def notices(monkeypatch):
    """What the window has told the player, who closes each message once it has been drawn."""
    told, draw = [], Notice.draw

    def draw_and_close(notice, ui):
        told.append(notice.text)
        ui.intent = Intent(pressed={Action.BACK})
        draw(notice, ui)

    monkeypatch.setattr(Notice, "draw", draw_and_close)
    return told


@pytest.fixture
def play(floe, monkeypatch, tmp_path, notices):
    """Runs a frame, earns $7, and then does `ending` to the app."""
    monkeypatch.setattr(
        shell, "Window", lambda size, title, **_: leave_undrawn(Window(size, title, offscreen=True))
    )
    monkeypatch.setattr(folder, "default_folder", lambda: tmp_path / "default")
    (tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    handlers, frame = {number: signal.getsignal(number) for number in signal.Signals}, App.frame
    # A shell's background jobs start with Ctrl-C ignored, and the game would then never stop.
    signal.signal(signal.SIGINT, signal.default_int_handler)

    def run(*arguments, ending=App.quit):
        def last_frame(app, dt, **_):
            frame(app, 0)
            if app.playing:
                app.playing.game.world.wallet.cash += 700
            ending(app)
            frame(app, 0)

        monkeypatch.setattr(App, "frame", last_frame)
        return floe("play", "--mute", "--graphics", "low", "--window", "320x240", *arguments)

    yield run
    for number, handler in handlers.items():
        if signal.getsignal(number) is not handler:
            signal.signal(number, handler)


def cash_in(path):
    return Slot(path, 1).look().contents.progress.cash_cents


def files_in(path):
    return {file.name: file.read_bytes() for file in path.iterdir()}


def fail(*_):
    raise RuntimeError("the ice gave way")


@pytest.mark.parametrize("name", [name for name in ("SIGTERM", "SIGHUP", "SIGINT") if hasattr(signal, name)])
def test_being_told_to_stop_saves(play, tmp_path, name):
    result = play(
        "--start", "new", "--data-dir", "data", ending=lambda _: signal.raise_signal(signal.Signals[name])
    )
    assert (result.exit_code, cash_in(tmp_path / "data")) == (0, 700)


@pytest.mark.parametrize("arguments", [[], ["--data-dir", "default"]])
@pytest.mark.parametrize("start", [["--start", "new"], ["--bot", "steady", "--speed", "8"]])
def test_start_or_a_bot_never_overwrites_a_game(play, game, tmp_path, start, arguments):
    Slot(tmp_path / "default", 1).write(capture(game.game))
    before = files_in(tmp_path / "default")
    result = play(*start, *arguments)
    assert result.exit_code == 0
    assert ("already has a save" in result.stderr) == bool(arguments)
    assert files_in(tmp_path / "default") == before
    assert files_in(tmp_path / "temporary") == {}


def test_start_stays_out_of_a_folder_that_syncs(play, tmp_path):
    (session := tmp_path / "data/cloud/server/session.json").parent.mkdir(parents=True)
    session.touch()
    assert "thrown away" in play("--start", "shift", "--data-dir", "data").stderr


@pytest.mark.parametrize("arguments", ["--speed 4", "--bot steady --speed 0", "--bot steady --speed nan"])
def test_a_speed_needs_a_bot_and_has_limits(floe, arguments):
    result = floe("play", *arguments.split())
    assert result.exit_code == 2 and "--speed" in result.stderr


def test_a_second_copy_says_so_and_writes_nothing(play, tmp_path, notices):
    with folder.held(tmp_path / "default") as held:
        before = files_in(held)
        result = play()
        assert files_in(held) == before
    assert result.exit_code == 2
    assert "already open" in result.stderr
    assert "Another copy" in notices[0]


def test_a_crash_saves_writes_a_log_and_says_where(play, tmp_path, notices):
    result = play(
        "--start", "new", "--data-dir", "data", ending=lambda app: setattr(app.sitting, "draw", fail)
    )
    (log,) = (tmp_path / "data").glob("*.log")
    assert (result.exit_code, cash_in(tmp_path / "data")) == (1, 700)
    assert "RuntimeError: the ice gave way" in log.read_text()
    for message in (result.stderr, notices[0]):
        assert log.name in message
        assert "Your game is saved" in message
    assert "Traceback" not in notices[0]


def test_a_crash_can_be_reported_with_the_error_written_in(play, floe, tmp_path, monkeypatch):
    def ask_for_the_form(notice, ui):
        notice.close()
        if notice.report:
            notice.report()

    monkeypatch.setattr(Notice, "draw", ask_for_the_form)
    monkeypatch.setattr(Thanks, "draw", lambda thanks, ui: thanks.close())
    monkeypatch.setattr(widgets, "button", lambda ui, name, *_, enabled=True: name == "send" and enabled)
    monkeypatch.setenv("HOME", str(Path(__file__).parent))
    play("--start", "shift", ending=lambda app: setattr(app.mode, "draw", fail))
    (file,) = (tmp_path / "default" / "reports").iterdir()
    with ZipFile(file) as archive:
        page = archive.read("report.md").decode()
    assert "stopped with RuntimeError: the ice gave way" in page and "Traceback" in page
    assert str(Path(__file__).parent) not in page or os.name == "nt"
    assert floe("replay", file).exit_code == 0


def test_a_crash_while_loading_is_told_too(play, tmp_path, notices, monkeypatch):
    monkeypatch.setattr(ShoreScenery, "build", fail)
    assert play().exit_code == 1
    (log,) = (tmp_path / "default").glob("*.log")
    assert log.name in notices[0]
    assert "saved" not in notices[0]


def test_a_log_that_the_folder_cannot_keep_goes_among_temporary_files(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert write_crash_log(tmp_path / "missing", RuntimeError()).parent == tmp_path
    with folder.throw_away_folder() as thrown_away:
        log = write_crash_log(thrown_away, RuntimeError())
    assert log.exists()


def test_a_crash_in_the_cafe_saves_its_progress_alone_and_no_shore_was_built(play, tmp_path):
    def go_wrong(app):
        app.mode.game.world.fame = 7 if Island not in app.sceneries else 0
        app.mode.draw = fail

    assert play("--start", "cafe", "--data-dir", "data", ending=go_wrong).exit_code == 1
    saved = CafeSlot(tmp_path / "data").look().contents
    assert (saved.progress.fame, saved.moment) == (7, None)
