/* A run's summary as one line of name=value fields, which the score file and a replay's header
 * share; docs/formats.md lists them. */
#ifndef STORE_RUNS_RUN_LINE_H
#define STORE_RUNS_RUN_LINE_H

#include "base/file.h"
#include "base/span.h"
#include "store/runs/run_summary.h"

/* With every field and the extras at their longest a line has under 600 bytes. */
enum { RUN_LINE_SIZE = 640 };

typedef struct run_line {
    char text[RUN_LINE_SIZE];
} run_line;

run_line run_line_print(const run_summary *run);

/* Unknown fields go to the extras; READ_NEWER if they do not fit. */
read_status run_line_parse(span line, run_summary *run);

#endif
