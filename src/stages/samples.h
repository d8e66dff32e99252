/* The stages that Your pictures starts with. */
#ifndef STAGES_SAMPLES_H
#define STAGES_SAMPLES_H

#include "store/store.h"

/* Keeps them, once for each player. From then on they are as any other, and stay away if removed.
 */
void samples_give(store *data);

#endif
