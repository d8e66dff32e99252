/* The CRC-32 of zip and PNG, with which files show that they are whole. */
#ifndef BASE_CRC_H
#define BASE_CRC_H

#include <stddef.h>
#include <stdint.h>

uint32_t crc_of(const void *data, size_t size);

#endif
