"""How often a thing may be done. The counts are in the database, so they hold across processes."""

import time
from dataclasses import dataclass
from hashlib import sha256

from sqlalchemy import Connection, delete, update

from floe.cloud.protocol import REPORTS_AN_HOUR, CloudError, Reason
from floe.cloud.server.database import upsert
from floe.cloud.server.tables import LIMITS

_HOUR_S = 3600


@dataclass(frozen=True)
class Limit:
    """Its span starts with the first use."""

    name: str
    most: int
    span_s: int
    gap_s: int = 0

    def spend(self, connection: Connection, who: str) -> None:
        key = f"{self.name}:{sha256(who.encode()).hexdigest()[:32]}"
        # Writing the row locks it, whether or not it was there.
        fresh = upsert(connection, LIMITS).values(key=key, used=0, last_at=0, ends_at=0)
        locking = fresh.on_conflict_do_update(index_elements=["key"], set_={"key": key})
        row, now = connection.execute(locking.returning(LIMITS)).one(), time.time()
        used, ends_at = (row.used, row.ends_at) if now < row.ends_at else (0, now + self.span_s)
        if used >= self.most:
            raise CloudError(Reason.TOO_OFTEN, f"The limit is {self.most} in {self.span_s} s.", ends_at - now)
        if 0 <= (since_s := now - row.last_at) < self.gap_s:
            raise CloudError(Reason.TOO_OFTEN, f"Leave {self.gap_s} s between two.", self.gap_s - since_s)
        spent = update(LIMITS).values(used=used + 1, last_at=now, ends_at=ends_at)
        connection.execute(spent.where(LIMITS.c.key == key))


# For each network address.
SIGN_INS = Limit("sign-in", 60, _HOUR_S)
CODE_TRIES = Limit("code-try", 10, 600)
# For each account.
NEW_CODES = Limit("new-code", 10, _HOUR_S)
NEW_REPORTS = Limit("report", REPORTS_AN_HOUR, _HOUR_S, gap_s=1)


def forget_old(connection: Connection) -> None:
    connection.execute(delete(LIMITS).where(LIMITS.c.ends_at < time.time() - 1))
