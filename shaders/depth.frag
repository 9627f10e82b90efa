// Shadow casters write depth alone. One that fades writes fewer and fewer texels.
#pragma include "dither.glsl"
#ifdef TEXTURED
#pragma include "picture.glsl"
#endif

uniform float opacity;

void main() {
#ifdef TEXTURED
    pictured();
#endif
    if (FADES && opacity <= dither()) discard;
}
