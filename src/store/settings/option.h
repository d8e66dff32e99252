/* The keys of settings.ini, and their values as text. */
#ifndef STORE_SETTINGS_OPTION_H
#define STORE_SETTINGS_OPTION_H

#include "store/settings/settings.h"

typedef enum value_kind { SWITCH, SCALING, VOLUME, DEAD_ZONE, KEYS, BUTTONS } value_kind;

typedef struct option {
    char key[32];
    value_kind kind;
    size_t offset;       /* in a settings */
    const char *comment; /* above it in a new file */
} option;

enum {
    PLAIN_OPTION_COUNT = 9,
    OPTION_COUNT = PLAIN_OPTION_COUNT + BOUND_DEVICES * ACTION_COUNT,
    NO_OPTION = -1,
    VALUE_SIZE = BINDING_SLOTS * (BINDING_NAME_SIZE + 2),
};

/* After the plain ones come every action's keys, and then its buttons. */
option option_at(int index);

/* Its index, or NO_OPTION. */
int option_find(span key);

/* The one whose key is most like this. */
option option_nearest(span key);

/* Returns what it expected, or NULL once it has stored the value. */
const char *option_parse(const option *which, settings *into, span text);
void option_print(const option *which, const settings *from, char text[VALUE_SIZE]);

/* For an option of keys or buttons. */
device option_device(const option *which);
const int *option_codes(const option *which, const settings *from);

#endif
