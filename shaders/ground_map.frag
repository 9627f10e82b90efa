// Turns a depth picture from above into the ground map that maps.glsl reads.
uniform sampler2D from_above, noise;
uniform float ground_span, depth_reach;
in vec2 uv;
out vec4 color;

float top_at(vec2 where) {
    return depth_reach * (1. - 2. * texture(from_above, where).r);
}

// How much stands within `radius` metres. Roofs count for less, since light gets in under them.
float crowding(float radius, int taps) {
    float sum = 0.;
    for (int i = 0; i < taps; i++) {
        vec2 spiral = turn(float(i) * 2.4)[0] * sqrt((float(i) + .5) / float(taps));
        float top = top_at(uv + spiral * radius / ground_span);
        sum += clamp(top * 2.5 - .2, 0., 1.) * (top > 1.7 ? .55 : 1.);
    }
    return sum / float(taps);
}

void main() {
    float open = 1. - .3 * crowding(.3, 10) - .3 * crowding(.8, 22);
    color = vec4(max(top_at(uv), -2.), open, texture(noise, uv * .45).r, texture(noise, uv).r);
}
