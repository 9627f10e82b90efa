#pragma include "light.glsl"
#pragma include "night.glsl"

flat in float tone;

// Metres to the water's edge, before and after the last change to what floats.
uniform sampler2D old_shore, new_shore;
uniform float shore_change;

const vec3 FOAM = vec3(.85, .95, 1);

// A band that laps the water's edge, and rings that travel in towards it.
float foam(float from_shore, float noise) {
    float away = from_shore + (noise - .5) * .22;
    float band = ease(.19, .16, away + .03 * sin(TIME * 1.5 + position.x));
    float ring = ease(.06, .04, abs(fract(away * 1.6 + TIME * .25) - .5));
    return min(band + ring * ease(1., .4, away) * ease(.4, .5, noise) * .7, 1.);
}

// Small diamonds that twinkle in open water, level with the screen.
float glint(float from_shore) {
    vec2 p = turn(.49) * position.xy * vec2(.8, 1.1);
    vec3 random = hash(vec3(floor(p), 7) * 13.);
    vec2 off = abs(fract(p) - .2 - random.xy * .6);
    float size = .07 * sin(TIME * 1.6 + random.z * 60.) - .025;
    return ease(.02, 0., off.x * .5 + off.y - size) * step(.8, from_shore) * step(.5, random.x);
}

// A lamp shines back from the water that lies between it and the camera, broken up by the facets.
vec3 mirrored_lamps(vec3 n, vec3 to_eye) {
    vec2 mirrored = reflect(-to_eye, n).xy;
    float glow = lamps_at(position.xy + mirrored * 4.).r;
    return LAMP * .13 * ease(0., .6, glow) * (.5 + tone);
}

// The moon's road: loose slivers of light, which thin out to either side and grow towards the shore.
float moon_road(vec3 to_eye) {
    float aside = abs(to_eye.x / to_eye.y - TO_MOON.x / TO_MOON.y) / (.035 - .25 * min(-to_eye.z, 0.));
    float row = position.y * 2.6 + .3 * sin(position.x * 2.3 + TIME * .9);
    vec2 p = vec2(position.x * 1.1 + 9. * hash(vec3(floor(row), 3, 5) * 13.).x + .15 * sin(TIME + floor(row)), row);
    vec3 random = hash(vec3(floor(p), 7) * 13.);
    vec2 off = fract(p) * 2. - 1.;
    float size = (.62 + .3 * sin(TIME * 1.7 + random.z * 60.)) * exp(-aside * aside * (.3 + 1.4 * random.x));
    float sliver = ease(.08, 0., off.x * off.x + abs(off.y) * 1.5 - size) * ease(.1, .3, size);
    return (sliver * .55 + .2 * exp(-aside * aside * .7)) * step(to_eye.y, 0.);
}

void main() {
    vec3 n = normalize(cross(dFdx(position), dFdy(position)) * vec3(2.2, 2.2, 1));
    vec3 to_eye = normalize(EYE - position);
    vec4 ground = ground_at(position.xy);
    vec2 uv = on_maps(position.xy);
    float from_shore = mix(texture(old_shore, uv).r, texture(new_shore, uv).r, shore_change);
    float lit = sunlit(vec3(0, 0, 1)) * between_clouds();
    vec3 base = mix(SEA_SHALLOW, SEA_DEEP, ease(-.3, 2.8, from_shore + (HIGH ? (tone - .5) * .5 : 0.)));
    if (HIGH) base = mix(base, FOAM, foam(from_shore, ground.a));
    vec3 direct = SUN * max(dot(n, TO_SUN), 0.) * lit + lamplight(lamps_at(position.xy), n);
    vec3 c = base * (SKY * mix(ground.g, 1., .4) + direct);
    if (HIGH) {
        c += mix(FOG, SKY, .45) * pow(clamp(1. - dot(n, to_eye), 0., 1.), 3.) * .3;
        c += SUN * lit * (.06 + .14 * DUSK) * ease(.9, .99, dot(n, normalize(to_eye + vec3(-.6, .75, .3))));
        c += (SUN + .3) * lit * glint(from_shore) * (1. - RAIN) + mirrored_lamps(n, to_eye);
    }
    if (NIGHT > 0.) {
        c += MOONLIGHT * moon_road(to_eye) * ease(.5, 1., NIGHT);
        c = mix(c, FOG, ease(35., 58., max(abs(position.x), abs(position.y))));
    }
    finish(c);
}
