#include "render/hud/medals.h"

#include "base/box.h"
#include "render/draw/theme.h"

static const struct {
    const char *name;
    uint32_t color;
} RANKS[MEDAL_COUNT] = {{"bronze", 0xE08E52}, {"silver", 0xC9D4E8}, {"gold", INK_GOLD}};

static const struct {
    const char *title, *before, *sign, *one, *many, *none;
} GOALS[GOAL_COUNT] = {
    [GOAL_SCORE] = {"Score", "", "", " point", " points", NULL},
    [GOAL_GEMS] = {"Gems", "", "", " gem", " gems", NULL},
    [GOAL_SPLITS] = {"Splits", "", "", " split", " splits", NULL},
    [GOAL_CLEAN_SPLITS] = {"Clean splits", "", "", " clean split", " clean splits", NULL},
    [GOAL_SHARE] = {"Best half", "a half of ", "%", "", "", NULL},
    [GOAL_SHARDS] = {"Shards", "", "", " shard", " shards", NULL},
    [GOAL_FOSSILS] = {"Fossils", "", "", " whole fossil", " whole fossils", NULL},
    [GOAL_MULTIPLIER] = {"Multiplier", "a multiplier of ", "", "", "", NULL},
    [GOAL_SHAVES] = {"Shaves", "", "", " close shave", " close shaves", NULL},
    [GOAL_HULL] = {"Hull", "", "%", " of the hull", " of the hull", NULL},
    [GOAL_FEWEST_BITES] = {"Bites", "at most ", "", " bite", " bites", "no bite"},
    [GOAL_FEWEST_CUTS] = {"Cuts", "at most ", "", " Cut", " Cuts", "no Cut"},
    [GOAL_FEWEST_PIXELS] = {"Pixels", "at most ", "", " pixel", " pixels", NULL},
};

const char *medal_name(int rank) {
    return RANKS[rank - 1].name;
}

uint32_t medal_color(int rank) {
    return RANKS[rank - 1].color;
}

/* Lit from the upper left, with a sunk face inside its rim. */
static uint32_t coin_color(uint32_t metal, hl_point off, int radius, bool is_rim) {
    int light = -(off.x + off.y) * (is_rim ? 110 : -36) / radius;
    return color_mix(metal, light > 0 ? INK_WHITE : INK_NIGHT, int_min(SDL_abs(light), 120));
}

void medal_draw(canvas *target, hl_circle place, int rank, bool is_earned) {
    const int radius = place.radius;
    const int inner = radius - (is_earned ? 1 + radius / 6 : 1);
    for (int y = -radius; y <= radius; y++) {
        for (int x = -radius; x <= radius; x++) {
            int squared = x * x + y * y;
            bool is_rim = squared > inner * (inner + 1);
            if (squared <= radius * (radius + 1)) {
                canvas_plot(target, place.center.x + x, place.center.y + y,
                            is_earned
                                ? coin_color(medal_color(rank), (hl_point){x, y}, radius, is_rim)
                            : is_rim ? 0x5A548F
                                     : INK_PANEL);
            }
        }
    }
}

void medals_draw_row(canvas *target, hl_point at, int earned) {
    for (int rank = 1; rank <= MEDAL_COUNT; rank++, at.x += MEDAL_PITCH) {
        medal_draw(target, (hl_circle){{at.x + 4, at.y}, 4}, rank, rank <= earned);
    }
}

const char *goal_title(goal_kind goal) {
    return GOALS[goal].title;
}

label goal_figure(goal_kind goal, int value) {
    return label_of("%s%s", label_count(value).text, GOALS[goal].sign);
}

label goal_demand(goal_kind goal, int value) {
    if (value == 0 && (GOALS[goal].none || !goal_wants_fewer(goal))) {
        return label_of("%s", GOALS[goal].none ? GOALS[goal].none : "reaching the finish");
    }
    return label_of("%s%s%s", GOALS[goal].before, goal_figure(goal, value).text,
                    value == 1 ? GOALS[goal].one : GOALS[goal].many);
}
