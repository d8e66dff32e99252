#include "collision/sdl/reader.h"

#include "collision/core/adapter.h"
#include "collision/core/bits.h"
#include "collision/kernel/kernel.h"

#include <stdio.h>
#include <string.h>

/* A channel of a pixel, widened to 0..255 as SDL does. */
static uint32_t channel(uint32_t pixel, uint32_t bits, uint32_t if_absent) {
    if (bits == 0) {
        return if_absent;
    }
    const int shift = bits_first(bits);
    const uint32_t value = (pixel & bits) >> shift;
    return bits >> shift == 255 ? value : (uint32_t)((uint64_t)value * 255 / (bits >> shift));
}

/* A value of 0..255 in the top bits of a channel. */
static uint32_t in_channel(uint32_t value, uint32_t bits) {
    return bits == 0 ? 0 : (value << 24) >> (31 - bits_last(bits)) & bits;
}

/* As in_channel() for each of red, green and blue. */
static uint32_t in_format(uint32_t rgb, const surface_facts *facts) {
    return in_channel(rgb >> 16 & 255, facts->red) | in_channel(rgb >> 8 & 255, facts->green) |
           in_channel(rgb & 255, facts->blue);
}

uint32_t hl_reader_color(const surface_reader *reader, uint32_t pixel) {
    const surface_facts *facts = &reader->facts;
    if (!facts->indexed) {
        return channel(pixel, facts->alpha, 255) << 24 | channel(pixel, facts->red, 0) << 16 |
               channel(pixel, facts->green, 0) << 8 | channel(pixel, facts->blue, 0);
    }
    if (pixel >= (uint32_t)facts->color_count) {
        return 0; /* as SDL_GetRGBA() has it */
    }
    const uint8_t *rgba = facts->palette + 4 * (size_t)pixel;
    return (uint32_t)rgba[3] << 24 | (uint32_t)rgba[0] << 16 | (uint32_t)rgba[1] << 8 | rgba[2];
}

static void judge_palette(surface_reader *reader, const hl_surface_options *options) {
    const uint8_t *restrict palette = reader->facts.palette;
    const int count = min_int(reader->facts.color_count, 256);
    const uint8_t threshold = options->threshold;
    uint8_t *restrict solid = memset(reader->solid, 0, sizeof reader->solid);
    for (int i = 0; i < count; i++) {
        solid[i] = palette[4 * i + 3] > threshold;
    }
    for (uint32_t i = 0; options->key_mode == HL_KEY_COLOR && i < (uint32_t)count; i++) {
        solid[i] &= ((hl_reader_color(reader, i) ^ options->key_rgb) & 0xFFFFFF) != 0;
    }
    if (options->key_mode == HL_KEY_SURFACE && reader->facts.keyed && reader->facts.key < 256) {
        solid[reader->facts.key] = 0;
    }
}

static hl_pixel_rule make_rule(const surface_facts *facts, const hl_surface_options *options) {
    hl_pixel_rule rule = {0};
    if (options->threshold == 255) {
        rule.alpha_min = 1; /* with no alpha bits, nothing reaches it */
    } else if (facts->alpha != 0) {
        const int shift = bits_first(facts->alpha);
        const uint64_t opaque = facts->alpha >> shift;
        rule.alpha_bits = facts->alpha;
        rule.alpha_min = (uint32_t)(((options->threshold + 1) * opaque + 254) / 255) << shift;
    }
    if (options->key_mode == HL_KEY_COLOR) {
        rule.key_bits = in_format(0xFFFFFF, facts);
        rule.key = in_format(options->key_rgb, facts);
    } else if (options->key_mode == HL_KEY_SURFACE && facts->keyed) {
        rule.key_bits = facts->red | facts->green | facts->blue;
        rule.key = facts->key & rule.key_bits;
    }
    return rule;
}

static bool find_area(const surface_facts *surface, hl_box asked, hl_box *area) {
    const bool whole = asked.x == 0 && asked.y == 0 && asked.w == 0 && asked.h == 0;
    *area = whole ? (hl_box){0, 0, surface->w, surface->h} : asked;
    if (area->x >= 0 && area->y >= 0 && area->w >= 0 && area->h >= 0 &&
        area->w <= surface->w - area->x && area->h <= surface->h - area->y) {
        return true;
    }
    char reason[160];
    snprintf(reason, sizeof reason,
             "the area (%d x %d at %d, %d) is not inside the surface of %d x %d", area->w, area->h,
             area->x, area->y, surface->w, surface->h);
    return hl_adapter_fail(reason, "");
}

bool hl_reader_open(surface_reader *reader, struct SDL_Surface *surface,
                    const hl_surface_options *options) {
    static const hl_surface_options defaults = {0};
    options = options != NULL ? options : &defaults;
    if (surface == NULL || (unsigned)options->key_mode > HL_KEY_COLOR) {
        hl_adapter_fail(surface ? "the key mode is not one of hl_key_mode" : "the surface is NULL",
                        "");
        return false;
    }
    if (!hl_sdl_open(&reader->facts, surface)) {
        return false;
    }
    if (!find_area(&reader->facts, options->area, &reader->area)) {
        hl_reader_close(reader);
        return false;
    }
    if (reader->facts.pixels == NULL && reader->area.w > 0 && reader->area.h > 0) {
        hl_reader_close(reader);
        return hl_adapter_fail("the surface has no pixels", "");
    }
    reader->rule = make_rule(&reader->facts, options);
    if (reader->facts.indexed) {
        judge_palette(reader, options);
    }
    for (uint32_t pixel = 0; !reader->facts.indexed && reader->facts.bits == 8 && pixel < 256;
         pixel++) {
        reader->solid[pixel] = hl_reader_is_solid(reader, pixel);
    }
    return true;
}

void hl_reader_close(surface_reader *reader) {
    hl_sdl_close(&reader->facts);
}

static const uint8_t *row_at(const surface_reader *reader, int y) {
    return reader->facts.pixels + (ptrdiff_t)(reader->area.y + y) * reader->facts.pitch;
}

uint32_t hl_reader_pixel(const surface_reader *reader, int x, int y) {
    const int64_t first_bit = (int64_t)(reader->area.x + x) * reader->facts.bits;
    const uint8_t *bytes = row_at(reader, y) + first_bit / 8;
    if (reader->facts.bits < 8) {
        const int offset = (int)(first_bit % 8);
        const int shift = reader->facts.lowest_first ? offset : 8 - reader->facts.bits - offset;
        return (uint32_t)(*bytes >> shift) & ((1U << reader->facts.bits) - 1);
    }
    const int size = reader->facts.bits / 8;
    uint32_t pixel = 0;
    for (int i = 0; i < size; i++) {
        pixel |= (uint32_t)bytes[place_of_byte(i, size)] << 8 * i;
    }
    return pixel;
}

bool hl_reader_is_solid(const surface_reader *reader, uint32_t pixel) {
    const hl_pixel_rule *rule = &reader->rule;
    return reader->facts.indexed
               ? reader->solid[pixel]
               : (pixel & rule->alpha_bits) >= rule->alpha_min &&
                     (rule->key_bits == 0 || (pixel & rule->key_bits) != rule->key);
}

static uint32_t nearest_in_palette(const surface_reader *reader, uint32_t color) {
    uint32_t nearest = 0;
    int64_t least = INT64_MAX;
    for (uint32_t index = 0; index < 256 && least > 0; index++) {
        const uint32_t other = hl_reader_color(reader, index);
        int64_t distance = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            distance += abs64((int64_t)(color >> shift & 255) - (other >> shift & 255));
        }
        if (reader->solid[index] && distance < least) {
            nearest = index;
            least = distance;
        }
    }
    return nearest;
}

uint32_t hl_reader_solid_pixel(const surface_reader *reader, uint32_t color) {
    const surface_facts *facts = &reader->facts;
    if (facts->indexed) {
        return nearest_in_palette(reader, color);
    }
    const uint32_t pixel = in_format(color, facts) | facts->alpha;
    return hl_reader_is_solid(reader, pixel) ? pixel : pixel ^ (facts->blue & (0 - facts->blue));
}

/* How 32 bits become 0xAARRGGBB, for the two orders that nearly every picture has. */
typedef struct word_order {
    bool swaps; /* red and blue */
    uint32_t opaque;
} word_order;

static inline uint32_t color_at(const uint8_t *bytes, word_order order) {
    uint32_t word;
    memcpy(&word, bytes, sizeof word);
    const uint32_t ends = word & 0x00FF00FF;
    return (order.swaps ? (word ^ ends) | ends << 16 | ends >> 16 : word) | order.opaque;
}

/* Copying and mirroring have loops of their own, which the compiler makes vectors of. */
static inline void sample_words(const surface_reader *reader, const hl_sampler *sampler,
                                hl_point start, int count, word_order order,
                                uint32_t *restrict colors) {
    const uint8_t *corner = row_at(reader, 0) + (ptrdiff_t)4 * reader->area.x;
    const ptrdiff_t pitch = reader->facts.pitch;
    const int64_t u_step = sampler->u_per_x;
    const int64_t v_step = sampler->v_per_x;
    int64_t u = sampler->u + start.x * u_step + start.y * sampler->u_per_y;
    int64_t v = sampler->v + start.x * v_step + start.y * sampler->v_per_y;
    const uint8_t *first = corner + (v >> 32) * pitch + 4 * (u >> 32);
    if (v_step == 0 && u_step == (int64_t)1 << 32) {
        for (ptrdiff_t i = 0; i < count; i++) {
            colors[i] = color_at(first + 4 * i, order);
        }
    } else if (v_step == 0 && u_step == -((int64_t)1 << 32)) {
        for (ptrdiff_t i = 0; i < count; i++) {
            colors[i] = color_at(first - 4 * i, order);
        }
    } else {
        for (int i = 0; i < count; i++, u += u_step, v += v_step) {
            colors[i] = color_at(corner + (v >> 32) * pitch + 4 * (u >> 32), order);
        }
    }
}

void hl_reader_sample(const surface_reader *reader, const hl_sampler *sampler, int x, int y,
                      int count, uint32_t *colors) {
    const surface_facts *facts = &reader->facts;
    const uint32_t opaque = facts->alpha != 0 ? 0 : 0xFF000000;
    if (facts->bits == 32 && facts->red == 0xFF0000 && facts->blue == 0xFF) {
        sample_words(reader, sampler, (hl_point){x, y}, count, (word_order){false, opaque}, colors);
    } else if (facts->bits == 32 && facts->red == 0xFF && facts->blue == 0xFF0000) {
        sample_words(reader, sampler, (hl_point){x, y}, count, (word_order){true, opaque}, colors);
    } else {
        for (int i = 0; i < count; i++) {
            const hl_point source = hl_sample(sampler, x + i, y);
            colors[i] = hl_reader_color(reader, hl_reader_pixel(reader, source.x, source.y));
        }
    }
}

static void read_solid(const void *source, int x, int y, int count, uint8_t *bytes) {
    for (int i = 0; i < count; i++) {
        bytes[i] = hl_reader_is_solid(source, hl_reader_pixel(source, x + i, y));
    }
}

bool hl_reader_mask_into(hl_mask *out, const surface_reader *reader) {
    const hl_box area = reader->area;
    const int size = reader->facts.bits / 8;
    if (size > 0 && area.w > 0 && area.h > 0) {
        return hl_adapter_pixels_into(out, row_at(reader, 0) + (ptrdiff_t)size * area.x, area.w,
                                      area.h, reader->facts.pitch, size, reader->rule,
                                      reader->solid);
    }
    return hl_adapter_read_into(out, area.w, area.h, read_solid, reader);
}

bool hl_mask_from_surface_into(hl_mask *out, struct SDL_Surface *surface,
                               const hl_surface_options *options) {
    surface_reader reader;
    if (!hl_reader_open(&reader, surface, options)) {
        return false;
    }
    const bool made = hl_reader_mask_into(out, &reader);
    hl_reader_close(&reader);
    return made;
}

hl_mask *hl_mask_from_surface(struct SDL_Surface *surface, const hl_surface_options *options) {
    hl_mask *out = hl_mask_create(0, 0);
    return hl_adapter_finish(out, out && hl_mask_from_surface_into(out, surface, options));
}

hl_sheet *hl_sheet_from_surface_grid(struct SDL_Surface *surface, const hl_surface_options *options,
                                     int frame_w, int frame_h, int angles) {
    hl_mask *image = hl_mask_from_surface(surface, options);
    hl_sheet *sheet = image ? hl_sheet_from_grid(image, frame_w, frame_h, angles) : NULL;
    hl_mask_destroy(image);
    return sheet;
}

hl_sheet *hl_sheet_from_surface_boxes(struct SDL_Surface *surface,
                                      const hl_surface_options *options, const hl_box *boxes,
                                      int count, int angles) {
    hl_mask *image = hl_mask_from_surface(surface, options);
    hl_sheet *sheet = image ? hl_sheet_from_boxes(image, boxes, count, angles) : NULL;
    hl_mask_destroy(image);
    return sheet;
}
