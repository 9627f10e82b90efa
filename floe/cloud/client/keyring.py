"""Keeps a device's token in a file of its own, which only its owner can read."""

from pathlib import Path

import msgspec

from floe.cloud.protocol import Session
from floe.save.disk import write_atomically


class Keyring:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "session.json"

    def load(self) -> Session | None:
        try:
            return msgspec.json.decode(self.path.read_bytes(), type=Session)
        except (OSError, msgspec.DecodeError, UnicodeError):
            return None

    def store(self, session: Session) -> None:
        write_atomically(self.path, msgspec.json.encode(session), is_private=True)

    def forget(self) -> None:
        self.path.unlink(missing_ok=True)
