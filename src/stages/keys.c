#include "stages/keys.h"

#include "base/number.h"
#include "game/catalog.h"
#include "sprites/surface.h"
#include "store/settings/ini.h"

#include <stddef.h>

enum { MOST_ASKED = 1000000000 };

typedef enum value_kind {
    NUMBER,
    CHOICE, /* the place of a name in a list */
    WORDS,
    WORLD,
    MEDALS,
    CROP,
    COLOR,
} value_kind;

typedef struct stage_key {
    const char *name;
    size_t offset;
    const char *(*choice)(int place); /* NULL past the last */
    const char *unset;                /* the word for -1, where that is allowed */
    value_kind kind;
    int least, most; /* for words, `most` is their room */
} stage_key;

#define CHOICES(function, ...)                                                     \
    static const char *function(int place) {                                       \
        static const char *const NAMES[] = {__VA_ARGS__};                          \
        return place < (int)SDL_arraysize(NAMES) ? NAMES[place] : (const char *)0; \
    }

CHOICES(form_name, "auto", "map", "picture")
CHOICES(fit_name, "auto", "full", "lanes", "none")
CHOICES(turn_name, "0", "90", "180", "270")
CHOICES(lamps_name, "steady", "wide", "blinking", "sweeping")
CHOICES(drill_name, "none", "steer", "skim", "cut", "hull", "focus", "aim")
CHOICES(goal_name, "score", "gems", "splits", "clean-splits", "half", "shards", "fossils",
        "multiplier", "shaves", "hull", "fewest-bites", "fewest-cuts", "fewest-pixels")

static const char *world_name(int place) {
    const stage *world = catalog_of_kind(STAGE_WORLD, place);
    return world ? world->name : NULL;
}

static const char *ship_name(int place) {
    return catalog_of_kind(STAGE_OWN, 0)->rules->ships[place].name;
}

static const char *level_name(int place) {
    return catalog_of_kind(STAGE_OWN, 0)->rules->levels[place].name;
}

#define AT(field) offsetof(stage_text, field)

static const stage_key KEYS[] = {
    {"version", AT(version), .kind = NUMBER, 1, MOST_ASKED},
    {"title", AT(plan.title), .kind = WORDS, 0, MAP_TITLE_SIZE},
    {"about", AT(plan.about), .kind = WORDS, 0, MAP_ABOUT_SIZE},
    {"source", AT(source), .kind = WORDS, 0, MAP_FILE_NAME_SIZE},
    {"family", AT(family), .kind = WORDS, 0, GAME_NAME_SIZE},
    {"place", AT(place), .kind = WORDS, 0, GAME_NAME_SIZE},
    {"kind", AT(form), form_name, .kind = CHOICE},
    {"world", AT(plan.world), world_name, .kind = WORLD},
    {"speed", AT(plan.speed), .kind = NUMBER, 40, 300},
    {"spin", AT(plan.spin), .kind = NUMBER, 0, 360},
    {"cuts", AT(plan.cuts), .kind = NUMBER, 0, 3},
    {"hull", AT(plan.hull), .kind = NUMBER, 0, 100},
    {"ship", AT(plan.ship), ship_name, "any", .kind = CHOICE},
    {"level", AT(plan.level), level_name, "any", .kind = CHOICE},
    {"lamps", AT(plan.lamps), lamps_name, .kind = CHOICE},
    {"lesson", AT(plan.drill), drill_name, .kind = CHOICE},
    {"goal", AT(plan.goal), goal_name, .kind = CHOICE},
    {"medals", AT(plan.medals), NULL, "none", .kind = MEDALS},
    {"fit", AT(fit), fit_name, .kind = CHOICE},
    {"key", AT(rule.key), NULL, "auto", .kind = COLOR},
    {"tolerance", AT(rule.tolerance), NULL, "auto", NUMBER, 0, 255},
    {"threshold", AT(rule.threshold), NULL, "auto", NUMBER, 0, 254},
    {"ink", AT(ink), .kind = NUMBER, 0, MOST_INK},
    {"crop", AT(crop), NULL, "none", .kind = CROP},
    {"turn", AT(turn), turn_name, .kind = CHOICE},
    {"correction", AT(correction), .kind = WORDS, 0, CORRECTION_SIZE},
};

_Static_assert(SDL_arraysize(KEYS) == STAGE_KEY_COUNT, "each key has a row");
_Static_assert(sizeof(fit_kind) == sizeof(int), "a choice is stored as an int");
_Static_assert((int)GUESSED == -1 && (int)PLAYERS_CHOICE == -1, "both are unset");

static const struct {
    const char *name;
    int key;
} COLORS[] = {{"alpha", KEY_ALPHA}, {"border", KEY_BORDER}, {"paper", KEY_PAPER},
              {"white", 0xFFFFFF},  {"black", 0x000000},    {"magenta", 0xFF00FF}};

const char *stage_key_name(int index) {
    return KEYS[index].name;
}

/* ---- Reading -------------------------------------------------------------------------------- */

static bool is_blank_at(span text, size_t at) {
    return at >= text.length || (uint8_t)text.text[at] <= ' ';
}

/* In words, and before a colour's digits, a sign opens a comment only if it stands alone. */
static span without_comment(span text, bool is_strict) {
    for (size_t at = 0; at < text.length; at++) {
        size_t sign = span_starts(span_after(text, at), "//")        ? 2
                      : text.text[at] == '#' || text.text[at] == ';' ? 1
                                                                     : 0;
        bool is_alone = (at == 0 || is_blank_at(text, at - 1)) && is_blank_at(text, at + sign);
        if (sign > 0 && (is_strict || is_alone)) {
            text.length = at;
        }
    }
    return ini_unquote(text);
}

bool stage_copy_words(char *to, size_t size, span words) {
    bool fits = without_comment(words, false).length < size;
    for (size_t before = SIZE_MAX; words.length < before;) {
        before = words.length;
        words = without_comment(words, false);
        size_t length = SDL_min(words.length, size - 1);
        while (length < words.length && length > 0 && (words.text[length] & 0xC0) == 0x80) {
            length--;
        }
        words.length = length;
    }
    SDL_memset(to, 0, size);
    for (size_t i = 0; i < words.length; i++) {
        to[i] = (char)((uint8_t)words.text[i] < ' ' ? '?' : words.text[i]);
    }
    return fits;
}

static bool parse_number(span text, int least, int most, int *value) {
    uint64_t number = 0;
    text = span_ends(text, "%") ? span_trim((span){text.text, text.length - 1}) : text;
    bool is_sound = number_parse(text.text, text.length, 10, (uint64_t)most, &number);
    *value = (int)number;
    return is_sound && *value >= least;
}

static bool parse_choice(const stage_key *key, span text, int *value) {
    for (*value = 0; key->choice(*value); ++*value) {
        if (span_resembles(text, key->choice(*value))) {
            return true;
        }
    }
    return false;
}

static bool parse_color(span text, int *value) {
    for (size_t i = 0; i < SDL_arraysize(COLORS); i++) {
        if (span_is(text, COLORS[i].name)) {
            *value = COLORS[i].key;
            return true;
        }
    }
    uint64_t color = 0;
    text = span_after(text, span_starts(text, "0x") ? 2 : 0);
    char digits[6];
    for (size_t i = 0; i < sizeof digits; i++) {
        digits[i] = (char)(text.length == sizeof digits ? SDL_tolower(text.text[i]) : '?');
    }
    bool is_sound = number_parse(digits, sizeof digits, 16, 0xFFFFFF, &color);
    *value = (int)color;
    return is_sound;
}

/* With commas between them, or else spaces. */
static bool parse_numbers(span text, int most, int *values, int count) {
    char separator = ' ';
    for (size_t i = 0; i < text.length; i++) {
        separator = (char)(text.text[i] == ',' ? ',' : separator);
    }
    for (int i = 0; i < count; i++) {
        text = span_trim(text);
        if (!parse_number(span_trim(span_split(&text, separator)), 0, most, &values[i])) {
            return false;
        }
    }
    return text.length == 0;
}

static bool parse_medals(span text, map_plan *plan) {
    int asked[MEDAL_COUNT];
    bool is_sound = parse_numbers(text, MOST_ASKED, asked, MEDAL_COUNT);
    if (is_sound) {
        SDL_memcpy(plan->medals, asked, sizeof asked);
        plan->has_medals = true;
    }
    return is_sound;
}

static bool parse_crop(span text, hl_box *crop) {
    int of[4];
    bool is_sound = parse_numbers(text, IMAGE_MAX_SIDE, of, 4) && of[2] > 0 && of[3] > 0;
    *crop = is_sound ? (hl_box){of[0], of[1], of[2], of[3]} : *crop;
    return is_sound;
}

bool stage_key_parse(int index, stage_text *into, span value) {
    const stage_key *key = &KEYS[index];
    char *field = (char *)into + key->offset;
    if (key->kind == WORDS) {
        return stage_copy_words(field, (size_t)key->most, value);
    }
    if (key->kind == COLOR) {
        value = without_comment(value, false);
        value = span_after(value, span_starts(value, "#") ? 1 : 0);
    }
    value = without_comment(value, true);
    bool is_unset = key->unset && span_is(value, key->unset);
    if (key->kind == MEDALS) {
        into->plan.has_medals &= !is_unset;
        return is_unset || parse_medals(value, &into->plan);
    }
    if (key->kind == CROP) {
        into->crop = is_unset ? (hl_box){0} : into->crop;
        return is_unset || parse_crop(value, &into->crop);
    }
    int number = -1;
    bool is_sound =
        is_unset || (key->kind == NUMBER  ? parse_number(value, key->least, key->most, &number)
                     : key->kind == COLOR ? parse_color(value, &number)
                                          : parse_choice(key, value, &number));
    if (is_sound && key->kind == WORLD) {
        into->plan.world = catalog_of_kind(STAGE_WORLD, number);
    } else if (is_sound) {
        SDL_memcpy(field, &number, sizeof number);
    }
    return is_sound;
}

/* ---- Writing -------------------------------------------------------------------------------- */

static key_words words_of(SDL_PRINTF_FORMAT_STRING const char *format, ...)
    SDL_PRINTF_VARARG_FUNC(1);

static key_words words_of(const char *format, ...) {
    key_words words;
    va_list values;
    va_start(values, format);
    SDL_vsnprintf(words.text, sizeof words.text, format, values);
    va_end(values);
    return words;
}

static key_words print_number(const stage_key *key, int number) {
    if (number == -1) {
        return words_of("%s", key->unset);
    }
    for (size_t i = 0; key->kind == COLOR && i < SDL_arraysize(COLORS); i++) {
        if (number == COLORS[i].key) {
            return words_of("%s", COLORS[i].name);
        }
    }
    return key->kind == COLOR    ? words_of("%06X", (unsigned)number)
           : key->kind == CHOICE ? words_of("%s", key->choice(number))
                                 : words_of("%d", number);
}

key_words stage_key_print(int index, const stage_text *from) {
    const stage_key *key = &KEYS[index];
    const char *field = (const char *)from + key->offset;
    const int *medals = from->plan.medals;
    const hl_box crop = from->crop;
    int number = 0;
    switch (key->kind) {
    case WORDS:
        return words_of("%s", field);
    case WORLD:
        return words_of("%s", from->plan.world->name);
    case MEDALS:
        return from->plan.has_medals ? words_of("%d, %d, %d", medals[0], medals[1], medals[2])
                                     : words_of("%s", key->unset);
    case CROP:
        return crop.w > 0 ? words_of("%d, %d, %d, %d", crop.x, crop.y, crop.w, crop.h)
                          : words_of("%s", key->unset);
    default:
        SDL_memcpy(&number, field, sizeof number);
        return print_number(key, number);
    }
}

static key_words list_choices(const stage_key *key) {
    key_words list = words_of("%s", key->unset ? key->unset : "");
    for (int i = 0; key->choice(i); i++) {
        const char *joint = !list.text[0] ? "" : key->choice(i + 1) ? ", " : " or ";
        list = words_of("%s%s%s", list.text, joint, key->choice(i));
    }
    return list;
}

key_words stage_key_expected(int index) {
    const stage_key *key = &KEYS[index];
    switch (key->kind) {
    case NUMBER:
        return words_of("a whole number from %d to %d", key->least, key->most);
    case WORDS:
        return words_of("within %d letters", key->most - 1);
    case MEDALS:
        return words_of("three whole numbers, for bronze, silver and gold");
    case CROP:
        return words_of("four whole numbers: the left, the top, the width and the height");
    case COLOR:
        return words_of("auto, paper, alpha, border or a colour such as FF00FF");
    default:
        return list_choices(key);
    }
}
