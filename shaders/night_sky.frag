// Laid out by bearing and height, in radians from the moon's foot, since only the low sky is ever seen.
#pragma include "night.glsl"

in vec3 sight;
out vec4 color;

const vec3 ZENITH = vec3(.008, .012, .06);
const float MOON_RADIUS = .043;

float stars(vec2 p, float cells, float size) {
    vec3 random = hash(vec3(floor(p * cells), cells) * 11.);
    vec2 off = abs(fract(p * cells) - .2 - random.xy * .6);
    float twinkle = .8 + .2 * sin(TIME * 2.2 + random.z * 80.);
    return ease(1., .55, (sqrt(off.x) + sqrt(off.y)) / sqrt(size * twinkle * (.3 + random.z))) * step(.55, fract(random.x * 17.));
}

vec3 moon_face(vec2 p) {
    float craters = ease(.27, .24, distance(p, vec2(-.35, .3))) + ease(.19, .16, distance(p, vec2(.42, -.12)))
        + ease(.13, .1, distance(p, vec2(-.1, -.5))) + ease(.1, .07, distance(p, vec2(.25, .55)));
    return MOONLIGHT * (1. - .2 * craters) * (1. - .16 * ease(.95, 1., distance(p, vec2(.14, .1))));
}

// Long, flat-bottomed banks that drift.
float clouds(vec2 p, float level, float phase) {
    float x = p.x + TIME * .003 + phase;
    float thickness = .016 * sin(x * 13.) + .005 * abs(sin(x * 60.)) + .003 * abs(sin(x * 97.)) - .006;
    return ease(0., .0015, thickness - (p.y - level)) * ease(0., .002, p.y - level + thickness * .25);
}

void main() {
    vec3 ray = normalize(sight);
    vec2 p = vec2(atan(ray.x, ray.y), ray.z), from_moon = (p - vec2(atan(TO_MOON.x, TO_MOON.y), TO_MOON.z)) / MOON_RADIUS;
    float away = length(from_moon), halo = exp(-.55 * away), dark = ease(.4, 1., NIGHT);
    vec3 c = mix(FOG, ZENITH, sqrt(ease(-.02, .3, p.y)) * (.3 + .7 * NIGHT));
    c += (stars(p, 26., .17) + .6 * stars(p, 70., .16)) * ease(0., .07, p.y) * ease(1.5, 3., away) * dark;
    c += vec3(.3, .36, .5) * halo * dark;
    c = mix(c, moon_face(from_moon), ease(1.02, .98, away) * dark);
    c = mix(c, FOG * 1.25 + vec3(.5, .5, .55) * halo * dark, .75 * max(clouds(p, .1, .33), clouds(p, .19, 2.1)));
    float hills = .012 + .011 * sin(p.x * 9. + 1.) + .006 * abs(sin(p.x * 23.)) - .03 * ease(.25, .05, abs(p.x + .12));
    c = mix(c, FOG * .6, ease(.001, 0., p.y - hills) * ease(-.022, -.005, p.y) * ease(-.006, .01, hills));
    color = vec4(to_srgb(min(c, 1.)), 1);
}
