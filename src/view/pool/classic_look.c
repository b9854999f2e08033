/* Draws the opaque box, then blends the surface over it. */
#include "classic_look.h"

#include "gl/shader.h"

static const float BACKGROUND_GREY = 0.2F;

enum {
    BOX_VERTICES = 5 * 4 * 6 /* as classic_box.glsl lays them out: 5 bands of 4 sides */
};

bool classic_look_build(classic_look *look, problem *why) {
    return shader_build("classic_box.glsl", "", &look->box, why) &&
           shader_build("stone.glsl", "#define CLASSIC", &look->stone, why) &&
           shader_build("classic_surface.glsl", "", &look->surface, why) &&
           shader_build("contrast.glsl", "", &look->heights, why);
}

void classic_look_free(classic_look *look) {
    glDeleteProgram(look->box);
    glDeleteProgram(look->stone);
    glDeleteProgram(look->surface);
    glDeleteProgram(look->heights);
    *look = (classic_look){0};
}

void classic_look_draw(const classic_look *look, const canvas *frame, const grid_mesh *mesh,
                       const stone *land, const settings *all) {
    canvas_begin(frame);
    glClearColor(BACKGROUND_GREY, BACKGROUND_GREY, BACKGROUND_GREY, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glUseProgram(look->box);
    glDrawArrays(GL_TRIANGLES, 0, BOX_VERTICES);
    glUseProgram(look->stone);
    stone_draw(land);

    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glPolygonMode(GL_FRONT_AND_BACK, all->wireframe ? GL_LINE : GL_FILL);
    glUseProgram(all->contrast ? look->heights : look->surface);
    grid_mesh_draw(mesh);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    glDisable(GL_BLEND);
    glDisable(GL_DEPTH_TEST);
}
