"""Reports on their way: queued on disk for a server, or saved as one file where there is none."""

import io
import os
import secrets
import string
import time
from pathlib import Path

import msgspec
from msgspec.structs import replace

from floe.cloud.client.notices import Delivery
from floe.cloud.client.wire import Wire
from floe.cloud.dossier import dossier
from floe.cloud.protocol import MOST_ERROR_LETTERS, MOST_ERRORS, MOST_REPORT_BYTES, CloudError, Reason, Report
from floe.save.disk import write_atomically

MOST_WAITING = 2
_ID_LETTERS = 20
_SHORT_WAIT_S = 1
# Sending these again would change nothing.
_HOPELESS = (Reason.MALFORMED, Reason.TOO_BIG)
_PASSING = (Reason.OFFLINE, Reason.UNAVAILABLE, Reason.NOT_A_SERVER, Reason.SIGNED_OUT, Reason.NO_SSL)


class Outbox:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        # Reports whose senders are still waiting to hear.
        self._in_hand: set[Path] = set()

    def waiting(self) -> list[Path]:
        """Oldest first."""
        return sorted(self._folder.glob("*-*.json"))

    def add(self, report: Report) -> Path:
        """It is in hand until `deliver` has dealt with it."""
        data = msgspec.json.encode(report)
        if len(data) > MOST_REPORT_BYTES:
            raise CloudError(Reason.TOO_BIG)
        # Its id goes with every try, so the server takes it once however often it is sent.
        path = self._folder / f"{time.time_ns():020}-{_new_id()}.json"
        self._in_hand.add(path)
        write_atomically(path, data)
        return path

    def deliver(self, wire: Wire, path: Path) -> Delivery:
        """A report that is refused is not kept, since the player still has it in the form."""
        try:
            self._send(wire, path)
        except CloudError as error:
            if error.reason not in _PASSING:
                path.unlink()
                raise
            for old in set(self.waiting()[:-MOST_WAITING]) - (self._in_hand - {path}):
                old.unlink(missing_ok=True)
            return Delivery(is_waiting=True)
        finally:
            self._in_hand.discard(path)
        return Delivery()

    def send_waiting(self, wire: Wire) -> None:
        for path in self.waiting():
            try:
                if path not in self._in_hand:
                    self._send(wire, path)
            except CloudError as error:
                if error.reason not in _HOPELESS:
                    return
                path.unlink(missing_ok=True)
            except OSError:
                continue

    def _send(self, wire: Wire, path: Path) -> None:
        report_id, data = path.stem.partition("-")[2], path.read_bytes()
        try:
            wire.send_report(report_id, data)
        except CloudError as error:
            if error.reason is not Reason.TOO_OFTEN or error.wait_s > _SHORT_WAIT_S:
                raise
            time.sleep(max(error.wait_s, 0) + 0.05)
            wire.send_report(report_id, data)
        path.unlink()


def fit_to_send(report: Report, token: str) -> Report:
    """Within the limits, and without the token or the home folder, whose name is often the player's."""
    home = os.path.expanduser("~")  # noqa: PTH111 (Path's raises where there is no home)
    private = {token: "[token]", home: "~", home.replace("\\", "\\\\"): "~"}

    def clean(text: str) -> str:
        for secret, stand_in in private.items():
            text = text.replace(secret, stand_in) if len(secret) > len("C:\\") else text
        return text.encode(errors="replace").decode()

    cleaned = replace(
        report,
        note=clean(report.note).strip(),
        errors=[clean(error)[-MOST_ERROR_LETTERS:] for error in report.errors[-MOST_ERRORS:]],
        details={name: clean(value) for name, value in report.details.items()},
        state={name: clean(value) for name, value in report.state.items()},
    )
    try:
        return msgspec.msgpack.decode(msgspec.msgpack.encode(cleaned), type=Report)
    except msgspec.ValidationError as error:
        raise CloudError(Reason.MALFORMED, str(error)) from error


def save_as_file(folder: Path, report: Report) -> Path:
    import zipfile

    report_id, packed = _new_id(), io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in dossier(report_id, time.time(), report).items():
            archive.writestr(name, data)
    path = folder / f"floe-{report.kind}-{time.strftime('%Y%m%d-%H%M%S')}-{report_id[:4]}.zip"
    write_atomically(path, packed.getvalue())
    return path


def _new_id() -> str:
    return "".join(secrets.choice(string.ascii_lowercase + string.digits) for _ in range(_ID_LETTERS))
