/* The box arithmetic that the Lab and hairline-mask share. */
#ifndef SPRITES_BOX_H
#define SPRITES_BOX_H

#include <hairline/collision.h>

bool box_holds(hl_box box, hl_point point);

/* The smallest box that holds both. An empty box adds nothing. */
hl_box box_around(hl_box a, hl_box b);

/* The box of a whole image of that size, clear pixels and all, once it is transformed about
 * its centre: what a game without masks would test. It holds every pixel of the transformed mask.
 */
hl_box box_of_image(hl_point size, const hl_transform *transform);

#endif
