"""The scoreboard. Of two equal scores, the earlier stands higher."""

import time

from sqlalchemy import Connection, case, func, select

from floe.cloud.protocol import BOARD_ROWS, Board, Row, Score
from floe.cloud.server.database import upsert
from floe.cloud.server.tables import ACCOUNTS, SCORES


def raise_to(connection: Connection, account_id: str, score: Score) -> None:
    """The best and the stage each only go up."""
    old, now = SCORES.c, time.time()
    is_better = old.best_cents < score.best_cents
    higher = {
        "best_cents": case((is_better, score.best_cents), else_=old.best_cents),
        "reached_at": case((is_better, now), else_=old.reached_at),
        "stage": case((old.stage < score.stage, score.stage), else_=old.stage),
    }
    new = upsert(connection, SCORES).values(
        account_id=account_id, best_cents=score.best_cents, stage=score.stage, reached_at=now
    )
    connection.execute(new.on_conflict_do_update(index_elements=["account_id"], set_=higher))


def board(connection: Connection, account_id: str | None) -> Board:
    score, named = SCORES.c, select(SCORES, ACCOUNTS.c.name).join(ACCOUNTS)
    best = connection.execute(named.order_by(score.best_cents.desc(), score.reached_at).limit(BOARD_ROWS))
    top = [
        Row(rank, row.name, row.best_cents, row.stage, row.account_id == account_id)
        for rank, row in enumerate(best, 1)
    ]
    you = next((row for row in top if row.is_you), None)
    if you is None and (own := connection.execute(named.where(score.account_id == account_id)).first()):
        is_level = (score.best_cents == own.best_cents) & (score.reached_at < own.reached_at)
        ahead = select(func.count()).where((score.best_cents > own.best_cents) | is_level)
        you = Row(connection.execute(ahead).scalar_one() + 1, own.name, own.best_cents, own.stage, True)
    return Board(top, you)
