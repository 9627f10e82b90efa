"""Accounts, the devices that are signed in to them, and the codes that add a device."""

import re
import secrets
import time
from dataclasses import dataclass
from hashlib import sha256

from sqlalchemy import Connection, delete, func, insert, select, update

from floe.cloud.plain import has_an_email, plain_name
from floe.cloud.protocol import Account, CloudError, LinkCode, Reason, Session
from floe.cloud.server.database import upsert
from floe.cloud.server.tables import ACCOUNTS, DEVICES, LINK_CODES

CODE_LASTS_S = 600
# No vowels, so no words; and nothing that looks like something else.
_CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"
_CODE_HALF = 4


@dataclass(frozen=True)
class Device:
    id: str
    account_id: str


def device_with(connection: Connection, token: str) -> Device | None:
    row = connection.execute(select(DEVICES).where(DEVICES.c.id == _hash(token))).first()
    return Device(row.id, row.account_id) if row else None


def describe(connection: Connection, account_id: str) -> Account:
    devices = select(func.count()).where(DEVICES.c.account_id == account_id).scalar_subquery()
    query = select(ACCOUNTS, devices.label("devices")).where(ACCOUNTS.c.id == account_id)
    if (row := connection.execute(query).first()) is None:
        raise CloudError(Reason.SIGNED_OUT, "The account has been deleted.")
    return Account(row.id, row.name, row.identity is not None, row.devices)


def create(connection: Connection, name: str) -> Session:
    account_id = secrets.token_hex(16)
    connection.execute(insert(ACCOUNTS).values(id=account_id, name=_checked(name), created_at=time.time()))
    return _sign_in(connection, account_id)


def sign_in_as(connection: Connection, issuer: str, subject: str, name: str) -> Session:
    """The provider's name is taken only the first time, so a player's own choice lasts."""
    identity, name = _hash(f"{issuer} {subject}"), "" if has_an_email(name) else plain_name(name)
    new = upsert(connection, ACCOUNTS).values(
        id=secrets.token_hex(16), name=name, identity=identity, created_at=time.time()
    )
    either = new.on_conflict_do_update(index_elements=["identity"], set_={"identity": identity})
    return _sign_in(connection, connection.execute(either.returning(ACCOUNTS.c.id)).scalar_one())


def rename(connection: Connection, account_id: str, name: str) -> Account:
    connection.execute(update(ACCOUNTS).where(ACCOUNTS.c.id == account_id).values(name=_checked(name)))
    return describe(connection, account_id)


def sign_out(connection: Connection, device: Device) -> None:
    connection.execute(delete(DEVICES).where(DEVICES.c.id == device.id))


def erase(connection: Connection, account_id: str) -> None:
    connection.execute(delete(ACCOUNTS).where(ACCOUNTS.c.id == account_id))


def new_code(connection: Connection, account_id: str) -> LinkCode:
    """It replaces the account's last one."""
    code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(2 * _CODE_HALF))
    values = {"hash": _hash(code), "expires_at": time.time() + CODE_LASTS_S}
    new = upsert(connection, LINK_CODES).values(account_id=account_id, **values)
    connection.execute(new.on_conflict_do_update(index_elements=["account_id"], set_=values))
    return LinkCode(f"{code[:_CODE_HALF]}-{code[_CODE_HALF:]}", CODE_LASTS_S)


def redeem_code(connection: Connection, code: str) -> Session:
    typed = _hash(re.sub(r"[\s-]", "", code).upper())
    using = delete(LINK_CODES).where(LINK_CODES.c.hash == typed, LINK_CODES.c.expires_at > time.time())
    if (account_id := connection.scalar(using.returning(LINK_CODES.c.account_id))) is None:
        raise CloudError(Reason.WRONG_CODE, "The code is wrong, used or out of date. Ask for another.")
    return _sign_in(connection, account_id)


def forget_old_codes(connection: Connection) -> None:
    connection.execute(delete(LINK_CODES).where(LINK_CODES.c.expires_at < time.time()))


def _sign_in(connection: Connection, account_id: str) -> Session:
    token = secrets.token_urlsafe(32)
    connection.execute(insert(DEVICES).values(id=_hash(token), account_id=account_id, created_at=time.time()))
    return Session(token, describe(connection, account_id))


def _checked(name: str) -> str:
    if has_an_email(name):
        raise CloudError(Reason.NAME_IS_EMAIL, "Anyone can read a name, so it may not be an email address.")
    return plain_name(name)


def _hash(secret: str) -> str:
    """A token is 256 random bits, so it needs no salt and no slow hash."""
    return sha256(secret.encode()).hexdigest()
