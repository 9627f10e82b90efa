// The pictures of the world from above. All of them cover the same square.
uniform sampler2D ground_map, lamp_map;
uniform float ground_span;

vec2 on_maps(vec2 place) {
    return place / ground_span + .5;
}

// r: height of the highest thing here, g: contact shade, b: broad noise, a: fine noise.
vec4 ground_at(vec2 place) {
    return textureLod(ground_map, on_maps(place), 0.);
}

// r: lamplight squared, gb: the way that it comes from, times r, a: metres to the nearest room, negative inside.
vec4 lamps_at(vec2 place) {
    return textureLod(lamp_map, on_maps(place), 0.);
}
