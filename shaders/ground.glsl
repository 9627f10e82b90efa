// What the season lays on things: grass, snow, fallen petals and leaves.
const vec3 SNOW = vec3(.88, .92, .97), TRODDEN_SNOW = vec3(.68, .76, .93);
const vec3 EARTH = vec3(.62, .44, .26), TARMAC = vec3(.62, .56, .48);

// On the ground, takes_snow is the distance from a path, whose edge is at one half.
// The road's own colour is that of packed snow, which thaws to something darker.
vec3 ground_color(vec4 ground) {
    float verge = ease(.48, .51, takes_snow + (ground.a - .5) * .25), patchy = ease(.51, .53, ground.b);
    vec3 turf = GRASS * mix(vec3(.86, .9, .92), vec3(1.12, 1.07, .95), patchy);
    vec3 bare = mix(EARTH * (.94 + .12 * ease(.56, .6, ground.a)), turf, verge);
    vec3 white = mix(TRODDEN_SNOW, SNOW * (.97 + .06 * patchy), verge);
    if (material == ROAD) {
        bare = albedo * TARMAC * (.97 + .06 * patchy);
        white = mix(albedo, SNOW, ease(.47, .53, takes_snow * (.55 + .9 * ground.a)));
    }
    // The noise strays past its ends, where snow would lie all summer.
    return mix(bare, white, ease(0., .05, WINTER * 1.2 - .05 - clamp(ground.a, 0., 1.)));
}

vec3 with_settled_snow(vec3 n, vec4 ground, float open_sky) {
    float cover = takes_snow * ease(.25, .8, n.z) * open_sky * WINTER;
    return mix(albedo, SNOW, ease(.47, .53, cover * (.55 + .9 * ground.a)));
}

// At most one petal or leaf in each cell of a grid, and more of them where the noise heaps them up.
vec3 with_fallen(vec3 base, float noise, float amount) {
    vec2 p = position.xy * 2.1;
    vec3 random = hash(vec3(floor(p), 5) * 17.);
    vec2 along = normalize(fract(random.xy * 37.) - .499), off = fract(p) - .25 - random.xy * .5;
    vec2 q = vec2(dot(off, along), off.x * along.y - off.y * along.x) * mix(vec2(6.8, 10), vec2(4.3, 7.5), AUTUMN);
    float lies = float(random.z < (SPRING * .65 + AUTUMN * .6) * amount * (noise * 1.5 + .05));
    float tone = fract(random.z * 53.);
    vec3 fallen = mix(mix(vec3(1, .46, .6), vec3(1, .8, .85), tone), mix(LEAF_DARK, LEAF_LIGHT, tone), AUTUMN);
    return mix(base, fallen, lies * ease(0., .3, 1. - q.x * q.x - abs(q.y)));
}
