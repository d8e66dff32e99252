#include "art/shelf.h"

#include "base/error.h"

#include <assert.h>

void art_shelf_release(art_shelf *self) {
    for (int i = 0; i < CATALOG_CAPACITY; i++) {
        art_destroy(self->usual[i]);
        art_destroy(self->built_in[i]);
    }
    *self = (art_shelf){.folder = self->folder};
}

static const art *find_or_load(art **row, const game_rules *rules, const char *folder) {
    int slot = 0;
    while (row[slot] && art_kit(row[slot])->rules != rules) {
        slot++;
        assert(slot < CATALOG_CAPACITY);
    }
    row[slot] = row[slot] ? row[slot] : art_load(rules, folder);
    return row[slot];
}

const art *art_shelf_get(art_shelf *self, const game_rules *rules) {
    return find_or_load(self->usual, rules, self->folder);
}

static bool suits(const art *pictures, const stage *flown, uint64_t fingerprint) {
    return game_kit_fingerprint(art_kit(pictures), flown) == fingerprint;
}

const art *art_shelf_match(art_shelf *self, const stage *flown, uint64_t fingerprint) {
    const art *found = art_shelf_get(self, flown->rules);
    if (found && art_is_replaced(found) && !suits(found, flown, fingerprint)) {
        found = find_or_load(self->built_in, flown->rules, NULL);
    }
    if (found && !suits(found, flown, fingerprint)) {
        error_set("it was made with replaced art; name the same folder with --assets");
        return NULL;
    }
    return found;
}
