/* Making, copying and freeing a document. */
#include "document.h"

#include "common/text.h"

#include <stdlib.h>

document document_empty(void) {
    return (document){.settings = settings_defaults()};
}

void document_free(document *work) {
    resource_free(work->picture);
    resource_free(work->mask);
    resource_free(work->depth);
    free(work->lost_video);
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
    copy.picture = resource_share(work->picture);
    copy.mask = resource_share(work->mask);
    copy.depth = resource_share(work->depth);
    copy.title = text_copy(work->title);
    copy.summary = text_copy(work->summary);
    copy.caption = text_copy(work->caption);
    copy.shore = copy.apparatus = copy.script = (timeline){0};
    timeline_add_all(&copy.shore, &work->shore, 0);
    timeline_add_all(&copy.apparatus, &work->apparatus, 0);
    timeline_add_all(&copy.script, &work->script, 0);
    return copy;
}

bool document_next_file(document *work, document_file *place) {
    resource **const at_start[] = {&work->picture, &work->mask, &work->depth};
    for (size_t i = place->next; i < 3 + work->script.count; i++) {
        event *const timed = i < 3 ? NULL : &work->script.events[i - 3];
        *place = timed ? (document_file){&timed->file, timed->kind, timed->time, i + 1}
                       : (document_file){at_start[i], (event_kind)(EVENT_PICTURE + i), 0, i + 1};
        if (*place->file) {
            return true;
        }
    }
    return false;
}
