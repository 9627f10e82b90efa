// Rounded panels, icons, glyphs, rings and arrowheads, with premultiplied alpha. Y runs down.
uniform sampler2D icons, glyphs, album;
in vec2 local, uv;
in float solidity;
flat in vec4 detail, paint;
flat in vec2 half_size;
flat in int kind;
flat in float weight;
flat in vec3 light;
out vec4 color;

const int PANEL = 0, ICON = 1, GLYPH = 2, RING = 3, SNAPSHOT = 5;
const vec4 SHADE = vec4(.06, .09, .22, 1);

// detail: corner radius, tail, lift, border.
float to_panel(vec2 p) {
    vec2 q = abs(p) - half_size + detail.x;
    float body = length(max(q, 0.)) + min(max(q.x, q.y), 0.) - detail.x;
    float tail = (abs(p.x) + abs(p.y - half_size.y) - detail.y) * .707;
    return detail.y > 0. ? min(body, tail) : body;
}

vec4 panel(float pixel) {
    float edge = to_panel(local), lift = detail.z, border = detail.w;
    if (border > 0.) edge = abs(edge + border / 2.) - border / 2.;
    float lip = clamp(.5 + to_panel(local + vec2(0, 3)) / pixel, 0., 1.) * lift;
    vec4 face = vec4(paint.rgb * mix(vec3(1), vec3(.88, .85, .82), lip), 1);
    vec4 shadow = SHADE * .3 * lift * ease(10., -6., to_panel(local - vec2(0, 4)));
    return mix(shadow, face, clamp(.5 - edge / pixel, 0., 1.));
}

// detail: thickness, and the share that is drawn, clockwise from the top.
float ring(float pixel) {
    float edge = abs(length(local) - (half_size.x - 1.) + detail.x / 2.) - detail.x / 2.;
    float round_from_top = fract(atan(local.x, -local.y) / TAU);
    return clamp(.5 - edge / pixel, 0., 1.) * step(round_from_top, detail.y);
}

// Points along +X.
float arrowhead(float pixel) {
    float edge = max(abs(local.y) * .8 + (local.x - half_size.x + 2.) * .6, -local.x - half_size.x * .3);
    return clamp(.5 - edge / pixel, 0., 1.);
}

void main() {
    // Derivatives are taken here, where every kind runs the same code.
    float pixel = length(vec2(dFdx(local.x), dFdy(local.x)));
    vec2 across = dFdx(uv), down = dFdy(uv);
    vec4 solid = vec4(paint.rgb, 1);
    if (kind == PANEL) {
        color = panel(pixel);
    } else if (kind == ICON) {
        color = textureGrad(icons, uv, across * .75, down * .75);
        float grey = dot(color.rgb, vec3(.3, .5, .2)) * .7 + .25 * color.a;
        color.rgb = mix(color.rgb, vec3(grey), weight) * paint.rgb;
    } else if (kind == SNAPSHOT) {
        color = textureGrad(album, uv, across * .75, down * .75);
    } else if (kind == GLYPH) {
        // The distance field falls by an eighth for each texel.
        float texels_a_pixel = length(vec2(length(across), length(down))) * .707 * float(textureSize(glyphs, 0).x);
        float field = textureLod(glyphs, uv, 0.).a, inside = (field - .5) * 8. + weight;
        color = solid * clamp(.5 + inside / texels_a_pixel, 0., 1.) * ease(0., .1, field);
    } else {
        color = solid * (kind == RING ? ring(pixel) : arrowhead(pixel));
    }
    color *= vec4(light, 1) * paint.a * solidity;
}
