/* An atlas while it is read, and the readers of its formats. A mistake is left in the scanner. */
#ifndef SPRITES_ATLAS_LISTING_H
#define SPRITES_ATLAS_LISTING_H

#include "sprites/atlas/atlas.h"
#include "sprites/atlas/scanner.h"

/* As the file spells it. It has room for a character more than is kept, so that none is cut. */
typedef struct listed_name {
    char text[ATLAS_NAME_SIZE + 4];
} listed_name;

typedef struct number_list {
    int *items;
    int count;
} number_list;

typedef struct listing {
    scanner source;
    atlas *whole;
    int frame_count;       /* on all pages */
    int64_t shaped_pixels; /* in all the frames that have a mesh */

    /* The mesh of the next frame, if it was packed as a polygon: the x and y of each corner in the
     * image, and three corners' numbers for each triangle. */
    number_list corners, triangles;
} listing;

/* The page that is being read. */
static inline atlas_page *listing_page(const listing *self) {
    return &self->whole->pages[self->whole->count - 1];
}

/* A page that got no frames is forgotten. */
void listing_begin_page(listing *self);
void listing_name_image(listing *self, const char *path);

/* Reads one. */
void listing_add_number(listing *self, number_list *list);

/* For the width and the height of an area, until the file gives them. Zero is an empty frame. */
enum { UNSAID = -(1 << 24) };

/* A size of zero stands for the least that holds the area. */
void listing_add_frame(listing *self, sheet_frame frame, const char *name);

void listing_finish(listing *self);

/* ---- The formats ----------------------------------------------------------------------------- */

void json_read(listing *self);

typedef struct xml_encoding {
    char name[32];
} xml_encoding;

/* The encoding that an XML file declares, or an empty name for any form of Unicode. */
xml_encoding xml_encoding_of(span file);
void xml_read(listing *self);

bool libgdx_begins(span text);
void libgdx_read(listing *self);

#endif
