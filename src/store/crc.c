#include "store/crc.h"

uint32_t crc_of(const void *data, size_t size) {
    /* Making the table costs as much as 256 bytes of input would without it. */
    uint32_t table[256];
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t entry = byte;
        for (int bit = 0; bit < 8; bit++) {
            entry = (entry >> 1) ^ (entry & 1 ? 0xEDB88320U : 0);
        }
        table[byte] = entry;
    }
    const uint8_t *input = data;
    uint32_t crc = 0xFFFFFFFFU;
    for (size_t i = 0; i < size; i++) {
        crc = (crc >> 8) ^ table[(crc ^ input[i]) & 0xFF];
    }
    return ~crc;
}
