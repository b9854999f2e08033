/* Splices includes into a shader's text, and compiles and links both stages. */
#include "shader.h"

#include "common/assets.h"
#include "common/text.h"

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

static bool attach_stage(GLuint program, GLenum stage, const char *name, const char *defines,
                         problem *why) {
    const char *const stage_defines = stage == GL_VERTEX_SHADER
                                          ? "#define VERTEX\n#define VARYING out"
                                          : "#define FRAGMENT\n#define VARYING in";
    char *const text = with_includes(
        text_printed("#version 330 core\n%s\n%s\n#include \"%s\"", stage_defines, defines, name));
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &(const GLchar *){text}, NULL);
    free(text);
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
    return true;
}
