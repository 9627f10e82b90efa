from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageSequence

from floe.content.files import BadInputError
from floe.render.profile import LOW
from floe.viewer.batch.turntable import turntable_files, write_turntable
from floe.viewer.setting import Setting
from floe.viewer.studio import open_studio
from floe.viewer.subjects import subjects

SIZE = (64, 48)


def frames_of(path):
    with Image.open(path) as picture:
        return [np.array(frame.convert("RGBA")) for frame in ImageSequence.Iterator(picture)]


def test_a_turntable_goes_once_round_in_each_kind_of_file(tmp_path):
    with open_studio(LOW) as studio:
        studio.show(subjects(studio.renderer.library)["bench"], Setting(ground=False))
        for name in ("turn.gif", "turn.png", "turn-##.png"):
            files = write_turntable(studio, SIZE, tmp_path / name, frames=4)
    assert [file.name for file in files] == [f"turn-0{frame}.png" for frame in (1, 2, 3, 4)]
    stills = [frames_of(file)[0] for file in files]
    assert np.array_equal(frames_of(tmp_path / "turn.png"), stills)
    assert len(frames_of(tmp_path / "turn.gif")) == len({still.tobytes() for still in stills}) == 4
    for still in stills:
        is_solid = still[..., 3] == 255
        assert is_solid.sum() == is_solid[1:-1, 1:-1].sum() > 100


@pytest.mark.parametrize(
    ("name", "size", "message"),
    [
        ("turn.mp4", SIZE, "a .gif, an animated .png"),
        ("turn-#.gif", SIZE, "End the name in .png"),
        ("turn.gif", SIZE, "Name a .png"),
        ("turn.png", (4000, 4000), "too large"),
    ],
)
def test_a_turntable_that_cannot_be_written_is_refused_before_it_is_drawn(name, size, message):
    with pytest.raises(BadInputError, match=message):
        turntable_files(Path(name), size, transparent=True)
