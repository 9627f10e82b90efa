// Premultiplied: light adds to what is behind it, and smoke hides it.
in vec2 corner;
in float half_width;
flat in vec4 tint;
flat in int kind;
flat in float seed;
out vec4 color;

const int SHAFT = 0, HALO = 1, POOL = 2, SHADE = 4;

void main() {
    vec2 p = vec2(corner.x / half_width, corner.y);
    float inside = 1. - length(p);
    if (kind == SHAFT) {
        float rays = .85 + .15 * sin(p.x * 11. + TIME * 1.3) * sin(p.x * 5. - TIME * .9);
        color = vec4(tint.rgb, 0) * ease(1., .45, abs(p.x)) * rays * ease(-1., -.94, p.y) * pow(max(.5 - .5 * p.y, 0.), 1.3);
    } else if (kind == HALO) {
        color = vec4(tint.rgb, 0) * pow(max(inside, 0.), 2.4);
    } else if (kind == POOL) {
        color = vec4(tint.rgb, 0) * ease(0., .45, inside);
    } else if (kind == SHADE) {
        color = vec4(tint.rgb, 1);
    } else {
        float billow = .09 * abs(sin(atan(p.y, p.x) * 3. + seed + TIME * .5));
        color = vec4(tint.rgb * (.86 + .14 * p.y), 1) * ease(.1, .42, inside + billow);
    }
    color *= tint.a;
}
