/* What the program needs of the operating system that SDL does not offer. */
#ifndef APP_PLATFORM_PROCESS_H
#define APP_PLATFORM_PROCESS_H

#include <stdbool.h>
#include <stdint.h>

/* Call it first. A hang-up then ends the game as SIGTERM does, unless it runs under nohup, and a
 * limit on file sizes gives errors as a full disk does. On Windows the game can print to the
 * terminal that started it, and leaves that as it found it. */
void process_prepare(void);

/* Whether standard error leads anywhere. On Windows it does not after a double click. */
bool process_is_heard(void);

/* On Windows, keeps Shift from bringing up the prompts for Sticky Keys and Filter Keys. That holds
 * for the whole desktop, so guard only while the window has the focus. Exiting lifts the guard,
 * and repeating a call changes nothing. */
void process_guard_shift(bool guarded);

/* The most that has been resident, or 0 if unknown. */
int64_t process_peak_kilobytes(void);

/* Hands freed memory back to the system, where the C library would keep it. */
void process_release_memory(void);

/* From an arbitrary start; it never goes back. */
int64_t process_microseconds(void);

#endif
