#include "store/scores_file.h"

#include "game/catalog.h"
#include "store/ledger.h"
#include "store/run_line.h"

#include <SDL.h>

_Static_assert(RUN_LINE_SIZE + sizeof " crc=01234567\n" <= LEDGER_LINE_SIZE, "every run fits");

static bool take_totals(void *context, span rest) {
    scores *self = context;
    uint64_t sector = 0;
    bool sound = ledger_take_number(&rest, "sector", catalog_classic()->last_start, &sector);
    self->classic_sector = SDL_max(self->classic_sector, (int)sector);
    return sound;
}

static read_status take_run(void *context, span line) {
    run_summary run;
    read_status status = run_line_parse(line, &run);
    return status != READ_OK || scores_add(context, &run) ? status : READ_FAILED;
}

static const ledger_kind SCORES = {"scores",    "runs",  SCORES_FORMAT, SCORES_MAX_FILE_SIZE,
                                   take_totals, take_run};

read_status scores_parse(scores *self, const uint8_t *data, size_t size) {
    return ledger_parse(&SCORES, data, size, self);
}

bytes scores_encode(const scores *self) {
    int format = 1;
    for (int i = 0; i < self->count; i++) {
        format = run_fits_format_1(&self->runs[i]) ? format : SCORES_FORMAT;
    }
    char sector[24];
    SDL_snprintf(sector, sizeof sector, " sector=%d", self->classic_sector);
    ledger_writer file = ledger_begin(&SCORES, format, self->count, sector);
    for (int i = 0; i < self->count; i++) {
        ledger_add(&file, run_line_print(&self->runs[i]).text);
    }
    return ledger_finish(&file);
}
