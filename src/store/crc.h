/* The CRC-32 of zip and PNG, with which the store's files show that they are whole. */
#ifndef STORE_CRC_H
#define STORE_CRC_H

#include <stddef.h>
#include <stdint.h>

uint32_t crc_of(const void *data, size_t size);

#endif
