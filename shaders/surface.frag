// Shades every prop, person and piece of ground.
#pragma include "light.glsl"

in vec3 normal;
centroid in vec3 albedo;
in float takes_snow;
flat in int material;

const vec3 SNOW = vec3(.88, .92, .97), TRODDEN_SNOW = vec3(.68, .76, .93), EARTH = vec3(.56, .38, .23);

// On the ground, takes_snow is the distance from a path, whose edge is at one half.
vec3 ground_color(float noise) {
    float verge = ease(.48, .51, takes_snow + (noise - .5) * .25);
    float patchy = ease(.51, .53, ground_at(position.xy * .45).a);
    vec3 bare = mix(EARTH, grass * (.88 + .2 * patchy), verge);
    vec3 white = mix(TRODDEN_SNOW, SNOW * (.97 + .06 * patchy), verge);
    return mix(bare, white, ease(0., .05, snow_cover * 1.2 - noise));
}

vec3 with_settled_snow(vec3 n, vec4 ground) {
    float open_sky = ease(.9, .4, ground.r - position.z);
    float cover = takes_snow * ease(.25, .8, n.z) * open_sky * snow_cover;
    return mix(albedo, SNOW, ease(.47, .53, cover * (.55 + .9 * ground.a)));
}

// Opens a dithered hole in whatever stands between the camera and the player.
bool hides_hero() {
    vec3 sight = normalize(EYE - HERO), offset = position - HERO;
    float in_front = dot(offset, sight), aside = length(offset - sight * in_front);
    float dither = fract(52.98292 * fract(dot(gl_FragCoord.xy, vec2(.06711, .00584))));
    return ease(1.15, .8, aside) * ease(.7, 1.1, in_front) * ease(1., 1.3, position.z) > dither;
}

void main() {
    if (SEE_THROUGH && hides_hero()) discard;
    vec3 n = normalize(normal), to_eye = normalize(EYE - position);
    vec4 ground = STUDIO ? vec4(-99, 1, 0, .5) : ground_at(position.xy);
    vec3 base = material == GROUND ? ground_color(ground.a) : with_settled_snow(n, ground);
    float open = mix(ground.g, 1., ease(0., .7, position.z));
    float lit = STUDIO ? 1. : sunlit(n) * between_clouds();

    vec3 ambient = mix(bounce, sky, n.z * .5 + .5);
    ambient.r += .4 * ambient.b * max(base.r - base.b, 0.);  // shade on wood stays warm instead of grey
    bool wants_fill = material == PERSON || material == GLOSS || STUDIO;
    if (wants_fill) ambient += (bounce + vec3(.5, .33, .2)) * .3 * max(dot(n, to_eye), 0.);
    vec3 direct = sun * ease(-.08, .9, dot(n, to_sun)) * lit;
    vec3 c = base * (ambient * open + direct * mix(open, 1., .5));

    float rim = pow(max(1. - abs(dot(n, to_eye)), 0.), 3.);
    if (HIGH && material != GROUND) c += sky * (base + .15) * rim * .35;
    if (material == GLOSS) c += sun * lit * .25 * ease(.96, .99, dot(n, normalize(to_eye + to_sun)));
    if (material == GLOW) c = mix(c, base * 1.15 + vec3(.25, .3, .2) * pow(abs(dot(n, to_eye)), 5.), .4);
    finish(c);
}
