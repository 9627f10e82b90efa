"""Players' reports, and the operator's switch."""

import time
from dataclasses import dataclass

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, select, update

from floe.cloud.protocol import ATTACHMENT_DAYS, CloudError, Reason, Report
from floe.cloud.server.database import upsert
from floe.cloud.server.limits import NEW_REPORTS
from floe.cloud.server.tables import REPORTS, SWITCHES

_SWITCH = "reports"
_DAY_S = 86_400


@dataclass(frozen=True)
class Filed:
    """Who sent it is left out on purpose."""

    id: str
    sent_at: float
    report: Report
    has_attachments: bool
    is_expired: bool


def are_open(connection: Connection) -> bool:
    return connection.scalar(select(SWITCHES.c.is_on).where(SWITCHES.c.name == _SWITCH)) is not False


def switch(connection: Connection, is_on: bool) -> None:
    new = upsert(connection, SWITCHES).values(name=_SWITCH, is_on=is_on)
    connection.execute(new.on_conflict_do_update(index_elements=["name"], set_={"is_on": is_on}))


def file(connection: Connection, account_id: str, report_id: str, report: Report) -> None:
    """One that is here already is let be, and is not counted again."""
    words = Report(report.kind, report.note, report.details, report.errors)
    has_attachments = words != report
    new = upsert(connection, REPORTS).values(
        id=report_id,
        account_id=account_id,
        sent_at=time.time(),
        had_attachments=has_attachments,
        words=msgspec.json.encode(words),
        attachments=msgspec.json.encode(replace(report, details={}, errors=[])) if has_attachments else None,
    )
    # A refusal rolls the new row back.
    if connection.scalar(new.on_conflict_do_nothing().returning(REPORTS.c.id)):
        if not are_open(connection):
            raise CloudError(Reason.REPORTS_CLOSED, "This server is not taking reports.")
        NEW_REPORTS.spend(connection, account_id)


def listed(connection: Connection) -> list[Filed]:
    """Oldest first, without their attachments."""
    c = REPORTS.c
    query = select(c.id, c.sent_at, c.words, c.had_attachments, c.attachments.is_not(None).label("has"))
    return [
        Filed(row.id, row.sent_at, _decode(row.words), bool(row.has), row.had_attachments and not row.has)
        for row in connection.execute(query.order_by(c.sent_at))
    ]


def whole(connection: Connection, filed: Filed) -> Report:
    attached = connection.scalar(select(REPORTS.c.attachments).where(REPORTS.c.id == filed.id))
    words = filed.report
    return replace(_decode(attached), details=words.details, errors=words.errors) if attached else words


def drop_old_attachments(connection: Connection) -> None:
    is_old = REPORTS.c.sent_at < time.time() - ATTACHMENT_DAYS * _DAY_S
    old = update(REPORTS).where(is_old, REPORTS.c.attachments.is_not(None))
    connection.execute(old.values(attachments=None))


def _decode(stored: bytes) -> Report:
    return msgspec.json.decode(stored, type=Report)
