/* Stands in for heif.c in a build without libheif. */
#include "formats.h"

bool decode_heif(decoding *job) {
    return FAIL(job->why,
                "the %s format needs libheif, which this build lacks; save it as PNG or JPEG, or "
                "install libheif and build Ripple again",
                job->format);
}
