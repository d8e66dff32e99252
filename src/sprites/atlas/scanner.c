#include "sprites/atlas/scanner.h"

#include "base/error.h"
#include "base/number.h"

enum { LARGEST_NUMBER = 1000000 };

scanner scanner_over(span text) {
    return (scanner){.whole = text};
}

void scanner_reject(scanner *self, const char *mistake) {
    if (self->has_failed) {
        return;
    }
    int line = 1;
    for (size_t i = 0; i < self->at; i++) {
        line += self->whole.text[i] == '\n';
    }
    error_set("line %d: %s", line, mistake);
    self->at = self->whole.length;
    self->has_failed = true;
}

void scanner_fail(scanner *self, const char *mistake) {
    scanner_reject(self, self->at < self->whole.length ? mistake : "it ends early");
}

char scanner_next(scanner *self) {
    return (char)(self->at < self->whole.length ? self->whole.text[self->at++] : 0);
}

char scanner_peek(scanner *self) {
    while (self->at < self->whole.length && (uint8_t)self->whole.text[self->at] <= ' ') {
        self->at++;
    }
    return (char)(self->at < self->whole.length ? self->whole.text[self->at] : 0);
}

bool scanner_take(scanner *self, const char *text) {
    bool is_next = scanner_peek(self) && span_starts(span_after(self->whole, self->at), text);
    self->at += is_next ? SDL_strlen(text) : 0;
    return is_next;
}

void scanner_expect(scanner *self, const char *text) {
    if (!scanner_take(self, text)) {
        char mistake[40];
        SDL_snprintf(mistake, sizeof mistake, "expected %s", text);
        scanner_fail(self, mistake);
    }
}

static bool is_in_word(char letter) {
    return (letter >= '0' && letter <= '9') || ((letter | ' ') >= 'a' && (letter | ' ') <= 'z') ||
           (letter && SDL_strchr("+-._:", letter));
}

span scanner_word(scanner *self) {
    scanner_peek(self);
    span word = {self->whole.text + self->at, 0};
    for (; self->at < self->whole.length && is_in_word(self->whole.text[self->at]); self->at++) {
        word.length++;
    }
    return word;
}

int scanner_whole_number(scanner *self, span word) {
    bool is_negative = span_starts(word, "-");
    span fraction = span_after(word, is_negative);
    span digits = span_split(&fraction, '.');
    while (fraction.length > 0 && SDL_isdigit((uint8_t)fraction.text[0])) {
        fraction = span_after(fraction, 1);
    }
    uint64_t value = 0;
    if (fraction.length > 0 ||
        !number_parse(digits.text, digits.length, 10, LARGEST_NUMBER, &value)) {
        char mistake[80];
        SDL_snprintf(mistake, sizeof mistake, "expected a number within a million, not '%.*s'",
                     (int)SDL_min(word.length, 24U), word.length > 0 ? word.text : "");
        scanner_fail(self, mistake);
    }
    return is_negative ? -(int)value : (int)value;
}

void scanner_keep_byte(char *text, size_t size, char byte) {
    SDL_strlcat(text, (char[]){(char)((uint8_t)byte < ' ' ? '?' : byte), 0}, size);
}

void scanner_keep_character(char *text, size_t size, uint32_t character) {
    static const uint8_t LEADS[] = {0, 0xC0, 0xE0, 0xF0};
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    scanner_keep_byte(text, size, (char)(LEADS[more] | character >> 6 * more));
    while (more-- > 0) {
        scanner_keep_byte(text, size, (char)(0x80 | (character >> 6 * more & 63)));
    }
}
