/* Stands in for jxl.c in a build without libjxl. */
#include "formats.h"
#include "os/advice.h"

bool decode_jxl(decoding *job) {
    return FAIL(job->why,
                "the %s format needs libjxl, which this build lacks; save it as PNG or JPEG%s",
                job->format, ADVICE_LIBRARY(", or install libjxl and build Ripple again"));
}
