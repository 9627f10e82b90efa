// A floor that is seen only where a shadow falls on it, with premultiplied alpha.
#pragma include "light.glsl"

void main() {
    float shade = .3 * (1. - sunlit(vec3(0, 0, 1))) + .5 * (1. - ground_at(position.xy).g);
    color = vec4(.11, .11, .33, 1) * shade;
}
