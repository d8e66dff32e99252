#include "render/draw/text.h"

#include <SDL_ttf.h>
#include <hairline/collision_sdl.h>

#include "base/error.h"
#include "render/draw/fitted_glyph.h"
#include "render/draw/theme.h"
#include "sprites/asset.h"

#define FONT_NAME "font.ttf"

enum { FONT_POINTS = 16, LINE_BYTES = 512 };
enum { LATIN_1_END = 0x100, CYRILLIC = 0x400, CYRILLIC_COUNT = 0x60 };
enum { FIRST_SYMBOL = LATIN_1_END + CYRILLIC_COUNT };

static const uint16_t SYMBOLS[] = {0x0490, 0x0491, 0x2026, 0x2190, 0x2191,
                                   0x2192, 0x2193, 0x25B6, 0x25C0};

enum { GLYPH_COUNT = FIRST_SYMBOL + SDL_arraysize(SYMBOLS) };

typedef struct glyph {
    hl_mask *ink; /* NULL if the font lacks it */
    hl_mask *outline;
    fitted_glyph *fitted; /* of the player's font: drawn instead of the ink */
    int advance;
} glyph;

struct font {
    glyph glyphs[GLYPH_COUNT];
};

static uint16_t character_at(int index) {
    return index >= FIRST_SYMBOL
               ? SYMBOLS[index - FIRST_SYMBOL]
               : (uint16_t)(index < LATIN_1_END ? index : index - LATIN_1_END + CYRILLIC);
}

static void glyph_clear(glyph *self) {
    hl_mask_destroy(self->ink);
    hl_mask_destroy(self->outline);
    SDL_free(self->fitted);
}

static bool glyph_outline(glyph *self) {
    self->outline = self->ink ? hl_mask_copy(self->ink) : NULL;
    return (self->outline && hl_mask_grow(self->outline, 1)) || error_from_library();
}

static bool glyph_render(glyph *self, TTF_Font *source, uint16_t character) {
    if (character < ' ' || !TTF_GlyphIsProvided(source, character) ||
        TTF_GlyphMetrics(source, character, NULL, NULL, NULL, NULL, &self->advance) != 0) {
        return true;
    }
    SDL_Surface *image =
        TTF_RenderGlyph_Blended(source, character, (SDL_Color){255, 255, 255, 255});
    if (!image) {
        return false;
    }
    self->ink = hl_mask_from_surface(image, &(hl_surface_options){.threshold = 127});
    SDL_FreeSurface(image);
    return glyph_outline(self);
}

static bool font_read_built_in(font *self) {
    SDL_RWops *file = asset_open(FONT_NAME, NULL);
    TTF_Font *source = file ? TTF_OpenFontRW(file, 1, FONT_POINTS) : NULL;
    if (!source) {
        return false;
    }
    TTF_SetFontHinting(source, TTF_HINTING_NONE);
    bool rendered = true;
    for (int i = 0; rendered && i < GLYPH_COUNT; i++) {
        rendered = glyph_render(&self->glyphs[i], source, character_at(i));
    }
    TTF_CloseFont(source);
    return rendered;
}

/* It keeps the width of the glyph that it replaces, or of the question mark that stood for it, so
 * whatever fits in the built-in font fits in any. */
static bool font_replace_glyph(font *self, const glyph_source *source, int index) {
    glyph *old = &self->glyphs[index];
    int advance = old->ink ? old->advance : self->glyphs['?'].advance;
    fitted_glyph *fitted = fitted_glyph_create(source, character_at(index), advance - 1);
    if (!fitted) {
        return true;
    }
    glyph_clear(old);
    *old =
        (glyph){.ink = hl_mask_create(advance, GLYPH_ROWS), .fitted = fitted, .advance = advance};
    if (old->ink) {
        fitted_glyph_mark(fitted, old->ink);
    }
    return glyph_outline(old);
}

static bool font_read_replacement(font *self, const char *folder) {
    SDL_RWops *file;
    if (!asset_open_replacement(FONT_NAME, folder, &file)) {
        return false;
    }
    if (!file) {
        return true;
    }
    glyph_source source;
    if (!glyph_source_open(&source, file, TEXT_CAPITAL_HEIGHT)) {
        return error_about(FONT_NAME " cannot be used as a font");
    }
    bool replaced = true;
    for (int i = ' ' + 1; replaced && i < GLYPH_COUNT; i++) {
        replaced = font_replace_glyph(self, &source, i);
    }
    glyph_source_close(&source);
    return replaced;
}

font *font_load(const char *folder) {
    if (TTF_Init() != 0) {
        return NULL;
    }
    font *self = SDL_calloc(1, sizeof *self);
    if (!self) {
        SDL_OutOfMemory();
    } else if (!font_read_built_in(self) || !font_read_replacement(self, folder)) {
        font_destroy(self);
        self = NULL;
    }
    TTF_Quit();
    return self;
}

void font_destroy(font *self) {
    for (int i = 0; self && i < GLYPH_COUNT; i++) {
        glyph_clear(&self->glyphs[i]);
    }
    SDL_free(self);
}

/* Steps over one character. Broken UTF-8 gives some wrong character, but never passes the end. */
static uint32_t next_character(const char **text) {
    uint32_t character = (uint8_t) * (*text)++;
    if (character >= 0x80) {
        character &= character >= 0xF0 ? 0x07 : character >= 0xE0 ? 0x0F : 0x1F;
        while (((uint8_t) * *text & 0xC0) == 0x80) {
            character = character << 6 | ((uint8_t) * (*text)++ & 0x3F);
        }
    }
    return character;
}

static const glyph *font_find(const font *self, uint32_t character) {
    const glyph *found = character < LATIN_1_END ? &self->glyphs[character] : NULL;
    if (character >= CYRILLIC && character < CYRILLIC + CYRILLIC_COUNT) {
        found = &self->glyphs[LATIN_1_END + character - CYRILLIC];
    }
    for (size_t i = 0; !found && i < SDL_arraysize(SYMBOLS); i++) {
        found = SYMBOLS[i] == character ? &self->glyphs[FIRST_SYMBOL + i] : NULL;
    }
    return found && found->ink ? found : NULL;
}

static const glyph *next_glyph(const font *self, const char **text) {
    const glyph *found = font_find(self, next_character(text));
    return found ? found : &self->glyphs['?'];
}

bool font_covers(const font *self, const char *text) {
    while (*text) {
        if (!font_find(self, next_character(&text))) {
            return false;
        }
    }
    return true;
}

/* Without the blank column that ends the last glyph. */
static int span_width(const font *face, const char *text, const char *end, int scale) {
    int width = 0;
    while (text < end) {
        width += next_glyph(face, &text)->advance;
    }
    return SDL_max(width - 1, 0) * SDL_max(scale, 1);
}

int text_width(const font *face, const char *text, int scale) {
    return span_width(face, text, text + SDL_strlen(text), scale);
}

static int span_draw(canvas *target, const font *face, hl_point at, text_style style,
                     const char *text, const char *end) {
    int scale = SDL_max(style.scale, 1);
    int width = span_width(face, text, end, scale);
    at.x -= style.align == ALIGN_RIGHT ? width : style.align == ALIGN_CENTER ? width / 2 : 0;
    at.y -= (GLYPH_ASCENT - TEXT_CAPITAL_HEIGHT) * scale;
    while (text < end) {
        const glyph *next = next_glyph(face, &text);
        if (style.outlined) {
            canvas_mask(target, next->outline, at, scale, INK_NIGHT);
        }
        if (next->fitted) {
            fitted_glyph_draw(next->fitted, target, at, scale, style.color);
        } else {
            canvas_mask(target, next->ink, at, scale, style.color);
        }
        at.x += next->advance * scale;
    }
    return width;
}

int text_draw(canvas *target, const font *face, hl_point at, text_style style, const char *text) {
    return span_draw(target, face, at, style, text, text + SDL_strlen(text));
}

int text_print(canvas *target, const font *face, hl_point at, text_style style, const char *format,
               ...) {
    char line[LINE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    return text_draw(target, face, at, style, line);
}

/* Where the line that starts at `text` ends. It takes at least one character. */
static const char *line_end(const font *face, const char *text, int width) {
    const char *last_space = NULL;
    const char *end = text;
    for (int used = -1; *end && *end != '\n';) {
        const char *after = end;
        last_space = *end == ' ' ? end : last_space;
        used += next_glyph(face, &after)->advance;
        if (used > width && end > text) {
            return last_space ? last_space : end;
        }
        end = after;
    }
    return end;
}

int text_draw_wrapped(canvas *target, const font *face, hl_point at, int width, text_style style,
                      const char *text) {
    int scale = SDL_max(style.scale, 1);
    int height = 0;
    while (*text) {
        const char *end = line_end(face, text, width / scale);
        if (target) {
            span_draw(target, face, (hl_point){at.x, at.y + height}, style, text, end);
        }
        height += TEXT_LINE_HEIGHT * scale;
        text = *end == ' ' || *end == '\n' ? end + 1 : end;
    }
    return height;
}
