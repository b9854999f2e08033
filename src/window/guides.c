/* Lines are white on a dark edge, so that they show on any photo. */
#include "guides.h"

#include "common/numbers.h"

#include <stdlib.h>

static const SDL_Color LAND_TINT = {255, 40, 150, 110};
static const SDL_Color LINE = {255, 255, 255, 235};
static const SDL_Color SHADE = {0, 0, 0, 150};
static const double HEIGHTS_PER_LINE = 720; /* a line is this share of the window thick */
static const double HANDLE_LINES[2] = {44, 7};

enum {
    BRUSH_CORNERS = 64
};

void guides_free(guides *kept) {
    if (kept->tint) {
        SDL_DestroyTexture(kept->tint);
    }
    *kept = (guides){0};
}

static void paint_tint(guides *kept, SDL_Renderer *renderer, const world *sim) {
    const extent size = sim->settings.size;
    if (!same_extent(size, kept->size)) {
        guides_free(kept);
        kept->tint = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32,
                                       SDL_TEXTUREACCESS_STREAMING, size.width, size.height);
        kept->size = size;
    }
    uint8_t *const levels = malloc((size_t)size.width * (size_t)size.height);
    void *pixels = NULL;
    int pitch = 0;
    if (levels && kept->tint && SDL_LockTexture(kept->tint, NULL, &pixels, &pitch) == 0) {
        mask_cover(&sim->shore.shown, projection_shown(&sim->map, IN_VIEW, IN_STAGE), size, levels);
        const uint8_t *level = levels;
        for (int32_t y = 0; y < size.height; y++) {
            SDL_Color *const row = (SDL_Color *)((uint8_t *)pixels + (ptrdiff_t)y * pitch);
            for (int32_t x = 0; x < size.width; x++, level++) {
                row[x] = LAND_TINT;
                row[x].a = (uint8_t)((UINT8_MAX - *level) * LAND_TINT.a / UINT8_MAX);
            }
        }
        SDL_UnlockTexture(kept->tint);
        SDL_SetTextureBlendMode(kept->tint, SDL_BLENDMODE_BLEND);
        kept->shores_laid = sim->shores_laid;
    }
    free(levels);
}

static void use(SDL_Renderer *renderer, SDL_Color ink) {
    SDL_SetRenderDrawColor(renderer, ink.r, ink.g, ink.b, ink.a);
}

static void fill(SDL_Renderer *renderer, double left, double top, double right, double bottom) {
    if (right > left && bottom > top) {
        SDL_RenderFillRect(renderer,
                           &(SDL_Rect){rounded(left), rounded(top), rounded(right) - rounded(left),
                                       rounded(bottom) - rounded(top)});
    }
}

/* A bar about a point, of half these sides. */
static void draw_bar(SDL_Renderer *renderer, point at, point half, double line) {
    for (int32_t edge = 1; edge >= 0; edge--) {
        const point out = {half.x + edge * line, half.y + edge * line};
        use(renderer, edge ? SHADE : LINE);
        fill(renderer, at.x - out.x, at.y - out.y, at.x + out.x, at.y + out.y);
    }
}

static void draw_crop(SDL_Renderer *renderer, extent window, crop kept, double line) {
    const point low = crop_to_picture(kept, (point){0, 0});
    const point high = crop_to_picture(kept, (point){1, 1});
    const double left = clamped(low.x, 0, 1) * window.width;
    const double right = clamped(high.x, 0, 1) * window.width;
    const double top = clamped(low.y, 0, 1) * window.height;
    const double bottom = clamped(high.y, 0, 1) * window.height;
    use(renderer, SHADE);
    fill(renderer, 0, 0, window.width, top);
    fill(renderer, 0, bottom, window.width, window.height);
    fill(renderer, 0, top, left, bottom);
    fill(renderer, right, top, window.width, bottom);
    use(renderer, LINE);
    fill(renderer, left, top, right, top + line);
    fill(renderer, left, bottom - line, right, bottom);
    fill(renderer, left, top, left + line, bottom);
    fill(renderer, right - line, top, right, bottom);
}

static void draw_brush(SDL_Renderer *renderer, point centre, double radius, double line) {
    for (int32_t ring = -1; ring <= (int32_t)line; ring++) {
        SDL_Point corners[BRUSH_CORNERS + 1];
        for (int32_t i = 0; i <= BRUSH_CORNERS; i++) {
            const double angle = 2 * PI * i / BRUSH_CORNERS;
            corners[i] = (SDL_Point){rounded(centre.x + (radius + ring) * cos(angle)),
                                     rounded(centre.y + (radius + ring) * sin(angle))};
        }
        use(renderer, ring < 0 || ring == (int32_t)line ? SHADE : LINE);
        SDL_RenderDrawLines(renderer, corners, BRUSH_CORNERS + 1);
    }
}

void guides_draw(guides *kept, SDL_Renderer *renderer, extent window, const world *sim,
                 const toolbox *tools) {
    if (sim->settings.look == LOOK_CLASSIC) {
        return;
    }
    const double line = fmax(round(window.height / HEIGHTS_PER_LINE), 1);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    if (tool_marks(tools->chosen) && sim->shore.shown.levels) {
        if (!kept->tint || kept->shores_laid != sim->shores_laid) {
            paint_tint(kept, renderer, sim);
        }
        SDL_RenderCopy(renderer, kept->tint, NULL, NULL);
    }
    if (tools->offered.crop_aspect > 0) {
        draw_crop(renderer, window, framing_crop(&tools->offered, sim), line);
    }
    if (tools->offered.shows_line) {
        const double y = sim->map.horizon * window.height;
        draw_bar(renderer, (point){window.width / 2.0, y}, (point){window.width / 2.0, line / 2},
                 line);
        draw_bar(renderer, (point){window.width / 3.0, y},
                 (point){HANDLE_LINES[0] * line / 2, HANDLE_LINES[1] * line / 2}, line);
    }
    if (tools_show_brush(tools)) {
        /* A radius is a share of the stage's shorter side. */
        const double side = window.height / projection_shown(&sim->map, IN_VIEW, IN_STAGE).size.y *
                            fmin(sim->map.stage_aspect, 1);
        draw_brush(renderer,
                   (point){tools->pointer.x * window.width, tools->pointer.y * window.height},
                   tools_radius(tools, sim) * side, line);
    }
}
