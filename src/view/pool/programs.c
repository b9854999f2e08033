/* The table of programs. */
#include "programs.h"

#include "common/text.h"

enum {
    DEFINES_BYTES = 128,
    IN_BASIN = FEATURE_LAMPS | FEATURE_STONE,
    OF_WOOD = FEATURE_LAMPS | FEATURE_RAIN
};

static const struct {
    const char *file, *kind;
    uint32_t features; /* that change it */
} SOURCES[PROGRAM_COUNT] = {
    [PROGRAM_CLOUDS] = {"clouds.glsl", "CLOUDS", 0},
    [PROGRAM_SEA_WAVES] = {"clouds.glsl", "SEA", 0},
    [PROGRAM_SKY_MAP] = {"sky_map.glsl", "SKY_MAP", 0},
    [PROGRAM_SKY] = {"backdrop.glsl", "SKY", FEATURE_LAMPS},
    [PROGRAM_SEA] = {"backdrop.glsl", "SEA", FEATURE_LAMPS},
    [PROGRAM_DECK_MAP] = {"deck_map.glsl", "DECK", 0},
    [PROGRAM_PLANKING] = {"deck.glsl", "PLANKING", OF_WOOD},
    [PROGRAM_RIM] = {"deck.glsl", "RIM", OF_WOOD},
    [PROGRAM_PILES] = {"deck.glsl", "PILES", OF_WOOD},
    [PROGRAM_ABOVE] = {"water_surface.glsl", "ABOVE", IN_BASIN},
    [PROGRAM_BELOW] = {"water_surface.glsl", "BELOW", IN_BASIN},
    [PROGRAM_GLIDING] = {"water_surface.glsl", "GLIDING", FEATURE_LAMPS},
    [PROGRAM_SHEET] = {"water_surface.glsl", "SHEET", IN_BASIN},
    [PROGRAM_STEEP_SHEET] = {"water_surface.glsl", "SHEET\n#define STEEP", IN_BASIN},
    [PROGRAM_DEPTH] = {"water_surface.glsl", "DEPTH", FEATURE_STONE},
    [PROGRAM_WIRES] = {"water_surface.glsl", "WIRES", 0},
    [PROGRAM_HEIGHTS] = {"contrast.glsl", "HEIGHTS", 0},
    [PROGRAM_WALLS] = {"walls.glsl", "WALLS", FEATURE_LAMPS},
    [PROGRAM_WALL_BACKS] = {"walls.glsl", "DEPTH", 0},
    [PROGRAM_STONE] = {"stone.glsl", "WATER", FEATURE_LAMPS},
    [PROGRAM_BALL] = {"ball.glsl", "BALL", FEATURE_LAMPS},
    [PROGRAM_SHAFTS] = {"sprite.glsl", "SHAFT", 0},
    [PROGRAM_BUBBLES] = {"sprite.glsl", "BUBBLE", 0},
    [PROGRAM_RAIN] = {"sprite.glsl", "STREAK", 0},
};

GLuint programs_get(programs *all, water_program which) {
    const uint32_t features = all->features & SOURCES[which].features;
    GLuint *const program = &all->built[which][features];
    if (!*program && !all->has_failed) {
        char defines[DEFINES_BYTES] = "";
        text_append(defines, sizeof defines, "#define %s\n%s%s%s", SOURCES[which].kind,
                    features & FEATURE_LAMPS ? "#define LAMPS\n" : "",
                    features & FEATURE_RAIN ? "#define RAIN\n" : "",
                    features & FEATURE_STONE ? "#define STONE\n" : "");
        all->has_failed = !shader_build(SOURCES[which].file, defines, program, &all->failure);
    }
    return all->has_failed ? 0 : *program;
}

void programs_free(programs *all) {
    for (int32_t i = 0; i < PROGRAM_COUNT * FEATURE_SETS; i++) {
        glDeleteProgram(all->built[i / FEATURE_SETS][i % FEATURE_SETS]);
    }
    *all = (programs){0};
}
