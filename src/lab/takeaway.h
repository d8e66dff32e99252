/* The tools that hand the selected sprite's mask, as it is posed, to the Lab's host. */
#ifndef LAB_TAKEAWAY_H
#define LAB_TAKEAWAY_H

#include "lab/state.h"

void takeaway_png(lab *self, int steps);
void takeaway_json(lab *self, int steps);
void takeaway_svg(lab *self, int steps);
void takeaway_c(lab *self, int steps);

#endif
