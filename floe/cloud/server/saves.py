"""Each account's slots. A write names the revision that it follows, so of two that race only one lands."""

import time
import zlib
from hashlib import sha256

from sqlalchemy import Connection, select, update

from floe.cloud.protocol import CloudError, Head, Heads, Reason, SlotName
from floe.cloud.server.accounts import Device, describe
from floe.cloud.server.database import upsert
from floe.cloud.server.tables import RECEIPTS, SAVES
from floe.save.cafe.format import CafeContents
from floe.save.format import Contents, DamagedSaveError, NewerSaveError, decode


def check(slot: SlotName, save: bytes) -> None:
    """A later format is let through unread, so that games need not wait for their server's update."""
    try:
        if not isinstance(decode(save), CafeContents if slot == "cafe" else Contents):
            raise DamagedSaveError("it belongs to another of the games")
    except NewerSaveError:
        pass
    except DamagedSaveError as error:
        raise CloudError(Reason.MALFORMED, f"This is not a save for {slot}: {error}.") from error


def heads(connection: Connection, device: Device) -> Heads:
    latest, written = (
        {
            row.slot: Head(row.revision, row.checksum)
            for row in connection.execute(select(table.c.slot, table.c.revision, table.c.checksum).where(own))
        }
        for table, own in (
            (SAVES, SAVES.c.account_id == device.account_id),
            (RECEIPTS, RECEIPTS.c.device_id == device.id),
        )
    )
    return Heads(describe(connection, device.account_id), latest, written)


def read(connection: Connection, device: Device, slot: SlotName, revision: int | None) -> bytes:
    own = select(SAVES).where(SAVES.c.account_id == device.account_id, SAVES.c.slot == slot)
    row = connection.execute(own).first()
    if row and revision not in (None, row.revision):
        raise CloudError(Reason.STALE, f"The slot is at revision {row.revision}.")
    if not (row and row.checksum):
        raise CloudError(Reason.NOT_OFFERED, "The slot is empty.")
    try:
        return zlib.decompress(row.data)
    except zlib.error as error:
        raise CloudError(Reason.DAMAGED_SAVE, "The stored save is damaged.") from error


def write(connection: Connection, device: Device, slot: SlotName, after: int, save: bytes) -> Head:
    """No bytes empty the slot. Its revisions count on, so other devices learn of that too."""
    head = Head(after + 1, sha256(save).hexdigest() if save else "")
    stamp = {"revision": head.revision, "checksum": head.checksum}
    values = stamp | {"data": zlib.compress(save, level=1), "written_at": time.time()}
    if after == 0:
        first = upsert(connection, SAVES).values(account_id=device.account_id, slot=slot, **values)
        landed = connection.scalar(first.on_conflict_do_nothing().returning(SAVES.c.revision))
    else:
        own = update(SAVES).where(SAVES.c.account_id == device.account_id, SAVES.c.slot == slot)
        following = own.where(SAVES.c.revision == after).values(values)
        landed = connection.scalar(following.returning(SAVES.c.revision))
    if landed is None:
        raise CloudError(Reason.STALE, f"The slot is not at revision {after}. List the saves again.")
    receipt = upsert(connection, RECEIPTS).values(device_id=device.id, slot=slot, **stamp)
    connection.execute(receipt.on_conflict_do_update(index_elements=["device_id", "slot"], set_=stamp))
    return head
