"""Accounts, saves, scores and reports."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    identity = sa.Column("identity", sa.Text, unique=True)
    op.create_table("accounts", _key("id"), _needed("name"), identity, _needed("created_at", sa.Double))
    op.create_table("devices", _key("id"), _owner("account"), _needed("created_at", sa.Double))
    op.create_table(
        "link_codes",
        _owner("account", is_key=True),
        _needed("hash", unique=True),
        _needed("expires_at", sa.Double),
    )
    op.create_table(
        "saves",
        _owner("account", is_key=True),
        _key("slot"),
        _needed("revision", sa.BigInteger),
        _needed("checksum"),
        _needed("written_at", sa.Double),
        _needed("data", sa.LargeBinary),
    )
    op.create_table(
        "receipts",
        _owner("device", is_key=True),
        _key("slot"),
        _needed("revision", sa.BigInteger),
        _needed("checksum"),
    )
    op.create_table(
        "scores",
        _owner("account", is_key=True),
        _needed("best_cents", sa.BigInteger, index=True),
        _needed("stage", sa.Integer),
        _needed("reached_at", sa.Double),
    )
    op.create_table(
        "reports",
        _key("id"),
        _owner("account"),
        _needed("sent_at", sa.Double, index=True),
        _needed("had_attachments", sa.Boolean),
        _needed("words", sa.LargeBinary),
        sa.Column("attachments", sa.LargeBinary),
    )
    op.create_table(
        "limits",
        _key("key"),
        _needed("used", sa.Integer),
        _needed("last_at", sa.Double),
        _needed("ends_at", sa.Double),
    )
    op.create_table("switches", _key("name"), _needed("is_on", sa.Boolean))


def _key(name: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text, primary_key=True)


def _needed(name: str, kind: Any = sa.Text, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, **options)


def _owner(table: str, is_key: bool = False) -> sa.Column[str]:
    owner = sa.ForeignKey(f"{table}s.id", ondelete="CASCADE")
    return sa.Column(f"{table}_id", sa.Text, owner, primary_key=is_key, nullable=False, index=not is_key)
