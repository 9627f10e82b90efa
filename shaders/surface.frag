// Shades every prop, person and piece of ground.
in vec3 normal;
centroid in vec3 albedo;
in float takes_snow;
flat in int material;

uniform float opacity;  // of something that fades

#ifdef TEXTURED
#pragma include "picture.glsl"
// All that follows reads the vertices' colour with the picture on it.
vec3 with_picture() { return albedo * pictured(); }
vec3 pictured_albedo;
#define albedo pictured_albedo
#endif

#pragma include "dither.glsl"
#pragma include "light.glsl"
#pragma include "ground.glsl"
#pragma include "underground.glsl"

const vec3 ROOM_LIGHT = vec3(.8, .68, .6), FILL = vec3(.5, .33, .2);

// Pale crests that wander over a pond, which holds the light at dusk.
vec3 rippled(vec3 base, float noise) {
    float wave = abs(fract(noise * 3. + (position.x + position.y) * .35 - TIME * .22) - .5);
    return mix(base * (1. + .45 * DUSK), vec3(.85, .95, 1), .32 * ease(.08, .04, wave) + .1 * wave);
}

// Hottest where it faces the eye, but less so through red paper, which would bleach.
vec3 glowing(vec3 base, float core) {
    float heat = (1. + DUSK) * core * core * mix(.3, 1., ease(.1, .25, base.g));
    return base * (1.15 + .25 * DUSK) + vec3(.25, .3, .2) * heat;
}

vec3 base_color(vec3 n, vec4 ground, float indoors) {
    if (STUDIO) return with_settled_snow(n, ground, 1.);
    bool is_ground = material == GROUND || material == ROAD;
    float above = ground.r - position.z, open_sky = ease(.9, .4, above) * (1. - indoors);
    vec3 base = is_ground ? ground_color(ground) : with_settled_snow(n, ground, open_sky);
    if (HIGH && material == WATER) base = rippled(base, ground.a);
    // Only on the scenery's own top, so that nothing lies on what moves.
    bool catches = is_ground || (material == MATTE && n.z > .95 && abs(above) < .03);
    return with_fallen(base, ground.b, catches ? open_sky * (material == ROAD ? .35 : 1.) : 0.);
}

vec3 under_the_sky(vec3 n, vec3 to_eye, float open, vec4 ground, vec4 lamps) {
    float indoors = FADES ? 0. : ease(.15, -.15, lamps.a), room = indoors * max(DUSK, RAIN);
    vec3 base = base_color(n, ground, indoors);
    float facing_eye = dot(n, to_eye);
    float lit = STUDIO ? 1. : sunlit(n) * between_clouds() * (1. - .6 * room);

    vec3 ambient = mix(BOUNCE, SKY, n.z * .5 + .5);
    ambient.r += .4 * ambient.b * max(base.r - base.b, 0.);  // shade on wood stays warm instead of grey
    ambient = mix(ambient, ROOM_LIGHT * (.76 + .24 * n.z), room);
    bool wants_fill = material == PERSON || material == GLOSS || material == FLAG || STUDIO;
    if (wants_fill) ambient += (BOUNCE + FILL) * (.3 + .2 * DUSK - .25 * room) * max(facing_eye, 0.);
    vec3 direct = SUN * ease(-.08, .9, dot(n, TO_SUN)) * lit + lamplight(lamps, n) * (1. - .66 * indoors);
    vec3 c = base * (ambient * open + direct * mix(open, 1., .5));

    float grazing = max(1. - abs(facing_eye), 0.), core = facing_eye * facing_eye;
    if (HIGH && material != GROUND) c += SKY * (base + .15) * grazing * grazing * grazing * .35;
    if (material == GLOSS) c += SUN * lit * .25 * ease(.96, .99, dot(n, normalize(to_eye + TO_SUN)));
    if (material == GLOW) c = mix(c, glowing(base, core), .4 + .6 * DUSK);
    return c;
}

vec3 in_the_cellar(vec3 n, vec3 to_eye, float open, vec4 ground, vec4 lamps) {
    float facing_eye = dot(n, to_eye);
    vec3 base = HIGH && material == WATER ? rippled(albedo, ground.a) : albedo;
#ifdef PAINTED
    base = painted();
#endif
    if (material == GLOW) return glowing(base * .85, facing_eye * facing_eye * .75);
    return into_the_dark(lit_underground(base, n, facing_eye, open, lamps), lamps.a);
}

void main() {
#ifdef TEXTURED
    albedo = with_picture();
#endif
    if (SEE_THROUGH && hole_for_hero(position) > dither()) discard;
    vec3 n = normalize(normal), to_eye = normalize(EYE - position);
    vec4 ground = STUDIO ? vec4(-99, 1, .5, .5) : ground_at(position.xy);
    // Above ground, read a little way out from the surface, so that a wall has an inside and an outside.
    vec4 lamps = STUDIO ? vec4(0, 0, 0, 9) : lamps_at(position.xy + n.xy * (UNDERGROUND ? 0. : .25));
    float open = mix(ground.g, 1., ease(0., .7, position.z));
    if (UNDERGROUND) finish(in_the_cellar(n, to_eye, open, ground, lamps));
    else finish(under_the_sky(n, to_eye, open, ground, lamps));
    if (FADES) color.a = opacity;
}
