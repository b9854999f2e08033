/* A boat on endless water, among fish and buoys, with a camera that follows it. The arrow keys
 * steer and open the throttle, and a click splashes. `boat FRAMES` sails by itself for that many
 * frames. */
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
    BEAM = 7,
    FISHES = 7,
    BUOYS = 6,
    MARGIN = 30, /* cells beyond the field, where things leave and come back at the other side */
    SIDE = 64    /* of each picture, in pixels */
};

typedef enum thing {
    BOAT,
    BUOY,
    FISH,
    THINGS
} thing;

static const float PI = 3.14159265F;

static uint8_t bed[TILE + HEIGHT][TILE + WIDTH][4]; /* R, G, B, A */

typedef struct game {
    ripple_field *field;
    ripple_water *water;
    ripple_swell *breeze;
    ripple_cutout *cutouts[THINGS];
    ripple_hull hull;
    ripple_floater buoys[BUOYS];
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

/* x and y run from -1 to 1 over the picture. What is clear is all zeros. */
static SDL_Color colour_of(thing which, float x, float y) {
    const SDL_Color clear = {0, 0, 0, 0};
    const SDL_Color white = {250, 248, 240, 255};
    if (which == BOAT) {
        const float inside =
            1 - (x > -0.3F ? 0.59F : 0.4F) * (x + 0.3F) * (x + 0.3F) - SDL_fabsf(y);
        return inside < 0 ? clear
                          : (inside < 0.25F || x < -0.9F ? white : (SDL_Color){170, 105, 60, 255});
    }
    if (which == BUOY) {
        const float square = x * x + y * y;
        return square > 1 || square < 0.3F ? clear
                                           : (x * y > 0 ? white : (SDL_Color){235, 70, 40, 255});
    }
    const float body = 0.7F * SDL_sqrtf(SDL_max(1 - x, 0)) * (x + 0.75F);
    const Uint8 flank = (Uint8)(40 + 130 * SDL_fabsf(y));
    return SDL_fabsf(y) < SDL_max(body, -2.2F * (x + 0.62F))
               ? (SDL_Color){flank, flank + 20, flank + 45, 255}
               : clear;
}

static bool cut_out(game *play) {
    static SDL_Color pixels[SIDE][SIDE];
    bool done = true;
    for (thing which = 0; done && which < THINGS; which++) {
        for (int32_t y = 0; y < SIDE; y++) {
            for (int32_t x = 0; x < SIDE; x++) {
                pixels[y][x] =
                    colour_of(which, (float)(2 * x + 1) / SIDE - 1, (float)(2 * y + 1) / SIDE - 1);
            }
        }
        const ripple_image picture = {(uint8_t *)pixels, SIDE, SIDE, sizeof pixels[0]};
        done =
            ripple_cutout_create(&picture, RIPPLE_PIXELS_RGBA, &play->cutouts[which]) == RIPPLE_OK;
    }
    return done;
}

static float wrapped(float place, int32_t cells) {
    const float around = (float)(cells + 2 * MARGIN);
    return place - around * SDL_floorf((place + MARGIN) / around);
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
    for (ripple_floater *buoy = play->buoys; buoy < play->buoys + BUOYS; buoy++) {
        buoy->x = wrapped(buoy->x - (float)right, COLUMNS);
        buoy->y = wrapped(buoy->y - (float)down, ROWS);
        ripple_field_carry(play->field, buoy, 0.02F, 0.01F); /* downwind */
    }
    play->steps++;
}

/* A rigid sprite. Its picture's right edge leads. */
static ripple_sprite afloat(const ripple_cutout *cutout, float x, float y, float heading,
                            float length, float width) {
    const float dx = length / 2 * SDL_cosf(heading);
    const float dy = length / 2 * SDL_sinf(heading);
    return (ripple_sprite){cutout, {{x - dx, y - dy}, {x + dx, y + dy}}, 2, .width = width};
}

/* Each follows a winding course of its own through the world, and its spine lies along that. */
static ripple_sprite fish_of(const game *play, int32_t which) {
    ripple_sprite fish = {play->cutouts[FISH], .joints = 7, .width = 7,
                          .depth = 0.15F + 0.1F * (float)which};
    const float swum = 0.25F * (float)play->steps + 97.0F * (float)which;
    const float nose = wrapped(swum - (float)play->left, COLUMNS);
    const float lane = wrapped(53.0F * (float)which - (float)play->top, ROWS);
    for (int32_t i = 0; i < fish.joints; i++) {
        const float behind = 3.5F * (float)(fish.joints - 1 - i);
        fish.spine[i][0] = nose - behind;
        fish.spine[i][1] = lane + 9 * SDL_sinf((swum - behind) / 23) +
                           0.05F * behind * SDL_sinf(swum / 2 - behind / 5);
    }
    return fish;
}

static bool set_sprites(const game *play) {
    ripple_sprite sprites[FISHES + BUOYS + 1];
    for (int32_t i = 0; i < FISHES; i++) {
        sprites[i] = fish_of(play, FISHES - 1 - i); /* the deepest first */
    }
    for (int32_t i = 0; i < BUOYS; i++) {
        const ripple_floater *const buoy = &play->buoys[i];
        ripple_sprite *const sprite = &sprites[FISHES + i];
        *sprite = afloat(play->cutouts[BUOY], buoy->x, buoy->y, (float)i, 2 * buoy->radius,
                         2 * buoy->radius);
        sprite->tilt[0] = buoy->tilt[0] / 400; /* as if a cell were 400 heights wide */
        sprite->tilt[1] = buoy->tilt[1] / 400;
    }
    const ripple_hull *const hull = &play->hull;
    const float size = 1 + hull->height / 8000; /* higher is nearer the camera */
    sprites[FISHES + BUOYS] =
        afloat(play->cutouts[BOAT], hull->x, hull->y, play->heading, LENGTH * size, BEAM * size);
    return ripple_water_set_sprites(play->water, sprites, SDL_arraysize(sprites)) == RIPPLE_OK;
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
        set_sprites(play) && ripple_water_set_picture(play->water, &floor) == RIPPLE_OK &&
        ripple_water_set_swell(play->water, play->breeze, 32, seconds) == RIPPLE_OK &&
        ripple_water_render(play->water, play->field, 1, &frame) == RIPPLE_OK;
    SDL_UnlockTexture(texture);
    const SDL_FRect place = {WIDTH / 2.0F - play->hull.x * CELL,
                             HEIGHT / 2.0F - play->hull.y * CELL, WIDTH, HEIGHT};
    SDL_RenderCopyF(renderer, texture, NULL, &place);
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
    for (int32_t i = 0; i < BUOYS; i++) {
        play.buoys[i] =
            (ripple_floater){(float)(40 + 63 * i), (float)(25 + 101 * i % 160), .radius = 4};
    }
    paint_bed();
    const ripple_image floor = bed_under(&play);
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    SDL_CreateWindowAndRenderer(WIDTH - CELL, HEIGHT - CELL, 0, &window, &renderer);
    SDL_Texture *const texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32,
                                                   SDL_TEXTUREACCESS_STREAMING, WIDTH, HEIGHT);
    const bool sailed =
        texture && cut_out(&play) &&
        ripple_field_create(COLUMNS, ROWS, RIPPLE_SIMD_AUTO, &play.field) == RIPPLE_OK &&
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
    for (thing which = 0; which < THINGS; which++) {
        ripple_cutout_destroy(play.cutouts[which]);
    }
    ripple_swell_destroy(play.breeze);
    ripple_field_destroy(play.field);
    SDL_Quit();
    return sailed ? 0 : 1;
}
