"""Reports, from the game to the operator."""

import json
import time

from floe.cloud.client.notices import Delivery
from floe.cloud.client.wire import Wire
from floe.cloud.protocol import CloudError, Reason, Report
from floe.cloud.server.app import sweep
from floe.save.replay import Recorder
from floe.sim.game import Game
from tests.cloud.players import a_picture, a_save, refusal, rules


def notes(servers):
    return [
        json.loads(words)["note"] for (words,) in servers.sql("SELECT words FROM reports ORDER BY sent_at")
    ]


def test_a_report_is_exported_with_its_picture_and_a_replay_that_reruns(desk, servers, floe, tmp_path):
    game = Game.new(rules(), 3)
    recorder = Recorder(game)
    game.advance(5000)
    recorder.mark()
    note = "\x1b[2J\x00Fish 氷\n'; DROP TABLE reports; --"
    report = Report("bug", note, {"graphics": "low"}, ["Boom"], a_picture(), {"season": "winter"}, a_save())
    report.replay = recorder.encode()
    assert desk.cloud.report(report).result() == Delivery()

    listed = floe("reports", "--database", servers.url).output
    assert "bug   [2JFish 氷 '; DROP TABLE reports; --\n1 report." in listed
    (row,) = json.loads(floe("reports", "--database", servers.url, "--export", "out", "--json").stdout)[
        "reports"
    ]
    folder = (tmp_path / row["file"]).parent
    page = (folder / "report.md").read_text("utf-8")
    assert all(
        part in page for part in ("(picture.png)", "graphics: low", "season: winter", "Boom", "Fish 氷")
    )
    assert "Pip" not in page + listed and row["note"] == note
    assert (folder / "picture.png").read_bytes() == a_picture()
    assert (folder / "save.json").read_bytes() == a_save()
    assert json.loads(floe("replay", folder / "replay.json", "--json").stdout)["digest"] == game.digest()
    assert floe("reports", "--database", servers.url, "nonesuch").exit_code == 2


def test_twenty_an_hour_across_processes_and_the_next_is_told_how_long(caller, servers):
    both = [caller, caller.at(servers.second.address)]
    for number in range(20):
        assert both[number % 2].report().status_code == 204
        servers.sql("UPDATE limits SET last_at = last_at - 60, ends_at = ends_at - 60")
    refused = caller.report()
    assert refusal(refused) == (429, "too_often") and 35 * 60 < refused.json()["wait_s"] <= 40 * 60
    servers.sql("UPDATE limits SET ends_at = ends_at - 2400")
    assert caller.report().status_code == 204
    assert len(notes(servers)) == 21


def test_the_game_waits_out_the_second_but_not_the_hour(desk, servers):
    replies = [desk.cloud.report(Report("idea", note)) for note in ("One", "Two")]
    assert [reply.result() for reply in replies] == [Delivery()] * 2
    ((apart_s,),) = servers.sql("SELECT max(sent_at) - min(sent_at) FROM reports")
    assert apart_s > 0.9
    servers.sql("UPDATE limits SET used = 20")
    refused = desk.cloud.report(Report("idea", "Three"))
    assert refused.wait(60) and refused.error.reason is Reason.TOO_OFTEN and refused.error.wait_s > 3000
    servers.sql("DELETE FROM limits")
    desk.sync()
    assert notes(servers) == ["One", "Two"]


def test_the_newest_two_wait_on_the_device_and_each_arrives_once(desk, servers, monkeypatch):
    def offline(*arguments):
        # The last gets there, but its answer does not get back.
        if b"Three" in arguments[-1]:
            send(*arguments)
        raise CloudError(Reason.OFFLINE)

    with monkeypatch.context() as patch:
        send = Wire.send_report
        patch.setattr(Wire, "send_report", offline)
        for note in ("One", "Two", "Three"):
            assert desk.cloud.report(Report("bug", note)).result().is_waiting
    servers.sql("DELETE FROM limits")
    desk.reopen()
    desk.sync()
    assert notes(servers) == ["Three", "Two"]
    assert not list(desk.folder.glob("cloud/*/outbox/*"))


def test_the_operator_switches_reports_off_and_on(desk, servers, floe):
    assert "is not taking" in floe("reports", "--database", servers.url, "--close").output
    refused = desk.cloud.report(Report("bug", "Closed"))
    assert refused.wait(60) and refused.error.reason is Reason.REPORTS_CLOSED
    assert not desk.cloud.about().result().reports_open
    floe("reports", "--database", servers.url, "--open")
    desk.cloud.report(Report("bug", "Open")).result()
    assert notes(servers) == ["Open"]


def test_attachments_are_deleted_after_seven_days_and_the_note_stays(desk, servers, floe, tmp_path):
    desk.cloud.report(Report("bug", "Old", picture=a_picture(), state={"at": "dock"}, save=a_save())).result()
    for days, kept in ((6.99, 1), (7.01, 0)):
        servers.sql("UPDATE reports SET sent_at = :then", then=time.time() - days * 86_400)
        sweep(servers.database)
        assert servers.sql("SELECT count(attachments) FROM reports") == [(kept,)]
    floe("reports", "--database", servers.url, "--export", "out")
    (page,) = tmp_path.glob("out/*/*")
    assert "deleted after 7 days" in page.read_text() and "dock" not in page.read_text()
    assert notes(servers) == ["Old"]
