/* Masks from bytes in the order R, G, B, A, with no SDL. With raylib:
 *
 *     Image image = LoadImage("ship.png");
 *     ImageFormat(&image, PIXELFORMAT_UNCOMPRESSED_R8G8B8A8);
 *     const int pitch = 4 * image.width;
 *     hl_mask *mask = hl_mask_from_rgba(image.data, image.width, image.height, pitch, 127);
 */
#include <hairline/collision.h>

#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 16 };

int main(void) {
    uint8_t diamond[SIDE][SIDE][4] = {{{0}}};
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            diamond[y][x][3] = abs(2 * x - 15) + abs(2 * y - 15) <= SIDE ? 255 : 0;
        }
    }
    hl_mask *mask = hl_mask_from_rgba(diamond, SIDE, SIDE, 4 * SIDE, 127);
    if (!mask) {
        fprintf(stderr, "%s\n", hl_last_error());
        return 1;
    }

    /* One diamond flies to the right, a little above another. */
    const hl_box box = hl_mask_bounds(mask);
    const hl_point still = {24, 5};
    hl_point at = {0, 0};
    while (!hl_boxes_overlap(hl_box_moved(box, at), hl_box_moved(box, still))) {
        at.x++;
    }
    printf("boxes meet at x = %d, ", at.x);
    while (!hl_overlaps(mask, at, mask, still)) {
        at.x++;
    }
    printf("and pixels at x = %d\n", at.x);
    hl_mask_destroy(mask);
    return 0;
}
