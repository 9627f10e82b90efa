"""Offscreen buffers, and which cameras see which nodes."""

import panda3d.core as p3

from floe.kit.mesh import Mesh
from floe.render.geometry import mesh_node
from floe.render.shaders import program
from floe.render.window import Window

EYE_MASK, DEPTH_MASK = p3.BitMask32.bit(0), p3.BitMask32.bit(1)
DEPTH_REACH_M = 40

_CASTER_TAG = "caster"
_CASTERS = ("scenery", "pieces", "movers", "people", "creatures")


def casts_shadow(node: p3.NodePath, vertex_shader: str) -> None:
    """Depth cameras draw the node with this vertex shader too, so its shadow moves as it does."""
    node.set_tag(_CASTER_TAG, vertex_shader)


def shadowed_node(parent: p3.NodePath, name: str, seen: Mesh | None, casting: Mesh | None) -> p3.NodePath:
    """Shows one mesh and casts the shadow of another, which can be coarser."""
    node = parent.attach_new_node(name)
    for mesh, hidden_from in ((seen, DEPTH_MASK), (casting, EYE_MASK)):
        if mesh is not None:
            child = mesh_node(mesh, name)
            child.reparent_to(node)
            child.hide(hidden_from)
    return node


def offscreen(
    window: Window, name: str, texels: int, order: int, color_bits: int = 0, *, read_back: bool = False
) -> tuple[p3.GraphicsOutput, p3.Texture]:
    """A square buffer and the texture it draws into: its depth, unless it has colour."""
    wanted = p3.FrameBufferProperties()
    wanted.depth_bits, wanted.rgb_color, wanted.float_color = 24, color_bits > 0, color_bits > 8
    wanted.set_rgba_bits(color_bits, color_bits, color_bits, color_bits)
    host, size = window.output, p3.WindowProperties(size=(texels, texels))
    buffer = window.engine.make_output(
        host.pipe, name, order, wanted, size, p3.GraphicsPipe.BF_refuse_window, host.get_gsg(), host
    )
    texture = p3.Texture(name)
    texture.wrap_u = texture.wrap_v = p3.SamplerState.WM_clamp
    buffer.add_render_texture(
        texture,
        buffer.RTM_copy_ram if read_back else buffer.RTM_bind_or_copy,
        buffer.RTP_color if color_bits else buffer.RTP_depth,
    )
    buffer.set_clear_color((0, 0, 0, 0))
    return buffer, texture


def flat_camera(buffer: p3.GraphicsOutput, scene: p3.NodePath, span: float) -> "p3.NodePath[p3.Camera]":
    """An orthographic camera that sees `span` metres across."""
    lens = p3.OrthographicLens()
    lens.set_film_size(span, span)
    lens.set_near_far(-DEPTH_REACH_M, DEPTH_REACH_M)
    camera = scene.attach_new_node(p3.Camera(buffer.name, lens))
    buffer.make_display_region().camera = camera
    return camera


def depth_camera(buffer: p3.GraphicsOutput, scene: p3.NodePath, span: float) -> "p3.NodePath[p3.Camera]":
    camera = flat_camera(buffer, scene, span)
    node = camera.node()
    node.camera_mask, node.tag_state_key = DEPTH_MASK, _CASTER_TAG
    shaders = {caster: program(caster, "depth") for caster in _CASTERS}
    shaders["fading"] = program("pieces", "depth", fades=True)
    for caster, shader in shaders.items():
        node.set_tag_state(caster, p3.RenderState.make(p3.ShaderAttrib.make(shader, 9)))
    return camera
