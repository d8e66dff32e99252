/* The syntax of a file of `key = value` lines, as people and their editors write it. */
#ifndef STORE_SETTINGS_INI_H
#define STORE_SETTINGS_INI_H

#include "base/span.h"

typedef enum ini_kind {
    INI_NOTHING, /* blank, a comment or a [section] */
    INI_PAIR,
    INI_UNCLEAR,
} ini_kind;

typedef struct ini_line {
    ini_kind kind;
    span key, value; /* within the line, without spaces, quotes or a comment */
    span comment;    /* from its sign on; empty if there is none */
} ini_line;

ini_line ini_parse_line(span line);

/* Without the spaces and the pair of quotes, plain or typographic, around it. */
span ini_unquote(span text);

#endif
