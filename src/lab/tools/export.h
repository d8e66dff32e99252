/* The tools that hand the selected sprite's mask, as the Masks page shows it, to the Lab's host. */
#ifndef LAB_TOOLS_EXPORT_H
#define LAB_TOOLS_EXPORT_H

#include "lab/state.h"

void export_png(lab *self, int steps);
void export_json(lab *self, int steps);
void export_svg(lab *self, int steps);
void export_c(lab *self, int steps);

#endif
