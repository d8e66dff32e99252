#include "app/screens/flight/verdict.h"

#include "render/draw/theme.h"

bool verdict_is_record(const session *run) {
    return run->place == 1 && run->recording.run.score > run->best_before;
}

bool verdict_beats(const run_summary *own, const run_summary *other) {
    return (own->end == END_WON) != (other->end == END_WON) ? own->end == END_WON
                                                            : own->score > other->score;
}

static label verdict_of_race(const run_summary *own, const replay *rival, uint32_t *color) {
    int64_t lead = own->score - rival->run.score;
    int finishes = (own->end == END_WON) - (rival->run.end == END_WON);
    bool has_won = verdict_beats(own, &rival->run);
    label margin = finishes != 0
                       ? label_of("BY FINISHING")
                       : label_of("BY %s", label_score(&own->id, lead < 0 ? -lead : lead).text);
    *color = has_won ? INK_MINT : INK_FLAME;
    return own->assisted                ? label_of("No contest: you had help")
           : finishes == 0 && lead == 0 ? label_of("A DRAW WITH %s", rival->sender)
           : has_won                    ? label_of("YOU BEAT %s %s", rival->sender, margin.text)
                                        : label_of("%s WINS %s", rival->sender, margin.text);
}

label verdict_of(const session *run, uint32_t *color) {
    const run_summary *summary = &run->recording.run;
    if (run->mode.rival) {
        return verdict_of_race(summary, run->mode.rival, color);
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
        return label_of("Not ranked: held or slowed");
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
