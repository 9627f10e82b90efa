// The soft dark patch under a person's feet.
#pragma include "person.glsl"
#pragma include "sprite.glsl"

void main() {
    corner = p3d_Vertex.xz;
    shape = PUFF;
    tint = vec4(.11, .11, .33, .34 * (1. - SIT));
    lie_flat(PLACE + vec3(0, 0, .06), corner * .5 * SIZE);
}
