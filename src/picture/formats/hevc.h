/* The colour codes inside a HEIC's coded picture. libheif reads them, but does not pass them on. */
#ifndef PICTURE_FORMATS_HEVC_H
#define PICTURE_FORMATS_HEVC_H

#include "picture/cicp.h"
#include "picture/span.h"

/* Those of an item, or of its first tile. Zeros if it has none, or is not HEVC. */
cicp_codes hevc_codes(span file, uint32_t item);

#endif
