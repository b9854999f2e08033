/* The files of assets/, built into the program so that it needs nothing beside it. */
#ifndef COMMON_ASSETS_H
#define COMMON_ASSETS_H

#include <stddef.h>
#include <stdint.h>

/* A zero byte follows the last one, so a text asset is also a string. */
typedef struct asset {
    const uint8_t *bytes;
    size_t size;
} asset;

/* The name, such as "beds/tiles.jpg", must exist. In a browser the asset is empty if it could
 * not be fetched. */
asset asset_named(const char *name);

#endif
