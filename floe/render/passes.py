"""Offscreen buffers, and which cameras see which nodes."""

from collections.abc import Callable, Mapping
from functools import partial

import panda3d.core as p3

from floe.kit.mesh import Mesh
from floe.kit.texturing import Picture
from floe.render.geometry import mesh_node
from floe.render.shaders import program
from floe.render.textured import wear
from floe.render.window import Window

EYE_MASK, DEPTH_MASK = p3.BitMask32.bit(0), p3.BitMask32.bit(1)
DEPTH_REACH_M = 40

# A camera picks a node's program by one of these tags.
_CASTER_TAG, _TEXTURED_TAG = "caster", "textured"
_VERTEX_SHADERS = ("scenery", "pieces", "movers", "people", "creatures")
_OVERRIDES = 9


def casts_shadow(node: p3.NodePath, vertex_shader: str, *, textured: bool = False) -> None:
    """Depth cameras draw the node with this vertex shader too, so its shadow moves as it does."""
    node.set_tag(_CASTER_TAG, _caster(vertex_shader, textured))


def show_picture(node: p3.NodePath, picture: Picture, vertex_shader: str) -> None:
    """Have each camera draw the node with its textured program for this vertex shader."""
    wear(node, picture)
    node.set_tag(_TEXTURED_TAG, vertex_shader)
    casts_shadow(node, vertex_shader, textured=True)


def shade_textured(camera: "p3.NodePath[p3.Camera]", shader: Callable[[str], p3.Shader]) -> None:
    """`shader` gives this camera's program for a vertex shader, which is compiled only if it is used."""
    _choose_by_tag(camera, _TEXTURED_TAG, {vertex: shader(vertex) for vertex in _VERTEX_SHADERS})


def surface_node(mesh: Mesh, name: str, vertex_shader: str = "scenery") -> p3.NodePath:
    """One draw call for what is bare, and one for each picture."""
    if mesh.texturing is None:
        return mesh_node(mesh, name)
    node = p3.NodePath(name)
    for picture, part in mesh.by_picture().items():
        child = mesh_node(part, name, textured=picture is not None)
        child.reparent_to(node)
        if picture:
            show_picture(child, picture, vertex_shader)
    return node


def shadowed_node(
    parent: p3.NodePath, name: str, seen: Mesh | None, casting: Mesh | None, vertex_shader: str = "scenery"
) -> p3.NodePath:
    """Shows one mesh and casts the shadow of another, which can be coarser."""
    node = parent.attach_new_node(name)
    for mesh, hidden_from in ((seen, DEPTH_MASK), (casting, EYE_MASK)):
        if mesh is not None:
            child = surface_node(mesh, name, vertex_shader)
            child.reparent_to(node)
            child.hide(hidden_from)
    return node


def offscreen(
    window: Window,
    name: str,
    texels: int,
    order: int,
    color_bits: int = 0,
    *,
    depth_bits: int = 24,
    read_back: bool = False,
) -> tuple[p3.GraphicsOutput, p3.Texture]:
    """A square buffer and the texture it draws into: its depth, unless it has colour."""
    wanted = p3.FrameBufferProperties()
    wanted.depth_bits, wanted.rgb_color, wanted.float_color = depth_bits, color_bits > 0, color_bits > 8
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


def draw_alone(window: Window, buffer: p3.GraphicsOutput) -> None:
    """Now, without the cost of a whole frame."""
    with window.drawing_only(buffer):
        window.engine.render_frame()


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
    camera.node().camera_mask = DEPTH_MASK
    shaders: dict[str, p3.Shader] = {}
    for textured in (False, True):
        depth = partial(program, textured=textured)
        shaders |= {_caster(vertex, textured): depth(vertex, "depth") for vertex in _VERTEX_SHADERS}
        shaders[_caster("fading", textured)] = depth("pieces", "depth", fades=True)
    _choose_by_tag(camera, _CASTER_TAG, shaders)
    return camera


def _caster(vertex_shader: str, textured: bool) -> str:
    return f"textured {vertex_shader}" if textured else vertex_shader


def _choose_by_tag(camera: "p3.NodePath[p3.Camera]", tag: str, shaders: Mapping[str, p3.Shader]) -> None:
    camera.node().tag_state_key = tag
    for value, shader in shaders.items():
        camera.node().set_tag_state(value, p3.RenderState.make(p3.ShaderAttrib.make(shader, _OVERRIDES)))
