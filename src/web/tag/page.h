/* What the tag's C asks of its page, which water.ts supplies. The page cannot answer at once for a
 * file that it has yet to fetch or decode. The call then fails, and the page tries again later. */
#ifndef WEB_TAG_PAGE_H
#define WEB_TAG_PAGE_H

#include "common/bitmap.h"
#include "files/container.h"

#include <stdarg.h>

#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(name)))
#define FOR_PAGE(name) __attribute__((used, export_name(name)))

/* The bytes of a built-in file, or of one that the scene or an attribute names, or NULL. */
FROM_PAGE("file") resource *page_file(const char *path, bool is_built_in);
/* Adds the members of the archive that is being read. */
FROM_PAGE("members") void page_members(members *list);
/* Whether the page has decoded these bytes, and if so to what size. */
FROM_PAGE("measure")
bool page_measure(const uint8_t *bytes, size_t size, const char *name, extent *measured);
/* The R, G, B, A pixels of the picture that was last measured. */
FROM_PAGE("copyPixels") void page_copy_pixels(uint8_t *out);

/* For libc.c. The first gives NaN for what is no number, and the second is vsnprintf. */
FROM_PAGE("number") double page_number(const char *text);
FROM_PAGE("print") int page_print(char *out, size_t room, const char *format, va_list arguments);
FROM_PAGE("runOut") _Noreturn void page_run_out(void);

#endif
