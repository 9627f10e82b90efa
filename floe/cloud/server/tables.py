"""What the server stores. To change it, add a file to `migrations/versions`."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

SCHEMA = MetaData()


def _owner(table: str, is_key: bool = False) -> Column[str]:
    """A row goes when its owner does."""
    owner = ForeignKey(f"{table}s.id", ondelete="CASCADE")
    return Column(f"{table}_id", Text, owner, primary_key=is_key, nullable=False, index=not is_key)


ACCOUNTS = Table(
    "accounts",
    SCHEMA,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    # A hash of the provider and its name for the player.
    Column("identity", Text, unique=True),
    Column("created_at", Double, nullable=False),
)
# The id of a device is the hash of its token.
DEVICES = Table(
    "devices",
    SCHEMA,
    Column("id", Text, primary_key=True),
    _owner("account"),
    Column("created_at", Double, nullable=False),
)
LINK_CODES = Table(
    "link_codes",
    SCHEMA,
    _owner("account", is_key=True),
    Column("hash", Text, nullable=False, unique=True),
    Column("expires_at", Double, nullable=False),
)
SAVES = Table(
    "saves",
    SCHEMA,
    _owner("account", is_key=True),
    Column("slot", Text, primary_key=True),
    Column("revision", BigInteger, nullable=False),
    Column("checksum", Text, nullable=False),
    Column("written_at", Double, nullable=False),
    Column("data", LargeBinary, nullable=False),
)
RECEIPTS = Table(
    "receipts",
    SCHEMA,
    _owner("device", is_key=True),
    Column("slot", Text, primary_key=True),
    Column("revision", BigInteger, nullable=False),
    Column("checksum", Text, nullable=False),
)
SCORES = Table(
    "scores",
    SCHEMA,
    _owner("account", is_key=True),
    Column("best_cents", BigInteger, nullable=False, index=True),
    Column("stage", Integer, nullable=False),
    Column("reached_at", Double, nullable=False),
)
# Both parts of a report are JSON, kept as bytes since PostgreSQL's text cannot hold every character.
REPORTS = Table(
    "reports",
    SCHEMA,
    Column("id", Text, primary_key=True),
    _owner("account"),
    Column("sent_at", Double, nullable=False, index=True),
    Column("had_attachments", Boolean, nullable=False),
    Column("words", LargeBinary, nullable=False),
    Column("attachments", LargeBinary),
)
LIMITS = Table(
    "limits",
    SCHEMA,
    Column("key", Text, primary_key=True),
    Column("used", Integer, nullable=False),
    Column("last_at", Double, nullable=False),
    Column("ends_at", Double, nullable=False),
)
SWITCHES = Table(
    "switches", SCHEMA, Column("name", Text, primary_key=True), Column("is_on", Boolean, nullable=False)
)
