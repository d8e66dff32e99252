#include "app/challenges.h"

#include "app/play/career.h"
#include "app/screens/run_labels.h"
#include "app/sharing.h"
#include "base/error.h"
#include "base/writer.h"
#include "game/catalog.h"
#include "stages/parcel.h"
#include "store/replays/replay_file.h"
#include "store/replays/replay_link.h"

bool challenge_is_unproven(const run_summary *run) {
    return catalog_is_own(run->id.stage) &&
           (run->id.start > 0 || (run->end != END_WON && !run->answered.result.has_finished));
}

const char *challenge_why_not(const run_summary *run) {
    return !run_id_is_current(&run->id)       ? "it has earlier rules"
           : run->replaced_art                ? "it has replaced art"
           : run->ticks > CHALLENGE_MAX_TICKS ? "it is over an hour long"
           : run->ticks == 0                  ? "it never began"
           : challenge_is_unproven(run)       ? "it did not fly the whole stage"
                                              : NULL;
}

static void send_as_file(app *host, const replay *challenge, const char *line) {
    const bytes file = replay_encode(challenge);
    const file_title title = {"challenges", "challenge", ".hlr"};
    char message[NOTICE_SIZE] = "It is too large for a link, so it goes as a file. "
                                "Your friend opens it under Replays. ";
    const size_t length = SDL_strlen(message);
    if (host->given.browser && file.data) {
        host->given.browser->send_file("hairline-challenge.hlr", file, line);
        app_tell(host, message, false);
    } else if (file.data &&
               sharing_put_file(host, title, file, message + length, sizeof message - length)) {
        app_tell(host, message, false);
    } else {
        error_about("Cannot save the challenge");
        app_report(host, SDL_GetError());
    }
    SDL_free(file.data);
}

/* A desktop knows no site's address. Any Hairline takes what follows it. */
static void send_as_link(app *host, const char *link, const char *line) {
    if (host->given.browser) {
        host->given.browser->copy_link(line, link);
        return;
    }
    writer text = {0};
    writer_print(&text, "%s · hairline:%s", line, link);
    const bytes whole = writer_finish(&text);
    sharing_copy(host, (const char *)whole.data,
                 "Copied. Your friend pastes it into Hairline, with Ctrl+V.");
    SDL_free(whole.data);
}

label challenge_sender(const app *host, const replay *recording) {
    const label name = recording && recording->sender[0] ? label_of("%s", recording->sender)
                                                         : career_name(&host->data);
    return name.text[0] ? name : label_of("A FRIEND");
}

void challenge_send(app *host, const replay *recording, const painted_stage *flown) {
    replay challenge;
    bool is_wrapped = parcel_wrap(&challenge, recording, flown);
    SDL_strlcpy(challenge.sender, challenge_sender(host, recording).text, sizeof challenge.sender);
    const label line = label_of("%s %s in Hairline: %s",
                                run_has_won_race(&challenge.run) ? "Race won with" : "Beat",
                                label_score(&challenge.run.id, challenge.run.score).text,
                                flown ? parcel_title(flown) : run_id_title(&challenge.run.id));
    const bytes link = is_wrapped ? replay_link_print(&challenge) : (bytes){0};
    if (!link.data) {
        app_report(host, SDL_GetError());
    } else if (link.size > LINK_MAX_LENGTH) {
        send_as_file(host, &challenge, line.text);
    } else {
        send_as_link(host, (const char *)link.data, line.text);
    }
    SDL_free(link.data);
    SDL_free(challenge.stage.data);
}

/* Even if its link has been opened anew. */
static bool answers_the_same(const run_summary *a, const run_summary *b) {
    return SDL_strcmp(a->id.stage, b->id.stage) == 0 && a->id.seed == b->id.seed &&
           SDL_strcmp(a->id.ship, b->id.ship) == 0 && SDL_strcmp(a->id.level, b->id.level) == 0 &&
           a->id.start == b->id.start && SDL_strcmp(a->answered.sender, b->answered.sender) == 0 &&
           race_order(a->answered.result, b->answered.result) == 0;
}

void challenge_note_race(app *host, const session *race) {
    const run_summary *run = &race->recording.run;
    replay *best = &host->best_answer;
    if (run->assisted || challenge_why_not(run) ||
        (answers_the_same(run, &best->run) &&
         race_order(run_race_result(run), run_race_result(&best->run)) <= 0)) {
        return;
    }
    replay_clear(best);
    replay wrapped = {0};
    if (replay_copy(best, &race->recording) && run_has_won_race(run) &&
        parcel_wrap(&wrapped, best, race->mode.painted)) {
        store_keep_replay(&host->data, &wrapped);
    }
    SDL_free(wrapped.stage.data);
}

const replay *challenge_answer(const app *host, const session *run) {
    return run->mode.rival && answers_the_same(&run->recording.run, &host->best_answer.run)
               ? &host->best_answer
               : &run->recording;
}
