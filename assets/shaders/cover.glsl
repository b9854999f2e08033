// One triangle that covers the whole target.
VARYING vec2 uv;

#ifdef VERTEX
#ifdef UNIFORM // frame.glsl is included, and has the main
void place_vertex() {
#else
void main() {
#endif
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(uv * 2.0 - 1.0, 1.0, 1.0);
}
#endif
