// One layer of the overlay, which fills the viewport.
#include "cover.glsl"

#ifdef FRAGMENT
uniform sampler2D sheet;
uniform float opacity;
out vec4 colour;

void main() {
    colour = texture(sheet, vec2(uv.x, 1.0 - uv.y)) * vec4(1.0, 1.0, 1.0, opacity);
}
#endif
