/* Splices includes into a shader's text, compiles both stages and binds their inputs. */
#include "shader.h"

#include "common/assets.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

static const char *const SAMPLER_NAMES[UNIT_COUNT] = {
    [UNIT_PICTURE] = "picture",   [UNIT_WOOD] = "wood",       [UNIT_RIPPLES] = "ripples",
    [UNIT_CLOUDS] = "clouds",     [UNIT_SKY_MAP] = "sky_map", [UNIT_SURFACE] = "surface",
    [UNIT_DECK_MAP] = "deck_map", [UNIT_SEA] = "sea_waves",   [UNIT_SPRITES] = "sprites",
    [UNIT_CAUSTICS] = "caustics", [UNIT_SHORE] = "shore"};

enum {
    MAX_PIECES = 48,
    DEEPEST_INCLUDE = 3,
    NAME_BYTES = 64,
    LOG_BYTES = 1024
};

typedef struct source {
    const GLchar *pieces[MAX_PIECES];
    GLint lengths[MAX_PIECES];
    GLsizei count;
} source;

static void add_piece(source *text, const char *piece, size_t length) {
    assert(text->count < MAX_PIECES);
    text->pieces[text->count] = piece;
    text->lengths[text->count++] = (GLint)length;
}

static void add_text(source *text, const char *piece) {
    add_piece(text, piece, strlen(piece));
}

static const char *shader_text(const char *name, size_t length) {
    char path[NAME_BYTES];
    (void)snprintf(path, sizeof path, "shaders/%.*s", (int)length, name);
    return (const char *)asset_named(path).bytes;
}

/* Adds a file with its includes expanded. `remaining` is a stack of the open files' unread text. */
static void add_file(source *text, const char *name) {
    static const char directive[] = "#include \"";
    const char *remaining[DEEPEST_INCLUDE] = {shader_text(name, strlen(name))};
    for (int32_t depth = 0; depth >= 0;) {
        const char *const found = strstr(remaining[depth], directive);
        if (!found) {
            add_text(text, remaining[depth--]);
            continue;
        }
        add_piece(text, remaining[depth], (size_t)(found - remaining[depth]));
        const char *const included = found + strlen(directive);
        const size_t length = strcspn(included, "\"");
        remaining[depth++] = included + length + 1;
        assert(depth < DEEPEST_INCLUDE);
        remaining[depth] = shader_text(included, length);
    }
}

static bool attach_stage(GLuint program, GLenum stage, const char *name, const char *defines,
                         problem *why) {
    source text = {.count = 0};
    add_text(&text, "#version 330 core\n");
    add_text(&text, stage == GL_VERTEX_SHADER ? "#define VERTEX\n#define VARYING out\n"
                                              : "#define FRAGMENT\n#define VARYING in\n");
    add_text(&text, defines);
    add_text(&text, "\n");
    add_file(&text, name);
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, text.count, text.pieces, text.lengths);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    char log[LOG_BYTES] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled || FAIL(why, "the graphics driver cannot compile %s: %s", name, log);
}

bool shader_build(const char *name, const char *defines, GLuint *program, problem *why) {
    *program = glCreateProgram();
    if (!attach_stage(*program, GL_VERTEX_SHADER, name, defines, why) ||
        !attach_stage(*program, GL_FRAGMENT_SHADER, name, defines, why)) {
        return false;
    }
    glLinkProgram(*program);
    GLint linked = GL_FALSE;
    glGetProgramiv(*program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[LOG_BYTES] = "";
        glGetProgramInfoLog(*program, sizeof log, NULL, log);
        return FAIL(why, "the graphics driver cannot link %s: %s", name, log);
    }
    glUseProgram(*program);
    for (texture_unit unit = 0; unit < UNIT_COUNT; unit++) {
        glUniform1i(glGetUniformLocation(*program, SAMPLER_NAMES[unit]), (GLint)unit);
    }
    const GLuint block = glGetUniformBlockIndex(*program, "Frame");
    if (block != GL_INVALID_INDEX) {
        glUniformBlockBinding(*program, block, FRAME_BINDING);
    }
    return true;
}
