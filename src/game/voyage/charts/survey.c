#include "game/voyage/charts/survey.h"

static int compare_patches(const void *first, const void *second) {
    const hl_part *a = first;
    const hl_part *b = second;
    return a->bounds.x != b->bounds.x ? a->bounds.x - b->bounds.x
           : a->first.y != b->first.y ? a->first.y - b->first.y
                                      : a->first.x - b->first.x;
}

bool survey_take_layer(survey *self, pigment wanted, hl_connectivity connectivity) {
    const chart_source *source = self->source;
    int width = self->counts[wanted] > 0 ? source->width : 0;
    for (int i = 0; i < width * CHART_HEIGHT; i++) {
        self->bytes[i] = source->pigments[i] == wanted;
    }
    if (!hl_mask_from_bytes_into(self->layer, self->bytes, width, CHART_HEIGHT, width, 0)) {
        return false;
    }
    int count = hl_mask_parts(self->layer, connectivity, self->patches, CHART_MAX_PARTS);
    if (count < 0) {
        return false;
    }
    if (source->is_map && count > CHART_MAX_PARTS - self->made->part_count) {
        self->refusal = "it has more than 4,000 separate patches of paint";
        return false;
    }
    self->patch_count = count > CHART_MAX_PARTS ? 0 : count;
    qsort(self->patches, (size_t)self->patch_count, sizeof *self->patches, compare_patches);
    return true;
}

void survey_note(const survey *self, hl_point at, const char *mistake) {
    const chart_critic *critic = &self->source->critic;
    if (self->source->is_map && critic->note) {
        critic->note(critic->context, chart_in_picture(self->made, at), mistake);
    }
}
