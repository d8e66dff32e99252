/* Taking a player's own stage out of the data folder, with all that shows it. */
#ifndef STORE_REMOVAL_H
#define STORE_REMOVAL_H

#include "store/data_folder.h"

/* Its picture, its text and every replay of it. It needs the lock. False if any is left. */
bool removal_delete_files(data_folder *folder, const char *name);

#endif
