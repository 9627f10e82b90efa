"""Opens a .glb or .gltf file: its document, and the bytes that the document points to."""

import binascii
import codecs
import re
import stat
import struct
import unicodedata
from pathlib import Path
from typing import TypeVar
from urllib.parse import unquote, unquote_to_bytes

import msgspec

from floe.kit.gltf.extensions import check_extensions
from floe.kit.gltf.faults import MEGABYTE, MOST_BYTES, MOST_JSON_BYTES, ModelError, damaged, pick
from floe.kit.gltf.schema import Document, Preface

P = TypeVar("P", bound=Preface)

_HEAD, _CHUNK_HEAD = struct.Struct("<4sII"), struct.Struct("<I4s")
_MAGIC, _JSON, _BINARY = b"glTF", b"JSON", b"BIN\0"
# A scheme, a drive letter, a network share or the root of the disk.
_ELSEWHERE = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:|/")
_UNFINISHED = "if it is not still being saved, export it again"
_MOST_NAMES = 3
_EMBED = "or export as glTF Binary (.glb)"


class Source:
    def __init__(self, path: Path) -> None:
        self.files = [path]
        self._folder = path.parent
        self._bytes_left = MOST_BYTES
        self._buffers: dict[int, memoryview] = {}
        text, self._binary = _split(self._read(path, "it"))
        if len(text) > MOST_JSON_BYTES:
            raise ModelError(
                f"its text is over {MOST_JSON_BYTES // MEGABYTE} MB: export as glTF Binary (.glb)"
            )
        preface = _decode(text, Preface)
        if not preface.asset.version.startswith("2."):
            raise _other_version(preface.asset.version)
        self._warnings: dict[str, dict[str, None]] = {warning: {} for warning in check_extensions(preface)}
        self.document = _decode(text, Document)

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(
            warning.format(_listed(list(names))) if names else warning
            for warning, names in self._warnings.items()
        )

    def warn(self, warning: str, name: str | None = None) -> None:
        """Each warning is given once, with all the names that it applies to in place of its `{}`."""
        names = self._warnings.setdefault(warning, {})
        if name is not None:
            names[name] = None

    def view(self, number: int) -> memoryview:
        view = pick(self.document.buffer_views, number, "buffer view")
        data = self._buffer(view.buffer)[view.byte_offset : view.byte_offset + view.byte_length]
        if len(data) < view.byte_length:
            raise damaged("it refers to more data than it holds")
        return data

    def at_uri(self, uri: str) -> bytes:
        """Data that is written in the URI itself, or a file in the model's folder. Nothing is fetched."""
        if uri[:5].lower() == "data:":
            return _embedded(uri)
        path = self._beside(uri)
        self.files.append(path)
        return self._read(path, f"the file {unquote(uri)!r} that it needs")

    def _buffer(self, number: int) -> memoryview:
        if number not in self._buffers:
            buffer = pick(self.document.buffers, number, "buffer")
            if buffer.uri is not None:
                data = memoryview(self.at_uri(buffer.uri))
            elif number == 0 and self._binary is not None:
                data = self._binary
            else:
                raise damaged(f"buffer {number} has no data")
            if len(data) < buffer.byte_length:
                sizes = f"{len(data):,} of {buffer.byte_length:,} bytes"
                raise ModelError(f"its data is cut short, at {sizes}: {_UNFINISHED}")
            self._buffers[number] = data
        return self._buffers[number]

    def _beside(self, uri: str) -> Path:
        name = unquote(uri)
        outside = ModelError(
            f"it points to {name[:200]!r}, but only its own folder is read: move that there, {_EMBED}"
        )
        # Some exporters do not encode names, and macOS composes accents its own way.
        spellings = [name, uri, unicodedata.normalize("NFC", name), unicodedata.normalize("NFD", name)]
        spellings = [spelling.replace("\\", "/") for spelling in spellings]
        # Judged as text first: on Windows, merely looking at a share's path would call its host.
        if any(_ELSEWHERE.match(spelling) or ".." in spelling.split("/") for spelling in spellings):
            raise outside
        try:
            paths = [self._folder / spelling for spelling in spellings]
            path = next((path for path in paths if path.exists()), paths[0])
            if not path.resolve().is_relative_to(self._folder.resolve()):
                raise outside
        except (OSError, ValueError, RuntimeError) as error:
            raise damaged(f"{name[:200]!r} cannot be the name of a file") from error
        return path

    def _read(self, path: Path, subject: str) -> bytes:
        try:
            facts = path.stat()
            # Reading a pipe or a device might never end.
            if not stat.S_ISREG(facts.st_mode):
                raise ModelError(f"{subject} is not a file")
            self._bytes_left -= facts.st_size
            if self._bytes_left < 0:
                raise ModelError(
                    f"it is over {MOST_BYTES // MEGABYTE} MB in all: use a simpler mesh or smaller images"
                )
            return path.read_bytes()
        except FileNotFoundError as error:
            remedy = "" if path is self.files[0] else f": put it beside the model, {_EMBED}"
            raise ModelError(f"{subject} is missing{remedy}") from error
        except OSError as error:
            raise ModelError(f"{subject} cannot be opened ({error.strerror})") from error


def _split(data: bytes) -> tuple[memoryview, memoryview | None]:
    """A file's JSON, and its binary chunk if it has one. The contents decide, and not the suffix."""
    if not data:
        raise ModelError(f"it is empty: {_UNFINISHED}")
    if not _MAGIC.startswith(data[:4]):
        text = data.removeprefix(codecs.BOM_UTF8).lstrip()
        if not text.startswith(b"{"):
            raise ModelError("it is not a glTF file: export it as glTF Binary (.glb)")
        return memoryview(text), None
    if len(data) < _HEAD.size:
        raise ModelError(f"it is cut short: {_UNFINISHED}")
    _, version, length = _HEAD.unpack_from(data)
    if version != 2:
        raise _other_version(str(version))
    if len(data) < length:
        raise ModelError(f"it is cut short, at {len(data):,} of {length:,} bytes: {_UNFINISHED}")
    text_chunk, rest = _chunk(memoryview(data)[_HEAD.size : length], _JSON)
    if text_chunk is None:
        raise damaged("it does not begin with its description")
    return text_chunk, _chunk(rest, _BINARY)[0]


def _chunk(data: memoryview, kind: bytes) -> tuple[memoryview | None, memoryview]:
    """The first chunk if it is of this kind, and what follows it."""
    if len(data) < _CHUNK_HEAD.size:
        return None, data
    length, found = _CHUNK_HEAD.unpack_from(data)
    end = _CHUNK_HEAD.size + length
    if end > len(data):
        raise damaged("a chunk runs past the end of the file")
    return data[_CHUNK_HEAD.size : end] if found == kind else None, data[end:]


def _decode(text: memoryview, kind: type[P]) -> P:
    try:
        return msgspec.json.decode(text, type=kind)
    except msgspec.ValidationError as error:
        raise damaged(str(error)[:200]) from error
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise ModelError(f"its description is cut short or damaged ({error}): {_UNFINISHED}") from error


def _embedded(uri: str) -> bytes:
    head, _, body = uri.partition(",")
    data = unquote_to_bytes(body)
    try:
        return binascii.a2b_base64(data) if head.endswith(";base64") else data
    except binascii.Error as error:
        raise damaged("its embedded data is not base64") from error


def _listed(names: list[str]) -> str:
    shown = ", ".join(repr(name) for name in names[:_MOST_NAMES])
    return shown if len(names) <= _MOST_NAMES else f"{shown} and {len(names) - _MOST_NAMES} more"


def _other_version(version: str) -> ModelError:
    return ModelError(f"it is glTF version {version[:20]!r}: export it as glTF 2.0")
