// Shadow casters write depth alone. One that fades writes fewer and fewer texels.
#pragma include "dither.glsl"

uniform float opacity;

void main() {
    if (FADES && opacity <= dither()) discard;
}
