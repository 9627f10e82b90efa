// Soft round things, with premultiplied alpha.
in vec2 corner;
flat in vec4 tint;
flat in int shape;
out vec4 color;

const int PUFF = 0, SPARKLE = 2, RIPPLE = 3;

void main() {
    float inside = 1. - length(corner), cover = ease(0., .25, inside);
    if (shape == PUFF) cover = ease(0., .8, inside);
    if (shape == SPARKLE) cover = ease(1., .85, sqrt(abs(corner.x)) + sqrt(abs(corner.y)));
    if (shape == RIPPLE) cover = ease(.09, .04, abs(inside - .1));
    color = vec4(tint.rgb, 1) * tint.a * cover;
}
