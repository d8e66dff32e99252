#include "app/screens/run_labels.h"

#include "game/catalog.h"
#include "game/view.h"
#include "render/hud/deep_signs.h"
#include "stages/kept.h"

label label_time(int32_t ticks) {
    int seconds = ticks / TICKS_PER_SECOND;
    return label_of("%d:%02d", seconds / 60, seconds % 60);
}

label label_date(date when) {
    return label_of("%04d-%02d-%02d", when.year, when.month, when.day);
}

label label_day_of(int64_t seconds) {
    return seconds > 0 ? label_date(date_from_time(time_as_local(seconds))) : label_of("-");
}

label label_next_daily(int64_t now) {
    int64_t next = time_of_next_day(now);
    int minute = (int)(time_as_local(next) / 60 % (INT64_C(24) * 60));
    int left = (int)((next - now + 59) / 60);
    return label_of("Changes at %02d:%02d, in %d %s", minute / 60, minute % 60,
                    left < 120 ? left : left / 60, left < 120 ? "min" : "h");
}

label label_score(const run_id *id, int64_t score) {
    return run_id_is_endless(id) ? label_metres(score) : label_count(score);
}

label label_best(const run_summary *best) {
    return label_of("BEST  %s", label_score(&best->id, best->score).text);
}

label label_gap(int gap) {
    return gap == NO_GAP ? label_of("-") : label_of("%d PX", gap);
}

label label_stage_of(const store *data, const run_id *id) {
    kept_stage kept =
        catalog_is_own(id->stage) ? stage_describe_kept(data, id->stage) : (kept_stage){0};
    return label_of("%s", kept.title[0] ? kept.title : run_id_title(id));
}

/* Of a run whose stage is no longer flown in that way. */
static label age_of(const run_id *id, const stage *latest) {
    const game_rules *rules = latest->rules;
    if (id->rules != rules->number) {
        return label_of(" · edition %d", id->rules - (rules->number - rules->older_editions) + 1);
    }
    return id->revision != latest->revision ? label_of(" · revision %d", id->revision)
                                            : (label){""};
}

label label_title_of(const store *data, const run_summary *run) {
    static const char *const IN_CLASSIC[RANKING_COUNT] = {"Classic", "Classic Daily", "Practice"};
    const stage *known =
        catalog_is_own(run->id.stage) ? catalog_of_kind(STAGE_OWN, 0) : catalog_find(run->id.stage);
    /* A race is unranked, but no practice. */
    label title = run_id_is_classic(&run->id) && !run_is_answer(run)
                      ? label_of("%s", IN_CLASSIC[run->ranking])
                      : label_stage_of(data, &run->id);
    const rules_choice *usual = known ? known->rules->levels : NULL;
    const char *level = usual && SDL_strcmp(usual->name, run->id.level) == 0 ? "" : run->id.level;
    label age = known ? age_of(&run->id, known) : (label){""};
    return label_upper(
        label_of("%s%s%s%s", title.text, level[0] ? " · " : "", level, age.text).text);
}
