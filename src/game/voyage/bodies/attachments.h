/* Bodies that hold on to an anchor by touching it, or one another: a boss, or metal on its struts.
 */
#ifndef GAME_VOYAGE_BODIES_ATTACHMENTS_H
#define GAME_VOYAGE_BODIES_ATTACHMENTS_H

#include "game/voyage/state.h"

/* A seam burns for this long, which is the warning that something is about to come off. */
enum { FUSE_TICKS = 96 };

/* Call before a blow. What holds a body may have left the field, or not have entered it yet. */
void attachments_note_holds(voyage *game);

/* Throws off each body that no chain of touching pixels joins to an anchor any more. Returns the
 * area. */
int attachments_shed(voyage *game, bool by_cut);

bool attachments_is_burning(const voyage *game);

/* Lists what will come off when the seams that are burning have burnt through. Returns how many. */
int attachments_foresee(const voyage *game, const body *falling[BODY_SLOTS]);

/* Lights a seam at a pixel on screen. */
void attachments_light(voyage *game, body *seam, hl_point pixel);

/* Lets the lit seams burn on. */
void attachments_burn(voyage *game);

#endif
