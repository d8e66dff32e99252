#include "base/span.h"

#include <SDL.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

span span_of(const char *text) {
    return (span){text, SDL_strlen(text)};
}

span span_after(span whole, size_t count) {
    count = SDL_min(count, whole.length);
    return count == 0 ? whole : (span){whole.text + count, whole.length - count};
}

bool span_equals(span self, const char *text) {
    return self.length == SDL_strlen(text) && (self.length == 0 || span_starts(self, text));
}

static int plain_letter(char letter) {
    if (letter == ' ' || letter == '-') {
        return '_';
    }
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool span_is(span self, const char *word) {
    size_t same = 0;
    while (same < self.length && word[same] &&
           plain_letter(self.text[same]) == plain_letter(word[same])) {
        same++;
    }
    return same == self.length && !word[same];
}

/* One at the very end stays, since "Keypad -" is a name. */
static span skip_separators(span text) {
    while (text.length > 1 && plain_letter(text.text[0]) == '_') {
        text = span_after(text, 1);
    }
    return text;
}

bool span_resembles(span self, const char *word) {
    span other = span_of(word);
    while (self.length > 0 && other.length > 0) {
        self = skip_separators(self);
        other = skip_separators(other);
        if (plain_letter(self.text[0]) != plain_letter(other.text[0])) {
            return false;
        }
        self = span_after(self, 1);
        other = span_after(other, 1);
    }
    return self.length == other.length;
}

/* By the longest common subsequence, which unlike a count of edits finds a word within another. */
int span_likeness(span self, const char *word) {
    enum { MOST_LETTERS = 64 };
    size_t ours = SDL_min(self.length, (size_t)MOST_LETTERS);
    size_t theirs = SDL_min(SDL_strlen(word), (size_t)MOST_LETTERS);
    int shared[MOST_LETTERS + 1] = {0}; /* with each start of `word` */
    for (size_t i = 0; i < ours; i++) {
        int diagonal = 0;
        for (size_t j = 0; j < theirs; j++) {
            int above = shared[j + 1];
            bool same = plain_letter(self.text[i]) == plain_letter(word[j]);
            shared[j + 1] = same ? diagonal + 1 : SDL_max(above, shared[j]);
            diagonal = above;
        }
    }
    return ours + theirs == 0 ? 100 : 200 * shared[theirs] / (int)(ours + theirs);
}

bool span_starts(span self, const char *prefix) {
    size_t length = SDL_strlen(prefix);
    return self.length >= length && SDL_memcmp(self.text, prefix, length) == 0;
}

bool span_ends(span self, const char *suffix) {
    size_t length = SDL_strlen(suffix);
    return self.length >= length && span_starts(span_after(self, self.length - length), suffix);
}

span span_trim(span self) {
    static const char *const blanks[] = {
        " ", "\t", "\f", "\x1A", "\xC2\xA0", "\xE2\x80\x8B", "\xE2\x80\xAF", BYTE_ORDER_MARK};
    for (size_t before = self.length + 1; self.length < before;) {
        before = self.length;
        for (size_t i = 0; i < SDL_arraysize(blanks); i++) {
            size_t size = SDL_strlen(blanks[i]);
            if (span_starts(self, blanks[i])) {
                self = span_after(self, size);
            }
            if (span_ends(self, blanks[i])) {
                self.length -= size;
            }
        }
    }
    return self;
}

span span_skip_mark(span self) {
    return span_after(self, span_starts(self, BYTE_ORDER_MARK) ? sizeof BYTE_ORDER_MARK - 1 : 0);
}

span span_split(span *rest, char separator) {
    span part = {rest->text, 0};
    while (part.length < rest->length && part.text[part.length] != separator) {
        part.length++;
    }
    *rest = span_after(*rest, part.length + 1);
    return part;
}

span span_line(span *rest) {
    span line = {rest->text, 0};
    while (line.length < rest->length && line.text[line.length] != '\n' &&
           line.text[line.length] != '\r') {
        line.length++;
    }
    *rest = span_after(*rest, line.length);
    *rest = span_after(*rest, span_starts(*rest, "\r\n") ? 2 : 1);
    return line;
}
