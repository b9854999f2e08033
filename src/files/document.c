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

bool document_copy(document *copy, const document *work, problem *why) {
    copy->settings = work->settings;
    copy->version = work->version;
    copy->window = work->window;
    copy->mood = work->mood;
    return text_replace(&copy->picture, work->picture, why) &&
           text_replace(&copy->mask, work->mask, why) &&
           text_replace(&copy->depth, work->depth, why) &&
           text_replace(&copy->title, work->title, why) &&
           text_replace(&copy->summary, work->summary, why) &&
           text_replace(&copy->caption, work->caption, why) &&
           timeline_add_all(&copy->shore, &work->shore, 0, why) &&
           timeline_add_all(&copy->apparatus, &work->apparatus, 0, why) &&
           timeline_add_all(&copy->script, &work->script, 0, why);
}
