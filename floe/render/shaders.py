"""Loads the GLSL files in `shaders/`."""

import re
from functools import cache

from panda3d.core import Shader

from floe.content.folders import asset_folder

_INCLUDE = re.compile(r'^#pragma include "(.+)"$', re.MULTILINE)


def program(
    vertex: str,
    fragment: str,
    *,
    high: bool = True,
    studio: bool = False,
    see_through: bool = False,
    fades: bool = False,
    underground: bool = False,
    textured: bool = False,
) -> Shader:
    """The switches become constants, so each variant compiles without the branches it never takes."""
    switches = f"HIGH = {high}, STUDIO = {studio}, SEE_THROUGH = {see_through}, FADES = {fades}"
    switches += f", UNDERGROUND = {underground}"
    switches = switches.replace("True", "true").replace("False", "false")
    # A constant cannot take away an input, so this one is for the preprocessor.
    defines = "#define TEXTURED\n" if textured else ""
    return _program(vertex, fragment, f"#version 150\n{defines}const bool {switches};\n")


@cache
def _program(vertex: str, fragment: str, head: str) -> Shader:
    head += _source("common.glsl")
    return Shader.make(Shader.SL_GLSL, head + _source(f"{vertex}.vert"), head + _source(f"{fragment}.frag"))


@cache
def _source(name: str) -> str:
    text = (asset_folder("shaders") / name).read_text(encoding="utf-8")
    return _INCLUDE.sub(lambda include: _source(include[1]), text)
