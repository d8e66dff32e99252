#include "base/coder.h"

/* A lean of 0 is even odds. It moves by half of the way at first, and at last by one part in this.
 */
enum { CERTAIN = 1 << 16, SLOWEST_LEARNING = 32, DOUBT = 32 };

coder coder_for_writing(void) {
    return (coder){.high = UINT32_MAX};
}

coder coder_for_reading(const void *data, size_t size) {
    coder made = {.is_reading = true, .in = reader_over(data, size), .high = UINT32_MAX};
    made.read = reader_big(&made.in, 4);
    return made;
}

static void put_top_byte(coder *self) {
    const uint8_t top = (uint8_t)(self->low >> 24);
    writer_put(&self->out, &top, 1);
}

/* Lets go of the leading bytes on which both ends of the range agree. */
static void shift_out(coder *self) {
    while ((self->low ^ self->high) >> 24 == 0) {
        if (self->is_reading) {
            self->read = self->read << 8 | reader_byte(&self->in);
        } else {
            put_top_byte(self);
        }
        self->low <<= 8;
        self->high = self->high << 8 | 0xFF;
    }
}

bool coder_bit(coder *self, bit_odds *odds, bool bit) {
    const uint64_t chance = (uint64_t)((int64_t)CERTAIN / 2 + odds->lean);
    const uint32_t middle = self->low + (uint32_t)((self->high - self->low) * chance / CERTAIN);
    bit = self->is_reading ? self->read <= middle : bit;
    self->high = bit ? middle : self->high;
    self->low = bit ? self->low : middle + 1;
    shift_out(self);

    const int goal = bit ? CERTAIN / 2 - DOUBT : DOUBT - CERTAIN / 2;
    odds->lean = (int16_t)(odds->lean + (goal - odds->lean) / (odds->seen + 2));
    odds->seen = (uint8_t)SDL_min(odds->seen + 1, SLOWEST_LEARNING - 2);
    return bit;
}

/* One more than it, as how many binary digits follow its first, and then those. */
int coder_number(coder *self, number_odds *odds, int number) {
    const uint32_t raised = (uint32_t)number + 1;
    int digits = 0;
    while (digits < CODER_NUMBER_BITS &&
           coder_bit(self, &odds->longer[digits], raised >> (digits + 1) != 0)) {
        digits++;
    }
    uint32_t found = 1;
    for (int place = digits - 1; place >= 0; place--) {
        bit_odds even = {0};
        found = 2 * found + coder_bit(self, place == digits - 1 ? &odds->second[digits] : &even,
                                      raised >> place & 1);
    }
    return (int)SDL_min(found - 1, UINT32_C(1) << CODER_NUMBER_BITS);
}

int coder_signed(coder *self, number_odds *odds, int number) {
    int size = coder_number(self, odds, SDL_abs(number));
    return size > 0 && coder_bit(self, &odds->sign, number < 0) ? -size : size;
}

bool coder_text(coder *self, byte_odds *odds, char *text, size_t room) {
    for (size_t i = 0; i < room; i++) {
        unsigned byte = 1;
        for (int place = 7; place >= 0; place--) {
            bool bit = !self->is_reading && (uint8_t)text[i] >> place & 1;
            byte = 2 * byte + coder_bit(self, &odds->after[byte], bit);
        }
        text[i] = (char)(byte & 0xFF);
        if (text[i] == '\0') {
            return true;
        }
    }
    text[room - 1] = '\0';
    return false;
}

bytes coder_finish(coder *self) {
    for (int i = 0; i < 4; i++, self->low <<= 8) {
        put_top_byte(self);
    }
    return writer_finish(&self->out);
}
