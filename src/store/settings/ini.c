#include "store/settings/ini.h"

#include <SDL.h>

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
    size_t room = 2 * size;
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

read_status ini_decode(const uint8_t *data, size_t size, bytes *text) {
    *text = (bytes){SDL_malloc(2 * size + 1), size};
    if (!text->data) {
        SDL_OutOfMemory();
        return READ_FAILED;
    }
    const char *encoding = wide_encoding(data, size);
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

span ini_unquote(span text) {
    static const char *const pairs[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};
    text = span_trim(text);
    for (size_t i = 0; i < SDL_arraysize(pairs); i++) {
        size_t size = SDL_strlen(pairs[i][0]);
        if (text.length >= 2 * size && span_starts(text, pairs[i][0])) {
            span inside = {text.text + size, 0};
            while (inside.length < text.length - 2 * size &&
                   !span_starts(span_after(text, size + inside.length), pairs[i][1])) {
                inside.length++;
            }
            if (inside.length == text.length - 2 * size &&
                span_starts(span_after(text, size + inside.length), pairs[i][1])) {
                return span_trim(inside);
            }
        }
    }
    return text;
}

/* No value needs these signs, so they open a comment even between quotes. */
static size_t find_comment(span line) {
    size_t at = 0;
    while (at < line.length && line.text[at] != '#' && line.text[at] != ';' &&
           !span_starts(span_after(line, at), "//")) {
        at++;
    }
    return at;
}

ini_line ini_parse_line(span line) {
    size_t comment_at = find_comment(line);
    span comment = span_after(line, comment_at);
    line = span_trim((span){line.text, comment_at});
    if (line.length == 0 || (line.text[0] == '[' && line.text[line.length - 1] == ']')) {
        return (ini_line){.kind = INI_NOTHING};
    }
    for (size_t i = 1; i < line.length; i++) {
        if (line.text[i] == '=' || line.text[i] == ':') {
            span key = ini_unquote((span){line.text, i});
            return (ini_line){INI_PAIR, key, ini_unquote(span_after(line, i + 1)), comment};
        }
    }
    return (ini_line){.kind = INI_UNCLEAR};
}
