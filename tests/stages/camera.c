#include "stages/camera.h"

#include "base/random.h"
#include "sprites/image.h"
#include "stages/subject.h"

#include <SDL_image.h>
#include <math.h>

const char *const SHOT_NAMES[SHOT_KINDS] = {
    "shadow", "desk",  "margin",  "ruled",  "squared", "pencil",     "crayon", "chequer",
    "mixed",  "cloth", "binding", "fridge", "band",    "screenshot", "even",   "phone",
    "chalk",  "flood", "dots",    "coil",   "tinted",  "sky",        "rainbow"};

#define TURN 6.283185307179586

typedef struct spot {
    double x, y;
} spot;

/* Lengths are shares of the photo's long side, and places are from its middle. */
typedef struct scene {
    uint64_t random;
    int w, h, side;
    bool has[SHOT_KINDS];
    spot half; /* of the sheet */
    double tilt, keystone, bend;
    uint32_t paper, desk, rule;
    double pitch, rule_width;
    double slope, vignette, shadow, penumbra, shadow_way, shadow_at, shadow_blue, grain;
    uint32_t dye;   /* of a cloth, a magnet or a band */
    double repeat;  /* of a check, a ring or a band's wave */
    double size;    /* of a ring, a magnet or a band's wave */
    double turn;    /* of the cloth */
    double place;   /* of a magnet, or of a band's edge */
    int edge;       /* of the sheet, by quarter turns, at which a binding, a magnet or a band is */
    spot offset;    /* of the sheet */
    bool is_dotted; /* its cloth */
    double bound;   /* half the length of a binding */
    uint32_t wire;  /* its colour */
    uint32_t *inks; /* for each pixel a colour, with its cover as alpha */
} scene;

static double between(scene *self, double low, double high) {
    return low + (high - low) * random_between(&self->random, 0, 1 << 20) / (1 << 20);
}

static bool by_chance(scene *self, int percent) {
    return random_between(&self->random, 0, 99) < percent;
}

#define ONE_OF(self, list) (list)[random_between(&(self)->random, 0, SDL_arraysize(list) - 1)]

static double unit(double value) {
    return value < 0 ? 0 : value > 1 ? 1 : value;
}

static double channel_of(uint32_t color, int channel) {
    return (color >> 8 * channel & 255) / 255.0;
}

/* From -0.5 to 0.5, and the same over each square of that side. */
static double speckle(int x, int y, int side) {
    uint64_t stream = (uint64_t)(x / side) << 20 | (uint64_t)(y / side);
    return (double)(random_next(&stream) >> 54) / 1024 - 0.5;
}

/* ---- Setting the scene ---------------------------------------------------------------------- */

static void choose_sheet(scene *self) {
    static const uint32_t PAPERS[] = {0xF4F4F2, 0xE8E4DA, 0xD8CBB0, 0xD0D6E0, 0xBCAC90, 0xE0E0E0};
    static const uint32_t DESKS[] = {0x5A3A20, 0xA87848, 0x303034, 0x707070, 0x284868, 0x903030};
    static const uint32_t RULES[] = {0xA8C4E8, 0x90A8D8, 0xC0C0C4, 0xB0D0D0, 0xC0B0E0};
    double size = self->has[SHOT_DESK] ? between(self, 0.62, 1.02) : 1.6;
    size = self->has[SHOT_CLOTH] || self->has[SHOT_BINDING] || self->has[SHOT_FRIDGE]
               ? 0.68 + (size - 0.62) / 3
               : size;
    self->half = (spot){size * self->w / self->side / 2, size * self->h / self->side / 2};
    self->tilt = between(self, -0.16, 0.16);
    self->keystone = between(self, -0.15, 0.15);
    self->bend = between(self, -0.02, 0.02);
    self->paper = ONE_OF(self, PAPERS);
    self->desk = ONE_OF(self, DESKS);
    self->rule = ONE_OF(self, RULES);
    self->pitch = between(self, 0.018, 0.04);
    self->rule_width = between(self, 0.001, 0.002);
}

static void choose_surroundings(scene *self) {
    static const uint32_t DYES[] = {0xD03030, 0x3060B0, 0x309050, 0x404040, 0xE0A020};
    static const uint32_t EARTHS[] = {0xC03028, 0x805030, 0x303038, 0x202860};
    self->dye = self->has[SHOT_BAND] ? ONE_OF(self, EARTHS) : ONE_OF(self, DYES);
    self->repeat =
        self->has[SHOT_BINDING] ? between(self, 0.015, 0.03) : between(self, 0.01, 0.045);
    self->size = between(self, 0.015, 0.035);
    self->turn = between(self, 0, TURN);
    self->place = between(self, 0.65, 0.85);
    self->edge = random_between(&self->random, 0, 3);
    self->bound = 1;
    self->wire = 0x303030;
    if (self->has[SHOT_COIL]) {
        self->wire = self->dye;
        self->bound = by_chance(self, 50) ? 1 : self->repeat * between(self, 3.5, 4.5);
    }
    if (self->has[SHOT_DOTS]) {
        self->is_dotted = by_chance(self, 50);
        self->repeat = self->is_dotted ? between(self, 0.03, 0.08) : between(self, 0.04, 0.12);
    }
}

static void choose_light(scene *self) {
    self->slope = between(self, -0.25, 0.25);
    self->vignette = between(self, 0, 0.5);
    self->shadow = self->has[SHOT_SHADOW] ? between(self, 0.2, 0.55) : 0;
    self->penumbra = between(self, 0.006, 0.08);
    self->shadow_way = between(self, 0, TURN);
    self->shadow_at = between(self, -0.1, 0.2);
    self->shadow_blue = between(self, -0.06, 0.1);
    self->grain = between(self, 4, 18);
}

static void choose_rarer_troubles(scene *self) {
    static const uint32_t BOARDS[] = {0x303234, 0x284838, 0x505054, 0x202848};
    static const uint32_t TINTS[] = {0xE878A0, 0x78B0E0, 0x80C080, 0xB090D8, 0xC09868};
    if (self->has[SHOT_EVEN]) {
        self->slope = self->vignette = self->grain = 0;
    }
    if (self->has[SHOT_PHONE]) {
        self->shadow = between(self, 0.3, 0.6);
        self->penumbra = between(self, 0.003, 0.015);
        self->shadow_at = between(self, -0.15, 0);
    }
    if (self->has[SHOT_CHALK]) {
        self->paper = ONE_OF(self, BOARDS);
    }
    if (self->has[SHOT_TINTED]) {
        self->paper = ONE_OF(self, TINTS);
    }
    if (self->has[SHOT_DOTS] && by_chance(self, 35)) {
        self->offset = (spot){0.2, 0.2};
        self->half = (spot){self->half.x + 0.2, self->half.y + 0.2};
    }
}

/* ---- Drawing -------------------------------------------------------------------------------- */

static void dab(scene *self, spot at, double radius, uint32_t ink) {
    spot middle = {at.x * self->side + self->w / 2.0, at.y * self->side + self->h / 2.0};
    radius *= self->side;
    for (int y = (int)(middle.y - radius - 1); y <= (int)(middle.y + radius + 1); y++) {
        for (int x = (int)(middle.x - radius - 1); x <= (int)(middle.x + radius + 1); x++) {
            uint32_t cover =
                (uint32_t)(255 * unit(radius + 0.5 - hypot(x - middle.x, y - middle.y)));
            uint32_t *pixel = &self->inks[y * self->w + x];
            *pixel = cover > *pixel >> 24 ? cover << 24 | ink : *pixel;
        }
    }
}

static spot somewhere(scene *self, double inset) {
    double x = between(self, -1, 1);
    double y = between(self, -1, 1);
    return (spot){x * (fmin(self->half.x, 0.5 * self->w / self->side) * 0.75 - inset),
                  y * (fmin(self->half.y, 0.5 * self->h / self->side) * 0.75 - inset)};
}

/* A ring, or a line that wavers as a hand does. */
static void draw_stroke(scene *self, double radius, uint32_t ink) {
    double ring = by_chance(self, 40) ? between(self, 0.02, 0.1) : 0;
    spot from = somewhere(self, ring);
    spot to = ring > 0 ? from : somewhere(self, 0);
    double waver = between(self, 0, 0.01);
    for (int i = 0; i <= self->side; i++) {
        double t = (double)i / self->side;
        dab(self,
            (spot){from.x + (to.x - from.x) * t + ring * cos(t * TURN) + waver * sin(t * 9),
                   from.y + (to.y - from.y) * t + ring * sin(t * TURN) + waver * sin(t * 13)},
            radius, ink);
    }
}

/* A broad bar, which cuts off the end of the phone's shadow. */
static void draw_across_shadow(scene *self) {
    const double along = self->shadow_at + between(self, 0.06, 0.12);
    const double radius = between(self, 0.012, 0.025);
    const spot way = {cos(self->shadow_way), sin(self->shadow_way)};
    for (int i = -100; i <= 100; i++) {
        const double across = (5 * self->size + 0.02) * i / 100;
        dab(self, (spot){along * way.x - across * way.y, along * way.y + across * way.x}, radius,
            self->dye);
    }
}

/* Its ink hides what lies under it. */
static bool is_waxed(const scene *self) {
    return self->has[SHOT_TINTED] || self->has[SHOT_SKY];
}

static void draw(scene *self) {
    static const uint32_t PENS[] = {0x202028, 0x283890, 0xC03030, 0x208040, 0x803090, 0x404040};
    static const uint32_t PENCILS[] = {0x808084, 0x989898, 0xB0B0B0};
    static const uint32_t CRAYONS[] = {0xFFF090, 0xFFB8C8, 0xA8D8F8, 0xB8E8A0, 0xFFC890};
    static const uint32_t WAXES[] = {0xFFFFFF, 0xFFE830, 0xD03030, 0x283890, 0x202028};
    bool is_pale = self->has[SHOT_CRAYON] || self->has[SHOT_CHALK];
    bool is_pencil = self->has[SHOT_PENCIL];
    uint32_t pencil = ONE_OF(self, PENCILS);
    for (int left = is_pencil ? 0 : random_between(&self->random, 0, 3); left > 0; left--) {
        double radius = between(self, 0.02, 0.11);
        spot at = somewhere(self, radius);
        dab(self, at, radius,
            is_pale || self->has[SHOT_CHEQUER] ? ONE_OF(self, CRAYONS) : ONE_OF(self, PENS));
    }
    for (int left = random_between(&self->random, 5, 12); left > 0; left--) {
        if (is_waxed(self)) {
            const double radius = between(self, 0.003, 0.006);
            /* White would not show on the white paper under a sky. */
            draw_stroke(self, radius, WAXES[self->has[SHOT_SKY] ? 1 + left % 4 : left % 5]);
            continue;
        }
        bool is_crayon = is_pale && (by_chance(self, 75) || self->has[SHOT_CHALK]);
        double radius = is_crayon   ? between(self, 0.003, 0.008)
                        : is_pencil ? between(self, 0.0007, 0.0014)
                                    : between(self, 0.001, 0.004);
        draw_stroke(self, radius,
                    is_crayon   ? ONE_OF(self, CRAYONS)
                    : is_pencil ? pencil
                                : ONE_OF(self, PENS));
    }
}

/* ---- Taking the photo ----------------------------------------------------------------------- */

static spot on_sheet(const scene *self, spot at) {
    double depth = 1 + self->keystone * at.y;
    spot turned = {(at.x * cos(self->tilt) + at.y * sin(self->tilt)) / depth,
                   (at.y * cos(self->tilt) - at.x * sin(self->tilt)) / depth};
    return (spot){turned.x - self->offset.x,
                  turned.y + self->bend * turned.x * turned.x - self->offset.y};
}

/* On the sheet, or its half, as if the chosen edge were the lower one. */
static spot from_edge(const scene *self, spot at) {
    const double way = self->edge < 2 ? 1 : -1;
    return self->edge % 2 ? (spot){at.y, way * at.x} : (spot){at.x, way * at.y};
}

static double depth_in_sheet(const scene *self, spot sheet) {
    return fmin(self->half.x - fabs(sheet.x), self->half.y - fabs(sheet.y));
}

static void colour_in_band(scene *self) {
    const spot seen = {fmin(self->half.x, 0.5 * self->w / self->side),
                       fmin(self->half.y, 0.5 * self->h / self->side)};
    const double level = fabs(from_edge(self, seen).y) * self->place;
    for (int i = 0; i < self->w * self->h; i++) {
        const int x = i % self->w, y = i / self->w;
        const spot sheet = on_sheet(
            self, (spot){(x - self->w / 2.0) / self->side, (y - self->h / 2.0) / self->side});
        const spot at = from_edge(self, sheet);
        double wave = sin(at.x / self->repeat) + sin(at.x * 17 + self->turn);
        if (at.y > level + wave * self->size / 4 && depth_in_sheet(self, sheet) > 0) {
            self->inks[i] = 0xFF000000U | self->dye;
        }
    }
}

/* One round shape, which leaves a wavering margin of bare paper. */
static void flood_sheet(scene *self) {
    static const uint32_t PAINTS[] = {0x70A8E8, 0x70C060, 0xF8E050, 0xF090B0, 0xE05040};
    const uint32_t paint = ONE_OF(self, PAINTS);
    const spot seen = {fmin(self->half.x, 0.46 * self->w / self->side),
                       fmin(self->half.y, 0.46 * self->h / self->side)};
    for (int i = 0; i < self->w * self->h; i++) {
        const int x = i % self->w, y = i / self->w;
        const spot at = on_sheet(
            self, (spot){(x - self->w / 2.0) / self->side, (y - self->h / 2.0) / self->side});
        const double out = pow(fabs(at.x / seen.x), 3) + pow(fabs(at.y / seen.y), 3);
        if (out < self->place - 0.1 + 0.04 * sin(31 * at.x + 23 * at.y) &&
            self->inks[i] >> 31 == 0) {
            self->inks[i] = 0xFF000000U | paint;
        }
    }
}

/* Whether the page is coloured in there: all but a ragged margin, and slits between the strokes. */
static bool is_coloured_in(const scene *self, spot sheet) {
    const int row = (int)((sheet.y + 1) * 700);
    return self->has[SHOT_SKY] && depth_in_sheet(self, sheet) > 0.012 + 0.01 * speckle(0, row, 3) &&
           speckle((int)((sheet.x + 1) * 40), row, 1) < 0.49;
}

/* The grass counts as drawn, and the sky as its ground. */
static void colour_in_grass(scene *self) {
    const double level = fmin(self->half.y, 0.5 * self->h / self->side) * (self->place - 0.35);
    for (int i = 0; i < self->w * self->h; i++) {
        const int x = i % self->w, y = i / self->w;
        const spot at = on_sheet(
            self, (spot){(x - self->w / 2.0) / self->side, (y - self->h / 2.0) / self->side});
        if (at.y > level && is_coloured_in(self, at) && self->inks[i] >> 31 == 0) {
            self->inks[i] = 0xFF55B855U;
        }
    }
}

static void draw_rainbow(scene *self) {
    static const uint32_t BANDS[] = {0xE05858, 0xFFA850, 0xFFF068, 0x68B868, 0x68A0E0, 0xA068B0};
    const double outer = fmin(self->half.x, 0.5 * self->w / self->side) * self->place;
    const double width = outer * between(self, 0.07, 0.1);
    for (int band = 0; band < 6; band++) {
        for (int i = 0; i <= 200; i++) {
            const double radius = outer - band * width + 0.001 * sin(i / 5.0 + 2 * band);
            dab(self,
                (spot){radius * cos(i * TURN / 400), outer / 2 - radius * sin(i * TURN / 400)},
                width / 2, BANDS[band]);
        }
    }
}

static double desk_shade(const scene *self, spot at, double wood, int channel) {
    if (self->has[SHOT_FRIDGE]) {
        double gap = -depth_in_sheet(self, on_sheet(self, at));
        return channel_of(self->paper, channel) * (gap < 0.002 ? 0.72 : 0.94);
    }
    if (!self->has[SHOT_CLOTH]) {
        return channel_of(self->desk, channel) * (self->has[SHOT_EVEN] ? 1 : wood);
    }
    double warp = sin((at.x * cos(self->turn) + at.y * sin(self->turn)) * TURN / 2 / self->repeat);
    double weft = sin((at.y * cos(self->turn) - at.x * sin(self->turn)) * TURN / 2 / self->repeat);
    double dyed = self->is_dotted ? fabs(warp * weft) > 0.7 : ((warp > 0) + (weft > 0)) / 2.0;
    return channel_of(self->paper, channel) * (1 - dyed * (1 - channel_of(self->dye, channel)));
}

/* The colour of any ring or magnet that lies over that place, or else 0. */
static uint32_t fixing_at(const scene *self, spot sheet) {
    const spot half = from_edge(self, self->half);
    const spot at = from_edge(self, sheet);
    const double inward = fabs(half.y) - at.y;
    if (self->has[SHOT_FRIDGE]) {
        return hypot(fabs(at.x) - half.x * self->place, inward - 0.005) < self->size ? self->dye
                                                                                     : 0;
    }
    const double off = fabs(at.x - self->repeat * round(at.x / self->repeat));
    bool is_wire = off < 0.002 && inward > -0.01 && inward < self->size;
    bool is_hole = hypot(off, inward - self->size) < 0.0045;
    bool is_bound = self->has[SHOT_BINDING] && fabs(at.x) < fmin(half.x - 0.01, self->bound);
    return is_bound && (is_wire || is_hole) ? self->wire : 0;
}

static double rule_cover(const scene *self, double across) {
    double off = fabs(across - self->pitch * round(across / self->pitch));
    return unit((self->rule_width / 2 - off) * self->side + 0.5);
}

static double light_at(const scene *self, spot at, double *shaded) {
    double along = at.x * cos(self->shadow_way) + at.y * sin(self->shadow_way);
    double across = at.y * cos(self->shadow_way) - at.x * sin(self->shadow_way);
    double depth = self->has[SHOT_PHONE]
                       ? fmin(along - self->shadow_at, 5 * self->size - fabs(across))
                       : along - self->shadow_at + 0.03 * sin(9 * at.x + 7 * at.y);
    *shaded = unit(depth / self->penumbra);
    return (0.92 + self->slope * at.x / 2) * (1 - self->vignette * (at.x * at.x + at.y * at.y)) *
           (1 - self->shadow * *shaded);
}

static uint32_t expose(const scene *self, int x, int y) {
    const spot at = {(x - self->w / 2.0) / self->side, (y - self->h / 2.0) / self->side};
    const spot sheet = on_sheet(self, at);
    const uint32_t ink = self->inks[y * self->w + x];
    const uint32_t fixing = fixing_at(self, sheet);
    const uint32_t wash = is_coloured_in(self, sheet) ? 0x98CCFF : 0xFFFFFF;
    double inside = unit(depth_in_sheet(self, sheet) * self->side);
    double ruled = self->has[SHOT_RULED] || self->has[SHOT_SQUARED] ? rule_cover(self, sheet.y) : 0;
    ruled = self->has[SHOT_SQUARED] ? fmax(ruled, rule_cover(self, sheet.x)) : ruled;
    double tooth = self->has[SHOT_CRAYON] || self->has[SHOT_PENCIL] ? 0.6 : 0.1;
    double inked = channel_of(ink, 3) * (1 - tooth * (speckle(x, y, 2) + 0.5) / 2);
    double wood = 1 + 0.12 * sin(160 * at.y + 3 * sin(11 * at.x)) + 0.15 * speckle(x / 9, y, 2);
    double mottle = 1 + 0.025 * speckle(x, y, 5) * !self->has[SHOT_EVEN];
    double shaded = 0;
    double light = light_at(self, at, &shaded);
    uint32_t pixel = 0xFF000000U;
    for (int c = 0; c < 3; c++) {
        double paper = channel_of(self->paper, c) * mottle *
                       (1 - ruled * (1 - channel_of(self->rule, c))) *
                       (1 - inked * (1 - channel_of(ink, c)));
        if (self->has[SHOT_CHALK] || is_waxed(self)) {
            paper = channel_of(self->paper, c) * channel_of(wash, c) * mottle * (1 - inked) +
                    inked * channel_of(ink, c);
        }
        double lit = fixing ? channel_of(fixing, c)
                            : inside * paper + (1 - inside) * desk_shade(self, at, wood, c);
        double seen =
            lit * light * (1 + (1 - c) * self->shadow_blue * shaded / 2 * (self->shadow > 0));
        pixel |= (uint32_t)(255 * unit(seen + self->grain * speckle(x + c * 9000, y, 1) / 255))
                 << 8 * c;
    }
    return pixel;
}

static uint32_t paint_on_chequer(const scene *self, int x, int y) {
    const int square = (int)(self->pitch * self->side / 2);
    const uint32_t ink = self->inks[y * self->w + x];
    double under = (x / square + y / square) % 2 ? 1 : 0.75 + self->vignette / 2.8;
    uint32_t pixel = 0xFF000000U;
    for (int c = 0; c < 3; c++) {
        double seen = under + (channel_of(ink, c) - under) * channel_of(ink, 3);
        pixel |= (uint32_t)(255 * seen) << 8 * c;
    }
    return pixel;
}

SDL_Surface *camera_compress(SDL_Surface *image, int quality) {
    size_t room = (size_t)image->w * (size_t)image->h * 4 + 4096;
    void *file = SDL_malloc(room);
    SDL_RWops *stream = SDL_RWFromMem(file, (int)room);
    IMG_SaveJPG_RW(image, stream, 0, quality);
    SDL_FreeSurface(image);
    image = image_into_argb(image_load_memory(file, (size_t)SDL_RWtell(stream), "the photo"));
    SDL_RWclose(stream);
    SDL_free(file);
    return image;
}

/* Bars above and below, with rows of small marks for their words and buttons. */
static void paint_screen(scene *self, SDL_Surface *screen, int top) {
    static const uint32_t THEMES[][3] = {{0x000000, 0x000000, 0xFFFFFF},
                                         {0x000000, 0x1C1C1E, 0x3080F0},
                                         {0xFFFFFF, 0xF6F6F6, 0x202020},
                                         {0x0E0E0E, 0xDEE1E6, 0x404040},
                                         {0xFFFFFF, 0x3B5998, 0xFFFFFF}};
    const uint32_t *theme = ONE_OF(self, THEMES);
    const int bar = (int)(top * between(self, 0.4, 1));
    SDL_FillRect(screen, NULL, 0xFF000000U | theme[0]);
    for (int y = 0; y < screen->h; y += screen->h - bar) {
        SDL_FillRect(screen, &(SDL_Rect){0, y, screen->w, bar}, 0xFF000000U | theme[1]);
        for (int x = 12; x < screen->w - 12; x += 6) {
            const int height = by_chance(self, 40) * random_between(&self->random, 6, 14);
            SDL_FillRect(screen, &(SDL_Rect){x, y + bar / 3, 3, height}, 0xFF000000U | theme[2]);
        }
    }
}

static shot take(scene *self) {
    const int side = self->has[SHOT_MARGIN] ? (int)(between(self, 0.02, 0.15) * self->side) : 0;
    hl_point margin = {side, side};
    if (self->has[SHOT_SCREEN]) {
        margin.y = (int)(between(self, 0.1, 0.6) * self->side);
        margin.x = margin.y * 4 < self->side ? 2 * margin.y : 0;
    }
    shot made = {image_create(self->w + 2 * margin.x, self->h + 2 * margin.y),
                 hl_mask_create(self->w + 2 * margin.x, self->h + 2 * margin.y)};
    SDL_FillRect(made.photo, NULL, 0xFFFFFFFFU);
    if (self->has[SHOT_SCREEN]) {
        paint_screen(self, made.photo, margin.y);
    }
    for (int y = 0; y < self->h; y++) {
        for (int x = 0; x < self->w; x++) {
            image_row(made.photo, y + margin.y)[x + margin.x] =
                (self->has[SHOT_CHEQUER] ? paint_on_chequer : expose)(self, x, y);
            hl_mask_set(made.drawing, x + margin.x, y + margin.y,
                        self->inks[y * self->w + x] >> 31);
        }
    }
    made.photo = camera_compress(made.photo, random_between(&self->random, 70, 95));
    return made;
}

shot camera_shoot(shot_kind kind, uint64_t seed, int long_side) {
    scene set = {.random = seed * (SHOT_MIXED + 1) + kind, .side = long_side};
    bool is_upright = by_chance(&set, 30);
    set.w = is_upright ? long_side * 3 / 4 : long_side;
    set.h = is_upright ? long_side : long_side * 3 / 4;
    for (int each = 0; each < SHOT_CHEQUER && kind == SHOT_MIXED; each++) {
        set.has[each] = by_chance(&set, 35);
    }
    set.has[kind] = true;
    set.has[SHOT_CLOTH] |= kind == SHOT_DOTS;
    set.has[SHOT_BINDING] |= kind == SHOT_COIL;
    set.has[SHOT_SHADOW] |= (kind == SHOT_CHALK || kind == SHOT_TINTED) && by_chance(&set, 50);
    set.has[SHOT_RULED] |= set.has[SHOT_BINDING] && by_chance(&set, 50);
    const bool may_fill_photo = kind == SHOT_BAND || kind == SHOT_SCREEN || kind == SHOT_PHONE ||
                                kind == SHOT_CHALK || kind == SHOT_FLOOD || kind >= SHOT_TINTED;
    set.has[SHOT_DESK] |= kind > SHOT_MIXED && (!may_fill_photo || by_chance(&set, 60));
    set.inks = SDL_calloc((size_t)set.w * (size_t)set.h, sizeof *set.inks);
    choose_sheet(&set);
    choose_light(&set);
    draw(&set);
    if (kind > SHOT_MIXED) {
        choose_surroundings(&set);
        choose_rarer_troubles(&set);
    }
    if (kind == SHOT_PHONE) {
        draw_across_shadow(&set);
    }
    if (kind == SHOT_FLOOD) {
        flood_sheet(&set);
    }
    if (kind == SHOT_BAND) {
        colour_in_band(&set);
    }
    if (kind == SHOT_SKY) {
        colour_in_grass(&set);
    }
    if (kind == SHOT_RAINBOW) {
        draw_rainbow(&set);
    }
    shot made = take(&set);
    SDL_free(set.inks);
    return made;
}

void camera_discard(shot *self) {
    SDL_FreeSurface(self->photo);
    hl_mask_destroy(self->drawing);
}

/* ---- Judging -------------------------------------------------------------------------------- */

static hl_mask *find_solid(SDL_Surface *photo) {
    stage_text text = stage_text_default();
    subject found = subject_find(photo, &text);
    hl_mask *solid = hl_mask_create(photo->w, photo->h);
    for (int y = 0; found.image && y < found.area.h; y++) {
        const uint32_t *row = image_row(found.image, y * found.image->h / found.area.h);
        for (int x = 0; x < found.area.w; x++) {
            hl_mask_set(solid, found.area.x + x, found.area.y + y,
                        cutout_is_solid(found.rule, row[x * found.image->w / found.area.w]));
        }
    }
    SDL_FreeSurface(found.image);
    return solid;
}

/* The pixels of one mask that are further than that from the other. */
static double count_beyond(const hl_mask *counted, const hl_mask *other, int reach) {
    hl_mask *left = hl_mask_copy(counted);
    hl_mask *grown = hl_mask_copy(other);
    hl_mask_grow(grown, reach);
    hl_mask_erase(left, (hl_point){0, 0}, grown, (hl_point){0, 0});
    double count = (double)hl_mask_count(left);
    hl_mask_destroy(left);
    hl_mask_destroy(grown);
    return count;
}

shot_result camera_judge(const shot *self) {
    const int side = int_max(self->photo->w, self->photo->h);
    hl_mask *solid = find_solid(self->photo);
    hl_mask *whole = hl_mask_create(self->photo->w, self->photo->h);
    hl_mask_invert(whole);
    shot_result result = {100 - 100 * count_beyond(self->drawing, solid, side / 400) /
                                    (double)hl_mask_count(self->drawing),
                          100 * count_beyond(solid, self->drawing, side / 150) /
                              count_beyond(whole, self->drawing, side / 150)};
    hl_mask_destroy(whole);
    hl_mask_destroy(solid);
    return result;
}
