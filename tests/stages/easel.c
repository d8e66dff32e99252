#include "stages/easel.h"

#include "art/art.h"
#include "game/catalog.h"
#include "store/replays/replay_file.h"

static art *pictures;
static game_state *shared_game;

SDL_Surface *easel_picture(int width, int height, uint32_t argb) {
    SDL_Surface *image = image_create(width, height);
    assert_non_null(image);
    SDL_FillRect(image, NULL, argb);
    return image;
}

void easel_fill(SDL_Surface *image, hl_box area, uint32_t argb) {
    SDL_FillRect(image, &(SDL_Rect){area.x, area.y, area.w, area.h}, argb);
}

SDL_Surface *easel_map(int width) {
    SDL_Surface *map = easel_picture(width, MAP_HEIGHT, OPAQUE | LEGEND[PIGMENT_OPEN].paint);
    easel_paint(map, (hl_box){98, 158, 5, 5}, PIGMENT_START);
    return map;
}

void easel_paint(SDL_Surface *map, hl_box area, pigment paint) {
    easel_fill(map, area, OPAQUE | LEGEND[paint].paint);
}

stage_text easel_text(const char *lines, stage_notes *notes) {
    stage_text text;
    *notes = (stage_notes){0};
    assert_int_equal(stage_text_parse(&text, (bytes){(uint8_t *)lines, SDL_strlen(lines)}, notes),
                     READ_OK);
    return text;
}

painted_stage *easel_stage(SDL_Surface *image, const char *lines) {
    stage_notes notes;
    stage_text text = easel_text(lines, &notes);
    painted_stage *made = painted_create(catalog_of_kind(STAGE_OWN, 0), image, &text, &notes);
    SDL_FreeSurface(image);
    return made;
}

painted_stage *easel_open(SDL_Surface *image, const char *lines) {
    stage_draft *draft = SDL_calloc(1, sizeof *draft);
    draft->image = image;
    draft->text = easel_text(lines, &draft->notes);
    draft->likeness = fresh_map_likeness(image);
    painted_stage *made = stage_draft_finish(draft);
    stage_draft_destroy(draft);
    return made;
}

void easel_expect_note(const stage_notes *notes, const char *words) {
    if (notes->count != (words != NULL) || (words && !SDL_strstr(notes->notes[0].text, words))) {
        fail_msg("expected \"%s\", but there are %d notes: \"%s\"", words ? words : "",
                 notes->count, notes->notes[0].text);
    }
}

void easel_expect_refusal(const void *made, const char *words) {
    if (made || !SDL_strstr(SDL_GetError(), words)) {
        fail_msg("expected \"%s\", but it said \"%s\"", words, made ? "" : SDL_GetError());
    }
}

game_state *easel_start(const painted_stage *flown) {
    assert_non_null(flown);
    if (!pictures) {
        pictures = art_load(flown->record->rules, NULL);
        shared_game = game_create(art_kit(pictures));
    }
    game_setup setup = {0};
    painted_set_up(flown, &setup);
    game_start(shared_game, setup);
    return shared_game;
}

game_view easel_fly(const painted_stage *flown, bool flies) {
    game_state *game = easel_start(flown);
    pilot *flying = pilot_create(game_kit_of(game), PILOT_DODGER);
    while (!game_is_over(game) && game_ticks(game) < 100 * TICKS_PER_SECOND) {
        game_tick(game, flies ? pilot_command(flying, game) : (command){0});
    }
    pilot_destroy(flying);
    return game_view_of(game);
}

habit_haul easel_try_habits(const painted_stage *flown, int count) {
    enum { PATIENCE = 10 * TICKS_PER_SECOND };
    const int way = goal_wants_fewer(flown->text.plan.goal) ? -1 : 1;
    habit_haul best = {0};
    for (int i = 0; i < count; i++) {
        const habit tried = habit_at(i);
        game_state *run = easel_start(flown);
        while (!game_is_over(run) &&
               (game_ticks(run) != PATIENCE || game_view_of(run).trial.awaited == DRILL_NONE)) {
            game_tick(run, habit_command(&tried, run));
        }
        game_view view = game_view_of(run);
        if (view.end == END_WON &&
            (best.finishes++ == 0 || way * view.trial.result > way * best.result)) {
            best = (habit_haul){tried, best.finishes, view.trial.medal, view.trial.result};
        }
    }
    return best;
}

replay easel_gold_run(const char *trial) {
    char path[PATH_SIZE];
    replay run = {0};
    SDL_snprintf(path, sizeof path, FIXTURES "/edition-2/%s-gold.hlr", trial);
    if (replay_load(&run, path) != READ_OK) {
        fail_msg("%s: %s", path, SDL_GetError());
    }
    return run;
}

int easel_put_away(void **state) {
    (void)state;
    game_destroy(shared_game);
    art_destroy(pictures);
    return 0;
}
