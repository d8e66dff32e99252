#include "base/unicode.h"

#include <SDL.h>

/* One byte of a code page may stand for a character of three. */
enum { MOST_GROWTH = 3 };

/* NULL unless it is UTF-16, which shows by its mark or by the zero half of its first letter. */
static const char *wide_encoding(const uint8_t *data, size_t size) {
    if (size < 2) {
        return NULL;
    }
    if ((data[0] == 0xFF && data[1] == 0xFE) || (data[0] != 0 && data[1] == 0)) {
        return "UTF-16LE";
    }
    if ((data[0] == 0xFE && data[1] == 0xFF) || (data[0] == 0 && data[1] != 0)) {
        return "UTF-16BE";
    }
    return NULL;
}

static bool convert(const char *encoding, const uint8_t *data, size_t size, bytes *text) {
    SDL_iconv_t converter = SDL_iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return false;
    }
    const char *input = (const char *)data;
    char *output = (char *)text->data;
    size_t room = MOST_GROWTH * size;
    SDL_iconv(converter, &input, &size, &output, &room);
    SDL_iconv_close(converter);
    text->size = (size_t)(output - (char *)text->data);
    return size == 0;
}

static bool is_text(bytes text) {
    for (size_t i = 0; i < text.size; i++) {
        uint8_t letter = text.data[i];
        if (letter < ' ' && (letter == 0 || !SDL_strchr("\t\n\f\r\x1A", letter))) {
            return false;
        }
    }
    return true;
}

read_status unicode_decode_from(const char *encoding, const uint8_t *data, size_t size,
                                bytes *text) {
    *text = (bytes){SDL_malloc(MOST_GROWTH * size + 1), size};
    if (!text->data) {
        SDL_OutOfMemory();
        return READ_FAILED;
    }
    if (!encoding && size > 0) {
        SDL_memcpy(text->data, data, size);
    }
    if ((encoding && !convert(encoding, data, size, text)) || !is_text(*text)) {
        SDL_free(text->data);
        *text = (bytes){0};
        SDL_SetError("it is not UTF-8 or UTF-16 text");
        return READ_DAMAGED;
    }
    text->data[text->size] = '\0';
    return READ_OK;
}

read_status unicode_decode(const uint8_t *data, size_t size, bytes *text) {
    return unicode_decode_from(wide_encoding(data, size), data, size, text);
}

/* Of the character that the text begins with; 0 if that is not sound UTF-8. */
static size_t character_length(const uint8_t *text) {
    static const uint32_t LEAST[] = {0, 0, 0x80, 0x800, 0x10000};
    if (text[0] < 0xC0 || text[0] >= 0xF8) {
        return text[0] < 0x80;
    }
    size_t length = 2 + (text[0] >= 0xE0) + (text[0] >= 0xF0);
    uint32_t character = text[0] & 0x7FU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80) {
            return 0;
        }
        character = character << 6 | (text[i] & 0x3F);
    }
    bool is_surrogate = character >= 0xD800 && character < 0xE000;
    return character >= LEAST[length] && character <= 0x10FFFF && !is_surrogate ? length : 0;
}

void unicode_copy(char *to, size_t size, const char *from) {
    static const char REPLACEMENT[] = "\xEF\xBF\xBD";
    size_t used = 0;
    while (*from) {
        size_t length = character_length((const uint8_t *)from);
        size_t written = length ? length : sizeof REPLACEMENT - 1;
        if (used + written >= size) {
            break;
        }
        SDL_memcpy(to + used, length ? from : REPLACEMENT, written);
        used += written;
        from += length ? length : 1;
    }
    to[used] = '\0';
}
