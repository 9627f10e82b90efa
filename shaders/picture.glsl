// The picture that a surface wears, in the programs that define TEXTURED. See floe/render/textured.py.
uniform sampler2D picture;
// xy: the place on the picture, z: how far a tint has washed it out.
in vec3 on_picture;

// The linear colour here. Where the picture has a hole, nothing is drawn.
vec3 pictured() {
    vec4 texel = texture(picture, on_picture.xy);
    if (texel.a < .5) discard;
    return mix(texel.rgb, vec3(1), on_picture.z);
}
