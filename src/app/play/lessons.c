#include "app/play/lessons.h"

#include "app/play/career.h"
#include "app/play/trials.h"
#include "app/screens/screens.h"
#include "game/catalog.h"

bool lessons_begin(app *host) {
    for (int place = 0; place < LESSON_COUNT && career_is_newcomer(&host->data); place++) {
        const stage *lesson = catalog_of_kind(STAGE_TRIAL, place);
        if (!career_has_won(&host->data, lesson)) {
            return trials_fly_as(host, lesson->name, (mode){.is_lesson = true});
        }
    }
    return false;
}

void lessons_skip(app *host) {
    career_end_lessons(&host->data);
    mode voyage = career_resume(&host->data, MODES[MODE_VOYAGE]);
    screen_switch(host, &SCREEN_PLAY, &voyage);
}

void lessons_go_on(app *host, const stage *won) {
    if (trials_place(won) + 1 >= LESSON_COUNT ||
        !trials_fly_as(host, trials_next(won)->name, (mode){.is_lesson = true})) {
        lessons_skip(host);
    }
}
