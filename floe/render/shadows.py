"""The sun's shadow map."""

import panda3d.core as p3

from floe.render.passes import depth_camera, offscreen
from floe.render.window import Window

# The span changes in whole steps: a smooth zoom would slide the texel grid and make edges crawl.
_SPAN_STEP_M = 6
# Room for what stands up from the ground, which a low sun sees foreshortened.
_TALLEST_M = 8
# The sun's lens is flat, so these tell a millimetre or two apart at any depth.
_DEPTH_BITS = 16


class Shadows:
    def __init__(self, window: Window, scene: p3.NodePath, texels: int) -> None:
        self._window, self._scene, self._texels = window, scene, texels
        self.buffer, depth = offscreen(window, "shadow", texels, order=-10, depth_bits=_DEPTH_BITS)
        depth.minfilter = depth.magfilter = p3.SamplerState.FT_shadow
        self._sun = depth_camera(self.buffer, scene, _SPAN_STEP_M)
        self._matrix = p3.PTA_LMatrix4f.empty_array(1)
        self._fitted: tuple[float, ...] = ()
        self._texel: tuple[int, int, int] | None = None
        self._to_sun_space = p3.LMatrix3f()
        scene.set_shader_inputs(shadow_map=depth, shadow_matrix=self._matrix)

    def cover(self, centre: p3.Point3, span: float, to_sun: p3.Vec3) -> None:
        span = -(-span // _SPAN_STEP_M) * _SPAN_STEP_M
        lens, height = self._sun.node().get_lens(), span * to_sun.z + _TALLEST_M
        if (fitted := (span, to_sun.x, to_sun.y, to_sun.z)) != self._fitted:
            self._fitted, self._texel, reach = fitted, None, span * 0.75 + _TALLEST_M
            lens.set_film_size(span, height)
            lens.set_near_far(-reach, reach)
            self._sun.set_pos(0, 0, 0)
            self._sun.look_at(p3.Point3(-to_sun))
            self._to_sun_space = self._scene.get_mat(self._sun).get_upper_3()
        across, up, seen = span / self._texels, height / self._texels, self._to_sun_space.xform(centre)
        if (texel := (round(seen.x / across), round(seen.y), round(seen.z / up))) == self._texel:
            return
        self._texel = texel
        self._sun.set_pos(0, 0, 0)
        self._sun.set_pos(self._sun, texel[0] * across, texel[1], texel[2] * up)
        self._matrix[0] = p3.UnalignedLMatrix4f(self._scene.get_mat(self._sun) * lens.get_projection_mat())

    def destroy(self) -> None:
        self._sun.remove_node()
        self._window.engine.remove_window(self.buffer)
