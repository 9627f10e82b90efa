"""Counts what the last frame sent to the GPU."""

from dataclasses import dataclass
from typing import cast

import panda3d.core as p3

from floe.render.window import Window


@dataclass
class Submitted:
    draw_calls: int = 0
    triangles: int = 0


def submitted(window: Window) -> Submitted:
    """After culling, with every instance, the shadow pass and the HUD."""
    total = Submitted()
    for output in window.engine.windows:
        for region in output.active_display_regions if output.is_active() else ():
            if region.camera and (culled := region.make_cull_result_graph()):
                for path in p3.NodePath(culled).find_all_matches("**/+GeomNode"):
                    _count(path, total)
    return total


def _count(path: p3.NodePath, total: Submitted) -> None:
    node = cast(p3.GeomNode, path.node())
    for index, geom in enumerate(node.get_geoms()):
        shader = path.get_net_state().compose(node.get_geom_state(index)).get_attrib(p3.ShaderAttrib)
        copies = max(1, shader.instance_count) if isinstance(shader, p3.ShaderAttrib) else 1
        total.draw_calls += geom.get_num_primitives()
        total.triangles += copies * sum(primitive.get_num_faces() for primitive in geom.get_primitives())
