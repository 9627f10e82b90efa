// The cellar's light: warm pools on violet shade inside the rooms, and none of it on the rock round them.
// rgb: the light from above, a: the height of the lamps here, times the lamp map's r.
uniform sampler2D wash_map;

const vec3 CAVE_SHADE = vec3(.25, .22, .52), CAVE_BOUNCE = vec3(.3, .2, .25), CAVE_FILL = vec3(.36, .27, .2);
const vec3 LANTERN = vec3(3.1, 1.7, .42);
// The rock is lit from low down and to one side, which picks out its facets.
const vec3 ROCK_SHADE = vec3(.045, .042, .09), ROCK_GLEAM = vec3(.2, .19, .33), TO_ROCK_LIGHT = vec3(-.7, .2, .68);

// The lamps climb with the stands, so unlike those outdoors they are not taken to be at one height.
vec3 lantern_light(vec4 lamps, float height, vec3 n) {
    float above = height / (lamps.r + .00001) - position.z, apart = above > 0. ? max(above - 2., 0.) : above;
    vec3 to_lamps = normalize(vec3(lamps.gb / (lamps.r + .00001), .2 + .3 * clamp(above, -1., 1.5)));
    float sum = pow(max(lamps.r, 0.), .7) * max(dot(n, to_lamps) * .6 + .4, 0.) / (1. + .8 * apart * apart);
    return LANTERN * sum / (1. + 1.5 * sum);  // where pools overlap they level off
}

// `open` is the share of the light that contact shade leaves.
vec3 lit_underground(vec3 base, vec3 n, float facing_eye, float open, vec4 lamps) {
    // The light stops between a rail and the kerb. Higher up there is no kerb, and caps and signs overhang.
    float inside = ease(.04, 0., lamps.a - (position.z < .93 ? .19 : .45)), facing_up = ease(-.15, .9, dot(n, TO_SUN));
    float facing_rock = ease(-.2, 1., dot(n, TO_ROCK_LIGHT));
    vec3 rock = ROCK_SHADE + ROCK_GLEAM * facing_rock * facing_rock;
    rock *= 1. + .6 * ease(.85, .65, lamps.a);  // so that the kerb reads at a glance
    if (inside == 0.) return base * rock;

    vec4 washed = textureLod(wash_map, on_maps(position.xy), 0.);
    vec3 wash = washed.rgb;
    // Where little comes from above, the lanterns are turned down too, so the stands never outshine the ring.
    float wick = mix(.45, 1., ease(.17, .27, wash.r));
    vec3 ambient = mix(CAVE_BOUNCE, CAVE_SHADE, n.z * .5 + .5) + wash * .15;
    ambient.r += .3 * ambient.b * max(base.r - base.b, 0.);
    bool wants_fill = material == PERSON || material == GLOSS || material == FLAG;
    ambient += CAVE_FILL * wick * (wants_fill ? .8 : .3 * (1. - n.z)) * max(facing_eye, 0.);
    float lit = sunlit(n);
    vec3 direct = wash * facing_up * lit + lantern_light(lamps, washed.a, n) * wick;
    vec3 c = base * mix(rock, ambient * open + direct * mix(open, 1., .5), inside);

    float grazing = max(1. - abs(facing_eye), 0.);
    if (HIGH) c += CAVE_SHADE * (base + .15) * grazing * grazing * grazing * .5 * inside;
    if (material == GLOSS) c += wash * lit * .4 * ease(.96, .99, dot(n, normalize(normalize(EYE - position) + TO_SUN)));
    return c;
}

// Within a few metres of the rooms the rock is lost in the backdrop, so the world has no edge.
vec3 into_the_dark(vec3 c, float from_rooms) {
    float left = clamp(1. - (from_rooms - .6) / 6.9, 0., 1.);
    return mix(CAVE_DARK, c, left * sqrt(left));
}
