// A particle's whole flight follows from its row, whose layout is in floe/render/particles.py.
const int ROW_TEXELS = 4;
#pragma include "rows.glsl"
#pragma include "sprite.glsl"

void main() {
    float age = TIME - row(0).w, spent = age / row(1).w, gravity = row(3).z;
    vec3 centre = row(0).xyz + row(1).xyz * age - vec3(0, 0, gravity * age * age / 2.);
    float alive = step(0., spent) * step(spent, 1.);
    float size = mix(row(3).x, row(3).y, 1. - (1. - spent) * (1. - spent)) * alive;
    corner = p3d_Vertex.xz;
    shape = int(row(3).w);
    tint = row(2) * vec4(shape == SPARKLE ? vec3(1) : UNLIT, ease(1., .55, spent) * ease(-.01, .06, spent));
    if (shape >= RIPPLE) lie_flat(centre, corner * size);
    else face_camera(centre, corner * size);
}
