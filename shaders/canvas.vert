// One quad a mark, on the screen or on a plane in the world. Rows are laid out in floe/render/canvas.py.
const int ROW_TEXELS = 6;
#pragma include "rows.glsl"

uniform vec4 canvas_size;  // zero in the world
uniform vec4 canvas_light;
in vec4 p3d_Vertex;
out vec2 local, uv;
out float solidity;
flat out vec4 detail, paint;
flat out vec2 half_size;
flat out int kind;
flat out float weight;
flat out vec3 light;

const int PANEL = 0;
const float SHADOW_ROOM = 18.;

void main() {
    vec4 box = row(0), placed = row(3), style = row(4), anchor = row(5);
    detail = row(1);
    paint = row(2);
    kind = int(style.x);
    weight = style.y;
    half_size = box.zw;
    light = canvas_light.rgb;

    vec2 corner = p3d_Vertex.xz, reach = half_size + (kind == PANEL ? SHADOW_ROOM : 0.);
    if (canvas_size.x > 0. && anchor.w > 0.) {
        // It is cut off above and below, unless it is turned: then it shows whole or not at all.
        float middle = placed.y + box.y * placed.z, tall = max(reach.y * placed.z, 1e-6);
        if (abs(placed.w) < .001) corner.y = (clamp(middle + corner.y * tall, anchor.x, anchor.y) - middle) / tall;
        else if (middle < anchor.x || middle > anchor.y) corner = vec2(0);
    }
    local = corner * reach;
    uv = mix(detail.xy, detail.zw, corner * vec2(.5, -.5) + .5);
    vec2 at = placed.xy + turn(placed.w) * (box.xy + local) * placed.z;

    solidity = 1.;
    if (canvas_size.x > 0.) {
        gl_Position = vec4((at / canvas_size.xy * 2. - 1.) * vec2(1, -1), 0, 1);
    } else {
        vec3 offset = vec3(at.x, -at.y * cos(style.z), -at.y * sin(style.z)) * abs(anchor.w);
        offset.xy = turn(style.w) * offset.xy;
        gl_Position = p3d_ViewProjectionMatrix * vec4(anchor.xyz + offset, 1);
        if (anchor.w < 0.) solidity -= hole_for_hero(anchor.xyz + offset);
    }
}
