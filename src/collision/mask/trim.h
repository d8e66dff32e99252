/* The smallest box around some of a mask's pixels; all zero if there are none. It is found from the
 * outside in, so it costs the margin that is cut off, and not what lies within. */
#ifndef COLLISION_MASK_TRIM_H
#define COLLISION_MASK_TRIM_H

#include <hairline/collision.h>

/* Of the pixels in a box inside the frame. It needs only the frame and the words to be right. */
hl_box hl_trim(const hl_mask *mask, hl_box box);

/* Of the pixels in any box. */
hl_box hl_bounds_within(const hl_mask *mask, hl_box box);

/* Whether any box has none. It stops at the first that it finds. */
bool hl_is_clear_within(const hl_mask *mask, hl_box box);

#endif
