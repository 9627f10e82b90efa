// Props placed afresh each frame, one instance a copy. The row's layout is in floe/render/movers.py.
const int ROW_TEXELS = 4;
#pragma include "rows.glsl"
#pragma include "mesh.glsl"

const float TINTED = 1.;

vec3 turned(vec3 v, vec3 hpr) {
    v.zx = turn(hpr.z) * v.zx;
    v.yz = turn(hpr.y) * v.yz;
    v.xy = turn(hpr.x) * v.xy;
    return v;
}

void main() {
    vec3 hpr = radians(row(1).xyz), scale = row(2).xyz;
    vec4 tint = row(3);  // a: how far the whole copy is washed towards the tint
    position = turned(p3d_Vertex.xyz * scale, hpr) + row(0).xyz;
    normal = normalize(turned(NORMAL / max(scale, .001), hpr));
    bool takes_tint = SLOT == TINTED && MATERIAL <= GLOW;
    albedo = to_linear(mix(p3d_Color.rgb * (takes_tint ? tint.rgb : vec3(1)), tint.rgb, tint.a));
    EMIT_PICTURE(p3d_MultiTexCoord0, tint.a);
    emit_prop();
}
