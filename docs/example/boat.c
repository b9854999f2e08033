/* A boat on endless water, with a camera that follows it. The arrow keys steer and open the
 * throttle, and a click splashes. `boat FRAMES` sails by itself for that many frames. */
#include <SDL2/SDL.h>
#include <ripple/ripple.h>
#include <stdio.h>

enum {
    CELL = 3,      /* pixels */
    COLUMNS = 320, /* the window shows one column and one row fewer, to slide between cells */
    ROWS = 200,
    WIDTH = COLUMNS * CELL,
    HEIGHT = ROWS * CELL,
    TILE = 768, /* pixels after which the sea bed repeats */
    LENGTH = 20,
    BEAM = 7
};

static const float PI = 3.14159265F;

static uint8_t bed[TILE + HEIGHT][TILE + WIDTH][4]; /* R, G, B, A */

typedef struct game {
    ripple_field *field;
    ripple_water *water;
    ripple_swell *breeze;
    ripple_hull hull;
    float heading, speed;   /* radians, and cells a step */
    int32_t left, top;      /* the cell of the world at the field's corner */
    uint64_t steps, frames; /* sailed, and to sail by itself */
} game;

/* Rippled sand, under water of changing depth. */
static void paint_bed(void) {
    for (int32_t y = 0; y < TILE + HEIGHT; y++) {
        for (int32_t x = 0; x < TILE + WIDTH; x++) {
            const float u = (float)(x % TILE) * 2 * PI / TILE;
            const float v = (float)(y % TILE) * 2 * PI / TILE;
            const float bank = SDL_sinf(u + SDL_sinf(2 * v)) + SDL_sinf(v + SDL_sinf(u + 1));
            const float sand = 15 * bank + 4 * SDL_sinf(21 * u + 13 * v + 9 * bank);
            const uint8_t pixel[] = {(uint8_t)(52 + sand), (uint8_t)(150 + sand),
                                     (uint8_t)(172 + sand / 3), 255};
            SDL_memcpy(bed[y][x], pixel, sizeof pixel);
        }
    }
}

static ripple_image bed_under(const game *play) {
    const int32_t x = (play->left * CELL % TILE + TILE) % TILE;
    const int32_t y = (play->top * CELL % TILE + TILE) % TILE;
    return (ripple_image){bed[y][x], WIDTH, HEIGHT, sizeof bed[0]};
}

static void step(game *play) {
    const Uint8 *const keys = SDL_GetKeyboardState(NULL);
    const int32_t throttle = play->frames ? 1 : keys[SDL_SCANCODE_UP] - keys[SDL_SCANCODE_DOWN];
    play->speed = SDL_clamp(play->speed + 0.012F * (float)throttle, 0, 2.4F);
    play->heading += 0.02F * (float)(keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT]);
    ripple_hull *const hull = &play->hull;
    hull->x += hull->dx = play->speed * SDL_cosf(play->heading);
    hull->y += hull->dy = play->speed * SDL_sinf(play->heading);

    /* The field follows by whole cells, and the boat stays within a cell of its middle. */
    const int32_t right = (int32_t)hull->x - COLUMNS / 2;
    const int32_t down = (int32_t)hull->y - ROWS / 2;
    ripple_field_scroll(play->field, right, down);
    hull->x -= (float)right;
    hull->y -= (float)down;
    play->left += right;
    play->top += down;

    ripple_field_advance(play->field);
    ripple_field_sail(play->field, hull);
    play->steps++;
}

/* A fan of triangles in the middle of the window. `size` is pixels to a cell. */
static void draw_hull(SDL_Renderer *renderer, float heading, float size, SDL_Color colour) {
    static const SDL_FPoint OUTLINE[] = {{1, 0},      {0.7F, 0.55F},   {0.25F, 0.92F},
                                         {-0.3F, 1},  {-1, 0.8F},      {-1, -0.8F},
                                         {-0.3F, -1}, {0.25F, -0.92F}, {0.7F, -0.55F}};
    SDL_Vertex fan[3];
    for (size_t i = 0; i < SDL_arraysize(OUTLINE); i++) {
        const float ahead = OUTLINE[i].x * size * LENGTH / 2;
        const float aside = OUTLINE[i].y * size * BEAM / 2;
        const SDL_FPoint at = {WIDTH / 2.0F + ahead * SDL_cosf(heading) - aside * SDL_sinf(heading),
                               HEIGHT / 2.0F + ahead * SDL_sinf(heading) +
                                   aside * SDL_cosf(heading)};
        fan[i == 0 ? 0 : 1 + i % 2] = (SDL_Vertex){at, colour, {0, 0}};
        if (i >= 2) {
            SDL_RenderGeometry(renderer, NULL, fan, 3, NULL, 0);
        }
    }
}

static bool draw(const game *play, SDL_Renderer *renderer, SDL_Texture *texture) {
    void *pixels = NULL;
    int pitch = 0;
    if (SDL_LockTexture(texture, NULL, &pixels, &pitch) != 0) {
        return false;
    }
    const ripple_image floor = bed_under(play);
    const ripple_image frame = {pixels, WIDTH, HEIGHT, pitch};
    const double seconds = (double)play->steps / 60;
    const bool drawn =
        ripple_water_set_picture(play->water, &floor) == RIPPLE_OK &&
        ripple_water_set_swell(play->water, play->breeze, 32, seconds) == RIPPLE_OK &&
        ripple_water_render(play->water, play->field, 1, &frame) == RIPPLE_OK;
    SDL_UnlockTexture(texture);
    const SDL_FRect place = {WIDTH / 2.0F - play->hull.x * CELL,
                             HEIGHT / 2.0F - play->hull.y * CELL, WIDTH, HEIGHT};
    SDL_RenderCopyF(renderer, texture, NULL, &place);
    const float size = CELL * (1 + play->hull.height / 8000); /* higher is nearer the camera */
    draw_hull(renderer, play->heading, size, (SDL_Color){250, 248, 240, 255});
    draw_hull(renderer, play->heading, size * 0.7F, (SDL_Color){170, 105, 60, 255});
    SDL_RenderPresent(renderer);
    return drawn;
}

static bool run(game *play, SDL_Renderer *renderer, SDL_Texture *texture) {
    const uint64_t start = SDL_GetTicks64();
    while (!play->frames || play->steps < play->frames) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_QUIT) {
                return true;
            }
            if (event.type == SDL_MOUSEBUTTONDOWN) {
                ripple_field_splash(play->field, (float)event.button.x / CELL,
                                    (float)event.button.y / CELL, 6, 1);
            }
        }
        const uint64_t due =
            play->frames ? play->steps + 1 : (SDL_GetTicks64() - start) * 60 / 1000;
        if (play->steps >= due) {
            SDL_Delay(1);
            continue;
        }
        while (play->steps < due) {
            step(play);
        }
        if (!draw(play, renderer, texture)) {
            return false;
        }
    }
    return printf("sailed %d cells, and floats at %.0f\n", play->left, play->hull.height) > 0;
}

int main(int argc, char **argv) {
    game play = {.hull = {.x = COLUMNS / 2.0F,
                          .y = ROWS / 2.0F,
                          .length = LENGTH,
                          .beam = BEAM,
                          .strength = 1},
                 .frames = argc > 1 ? SDL_strtoull(argv[1], NULL, 10) : 0};
    paint_bed();
    const ripple_image floor = bed_under(&play);
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    SDL_CreateWindowAndRenderer(WIDTH - CELL, HEIGHT - CELL, 0, &window, &renderer);
    SDL_Texture *const texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32,
                                                   SDL_TEXTUREACCESS_STREAMING, WIDTH, HEIGHT);
    const bool sailed =
        texture && ripple_field_create(COLUMNS, ROWS, RIPPLE_SIMD_AUTO, &play.field) == RIPPLE_OK &&
        ripple_field_set_damping(play.field, 7) == RIPPLE_OK &&
        ripple_field_set_border(play.field, 24) == RIPPLE_OK &&
        ripple_swell_create(RIPPLE_WAVES_BREEZE, &play.breeze) == RIPPLE_OK &&
        ripple_swell_set(play.breeze, RIPPLE_SWELL_BREEZE, 0.15) == RIPPLE_OK &&
        ripple_water_create(play.field, &floor, &play.water) == RIPPLE_OK &&
        ripple_water_set_pixels(play.water, RIPPLE_PIXELS_RGBA) == RIPPLE_OK &&
        run(&play, renderer, texture);
    if (!sailed) {
        fprintf(stderr, "boat: could not sail. %s\n", SDL_GetError());
    }
    ripple_water_destroy(play.water);
    ripple_swell_destroy(play.breeze);
    ripple_field_destroy(play.field);
    SDL_Quit();
    return sailed ? 0 : 1;
}
