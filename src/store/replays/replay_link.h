/* A challenge as the end of a link; docs/formats.md gives the layout. It holds no checksums of the
 * run, and its score is only the sender's word: play its commands to learn what they earn. */
#ifndef STORE_REPLAYS_REPLAY_LINK_H
#define STORE_REPLAYS_REPLAY_LINK_H

#include "store/replays/replay.h"

#define LINK_MARK "#run="

/* In characters, from the mark on. That leaves an address 200, in a link of 8,000. */
enum { LINK_MAX_LENGTH = 7800 };

/* A text for SDL_free(), of any length. `data` is NULL when out of memory. */
bytes replay_link_print(const replay *self);

/* Whether a link is anywhere in the text. */
bool replay_link_is_in(const char *text);

/* Replaces what `self` held. Words before and after the link do not matter, nor do line breaks and
 * the signs with which a chat program quotes or escapes them. After a failure SDL_GetError() gives
 * the cause, and the replay is empty. */
read_status replay_link_parse(replay *self, const char *text);

#endif
