// The end of every shader. Firefox sets each varying to zero as main() starts, and so fails on one
// that is declared after it.
#ifdef VERTEX
void main() {
#if defined(HAS_FRAME) && !defined(GL_ES)
#define UNIFORM(type, name) name = for_pixels.name;
#include "uniforms.glsl"
#endif
    place_vertex();
}
#endif
