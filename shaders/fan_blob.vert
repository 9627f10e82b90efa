// The soft dark patch under a fan, who casts no other shadow.
#pragma include "fan_row.glsl"
#pragma include "sprite.glsl"

void main() {
    corner = p3d_Vertex.xz;
    shape = PUFF;
    tint = vec4(.1, .07, .2, .5);
    lie_flat(PLACE + vec3(0, 0, .05 + .21 * SIZE * SIT), corner * .52 * SIZE);
}
