/* A run goes from one player to a friend, who has a data folder of their own. */
#include "app/challenges.h"
#include "app/play/career.h"
#include "app/play/sketchbook.h"
#include "app/screens/draw/toolbar.h"
#include "app/screens/flight/verdict.h"
#include "app/sharing.h"
#include "base/random.h"
#include "driver.h"
#include "stages/easel.h"
#include "stages/kept.h"
#include "stages/parcel.h"
#include "store/replays/replay_file.h"
#include "store/replays/replay_link.h"

typedef struct message {
    char text[3 * LINK_MAX_LENGTH];
} message;

static message clipboard(void) {
    message found;
    char *text = SDL_GetClipboardText();
    SDL_strlcpy(found.text, text, sizeof found.text);
    SDL_free(text);
    return found;
}

/* From the results. */
static message send_it(driver *self, const char *button) {
    SDL_SetClipboardText("");
    driver_touch_on(self, button);
    driver_touch_on(self, "SEND IT");
    return clipboard();
}

static void become_the_friend(driver *self) {
    static label folder;
    folder = label_of("%s", scratch_path(&self->place, "friend"));
    self->given = (arguments){.data_dir = folder.text};
    driver_restart(self);
}

static void paste(driver *self, const char *text) {
    SDL_SetClipboardText(text);
    driver_send(self, (SDL_Event){.key = {.type = SDL_KEYDOWN,
                                          .state = SDL_PRESSED,
                                          .keysym = {SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL, 0}}});
    driver_key(self, SDL_SCANCODE_V, false);
    driver_wait(self, 400);
}

static run_summary race(driver *self) {
    driver_touch_on(self, "RACE");
    assert_non_null(session_rival(driver_session(self)));
    return driver_session(self)->mode.rival->run;
}

static run_summary finish_a_drawing(driver *self) {
    driver_touch_on(self, "DRAW");
    driver_stroke(self, (hl_point){220, 80}, (hl_point){300, 80});
    driver_use_tool(self, TOOL_FLY);
    driver_fly_well(self);
    return driver_session(self)->recording.run;
}

static message link_of(const replay *challenge) {
    message link;
    bytes text = replay_link_print(challenge);
    SDL_strlcpy(link.text, (const char *)text.data, sizeof link.text);
    SDL_free(text.data);
    return link;
}

static run_summary give_up_after(driver *self, int milliseconds) {
    driver_wait(self, milliseconds);
    driver_tap(self, SDL_SCANCODE_ESCAPE);
    driver_choose(self, "END");
    driver_wait(self, 1000);
    return driver_session(self)->recording.run;
}

static void a_drawing_goes_to_a_friend_and_an_answer_comes_back(void **state) {
    driver *self = *state;
    const run_summary flown = finish_a_drawing(self);
    const message sent = send_it(self, "SEND");
    become_the_friend(self);
    paste(self, sent.text);
    const run_summary raced = race(self);
    assert_int_equal(raced.hash, flown.hash);
    assert_int_equal(raced.score, flown.score);
    driver_fly_well(self);
    const message answer = send_it(self, "ANSWER");
    assert_int_equal(scratch_count(&self->place, "friend/" STAGES_NAME), 0);
    driver_touch_on(self, "BACK");
    driver_touch_on(self, "KEEP");
    assert_true(stage_is_kept_whole(&self->game->data, flown.id.stage));

    self->given = (arguments){.data_dir = self->place.folder};
    driver_restart(self);
    paste(self, answer.text);
    assert_string_equal(race(self).id.stage, flown.id.stage);
}

static void every_mode_can_be_raced_and_leaves_the_friends_progress_alone(void **state) {
    driver *self = *state;
    static const char *const STAGES[] = {"classic", "voyage", "reef", "deep", "daily", "gears"};
    for (size_t i = 0; i < SDL_arraysize(STAGES); i++) {
        self->given = (arguments){.data_dir = self->place.folder, .has_seed = i < 4, .seed = i};
        driver_fly(self, STAGES[i]);
        const run_summary flown = give_up_after(self, 1000);
        const message sent = send_it(self, "SHARE");
        become_the_friend(self);
        paste(self, sent.text);
        assert_int_equal(race(self).hash, flown.hash);
        driver_crash(self);
        driver_touch_on(self, "RETRY");
        assert_int_equal(driver_session(self)->recording.run.id.seed, flown.id.seed);
        driver_restart(self);
        assert_int_equal(self->game->data.tables.count, 0);
        assert_false(scratch_mentions(&self->place, "friend/" PROGRESS_NAME, "reached"));
        assert_false(file_exists(scratch_path(&self->place, "friend/" REPLAYS_NAME "/last.hlr")));
    }
}

static void the_score_to_beat_is_what_the_commands_earn(void **state) {
    driver *self = *state;
    const run_summary flown = finish_a_drawing(self);
    replay forged = {0};
    assert_int_equal(replay_link_parse(&forged, send_it(self, "SEND").text), READ_OK);
    forged.run.score = 999999;
    become_the_friend(self);
    paste(self, link_of(&forged).text);
    assert_int_equal(race(self).score, flown.score);
    assert_true(replay_save(&forged, scratch_path(&self->place, "forged.hlr")));
    driver_drop(self, scratch_path(&self->place, "forged.hlr"));
    assert_int_equal(race(self).score, flown.score);
    replay_clear(&forged);
}

static message wrapped(const char *text, const char *breaker) {
    message all = {""};
    for (size_t at = 0; at < SDL_strlen(text); at += 72) {
        SDL_strlcat(all.text, label_of("%.72s%s", text + at, breaker).text, sizeof all.text);
    }
    return all;
}

static void a_link_works_as_chat_programs_leave_it_or_says_what_happened(void **state) {
    driver *self = *state;
    finish_a_drawing(self);
    replay read = {0};
    assert_int_equal(replay_link_parse(&read, send_it(self, "SEND").text), READ_OK);
    const message link = link_of(&read);
    static const char *const BREAKS[] = {"\n", "\r\n> ", "%20", "\xE2\x80\x8B", "=\n"};
    for (size_t i = 0; i < SDL_arraysize(BREAKS); i++) {
        message changed = wrapped(link.text, BREAKS[i]);
        SDL_strlcat(changed.text, "). Have a go!", sizeof changed.text);
        assert_int_equal(replay_link_parse(&read, changed.text), READ_OK);
        assert_string_equal(link_of(&read).text, link.text);
    }
    for (size_t length = sizeof LINK_MARK - 1; length < SDL_strlen(link.text); length++) {
        message changed = link;
        changed.text[length] = '\0';
        assert_int_equal(replay_link_parse(&read, changed.text), READ_DAMAGED);
        assert_non_null(SDL_strstr(SDL_GetError(), "cut short"));
    }
    message changed = link;
    changed.text[40] = changed.text[40] == 'a' ? 'b' : 'a';
    paste(self, changed.text);
    assert_true(driver_was_told(self, "changed on its way"));
}

static void a_challenge_from_a_later_release_says_so(void **state) {
    driver *self = *state;
    replay later = made_up_run(RANKING_NONE, 1, 10);
    SDL_strlcpy(later.sender, "ADA", sizeof later.sender);
    later.run.id.rules = 200;
    paste(self, link_of(&later).text);
    assert_true(driver_was_told(self, "newer release"));
    assert_screen(self, SCREEN_TITLE);
}

/* A curve of up to 250 px, by a hand that shakes, above or below the middle of the field. */
static void scribble(driver *self, uint64_t *dice) {
    hl_point at = {random_between(dice, 40, 340), random_between(dice, 0, 1) ? 60 : 330};
    const int middle = at.y;
    int climb = 0;
    driver_touch(self, SDL_FINGERDOWN, 0, at);
    for (int steps = random_between(dice, 10, 50); steps > 0; steps--) {
        climb = int_clamp(climb + random_between(dice, -2, 2) - (at.y - middle) / 14, -5, 5);
        at = (hl_point){at.x + random_between(dice, 3, 7), at.y + climb};
        driver_touch(self, SDL_FINGERMOTION, 0, at);
    }
    driver_touch(self, SDL_FINGERUP, 0, at);
}

/* Never still: it reports 60 times a second, and turns about twice in each. */
static void fly_by_finger(driver *self, uint64_t *dice) {
    hl_point at = {200, 200};
    hl_point goal = at;
    driver_touch(self, SDL_FINGERDOWN, 0, at);
    while (driver_is_at(self, &SCREEN_PLAY)) {
        if (random_between(dice, 0, 29) == 0) {
            goal = (hl_point){random_between(dice, 160, 280), random_between(dice, 170, 230)};
        }
        at.x += (goal.x - at.x) / random_between(dice, 8, 11) - 1;
        at.y += (goal.y - at.y) / random_between(dice, 8, 11) - 1;
        driver_touch(self, SDL_FINGERMOTION, 0, at);
        app_advance(self->game, self->now += 16667);
    }
    driver_touch(self, SDL_FINGERUP, 0, at);
    driver_wait(self, 2000);
}

static void fifty_strokes_fit_2000_characters_and_with_30_s_by_finger_8000(void **state) {
    driver *self = *state;
    enum { ADDRESS = 8000 - LINK_MAX_LENGTH };
    uint64_t dice = 3;
    driver_touch_on(self, "DRAW");
    for (int i = 0; i < 3; i++) {
        driver_use_tool(self, TOOL_UNDO);
    }
    for (int i = 1; i <= 50; i++) {
        driver_use_tool(self, i % 3 ? PIGMENT_GROUND : PIGMENT_ICE);
        scribble(self, &dice);
        driver_use_tool(self, i % 5 ? PIGMENT_ROCK : TOOL_RIGHT);
    }
    replay bare = made_up_run(RANKING_NONE, 1, 0);
    bare.stage = self->game->sketch->stage->strokes;
    assert_int_equal(self->game->sketch->page->stroke_count, 50);
    assert_in_range(ADDRESS + SDL_strlen(link_of(&bare).text), ADDRESS, 2000);

    self->game->sketch->scroll = 0;
    driver_use_tool(self, TOOL_FLY);
    fly_by_finger(self, &dice);
    assert_true(driver_session(self)->recording.run.ticks >= 30 * TICKS_PER_SECOND);
    const message sent = send_it(self, "SEND");
    assert_in_range(ADDRESS + SDL_strlen(SDL_strstr(sent.text, LINK_MARK)), ADDRESS, 8000);
}

static bool holds(bytes file, const char *words) {
    for (size_t at = 0; at + SDL_strlen(words) <= file.size; at++) {
        if (SDL_strncasecmp((const char *)file.data + at, words, SDL_strlen(words)) == 0) {
            return true;
        }
    }
    return false;
}

/* Grainy ink on paper, and in a corner a colour that is hidden by being transparent. */
static void fly_a_private_picture(driver *self) {
    uint64_t dice = 5;
    SDL_Surface *image = easel_picture(300, 326, 0x00ABCDEF);
    for (int i = 0; i < 120 * 80; i++) {
        image_row(image, i / 120)[100 + i % 120] =
            OPAQUE | (uint32_t)random_between(&dice, 0, 0xFFFFFF);
    }
    assert_true(image_save_png(image, scratch_path(&self->place, "Secret place.png")));
    SDL_FreeSurface(image);
    driver_drop(self, scratch_path(&self->place, "Secret place.png"));
    driver_choose(self, "FLY");
    driver_fly_well(self);
}

static void a_picture_goes_as_a_file_with_nothing_but_what_is_solid(void **state) {
    driver *self = *state;
    fly_a_private_picture(self);
    const run_summary flown = driver_session(self)->recording.run;
    assert_string_equal(send_it(self, "SHARE").text, "");
    assert_true(driver_was_told(self, "goes as a file"));
    const label path = label_of("%s", scratch_path(&self->place, "challenges/challenge-001.hlr"));
    bytes file;
    assert_int_equal(file_read(path.text, REPLAY_MAX_FILE_SIZE, &file), READ_OK);
    assert_true(holds(file, "IHDR") && !holds(file, "secret"));
    SDL_free(file.data);

    become_the_friend(self);
    driver_drop(self, path.text);
    assert_int_equal(race(self).hash, flown.hash);
    const SDL_Surface *got = driver_session(self)->mode.painted->pixels;
    for (int i = 0; i < got->w * got->h; i++) {
        const uint32_t pixel = image_row(got, i / got->w)[i % got->w];
        assert_true(pixel == 0 || pixel >= OPAQUE);
    }
}

static void a_saved_replay_is_all_that_a_friend_needs(void **state) {
    driver *self = *state;
    fly_a_private_picture(self);
    const session *run = driver_session(self);
    const run_summary flown = run->recording.run;
    char name[RUN_FILE_NAME_SIZE];
    run_kept_name(&flown, name);
    sharing_save_replay(self->game, &run->recording, run->mode.painted);
    const data_path sent = store_replay_path(&self->game->data, name);
    become_the_friend(self);
    driver_drop(self, sent.text);
    assert_screen(self, SCREEN_VIEWER);
    driver_restart(self);
    driver_choose(self, "REPLAYS");
    driver_tap(self, SDL_SCANCODE_RETURN);
    assert_int_equal(driver_playback(self)->recording->run.hash, flown.hash);
}

static void a_link_on_the_command_line_opens_its_challenge(void **state) {
    driver *self = *state;
    const run_summary flown = finish_a_drawing(self);
    message sent = send_it(self, "SEND");
    const char *words[] = {"hairline", SDL_strstr(sent.text, "hairline:")};
    assert_true(arguments_parse(&self->given, 2, words));
    self->given.data_dir = self->place.folder;
    driver_restart(self);
    assert_int_equal(race(self).hash, flown.hash);
}

static void paste_file(driver *self, const char *path) {
    char *text = SDL_LoadFile(path, NULL);
    assert_non_null(text);
    paste(self, text);
    SDL_free(text);
}

static void the_first_link_and_the_first_carried_drawing_still_open(void **state) {
    driver *self = *state;
    const uint64_t hash = 0xF50D036CF75CD7D6U;
    paste_file(self, FIXTURES "/challenge-1/answer.txt");
    const run_summary answer = race(self);
    assert_true(answer.score == 275 && run_is_answer(&answer) &&
                answer.answered.result.score == 229);
    assert_string_equal(answer.answered.sender, "ADA");
    screen_switch(self->game, &SCREEN_TITLE, NULL);
    paste_file(self, FIXTURES "/challenge-1/link.txt");
    assert_int_equal(race(self).hash, hash);
    assert_string_equal(driver_session(self)->mode.rival->sender, "ADA");
    driver_drop(self, FIXTURES "/challenge-1/carried.hlr");
    assert_int_equal(race(self).hash, hash);
}

static void a_friends_run_stays_theirs_when_it_is_saved_or_sent_on(void **state) {
    driver *self = *state;
    replay theirs = made_up_run(RANKING_NONE, 1, 10);
    replay wrapped;
    SDL_strlcpy(theirs.sender, "ADA", sizeof theirs.sender);
    career_set_name(&self->game->data, "EVE");
    assert_true(parcel_wrap(&wrapped, &theirs, NULL));
    assert_string_equal(challenge_sender(self->game, &wrapped).text, "ADA");
    assert_string_equal(challenge_sender(self->game, NULL).text, "EVE");
}

static void the_best_try_is_the_answer_and_tells_the_challenger_who_won(void **state) {
    driver *self = *state;
    self->given = (arguments){.data_dir = self->place.folder, .has_seed = true, .seed = 1};
    driver_fly(self, "deep");
    const run_summary flown = give_up_after(self, 1000);
    const message sent = send_it(self, "SHARE");
    become_the_friend(self);
    paste(self, sent.text);
    race(self);
    const run_summary best = give_up_after(self, 2000);
    paste(self, sent.text);
    race(self);
    assert_true(give_up_after(self, 300).score < flown.score && flown.score < best.score);
    assert_int_equal(scratch_count(&self->place, "friend/" REPLAYS_NAME), 1);

    const message reply = send_it(self, "ANSWER");
    assert_true(SDL_strstr(sent.text, "Beat ") && SDL_strstr(reply.text, "Race won with "));
    paste(self, reply.text);
    const run_summary answer = race(self);
    assert_int_equal(answer.hash, best.hash);
    assert_string_equal(answer.answered.sender, "A FRIEND");
    assert_true(SDL_strstr(verdict_of_race(&answer, false).text, "THIS RUN WINS BY"));
    assert_int_equal(answer.answered.result.score, flown.score);
}

static void a_drawing_that_its_author_finished_can_be_answered_by_a_loser(void **state) {
    driver *self = *state;
    finish_a_drawing(self);
    const message sent = send_it(self, "SEND");
    become_the_friend(self);
    paste(self, sent.text);
    race(self);
    give_up_after(self, 500);
    paste(self, send_it(self, "ANSWER").text);
    const run_summary answer = race(self);
    assert_true(run_race_order(&answer) < 0);
}

static void a_slowed_practice_and_a_race_in_stop_motion_are_marked_as_helped(void **state) {
    driver *self = *state;
    self->game->choices.speed = 50;
    driver_choose(self, "MODES");
    driver_choose(self, "PRACTICE");
    driver_choose(self, "FLY");
    give_up_after(self, 1000);
    paste(self, send_it(self, "SHARE").text);
    assert_true(race(self).assisted);

    const run_summary *own = &driver_session(self)->recording.run;
    assert_string_equal(verdict_of_race(own, true).text, "No contest: A FRIEND had help");
    driver_wait(self, 100);
    for (int pause = 0; pause < 2; pause++) {
        assert_false(own->assisted);
        driver_tap(self, SDL_SCANCODE_P);
        self->game->debug.shown = true;
        driver_wait(self, 50);
        driver_tap(self, SDL_SCANCODE_P);
        driver_count_in(self);
        driver_wait(self, 50);
    }
    assert_true(own->assisted);
}

static void outscoring_a_helped_challenge_is_no_win(void **state) {
    driver *self = *state;
    self->given = (arguments){.data_dir = self->place.folder, .has_seed = true, .seed = 1};
    driver_fly(self, "deep");
    driver_session(self)->recording.run.assisted = true;
    const run_summary flown = give_up_after(self, 1000);
    const message sent = send_it(self, "SHARE");
    become_the_friend(self);
    paste(self, sent.text);
    race(self);
    assert_true(give_up_after(self, 2000).score > flown.score);
    assert_true(driver_is_on(self, "RETRY"));
    assert_int_equal(scratch_count(&self->place, "friend/" REPLAYS_NAME), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(a_drawing_goes_to_a_friend_and_an_answer_comes_back),
        APP_TEST(every_mode_can_be_raced_and_leaves_the_friends_progress_alone),
        APP_TEST(the_score_to_beat_is_what_the_commands_earn),
        APP_TEST(a_link_works_as_chat_programs_leave_it_or_says_what_happened),
        APP_TEST(a_challenge_from_a_later_release_says_so),
        APP_TEST(fifty_strokes_fit_2000_characters_and_with_30_s_by_finger_8000),
        APP_TEST(a_picture_goes_as_a_file_with_nothing_but_what_is_solid),
        APP_TEST(a_saved_replay_is_all_that_a_friend_needs),
        APP_TEST(a_link_on_the_command_line_opens_its_challenge),
        APP_TEST(the_first_link_and_the_first_carried_drawing_still_open),
        APP_TEST(a_friends_run_stays_theirs_when_it_is_saved_or_sent_on),
        APP_TEST(the_best_try_is_the_answer_and_tells_the_challenger_who_won),
        APP_TEST(a_drawing_that_its_author_finished_can_be_answered_by_a_loser),
        APP_TEST(a_slowed_practice_and_a_race_in_stop_motion_are_marked_as_helped),
        APP_TEST(outscoring_a_helped_challenge_is_no_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
