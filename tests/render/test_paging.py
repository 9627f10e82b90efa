import subprocess
import sys
from contextlib import closing

import numpy as np
import panda3d.core as p3
import pytest

from floe.render.geometry import vertex_data
from floe.render.window import Window

_MESHES, _MESH_BYTES = 4, 24 * 2**15
# The engine opens its file once, so each case has a process of its own.
_CASE = """
import resource
from floe.render import paging
from tests.render.test_paging import meshes_kept_on_disk
paging.FOLDER, paging._LEAST_FREE_BYTES = {folder!r}, 0
{trouble}
print(meshes_kept_on_disk())
"""


def meshes_kept_on_disk():
    """Each must read back as it was, wherever it is."""
    packed = [np.random.default_rng(seed).bytes(_MESH_BYTES) for seed in range(_MESHES)]
    arrays = [vertex_data([one]).modify_array(0) for one in packed]
    on_disk, counts = p3.VertexDataPage.get_global_lru(p3.VertexDataPage.RC_disk), []
    with closing(Window((64, 64), offscreen=True)) as window:
        for array in arrays:
            window.pager.send_ahead(array)
        for _ in range(2):
            window.step()
            counts.append(on_disk.get_total_size() // _MESH_BYTES)
            assert [array.get_handle().get_data() for array in arrays] == packed
    return counts


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux pages")
@pytest.mark.parametrize(
    ("trouble", "kept"),
    [
        ("", [4, 4]),
        (f"paging.FILE_BYTES = {_MESH_BYTES * 5 // 2}", [2, 2]),
        (f"paging.FILE_BYTES = {_MESH_BYTES * 9 // 2}; meshes_kept_on_disk()", [4, 4]),
        (f"resource.setrlimit(resource.RLIMIT_FSIZE, ({_MESH_BYTES * 3},) * 2)", [0, 0]),
        ("paging._LEAST_FREE_BYTES = 2**70", [0, 0]),
    ],
    ids=[
        "room for all",
        "the file fills",
        "its room is used again",
        "no room can be set aside",
        "the disk is nearly full",
    ],
)
def test_vertices_wait_on_disk_where_there_is_room_and_always_come_back_whole(tmp_path, trouble, kept):
    case = _CASE.format(folder=str(tmp_path), trouble=trouble)
    done = subprocess.run([sys.executable, "-c", case], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stdout.strip()) == (0, str(kept)), done.stderr
    assert "Assertion" not in done.stderr
    assert not list(tmp_path.iterdir())
