#pragma include "light.glsl"

flat in float tone;

const vec3 FOAM = vec3(.85, .95, 1);

// A band that laps the water's edge, and rings that travel in towards it.
float foam(vec4 ground) {
    float away = ground.b + (ground.a - .5) * .22;
    float band = ease(.19, .16, away + .03 * sin(TIME * 1.5 + position.x));
    float ring = ease(.06, .04, abs(fract(away * 1.6 + TIME * .25) - .5));
    return min(band + ring * ease(1., .4, away) * ease(.4, .5, ground.a) * .7, 1.);
}

// Small diamonds that twinkle in open water, level with the screen.
float glint(float from_shore) {
    vec2 p = turn(.49) * position.xy * vec2(.8, 1.1);
    vec3 random = hash(vec3(floor(p), 7) * 13.);
    vec2 off = abs(fract(p) - .2 - random.xy * .6);
    float size = .07 * sin(TIME * 1.6 + random.z * 60.) - .025;
    return ease(.02, 0., off.x * .5 + off.y - size) * step(.8, from_shore) * step(.5, random.x);
}

void main() {
    vec3 n = normalize(cross(dFdx(position), dFdy(position)) * vec3(2.2, 2.2, 1));
    vec3 to_eye = normalize(EYE - position);
    vec4 ground = ground_at(position.xy);
    float lit = sunlit(vec3(0, 0, 1)) * between_clouds();
    vec3 base = mix(sea_shallow, sea_deep, ease(-.3, 2.8, ground.b + (HIGH ? (tone - .5) * .5 : 0.)));
    if (HIGH) base = mix(base, FOAM, foam(ground));
    vec3 c = base * (sky * mix(ground.g, 1., .4) + sun * max(dot(n, to_sun), 0.) * lit);
    if (HIGH) {
        c += fog * pow(clamp(1. - dot(n, to_eye), 0., 1.), 3.) * .3;
        c += sun * lit * .07 * ease(.9, .99, dot(n, normalize(to_eye + vec3(-.6, .75, .3))));
        c += (sun + .3) * lit * glint(ground.b);
    }
    finish(c);
}
