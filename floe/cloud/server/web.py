"""What every route shares: who is asking, bodies within their limits, answers, and their description."""

import asyncio
import ipaddress
import math
from typing import Annotated, Any, TypeVar

import msgspec
from fastapi import Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from msgspec import Struct
from starlette.requests import ClientDisconnect

from floe.cloud.address import is_loopback
from floe.cloud.protocol import CloudError, Reason, Refusal
from floe.cloud.server import accounts
from floe.cloud.server.database import Database

T = TypeVar("T")

SCHEMA_LINK = "#/components/schemas/{name}"
_MOST_SMALL_BYTES = 16_000
_SILENCE_S = 10
_STATUS = {
    Reason.SIGNED_OUT: 401,
    Reason.SIGN_IN_FAILED: 401,
    Reason.WRONG_CODE: 401,
    Reason.PLAIN_HTTP: 403,
    Reason.REPORTS_CLOSED: 403,
    Reason.NOT_OFFERED: 404,
    Reason.OFFLINE: 408,
    Reason.STALE: 409,
    Reason.TOO_BIG: 413,
    Reason.MALFORMED: 422,
    Reason.NAME_IS_EMAIL: 422,
    Reason.TOO_OFTEN: 429,
}


async def _database(request: Request) -> Database:
    database: Database = request.app.state.database
    return database


Db = Annotated[Database, Depends(_database)]
_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def _visitor(database: Db, bearer: _Bearer) -> accounts.Device | None:
    if bearer is None:
        return None
    with database.reading() as connection:
        return accounts.device_with(connection, bearer.credentials)


Visitor = Annotated[accounts.Device | None, Depends(_visitor)]


async def _member(device: Visitor) -> accounts.Device:
    if device is None:
        raise CloudError(Reason.SIGNED_OUT, "Sign in, and send the token as a bearer token.")
    return device


Member = Annotated[accounts.Device, Depends(_member)]


async def _origin(request: Request) -> str:
    """What limits count by. One IPv6 customer has a whole /64."""
    host = request.client.host if request.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.ip_network((int(address), 64), strict=False))


Origin = Annotated[str, Depends(_origin)]


async def refuse_plain_http(request: Request) -> None:
    if request.scope["scheme"] != "https" and not (request.client and is_loopback(request.client.host)):
        raise CloudError(Reason.PLAIN_HTTP, "Plain HTTP is for loopback only. Use HTTPS.")


def raw_body(most: int) -> Any:
    """A dependency that counts the bytes as they come, whatever length was promised."""

    async def read(request: Request) -> bytes:
        too_big = CloudError(Reason.TOO_BIG, f"The limit on this body is {most} bytes.")
        if int(request.headers.get("content-length", 0)) > most:
            raise too_big
        data, chunks = bytearray(), request.stream()
        try:
            while chunk := await asyncio.wait_for(anext(chunks), _SILENCE_S):
                data += chunk
                if len(data) > most:
                    raise too_big
        except (TimeoutError, ClientDisconnect):
            raise CloudError(Reason.OFFLINE, "The body stopped coming.") from None
        return bytes(data)

    return Depends(read)


def body(kind: type[T], most: int = _MOST_SMALL_BYTES) -> Any:
    def parse(data: Annotated[bytes, raw_body(most)]) -> T:
        try:
            return msgspec.json.decode(data, type=kind)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise CloudError(Reason.MALFORMED, f"This is no {kind.__name__}: {error}.") from error

    return Depends(parse)


def answer(content: Struct | bytes, status: int = 200) -> Response:
    data = content if isinstance(content, bytes) else msgspec.json.encode(content)
    headers = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
    return Response(data, status, headers, "application/json")


def refuse(error: CloudError, status: int | None = None) -> Response:
    refusal = Refusal(error.reason, str(error)[:300], error.wait_s)
    response = answer(refusal, status or _STATUS.get(error.reason, 503))
    if error.wait_s:
        response.headers["Retry-After"] = str(math.ceil(error.wait_s))
    return response


def described(takes: type | None = None, gives: type | None = None) -> dict[str, Any]:
    """A route's options for OpenAPI, since FastAPI cannot read msgspec's types. `dict` is a save file."""

    def content(kind: type) -> dict[str, Any]:
        schema = {"type": "object"} if kind is dict else {"$ref": SCHEMA_LINK.format(name=kind.__name__)}
        return {"content": {"application/json": {"schema": schema}}}

    responses = {"4XX": {"description": "Refused", **content(Refusal)}}
    return {
        "status_code": 200 if gives else 204,
        "responses": responses | ({"200": content(gives)} if gives else {}),
        "openapi_extra": {"requestBody": {"required": True, **content(takes)}} if takes else None,
    }
