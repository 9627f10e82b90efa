// Soft round things, with premultiplied alpha.
in vec2 corner;
flat in vec4 tint;
flat in int shape;
out vec4 color;

const int PUFF = 0, SPARKLE = 2, RIPPLE = 3, LEAF = 5, HALO = 6;

void main() {
    float inside = 1. - length(corner), cover = ease(0., .25, inside);
    if (shape == PUFF) cover = ease(0., .8, inside);
    if (shape == SPARKLE) cover = ease(1., .85, sqrt(abs(corner.x)) + sqrt(abs(corner.y)));
    if (shape == RIPPLE) cover = ease(.09, .04, abs(inside - .1));
    if (shape == LEAF) cover = ease(0., .2, 1. - corner.x * corner.x - abs(corner.y));
    if (shape == HALO) cover = pow(max(inside, 0.), 2.6);
    color = vec4(tint.rgb, shape == HALO ? 0. : 1.) * tint.a * cover;  // a halo adds light and hides nothing
}
