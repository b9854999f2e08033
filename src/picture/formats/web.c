/* The browser decodes all but JPEG and PNG. Those two are what scenes hold, so they take the
 * desktop's decoders, and give the desktop's pixels. */
#include "formats.h"

#include "common/web_fibers.h"

/* Its answer is the width and height, as two int32_t. The page holds the picture until the next
 * call, which gives it upright, as sRGB in BGRA order. With NULL that only lets it go. */
browser_request browser_open_picture(const uint8_t *bytes, size_t size);
bool browser_take_picture(browser_request opened, uint8_t *pixels);

static bool decode_in_browser(decoding *job) {
    const browser_request opened = browser_open_picture(job->file.bytes, job->file.size);
    resource *const size = fiber_await(opened, job->why);
    if (!size) {
        return FAIL(job->why, "this browser cannot decode this %s file; save it as PNG or JPEG",
                    job->format);
    }
    const span sides = {size->bytes, size->size};
    const bool has_room =
        decoding_allocate(job, span_little(sides, 0, 4), span_little(sides, 4, 4), TYPE_BGRA_8);
    resource_free(size);
    const bool is_read = browser_take_picture(opened, has_room ? job->picture.pixels : NULL);
    return has_room && (is_read || FAIL_NO_MEMORY(job->why));
}

#define IN_BROWSER(format)                                                                         \
    bool decode_##format(decoding *job) {                                                          \
        return decode_in_browser(job);                                                             \
    }

IN_BROWSER(bmp)
IN_BROWSER(gif)
IN_BROWSER(heif)
IN_BROWSER(icon)
IN_BROWSER(jxl)
IN_BROWSER(pcx)
IN_BROWSER(pnm)
IN_BROWSER(qoi)
IN_BROWSER(tga)
IN_BROWSER(tiff)
IN_BROWSER(webp)
