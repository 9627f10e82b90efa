// A floor that is seen only where a shadow falls on it, with premultiplied alpha. It fades out past the plinth's radius.
#pragma include "light.glsl"

void main() {
    float shade = .3 * (1. - sunlit(vec3(0, 0, 1))) + .5 * (1. - ground_at(position.xy).g);
    float from_middle = distance(position, p3d_ModelMatrix[3].xyz) / length(p3d_ModelMatrix[0].xyz);
    shade *= ease(1.6, 1., from_middle);
    color = vec4(.11, .11, .33, 1) * shade;
}
