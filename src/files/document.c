/* Making, copying and freeing a document. */
#include "document.h"

#include "common/text.h"

#include <stdlib.h>

document document_empty(void) {
    return (document){.settings = settings_defaults()};
}

void document_free(document *work) {
    free(work->picture);
    free(work->mask);
    free(work->depth);
    free(work->title);
    free(work->summary);
    free(work->caption);
    timeline_free(&work->shore);
    timeline_free(&work->apparatus);
    timeline_free(&work->script);
    *work = document_empty();
}

document document_copy(const document *work) {
    document copy = *work;
    copy.picture = text_copy(work->picture);
    copy.mask = text_copy(work->mask);
    copy.depth = text_copy(work->depth);
    copy.title = text_copy(work->title);
    copy.summary = text_copy(work->summary);
    copy.caption = text_copy(work->caption);
    copy.shore = copy.apparatus = copy.script = (timeline){0};
    timeline_add_all(&copy.shore, &work->shore, 0);
    timeline_add_all(&copy.apparatus, &work->apparatus, 0);
    timeline_add_all(&copy.script, &work->script, 0);
    return copy;
}
