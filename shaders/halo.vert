// The glow round a lamp. Its row is its place and its strength, then its colour.
const int ROW_TEXELS = 2;
#pragma include "rows.glsl"
#pragma include "sprite.glsl"

void main() {
    vec3 lamp = row(0).xyz;
    float flicker = 1. + .04 * FLICKER * sin(TIME * 5. + lamp.x * 7. + lamp.y * 3.);
    corner = p3d_Vertex.xz;
    shape = HALO;
    tint = vec4(row(1).rgb, row(0).w * DUSK * flicker);
    // Drawn nearer than the lamp, so that its own post does not cut it.
    face_camera(lamp + normalize(EYE - lamp) * .7, corner * (.55 + .35 * min(lamp.z, 2.)));
}
