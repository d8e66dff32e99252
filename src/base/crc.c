#include "base/crc.h"

/* SDL_crc32 goes bit by bit, which for the built-in images alone would hold up the first frame by
 * 4 ms. These are the remainders, by the polynomial 0xEDB88320, of a byte's low and high half. */
static const uint32_t LOW[16] = {
    0x00000000, 0x77073096, 0xEE0E612C, 0x990951BA, 0x076DC419, 0x706AF48F, 0xE963A535, 0x9E6495A3,
    0x0EDB8832, 0x79DCB8A4, 0xE0D5E91E, 0x97D2D988, 0x09B64C2B, 0x7EB17CBD, 0xE7B82D07, 0x90BF1D91};
static const uint32_t HIGH[16] = {
    0x00000000, 0x1DB71064, 0x3B6E20C8, 0x26D930AC, 0x76DC4190, 0x6B6B51F4, 0x4DB26158, 0x5005713C,
    0xEDB88320, 0xF00F9344, 0xD6D6A3E8, 0xCB61B38C, 0x9B64C2B0, 0x86D3D2D4, 0xA00AE278, 0xBDBDF21C};

uint32_t crc_of(const void *data, size_t size) {
    const uint8_t *input = data;
    uint32_t crc = 0xFFFFFFFFU;
    for (size_t i = 0; i < size; i++) {
        uint32_t byte = (crc ^ input[i]) & 0xFF;
        crc = crc >> 8 ^ LOW[byte & 15] ^ HIGH[byte >> 4];
    }
    return ~crc;
}
