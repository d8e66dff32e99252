#include "base/number.h"

enum { NO_DIGIT = 16 };

static unsigned digit_value(char letter) {
    if (letter >= '0' && letter <= '9') {
        return (unsigned)(letter - '0');
    }
    return letter >= 'a' && letter <= 'f' ? (unsigned)(letter - 'a') + 10 : NO_DIGIT;
}

bool number_parse(const char *text, size_t length, unsigned base, uint64_t most, uint64_t *value) {
    uint64_t sum = 0;
    for (size_t i = 0; i < length; i++) {
        unsigned digit = digit_value(text[i]);
        if (digit >= base || digit > most || sum > (most - digit) / base) {
            return false;
        }
        sum = sum * base + digit;
    }
    if (length > 0) {
        *value = sum;
    }
    return length > 0;
}
