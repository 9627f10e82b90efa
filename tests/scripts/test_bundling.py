"""The notices and the archives, on a bundle in miniature. `scripts/bundle.py --prove` tries a real one."""

import shutil
import tarfile
from zipfile import ZipFile

import pytest
from PIL import Image

from floe.content.folders import CONTENT
from scripts.bundling import targets
from scripts.bundling.archive import pack
from scripts.bundling.notices import NoNoticeError, notices_for

ELF = b"\x7fELF"


@pytest.fixture
def bundle(tmp_path):
    folder, wheel = tmp_path / "bundle", tmp_path / "engine.whl"
    with ZipFile(wheel, "w") as archive:
        archive.writestr("panda3d-1.10.dist-info/LICENSE.txt", "The engine's terms")
    shutil.copytree(CONTENT / "fonts", folder / "lib" / "floe" / "content" / "fonts")

    def notices(files):
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        return notices_for(folder, folder / "lib", [wheel], lambda package: f"Terms of {package}.")

    return notices


def test_the_notices_cover_what_is_inside_and_nothing_else(bundle):
    notices = bundle(
        {
            "floe": ELF,
            "libCg.so": ELF,
            "libpanda.so.1.10": ELF + b" HB_SHAPER_LIST ",
            "lib/kelp-2.0.dist-info/licenses/vendored/weed.txt": b"The weed's terms",
            "lib/kelp-2.0.dist-info/METADATA": b"Not a licence",
            "lib/kelp/libfast.so": ELF,
        }
    )
    inside = (
        "kelp 2.0",
        "The weed's terms",
        "The engine's terms",
        "SIL Open Font",
        "NVIDIA",
        "Terms of harfbuzz",
    )
    assert [words for words in (*inside, "Terms of python") if words not in notices] == []
    assert [words for words in ("OpenAL", "Microsoft", "Not a licence") if words in notices] == []


@pytest.mark.parametrize(
    ("file", "named"),
    [
        ("libreadline.so", "libreadline.so"),
        ("fmodex64.dll", "fmodex64.dll"),
        ("lib/kelp-2.0.dist-info/METADATA", "kelp 2.0"),
        ("lib/floe/content/fonts/Scrawl-Bold.ttf", "Scrawl"),
    ],
)
def test_something_with_no_notice_stops_the_build(bundle, file, named):
    with pytest.raises(NoNoticeError, match=named):
        bundle({file: ELF})


@pytest.mark.parametrize("target", targets.TARGETS.values(), ids=targets.TARGETS)
def test_an_archive_holds_one_folder_and_marks_its_programs(target, tmp_path, monkeypatch):
    monkeypatch.setattr(targets, "version", lambda: "1.2")
    for place in ("ROOT", "STAGING"):
        monkeypatch.setattr(targets, place, tmp_path)
    for name in (*target.programs, "notes.txt"):
        (target.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (target.folder / name).touch()
    pack(target)
    if target.system == "linux":
        with tarfile.open(target.archive) as archive:
            modes = {entry.name: entry.mode for entry in archive}
    else:
        with ZipFile(target.archive) as archive:
            modes = {entry.filename: entry.external_attr >> 16 & 0o777 for entry in archive.infolist()}
    top = f"floe-1.2-{target.name}"
    assert modes == {f"{top}/notes.txt": 0o644} | {f"{top}/{name}": 0o755 for name in target.programs}


def test_the_icon_has_the_sizes_that_each_system_asks_for():
    with Image.open(CONTENT / "icon" / "floe.png") as png, Image.open(CONTENT / "icon" / "floe.ico") as ico:
        assert (png.size, png.getpixel((0, 0))[3], png.getpixel((256, 256))[3]) == ((512, 512), 0, 255)
        assert {(16, 16), (32, 32), (48, 48), (256, 256)} <= ico.info["sizes"]
