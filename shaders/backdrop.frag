// Behind the model viewer's subject: the colour of the game's distance, brightest in the middle.
#pragma include "dither.glsl"

in vec2 corner;
out vec4 color;

void main() {
    float edge = dot(corner, corner) * .5;
    vec3 middle = IS_BELOW ? CAVE_DARK * 3.5 : FOG * (1. - .75 * mood[2].z);
    color = vec4(to_srgb(middle * (1. - edge * vec3(.42, .32, .16))) + (dither() - .5) / 255., 1);
}
