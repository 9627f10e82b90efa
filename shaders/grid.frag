// The model viewer's grid, with premultiplied alpha: squares of `side` metres, and fainter tenths.
uniform float side;
in vec2 place, corner;
out vec4 color;

// Lines that crowd together fade out before they shimmer.
float lines(vec2 at, float pixels_wide) {
    vec2 pixel = fwidth(at), away = abs(fract(at + .5) - .5) / pixel;
    vec2 cover = clamp(pixels_wide * .5 + .5 - away, 0., 1.) * clamp(1.3 - 6. * pixel, 0., 1.);
    return max(cover.x, cover.y);
}

void main() {
    float cover = max(.45 * lines(place / side, 1.6), .14 * lines(place / side * 10., 1.));
    vec3 ink = IS_BELOW || mood[2].z > 0. ? vec3(.85, .88, 1) : vec3(.18, .25, .39);
    color = vec4(ink, 1) * cover * ease(1., .6, length(corner));
    gl_FragDepth = gl_FragCoord.z - .00005;
}
