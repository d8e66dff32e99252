#include "app/screens/flight/verdict.h"

#include "render/draw/theme.h"

bool verdict_is_record(const session *run) {
    return run->place == 1 && run->recording.run.score > run->best_before;
}

label verdict_margin(const run_summary *answer) {
    const int64_t lead = answer->score - answer->answered.score;
    return (answer->end == END_WON) != answer->answered.has_finished
               ? label_of("BY FINISHING")
               : label_of("BY %s", label_score(&answer->id, lead < 0 ? -lead : lead).text);
}

static label verdict_of_race(const run_summary *own, const char *rival, uint32_t *color) {
    const int order = race_order(run_race_result(own), own->answered);
    *color = order > 0 ? INK_MINT : INK_FLAME;
    return own->assisted ? label_of("No contest: you had help")
           : order == 0  ? label_of("A DRAW WITH %s", rival)
           : order > 0   ? label_of("YOU BEAT %s %s", rival, verdict_margin(own).text)
                         : label_of("%s WINS %s", rival, verdict_margin(own).text);
}

label verdict_of(const session *run, uint32_t *color) {
    const run_summary *summary = &run->recording.run;
    if (run->mode.rival) {
        return verdict_of_race(summary, run->mode.rival->sender, color);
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
        return label_of("Not ranked: flown with F1's help");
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
