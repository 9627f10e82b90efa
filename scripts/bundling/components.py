"""What the frozen program may be made of, how each part is recognised, and where its licence comes from."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from .tools import conda_packages


@dataclass(frozen=True)
class Component:
    name: str
    # The conda-forge package that has its licence text.
    package: str = ""
    # It is inside if a native file's whole name matches this, or if one holds these bytes.
    files: str = ""
    mark: bytes = b""
    note: str = ""


_MIT_SQUISH = (
    "Copyright (c) 2006 Simon Brown. Under the MIT licence, whose terms are given above for other parts."
)
COMPONENTS = (
    Component(
        "Python",
        "python=3.11",
        r"floe(-console)?(\.exe)?|(lib)?python3.*|(?!lib)\w+(\.cpython-.*)?\.(so|pyd)",
    ),
    Component(
        "Panda3D", files=r"panda3d\..*|lib(panda|p3).*", note="Its licence is with the packages above."
    ),
    Component(
        "NVIDIA Cg",
        files=r"(lib)?cg(gl|d3d9)?\.(so|dll|dylib)",
        note="Copyright NVIDIA Corporation. It is not open source, and is redistributed under the Cg "
        "Toolkit's licence (https://developer.nvidia.com/cg-toolkit). The engine links to it.",
    ),
    Component(
        "OpenAL Soft",
        "openal-soft",
        mark=b"ALSOFT_DRIVERS",
        note="It is linked into the plug-in libp3openal_audio, which you may replace with your own build. "
        "The sources are at https://github.com/kcat/openal-soft and https://github.com/panda3d/panda3d.",
    ),
    Component(
        "Microsoft Visual C++ runtime",
        files=r"(vcruntime|msvcp|api-ms-win-).*",
        note="Copyright Microsoft Corporation. Redistributable under the terms of Visual Studio.",
    ),
    Component("OpenSSL 3", "openssl>=3.4,<4", r"lib(ssl|crypto)[-.].*"),
    Component(
        "OpenSSL 1.0",
        "openssl=1.0.2",
        mark=b"OpenSSL 1.0.2",
        note="This product includes software developed by the OpenSSL Project for use in the OpenSSL "
        "Toolkit, and cryptographic software written by Eric Young. Floe's connections do not use this copy.",
    ),
    Component(
        "FreeType",
        "freetype",
        mark=b"FREETYPE_PROPERTIES",
        note="Portions of this software are copyright The FreeType Project, under the FreeType Licence.",
    ),
    Component("HarfBuzz", "harfbuzz", mark=b"HB_SHAPER_LIST"),
    Component("libpng", "libpng", mark=b"libpng"),
    Component(
        "libjpeg",
        "libjpeg-turbo",
        mark=b"Bogus Huffman",
        note="This software is based in part on the work of the Independent JPEG Group.",
    ),
    Component("libtiff", "libtiff", mark=b"TIFFReadDirectory"),
    Component("OpenEXR", "openexr", mark=b"OpenEXR"),
    Component("Ogg", "libogg", mark=b"OggS"),
    Component("Vorbis", "libvorbis", mark=b"vorbis"),
    Component("Opus", "libopus", mark=b"OpusHead"),
    Component("opusfile", "opusfile", mark=b"OpusHead"),
    Component("Eigen", "eigen", mark=b"Eigen", note="Its source is at https://gitlab.com/libeigen/eigen."),
    Component("TinyXML", "tinyxml", mark=b"TiXml"),
    Component("libsquish", mark=b"squish", note=_MIT_SQUISH),
    Component("stb_image", mark=b"stb_image", note="By Sean Barrett, and in the public domain."),
    Component("zlib", "libzlib", r"libz\..*", b"incorrect header check"),
    Component("bzip2", "bzip2", r"(libbz2|_bz2)\..*"),
    Component("XZ Utils", "liblzma", r"(liblzma|_lzma)\..*"),
    Component("libffi", "libffi", r"libffi.*"),
    Component("libuuid", "libuuid", r"libuuid.*"),
    Component("Expat", "libexpat", r"pyexpat\..*"),
    Component("mpdecimal", "libmpdec", r"_decimal\..*"),
    Component("libxcb", "libxcb", r"libxcb.*"),
    Component("libXau", "xorg-libxau", r"libxau.*"),
)


class Licences:
    """The engine's wheel has no text for what is linked into it, so each comes from its own package."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def __call__(self, package: str) -> str:
        files = sorted(
            path for path in (self._packages[package] / "info" / "licenses").rglob("*") if path.is_file()
        )
        return "\n\n".join(path.read_text("utf-8", "replace") for path in files)

    @cached_property
    def _packages(self) -> dict[str, Path]:
        """Those with a version are fetched apart, since two may share a name."""
        specs = [component.package for component in COMPONENTS if component.package]
        found = conda_packages([spec for spec in specs if "=" not in spec], self._folder)
        for spec in (spec for spec in specs if "=" in spec):
            found[spec] = conda_packages([spec], self._folder)[re.split("[>=]", spec)[0]]
        return found
