/* Everything that the 3D view keeps on the graphics card: textures, buffers, shader programs and
 * the canvas that a frame is drawn on. Every call needs the same context to be current. */
#ifndef GL_GPU_H
#define GL_GPU_H

#include "common/bitmap.h"
#include "shader.h"

/* There is one texture for each unit, and it stays bound there. gpu.c has their formats. */
typedef enum texture_unit {
    UNIT_PICTURE,
    UNIT_WOOD,
    UNIT_RIPPLES,
    UNIT_CLOUDS,
    UNIT_SKY_MAP,
    UNIT_SURFACE,
    UNIT_DECK_MAP,
    UNIT_SEA,
    UNIT_SPRITES,
    UNIT_CAUSTICS,
    UNIT_SHORE,
    UNIT_LAKE,
    UNIT_LAKE_WAVES,
    UNIT_SURROUND,
    UNIT_PORTRAITS,
    UNIT_CORNERS,
    UNIT_UPPER_CAUSTICS,
    UNIT_COUNT
} texture_unit;

/* A program is built with only the features that the frame has, since a software driver pays for a
 * branch even when it is not taken. */
enum {
    FEATURE_LAMPS = 1,
    FEATURE_RAIN = 2,
    FEATURE_STONE = 4,
    FEATURE_LINED = 8 /* the bed runs up the walls, in the place of tiles */
};

/* A static description of a program, which is built when it is first drawn with. */
typedef struct shader {
    const char *file;
    const char *variant; /* the macro that selects a part of the file */
    uint32_t features;   /* those that its source depends on */
} shader;

enum {
    MAX_PROGRAMS = 128,
    MAX_PASSES = 16
};

/* How long each pass of one frame took. Start it empty, with `last_end` at os_seconds(). */
typedef struct pass_times {
    const char *names[MAX_PASSES];
    double seconds[MAX_PASSES];
    int32_t count;
    double last_end;
} pass_times;

typedef struct gpu {
    /* The caller sets these. */
    uint32_t features;    /* of this frame */
    bool is_wireframe;    /* the mesh's indices are of lines, not triangles */
    GLsizei index_count;  /* of the mesh, in GL_ELEMENT_ARRAY_BUFFER */
    GLsizei vertex_count; /* of three floats each, in GL_ARRAY_BUFFER */
    pass_times *times;    /* NULL unless passes are timed, which slows a frame */

    GLuint textures[UNIT_COUNT];
    extent texture_sizes[UNIT_COUNT], canvas_size;
    GLuint vertex_array, buffers[3], framebuffers[3], renderbuffers[3];
    struct {
        const shader *source;
        uint32_t features;
        GLuint name;
    } programs[MAX_PROGRAMS];
    int32_t program_count;
    problem failure; /* of building a program; once there is one, nothing more is drawn */
} gpu;

/* Opens a zeroed one. A buffer stays bound to GL_UNIFORM_BUFFER and to each of the two targets
 * above, for the caller to fill with glBufferData. */
void gpu_open(gpu *self);
void gpu_close(gpu *self);

/* Fills a texture with texels in its format, with no gap between rows. */
void gpu_upload(gpu *self, texture_unit unit, extent size, const void *texels);
/* Makes room for gpu_upload_part, and makes its unit the active one. A new size loses the texels.
 */
void gpu_resize(gpu *self, texture_unit unit, extent size);
/* As gpu_upload, for a texture with no mipmaps. */
void gpu_upload_part(texture_unit unit, ripple_box part, const void *texels);
/* Fills a square texture by running a shader over it. It is left as the target. */
void gpu_draw_texture(gpu *self, texture_unit unit, int32_t side, const shader *source);

/* Makes the canvas the target, at this size. It has 4 samples a pixel, and depth. */
bool gpu_begin_canvas(gpu *self, extent size, problem *why);
/* Triangles whose vertices the shader places by their numbers alone. */
void gpu_draw(gpu *self, const shader *source, GLint first, GLsizei count);
/* The same, with the numbers in the index buffer. */
void gpu_draw_mesh(gpu *self, const shader *source);
/* The triangles in the vertex buffer. */
void gpu_draw_vertices(gpu *self, const shader *source);
/* Adds the time since the last pass to `times`, if there are any. */
void gpu_end_pass(const gpu *self, const char *name);
/* Fails if a program could not be built, or if the driver has reported an error. */
bool gpu_check(const gpu *self, problem *why);

/* Stretches the canvas over the `shown` part of the window, and clears the rest. The
 * window is left as the target. */
void gpu_show(const gpu *self, ripple_box shown, extent window);
/* Copies the canvas into a bitmap of its size. */
void gpu_read(const gpu *self, const ripple_image *target);

#endif
