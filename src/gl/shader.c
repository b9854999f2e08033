/* Splices includes into a shader's text, and compiles and links both stages. */
#include "shader.h"

#include "common/assets.h"
#include "common/numbers.h"
#include "common/text.h"
#include "context.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    NAME_BYTES = 64,
    LOG_BYTES = 1024
};

/* Takes over the text, and returns it with each include replaced by its file. */
static char *with_includes(char *text) {
    static const char directive[] = "#include \"";
    for (const char *found; (found = strstr(text, directive));) {
        const char *const name = found + strlen(directive);
        const int length = (int)strcspn(name, "\"");
        char path[NAME_BYTES];
        (void)snprintf(path, sizeof path, "shaders/%.*s", length, name);
        char *const spliced =
            text_printed("%.*s%s%s", (int)(found - text), text,
                         (const char *)asset_named(path).bytes, name + length + 1);
        free(text);
        text = spliced;
    }
    return text;
}

static GLuint attach_stage(GLuint program, GLenum stage, const char *defines, const char *text) {
    const GLchar *const parts[] = {CONTEXT_LANGUAGE,
                                   stage == GL_VERTEX_SHADER
                                       ? "#define VERTEX\n#define VARYING out\n"
                                       : "#define FRAGMENT\n#define VARYING in\n",
                                   defines, text};
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, LENGTH_OF(parts), parts, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    return shader;
}

static bool has_compiled(GLuint shader, const char *name, problem *why) {
    GLint compiled = GL_FALSE;
    char log[LOG_BYTES] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    return compiled || FAIL(why, "the graphics driver cannot compile %s: %s", name, log);
}

/* A browser waits for the driver at each question, so only a failure gets more than one. */
static bool link_stages(GLuint program, const char *name, const char *defines, const char *text,
                        problem *why) {
    const GLuint vertex = attach_stage(program, GL_VERTEX_SHADER, defines, text);
    const GLuint fragment = attach_stage(program, GL_FRAGMENT_SHADER, defines, text);
    GLint linked = GL_FALSE;
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) {
        glUseProgram(program);
    } else if (has_compiled(vertex, name, why) && has_compiled(fragment, name, why)) {
        char log[LOG_BYTES] = "";
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        problem_describe(why, "the graphics driver cannot link %s: %s", name, log);
    }
    glDeleteShader(vertex);
    glDeleteShader(fragment);
    return linked;
}

bool shader_build(const char *name, const char *defines, GLuint *program, problem *why) {
    /* In a browser the context can be lost while the files are read, and then makes no shaders. */
    char *const text = with_includes(text_printed("#include \"%s\"\n#include \"main.glsl\"", name));
    const bool is_sound =
        !context_is_lost(NULL) || FAIL(why, "cannot build %s without a context", name);
    *program = is_sound ? glCreateProgram() : 0;
    const bool built = is_sound && link_stages(*program, name, defines, text, why);
    free(text);
    return built;
}
