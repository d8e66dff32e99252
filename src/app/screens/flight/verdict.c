#include "app/screens/flight/verdict.h"

#include "render/draw/theme.h"

bool verdict_is_record(const session *run) {
    return run->place == 1 && run->recording.run.score > run->best_before;
}

label verdict_of_race(const run_summary *answer, bool is_own) {
    const answered_run *rival = &answer->answered;
    const int order = run_race_order(answer);
    const int64_t lead = answer->score - rival->result.score;
    const bool by_finishing = (answer->end == END_WON) != rival->result.has_finished;
    const label margin =
        by_finishing ? label_of("FINISHING") : label_score(&answer->id, lead < 0 ? -lead : lead);
    if (answer->assisted || rival->assisted) {
        return label_of("No contest: %s had help", !answer->assisted ? rival->sender
                                                   : is_own          ? "you"
                                                                     : "this run");
    }
    if (order == 0) {
        return is_own ? label_of("A DRAW WITH %s", rival->sender) : label_of("A DRAW");
    }
    /* Both players may be called A FRIEND. */
    if (!is_own) {
        return label_of("THIS RUN %s BY %s%s", order > 0 ? "WINS" : "LOSES",
                        order < 0 && by_finishing ? "NOT " : "", margin.text);
    }
    return order > 0 ? label_of("YOU BEAT %s BY %s", rival->sender, margin.text)
                     : label_of("%s WINS BY %s", rival->sender, margin.text);
}

label verdict_of(const session *run, uint32_t *color) {
    const run_summary *summary = &run->recording.run;
    if (run->mode.rival) {
        *color = run_has_won_race(summary) ? INK_MINT : INK_FLAME;
        return verdict_of_race(summary, true);
    }
    *color = run->place > 0 ? INK_MINT : INK_DIM;
    if (summary->replaced_art) {
        return label_of("Not ranked: replaced art");
    }
    if (game_view_of(run->game).ghosted) {
        return label_of("No score: flown as a ghost");
    }
    if (summary->ranking == RANKING_NONE) {
        return label_of("Practice at %d%% speed", run->speed);
    }
    if (run->mode.is_draft && (summary->id.start > 0 || summary->end != END_WON)) {
        return label_of("To send it, finish it from its start");
    }
    if (summary->id.start > 0) {
        return label_of("Not ranked: %s",
                        run->mode.asks == ASKS_FIRST_WORLD ? "a continued run" : "only the boss");
    }
    if (summary->assisted) {
        return label_of("Not ranked: helped by the masks");
    }
    if (verdict_is_record(run)) {
        return label_of("%s", summary->ranking == RANKING_DAILY ? "BEST OF THE DAY" : "NEW BEST");
    }
    if (run->place > 0) {
        return label_of("NUMBER %d OF YOUR TOP TEN", run->place);
    }
    int64_t missing = run->best_before - summary->score;
    return missing > 0 ? label_of("%s short of your best", label_score(&summary->id, missing).text)
                       : (label){""};
}
