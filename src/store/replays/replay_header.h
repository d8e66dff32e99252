/* The start of a replay file, in any format: the run's summary, and how many command words
 * follow. */
#ifndef STORE_REPLAYS_REPLAY_HEADER_H
#define STORE_REPLAYS_REPLAY_HEADER_H

#include "base/reader.h"
#include "store/runs/run_line.h"

#define REPLAY_MAGIC "HLREPLAY"

/* Format 3 is format 2 with a sender and a stage after this header. */
enum { PLAIN_REPLAY_FORMAT = 2, REPLAY_FORMAT = 3, REPLAY_MAX_HEADER_SIZE = 16 + RUN_LINE_SIZE };

/* Writes `size` bytes, least significant first, and moves the cursor on. */
void replay_put_number(uint8_t **cursor, uint64_t value, int size);

/* Moves the cursor on. */
void replay_header_put(uint8_t **cursor, int format, const run_summary *run, uint32_t words);

read_status replay_header_take(reader *file, int *format, run_summary *run, uint32_t *words);

/* Sets the cause, and returns READ_DAMAGED. */
read_status replay_damaged(const char *cause);

#endif
