// The soft dark patch under a creature.
#pragma include "creature.glsl"
#pragma include "sprite.glsl"

void main() {
    corner = p3d_Vertex.xz;
    shape = PUFF;
    tint = vec4(.11, .08, .22, .4 / (1. + max(PLACE.z - FLOOR, 0.)));
    lie_flat(vec3(PLACE.xy, FLOOR + .06), corner * 1.5 * GIRTH * SIZE);
}
