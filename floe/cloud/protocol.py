"""What the game and the server say to each other. It is public: add fields with defaults, and change none."""

from enum import StrEnum
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

SlotName = Literal["market", "market-2", "market-3", "cafe"]
SLOT_NAMES: tuple[SlotName, ...] = get_args(SlotName)

MOST_NAME_LETTERS = 40
MOST_NOTE_LETTERS = 1000
MOST_ERRORS = 10
MOST_ERROR_LETTERS = 4000
MOST_CENTS = 2**63 - 1
MOST_PICTURE_BYTES = 3_000_000
MOST_REPORT_BYTES = 12_000_000
BOARD_ROWS = 20
REPORTS_AN_HOUR = 20
ATTACHMENT_DAYS = 7

_PICTURE_SUFFIXES = {b"\x89PNG\r\n\x1a\n": ".png", b"\xff\xd8\xff": ".jpg"}

Short = Annotated[str, Meta(max_length=200)]
Long = Annotated[str, Meta(min_length=1, max_length=2000)]
Facts = Annotated[dict[Short, Annotated[str, Meta(max_length=1000)]], Meta(max_length=40)]


class Reason(StrEnum):
    """Why something was not done."""

    # The server gives these.
    MALFORMED = "malformed"
    TOO_BIG = "too_big"
    TOO_OFTEN = "too_often"
    SIGNED_OUT = "signed_out"
    WRONG_CODE = "wrong_code"
    SIGN_IN_FAILED = "sign_in_failed"
    NOT_OFFERED = "not_offered"
    STALE = "stale"
    NAME_IS_EMAIL = "name_is_email"
    REPORTS_CLOSED = "reports_closed"
    PLAIN_HTTP = "plain_http"
    UNAVAILABLE = "unavailable"
    OFFLINE = "offline"
    # The game finds these for itself.
    NO_SERVER = "no_server"
    BAD_ADDRESS = "bad_address"
    NOT_A_SERVER = "not_a_server"
    CANCELLED = "cancelled"
    NO_SSL = "no_ssl"
    NO_BROWSER = "no_browser"
    NEWER_SAVE = "newer_save"
    DAMAGED_SAVE = "damaged_save"
    DISK = "disk"


class CloudError(Exception):
    """The message is for logs and operators. A player is told in the game's own words, by the reason."""

    def __init__(self, reason: Reason, message: str = "", wait_s: float = 0) -> None:
        super().__init__(message or reason.value)
        self.reason, self.wait_s = reason, wait_s


class Refusal(Struct):
    reason: str
    message: str
    wait_s: float = 0


class Health(Struct):
    status: str


class Provider(Struct):
    """Where the browser goes to sign in."""

    authorization_endpoint: str
    client_id: str


class ServerInfo(Struct):
    version: str
    reports_open: bool
    # None where a device gets an account by asking.
    provider: Provider | None = None


class Account(Struct):
    id: str
    # May be empty.
    name: str
    # Without a provider, an account is out of reach once its last device signs out.
    has_provider: bool
    devices: int


class Session(Struct):
    token: Annotated[str, Meta(pattern=r"^[\w-]{20,200}$")]
    account: Account

    def __repr__(self) -> str:
        return f"Session({self.account})"


class Naming(Struct):
    name: Short = ""


class LinkCode(Struct):
    code: str
    lasts_s: int


class Linking(Struct):
    code: Short


class Grant(Struct):
    """What the browser brought back, and the secrets that show that this game sent it."""

    code: Long
    verifier: Long
    nonce: Long
    redirect_uri: Long


class Head(Struct, frozen=True):
    """One revision of a slot, with the SHA-256 of its bytes. That is empty if the slot holds nothing."""

    revision: int = 0
    checksum: str = ""


class Heads(Struct):
    account: Account
    latest: dict[str, Head]
    # The last write from this device, so that one whose answer was lost is known for its own.
    written: dict[str, Head]


class Score(Struct, frozen=True):
    best_cents: Annotated[int, Meta(ge=0, le=MOST_CENTS)]
    stage: Annotated[int, Meta(ge=1, le=9)]


class Row(Struct):
    rank: int
    name: str
    best_cents: int
    stage: int
    is_you: bool = False


class Board(Struct):
    top: list[Row]
    # Whether or not it is among the top.
    you: Row | None = None


class Report(Struct, omit_defaults=True):
    kind: Literal["bug", "idea"]
    note: Annotated[str, Meta(min_length=1, max_length=MOST_NOTE_LETTERS)]
    # Always sent: the version, the graphics, the system, and the latest errors.
    details: Facts = {}
    errors: Annotated[
        list[Annotated[str, Meta(max_length=MOST_ERROR_LETTERS)]], Meta(max_length=MOST_ERRORS)
    ] = []
    # The attachments: a PNG or JPEG, and the three parts of the game's state.
    picture: Annotated[bytes, Meta(max_length=MOST_PICTURE_BYTES)] = b""
    state: Facts = {}
    save: bytes = b""
    replay: bytes = b""

    def __post_init__(self) -> None:
        if self.picture and not picture_suffix(self.picture):
            raise ValueError("the picture is neither a PNG nor a JPEG")


def picture_suffix(picture: bytes) -> str:
    return next((suffix for start, suffix in _PICTURE_SUFFIXES.items() if picture.startswith(start)), "")
