// What every mesh's vertex shader reads, and hands to surface.frag.
in vec4 p3d_Vertex, p3d_Color;
in vec4 packed_normal;
#define NORMAL (packed_normal.xyz / 127.)
in vec4 tag;
#define MATERIAL int(tag.x)
#define SLOT tag.y
#define LIMB int(tag.z)
#define TAKES_SNOW (tag.w / 255.)

out vec3 position, normal;
centroid out vec3 albedo;
out float takes_snow;
flat out int material;

#ifdef TEXTURED
in vec2 p3d_MultiTexCoord0;
out vec3 on_picture;
#define EMIT_PICTURE(uv, wash) on_picture = vec3(uv, wash)
#else
#define EMIT_PICTURE(uv, wash)
#endif

// Finish a prop's vertex once position, normal and albedo are set: the materials that move or change.
void emit_prop() {
    material = MATERIAL;
    takes_snow = TAKES_SNOW;
    if (material == GROUND && SLOT > 0.) material = ROAD;
    if (material == FOLIAGE || material == LITTER) albedo *= mix(LEAF_DARK, LEAF_LIGHT, SLOT / 255.);
    if (material == FLAG) position.xy += vec2(.04, .07) * SLOT / 255. * sin(TIME * 3.1 + position.x * 2.3 + position.y * 1.7);
    if (material == BULB) {
        albedo *= mix(1.3, mix(.5, 1.7, step(.45, fract(TIME * 1.2 - SLOT / 3.))), FLICKER);
        material = GLOW;
    }
    // What belongs to one season shrinks into whatever it lies on, and then goes.
    float in_season = material == SNOWCAP ? WINTER : material == BLOSSOM ? SPRING : material == LITTER ? AUTUMN : 1.;
    position -= normal * .1 * (1. - in_season);
    gl_Position = in_season < .1 ? vec4(2, 2, 2, 1) : p3d_ViewProjectionMatrix * vec4(position, 1);
}
