/* Where a web page gets the tag's script. */
#ifndef EXPORT_PAGE_SCRIPT_H
#define EXPORT_PAGE_SCRIPT_H

#include "common/problem.h"
#include "common/resource.h"

#define TAG_SCRIPT "ripple-water.js"
#define TAG_SCRIPT_WITH_LIFE "ripple-water-koi.js" /* larger, since it draws fish and lilies */

/* Whether the scripts are to be had. */
bool page_is_offered(void);
/* The text of one of the web build's scripts, which the caller frees. NULL on failure. */
resource *page_script(const char *name, problem *why);

#endif
