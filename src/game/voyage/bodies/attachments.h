/* Bodies that hold on to an anchor by touching it, or one another: a boss, or metal on its struts.
 */
#ifndef GAME_VOYAGE_BODIES_ATTACHMENTS_H
#define GAME_VOYAGE_BODIES_ATTACHMENTS_H

#include "game/voyage/state.h"

/* A seam burns for this long, which is the warning that something is about to come off. */
enum { FUSE_TICKS = 96 };

/* Throws off each body that no chain of touching pixels joins to an anchor. Returns the area. */
int attachments_shed(voyage *game);

bool attachments_is_burning(const voyage *game);

/* Lists what will come off when the seams that are burning have burnt through. Returns how many. */
int attachments_foresee(const voyage *game, const body *falling[BODY_SLOTS]);

/* Lights a seam at a pixel on screen. */
void attachments_light(voyage *game, body *seam, hl_point pixel);

/* Lets the lit seams burn on. */
void attachments_burn(voyage *game);

#endif
