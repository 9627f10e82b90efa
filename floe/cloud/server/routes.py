"""The routes under /v1. They are public, and their docstrings are their entries in /openapi.json."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request, Response

from floe import __version__
from floe.cloud import protocol as p
from floe.cloud.protocol import CloudError, Reason, SlotName
from floe.cloud.server import accounts, limits, reports, saves, scores
from floe.cloud.server.openid import Issuer
from floe.cloud.server.web import Db, Member, Origin, Visitor, answer, body, described, raw_body
from floe.save.format import MOST_SAVE_BYTES

V1 = APIRouter(prefix="/v1")


async def _issuer(request: Request) -> Issuer | None:
    issuer: Issuer | None = request.app.state.issuer
    return issuer


MaybeIssuer = Annotated[Issuer | None, Depends(_issuer)]
Naming = Annotated[p.Naming, body(p.Naming)]
After = Annotated[int, Query(ge=0, le=2**53, description="The revision that this follows; 0 at first.")]


@V1.get("/server", **described(gives=p.ServerInfo))
def about(db: Db, issuer: MaybeIssuer) -> Response:
    """How to sign in here, and whether reports are taken."""
    provider = issuer.provider() if issuer else None
    with db.reading() as connection:
        return answer(p.ServerInfo(__version__, reports.are_open(connection), provider))


@V1.post("/accounts", **described(p.Naming, p.Session))
def new_account(db: Db, issuer: MaybeIssuer, origin: Origin, naming: Naming) -> Response:
    """Make an account for this device, on a server with no provider."""
    if issuer:
        raise CloudError(Reason.NOT_OFFERED, "This server signs players in through its OpenID provider.")
    with db.writing() as connection:
        limits.SIGN_INS.spend(connection, origin)
        return answer(accounts.create(connection, naming.name))


@V1.post("/sessions/openid", **described(p.Grant, p.Session))
def sign_in(
    db: Db, issuer: MaybeIssuer, origin: Origin, grant: Annotated[p.Grant, body(p.Grant)]
) -> Response:
    """Trade the provider's code for this server's token."""
    if issuer is None:
        raise CloudError(Reason.NOT_OFFERED, "This server has no OpenID provider.")
    with db.writing() as connection:
        limits.SIGN_INS.spend(connection, origin)
    subject, name = issuer.identify(grant)
    with db.writing() as connection:
        return answer(accounts.sign_in_as(connection, issuer.url, subject, name))


@V1.post("/link-codes", **described(gives=p.LinkCode))
def new_link_code(db: Db, device: Member) -> Response:
    """A code that adds one device to the account."""
    with db.writing() as connection:
        limits.NEW_CODES.spend(connection, device.account_id)
        return answer(accounts.new_code(connection, device.account_id))


@V1.post("/sessions/link", **described(p.Linking, p.Session))
def link(db: Db, origin: Origin, linking: Annotated[p.Linking, body(p.Linking)]) -> Response:
    """Join the account that made the code."""
    # A transaction of its own, so that a wrong guess is still counted.
    with db.writing() as connection:
        limits.CODE_TRIES.spend(connection, origin)
    with db.writing() as connection:
        return answer(accounts.redeem_code(connection, linking.code))


@V1.delete("/session", **described())
def sign_out(db: Db, device: Member) -> None:
    """End this device's token."""
    with db.writing() as connection:
        accounts.sign_out(connection, device)


@V1.patch("/account", **described(p.Naming, p.Account))
def rename(db: Db, device: Member, naming: Naming) -> Response:
    """Change the name on the scoreboard."""
    with db.writing() as connection:
        return answer(accounts.rename(connection, device.account_id, naming.name))


@V1.delete("/account", **described())
def delete_account(db: Db, device: Member) -> None:
    """Delete the account, with its devices, saves, score and reports."""
    with db.writing() as connection:
        accounts.erase(connection, device.account_id)


@V1.get("/saves", **described(gives=p.Heads))
def list_saves(db: Db, device: Member) -> Response:
    """The account, and the revision of each slot that has been written."""
    with db.reading() as connection:
        return answer(saves.heads(connection, device))


@V1.get("/saves/{slot}", **described(gives=dict))
def read_save(db: Db, device: Member, slot: SlotName, revision: int | None = None) -> Response:
    """The save file, byte for byte. 409 if a revision is named and it is not the latest."""
    with db.reading() as connection:
        return answer(saves.read(connection, device, slot, revision))


@V1.put("/saves/{slot}", **described(dict, p.Head))
def write_save(
    db: Db, device: Member, slot: SlotName, after: After, save: Annotated[bytes, raw_body(MOST_SAVE_BYTES)]
) -> Response:
    """Store a save file as the next revision. 409 if another was stored first."""
    saves.check(slot, save)
    with db.writing() as connection:
        return answer(saves.write(connection, device, slot, after, save))


@V1.delete("/saves/{slot}", **described(gives=p.Head))
def empty_slot(db: Db, device: Member, slot: SlotName, after: After) -> Response:
    """Start a slot over, as its next revision."""
    with db.writing() as connection:
        return answer(saves.write(connection, device, slot, after, b""))


@V1.put("/score", **described(p.Score))
def raise_score(db: Db, device: Member, score: Annotated[p.Score, body(p.Score)]) -> None:
    """Raise the account's best and stage. Neither ever falls."""
    with db.writing() as connection:
        scores.raise_to(connection, device.account_id, score)


@V1.get("/scores", **described(gives=p.Board))
def scoreboard(db: Db, device: Visitor) -> Response:
    """The top 20. It needs no token, but with one it has the account's own row."""
    with db.reading() as connection:
        return answer(scores.board(connection, device.account_id if device else None))


@V1.put("/reports/{report_id}", **described(p.Report))
def send_report(
    db: Db,
    device: Member,
    report_id: Annotated[str, Path(pattern="^[a-z0-9]{20}$")],
    report: Annotated[p.Report, body(p.Report, p.MOST_REPORT_BYTES)],
) -> None:
    """File a report under a random id. Sending it again does no harm."""
    with db.writing() as connection:
        reports.file(connection, device.account_id, report_id, report)
