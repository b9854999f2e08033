/* The table of each program's file and defines, and the cache of those that are built. */
#include "programs.h"

#include "common/text.h"

enum {
    DEFINES_BYTES = 128,
    BASIN_FEATURES = FEATURE_LAMPS | FEATURE_STONE,
    WOOD_FEATURES = FEATURE_LAMPS | FEATURE_RAIN
};

static const struct {
    const char *file, *define;
    uint32_t features; /* those that its source depends on */
} SOURCES[PROGRAM_COUNT] = {
    [PROGRAM_CLOUDS] = {"clouds.glsl", "CLOUDS", 0},
    [PROGRAM_SEA_WAVES] = {"clouds.glsl", "SEA", 0},
    [PROGRAM_SKY_MAP] = {"sky_map.glsl", "SKY_MAP", 0},
    [PROGRAM_SKY] = {"backdrop.glsl", "SKY", FEATURE_LAMPS},
    [PROGRAM_SEA] = {"backdrop.glsl", "SEA", FEATURE_LAMPS},
    [PROGRAM_DECK_MAP] = {"deck_map.glsl", "DECK", 0},
    [PROGRAM_PLANKING] = {"deck.glsl", "PLANKING", WOOD_FEATURES},
    [PROGRAM_RIM] = {"deck.glsl", "RIM", WOOD_FEATURES},
    [PROGRAM_PILES] = {"deck.glsl", "PILES", WOOD_FEATURES},
    [PROGRAM_ABOVE] = {"water_surface.glsl", "ABOVE", BASIN_FEATURES},
    [PROGRAM_BELOW] = {"water_surface.glsl", "BELOW", BASIN_FEATURES},
    [PROGRAM_GLIDING] = {"water_surface.glsl", "GLIDING", FEATURE_LAMPS},
    [PROGRAM_SHEET] = {"water_surface.glsl", "SHEET", BASIN_FEATURES},
    [PROGRAM_STEEP_SHEET] = {"water_surface.glsl", "SHEET\n#define STEEP", BASIN_FEATURES},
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

GLuint programs_get(programs *cache, water_program which) {
    const uint32_t features = cache->features & SOURCES[which].features;
    GLuint *const program = &cache->built[which][features];
    if (!*program && !cache->has_failed) {
        char defines[DEFINES_BYTES] = "";
        text_append(defines, sizeof defines, "#define %s\n%s%s%s", SOURCES[which].define,
                    features & FEATURE_LAMPS ? "#define LAMPS\n" : "",
                    features & FEATURE_RAIN ? "#define RAIN\n" : "",
                    features & FEATURE_STONE ? "#define STONE\n" : "");
        cache->has_failed = !shader_build(SOURCES[which].file, defines, program, &cache->failure);
    }
    return cache->has_failed ? 0 : *program;
}

void programs_free(programs *cache) {
    for (int32_t i = 0; i < PROGRAM_COUNT * FEATURE_SETS; i++) {
        glDeleteProgram(cache->built[i / FEATURE_SETS][i % FEATURE_SETS]);
    }
    *cache = (programs){0};
}
