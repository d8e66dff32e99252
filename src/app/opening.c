#include "app/opening.h"

#include "app/screens/screens.h"
#include "app/sharing.h"
#include "base/path.h"
#include "stages/sources.h"
#include "store/bundle.h"

bool opening_is_progress(const char *path) {
    return path_has_extension(path, BUNDLE_EXTENSION) || bundle_is_at(path);
}

void opening_take(app *host, const char *path) {
    if (opening_is_progress(path)) {
        screen_interrupt(host->top);
        sharing_import(host, path);
    } else if (stage_is_file_name(path)) {
        /* A browser gives any picture of one name the same path. */
        host->watch.correction.is_made = false;
        screen_break_in(host, &SCREEN_PREVIEW, path);
    } else {
        screen_break_in(host, &SCREEN_VIEWER, &(viewing){.path = path, .is_kept = true});
    }
}
