#include "game/classic/units.h"

int int_sqrt(int64_t value) {
    int64_t bit = 1;
    while (bit < INT64_C(1) << 30 && 4 * bit * bit <= value) {
        bit <<= 1;
    }
    int64_t root = 0;
    for (; bit > 0; bit >>= 1) {
        if ((root + bit) * (root + bit) <= value) {
            root += bit;
        }
    }
    return (int)root;
}

vector vector_with_length(vector direction, int32_t length) {
    int64_t x = direction.x;
    int64_t y = direction.y;
    int64_t was = int_max(int_sqrt(x * x + y * y), 1);
    return (vector){(int32_t)(x * length / was), (int32_t)(y * length / was)};
}
