#include "store/settings/ini.h"

#include <SDL.h>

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
