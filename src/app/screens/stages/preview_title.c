#include "app/screens/stages/preview_title.h"

#include "app/screens/screens.h"
#include "base/path.h"

static bool has_title(const stage_draft *draft) {
    return !stage_title_is_of_file(draft->text.plan.title, draft->text.source);
}

/* Not for a map, whose title helps to decide its family. */
static bool take_title_of(stage_draft *draft, const kept_stage *kept) {
    map_plan *plan = &draft->text.plan;
    const bool takes = !stage_draft_is_map(draft) && SDL_strcmp(kept->title, plan->title) != 0 &&
                       !stage_title_is_of_file(kept->title, kept->source);
    if (takes) {
        SDL_strlcpy(plan->title, kept->title, sizeof plan->title);
    }
    return takes;
}

title_source title_begin(stage_draft *draft, const kept_stage *last) {
    if (has_title(draft)) {
        return draft->was_kept ? TITLE_INHERITED : TITLE_IN_TEXT;
    }
    take_title_of(draft, last);
    return TITLE_INHERITED;
}

bool title_recall(title_source source, stage_draft *draft, const painted_stage *made,
                  const store *data) {
    const kept_stage same = stage_describe_kept(data, painted_name(made));
    return source != TITLE_IN_TEXT && take_title_of(draft, &same);
}

bool title_was_given(title_source source, const stage_draft *draft) {
    return source == TITLE_TYPED || (source == TITLE_INHERITED && has_title(draft));
}

void title_ask(title_source source, const stage_draft *draft, app *host,
               void (*take)(app *host, const char *title)) {
    if (source == TITLE_IN_TEXT) {
        const char *name = path_file_name(draft->text_name);
        app_tell(host, label_of("Its title is in %.40s. Change it there.", name).text, false);
        return;
    }
    typed_words asked = {"TITLE", .longest = MAP_TITLE_SIZE - 1, .take = take, .is_title = true};
    SDL_strlcpy(asked.text, has_title(draft) ? draft->text.plan.title : "", sizeof asked.text);
    screen_push(host, &SCREEN_TYPING, &asked);
}
