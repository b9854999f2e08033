/* A pond in a breeze, with all that a frame needs. Each call fails the test if it is refused. */
#ifndef CORE_BREEZES_H
#define CORE_BREEZES_H

#include "ponds.h"

enum {
    GREY = 100 /* low enough that the brightest light does not clip */
};

typedef struct windy_pond {
    ripple_field *field;
    ripple_water *water;
    ripple_swell *swell;
    ripple_image picture, frame;
    double cells_per_unit;
    bool is_lake;
} windy_pond;

/* Takes over the field and the picture. */
windy_pond new_windy_pond(ripple_field *field, ripple_image picture);
windy_pond new_lake(ripple_field *field, ripple_image picture);
/* Still and untinted, with cells of `cell_pixels` a side. */
windy_pond new_grey_pond(int32_t width, int32_t height, int32_t cell_pixels);
void destroy_pond(const windy_pond *pond);

void set_swell(ripple_swell *swell, ripple_swell_option option, double value);
void set_lake(ripple_water *water, float horizon, bool floods);
void set_sun(ripple_water *water, float around, float up);

/* Draws the pond's frame. */
void draw_at(const windy_pond *pond, double seconds);
uint64_t hash_at(const windy_pond *pond, double seconds);
/* Of a frame drawn with whatever swell the water was last given. */
uint64_t hash_as_set(const windy_pond *pond);

#endif
