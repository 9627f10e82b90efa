"""Once round a subject, as an animation or as numbered frames."""

import re
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from floe.content.files import BadInputError
from floe.save.output import check_outputs, write_output
from floe.viewer.framing import ANGLES, View, framed_all_round
from floe.viewer.pictures import encoded
from floe.viewer.studio import Studio

FRAMES = 48
_TURN_S = 4
_NUMBER = re.compile("#+")
# An animation is held whole until it is written.
_MOST_PIXELS = 60_000_000


def turntable_files(
    out: Path, size: tuple[int, int], frames: int = FRAMES, *, transparent: bool = False
) -> list[Path]:
    """Those that would be written, or an error. `#` in the name stands for a frame's number."""
    ending = out.suffix.lower()
    if _NUMBER.search(out.name):
        if ending != ".png":
            raise BadInputError(f"{out}: numbered frames are PNG files. End the name in .png.")
        return [out.with_name(_numbered(out.name, frame + 1)) for frame in range(frames)]
    if ending not in (".gif", ".png"):
        raise BadInputError(f"{out}: a turntable is a .gif, an animated .png, or frames such as turn-##.png.")
    if transparent and ending == ".gif":
        raise BadInputError(f"{out}: a GIF cannot hold soft edges or a shadow on nothing. Name a .png.")
    if size[0] * size[1] * frames > _MOST_PIXELS:
        raise BadInputError(
            f"{out}: too large for one file. Make it smaller, or name frames such as turn-##.png."
        )
    return [out]


def write_turntable(studio: Studio, size: tuple[int, int], out: Path, frames: int = FRAMES) -> list[Path]:
    """Of whatever the studio is showing. Gives the files written."""
    files, pictures = turntable_files(out, size, frames), _pictures(studio, size, frames)
    check_outputs([*files], [])
    if files == [out]:
        write_output(out, _animation(list(pictures), out.suffix.lower()))
    else:
        for file, picture in zip(files, pictures, strict=True):
            write_output(file, encoded(picture, ".png"))
    return files


def _numbered(name: str, number: int) -> str:
    return _NUMBER.sub(lambda marks: str(number).zfill(len(marks[0])), name)


def _pictures(studio: Studio, size: tuple[int, int], frames: int) -> Iterator[Image.Image]:
    aim = framed_all_round(studio.points, ANGLES[View.CLOSE][1], size[0] / size[1])
    for frame in range(frames):
        turned = aim._replace(heading=aim.heading + 360 * frame / frames)
        yield Image.fromarray(studio.photograph(size, turned, time=_TURN_S * frame / frames))


def _animation(pictures: list[Image.Image], ending: str) -> bytes:
    # A GIF counts in hundredths of a second, and browsers slow down anything under two.
    milliseconds = max(20, 10 * round(100 * _TURN_S / len(pictures)))
    first, *rest = _in_one_palette(pictures) if ending == ".gif" else pictures
    return encoded(first, ending, save_all=True, append_images=rest, duration=milliseconds, loop=0)


def _in_one_palette(pictures: list[Image.Image]) -> list[Image.Image]:
    """Or else the colours would flicker from frame to frame."""
    samples = pictures[:: max(1, len(pictures) // 6)]
    width, height = samples[0].size
    strip = Image.new("RGB", (width, height * len(samples)))
    for row, sample in enumerate(samples):
        strip.paste(sample, (0, row * height))
    palette = strip.quantize(method=Image.Quantize.MAXCOVERAGE)
    return [picture.convert("RGB").quantize(palette=palette) for picture in pictures]
