/* Drops a pebble on a chequered floor, and writes the water one second later as pond.ppm. */
#include <ripple/ripple.h>
#include <stdio.h>

enum {
    WIDTH = 640,
    HEIGHT = 360,
    SQUARE = 40
};

static uint8_t pixels[HEIGHT][WIDTH][4]; /* B, G, R, A */

static bool save(const char *path) {
    FILE *const file = fopen(path, "wb");
    bool written = file && fprintf(file, "P6 %d %d 255\n", WIDTH, HEIGHT) > 0;
    for (int32_t i = 0; written && i < WIDTH * HEIGHT * 3; i++) {
        written = fputc(pixels[i / 3 / WIDTH][i / 3 % WIDTH][2 - i % 3], file) != EOF;
    }
    return file && fclose(file) == 0 && written;
}

int main(void) {
    const ripple_image image = {&pixels[0][0][0], WIDTH, HEIGHT, sizeof pixels[0]};
    for (int32_t i = 0; i < WIDTH * HEIGHT * 4; i++) {
        image.pixels[i] = (i / 4 % WIDTH / SQUARE + i / 4 / WIDTH / SQUARE) % 2 ? 210 : 150;
    }
    ripple_field *field = NULL;
    ripple_water *water = NULL;
    ripple_status status = ripple_field_create(320, 180, RIPPLE_SIMD_AUTO, &field);
    if (status == RIPPLE_OK && (status = ripple_water_create(field, &image, &water)) == RIPPLE_OK) {
        ripple_field_splash(field, 160, 90, 5, 1);
        for (int32_t step = 0; step < 60; step++) {
            ripple_field_advance(field);
        }
        status = ripple_water_render(water, field, 1, &image);
    }
    ripple_water_destroy(water);
    ripple_field_destroy(field);
    (void)printf("libripple %s: %s\n", ripple_version(), ripple_status_text(status));
    return status == RIPPLE_OK && save("pond.ppm") ? 0 : 1;
}
