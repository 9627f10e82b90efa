"""The scoreboard."""

from floe.cloud.client.cloud import Cloud
from floe.cloud.protocol import Row
from tests.cloud.players import Caller


def test_the_board_has_the_top_twenty_and_your_own_row(desk, servers, tmp_path):
    rival = Caller(servers.first.address)
    for number in range(1, 22):
        rival.signed_in(f"Rival {number}").put("score", json={"best_cents": number * 100, "stage": 2})
    desk.cloud.offer_score(100, 1)
    board = desk.cloud.scores().result()
    assert [row.best_cents for row in board.top] == list(range(2100, 100, -100))
    assert board.top[0] == Row(1, "Rival 21", 2100, 2)
    assert board.you == Row(22, "Pip", 100, 1, is_you=True)

    desk.cloud.offer_score(10**30, 3)
    desk.sync()
    assert desk.cloud.scores().result().top[0] == Row(1, "Pip", 2**63 - 1, 3, is_you=True)
    signed_out = Cloud(tmp_path, servers.second.address).scores().result()
    assert (signed_out.top[0].name, signed_out.top[0].is_you, signed_out.you) == ("Pip", False, None)


def test_a_best_and_a_stage_only_go_up(caller):
    for best, stage in ((500, 1), (20, 3), (300, 2)):
        caller.put("score", json={"best_cents": best, "stage": stage}).raise_for_status()
    assert caller.get("scores").json()["top"] == [
        {"rank": 1, "name": "Pip", "best_cents": 500, "stage": 3, "is_you": True}
    ]


def test_a_name_stays_text(desk):
    desk.cloud.offer_score(1, 1)
    for typed, shown in {
        "'); DROP TABLE scores; -- {0} <b>": "'); DROP TABLE scores; -- {0} <b>",
        "\x01icon\x01A\x02\x00\n\u202eB\x1b[2J": "iconA B[2J",
        "W" * 200: "W" * 40,
    }.items():
        desk.cloud.rename(typed).result()
        assert desk.cloud.scores().result().you.name == shown
