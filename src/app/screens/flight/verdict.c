#include "app/screens/flight/verdict.h"

#include "render/draw/theme.h"

bool verdict_is_record(const session *run) {
    return run->place == 1 && run->recording.run.score > run->best_before;
}

label verdict_of_race(const run_summary *answer, const char *pilot) {
    const int order = race_order(run_race_result(answer), answer->answered);
    const int64_t lead = answer->score - answer->answered.score;
    const label margin = (answer->end == END_WON) != answer->answered.has_finished
                             ? label_of("FINISHING")
                             : label_score(&answer->id, lead < 0 ? -lead : lead);
    return order == 0  ? label_of("A DRAW WITH %s", answer->challenger)
           : order < 0 ? label_of("%s WINS BY %s", answer->challenger, margin.text)
           : pilot     ? label_of("%s WINS BY %s", pilot, margin.text)
                       : label_of("YOU BEAT %s BY %s", answer->challenger, margin.text);
}

label verdict_of(const session *run, uint32_t *color) {
    const run_summary *summary = &run->recording.run;
    if (run->mode.rival) {
        const bool has_won = race_order(run_race_result(summary), summary->answered) > 0;
        *color = has_won && !summary->assisted ? INK_MINT : INK_FLAME;
        return summary->assisted ? label_of("No contest: you had help")
                                 : verdict_of_race(summary, NULL);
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
