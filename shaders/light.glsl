// Light is summed in linear space and encoded here, so that the framebuffer and the HUD stay plain.
#pragma include "maps.glsl"

uniform mat4 shadow_matrix;
uniform sampler2DShadow shadow_map;

in vec3 position;
out vec4 color;

float sunlit(vec3 n) {
    const int TAPS = HIGH ? 6 : 1;
    const float GOLDEN_ANGLE = 2.4, SOFTNESS = .0011;
    vec3 biased = position + (n * (HIGH ? .045 : .06) + TO_SUN * .03) * PULLED_BACK;
    vec3 at = (shadow_matrix * vec4(biased, 1)).xyz * .5 + .5;
    float lit = 0.;
    for (int i = 0; i < TAPS; i++) {
        vec2 spiral = turn(float(i) * GOLDEN_ANGLE)[0] * sqrt((float(i) + .5) / float(TAPS));
        lit += texture(shadow_map, at + vec3(HIGH ? spiral * SOFTNESS : vec2(0), 0));
    }
    float past_the_map = ease(.45, .5, max(abs(at.x - .5), abs(at.y - .5)));
    return mix(lit / float(TAPS), 1., past_the_map);
}

// The share of sunlight that gets past the drifting clouds.
float between_clouds() {
    if (!HIGH) return 1.;
    vec2 p = position.xy * .13 + TIME * vec2(-.045, .018);
    return 1. - .24 * ease(.75, 1.25, sin(p.x + 1.3 * sin(p.y * 1.4)) + .7 * sin(p.y * 1.1 + p.x * .6 + 4.));
}

// The map is flat, so every lamp is taken to hang a little above head height.
vec3 lamplight(vec4 lamps, vec3 n) {
    vec3 to_lamps = normalize(vec3(lamps.gb / (lamps.r + .00001), .62 - .26 * position.z));
    float sum = sqrt(max(lamps.r, 0.)) * max(dot(n, to_lamps) * .6 + .4, 0.) * ease(4.6, 2., position.z);
    return LAMP * sum / (1. + 1.6 * sum);  // where pools overlap they level off
}

void finish(vec3 c) {
    if (!STUDIO) {
        float haze = ease(3., 50., (distance(position, EYE) - distance(FOCUS, EYE)) / sqrt(PULLED_BACK));
        // The land ends to the north and the east, where a tall window can see that far.
        // The mist that hides it is deep and curved, so that no straight line shows.
        float edge = ease(22., 49., length(max(position.xy - vec2(6, 0), 0.)));
        edge *= edge * min(haze * 4., 1.);
        c = mix(c, FOG, UNDERGROUND ? 0. : haze * .8);
        vec2 off_centre = gl_FragCoord.xy / SCREEN - .5;
        vec3 darkest = UNDERGROUND ? CAVE_DARK : vec3(0);
        c = mix(c, darkest, dot(off_centre, off_centre) * vec3(.4, .3, .12) * (1. + DUSK));
        if (UNDERGROUND) c = mix(c, darkest, CLOSED_IN * ease(.015, .2, dot(off_centre, off_centre)));
        else c = mix(c, FOG, edge);  // last, to meet a backdrop whose corners are not darkened
    }
    c = min(c, .8) + .2 * (1. - exp(-5. * max(c - .8, 0.)));  // a soft shoulder, so snow keeps its shape
    color = vec4(to_srgb(c), 1);
}
