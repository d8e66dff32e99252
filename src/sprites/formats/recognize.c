#include "sprites/formats/recognize.h"

/* TGA has no signature, so it is the last to be asked. */
static const image_format *const FORMATS[] = {&format_png, &format_bmp,  &format_gif, &format_webp,
                                              &format_qoi, &format_jpeg, &format_tga};

/* Files that are easily taken for one that loads. */
static const struct {
    size_t offset;
    const char *signature, *name;
} STRANGERS[] = {
    {0, "II*", "a TIFF image"},
    {0, "8BPS", "a Photoshop document"},
    {0, "gimp xcf", "a GIMP document"},
    {4, "\xE0\xA5", "an Aseprite document"},
    {4, "ftypavif", "an AVIF image"},
    {4, "ftyphei", "a HEIC image"},
    {0, "<svg", "an SVG drawing"},
    {0, "<?xml", "an SVG drawing or other XML"},
    {0, "version https://git-lfs", "a Git LFS pointer"},
};

const image_format *format_recognize(reader file) {
    for (size_t i = 0; i < SDL_arraysize(FORMATS); i++) {
        if (FORMATS[i]->recognize(file)) {
            return FORMATS[i];
        }
    }
    const char *known = "a PNG, BMP, GIF, TGA, WebP, QOI or JPEG image";
    for (size_t i = 0; i < SDL_arraysize(STRANGERS); i++) {
        if (reader_has(&file, STRANGERS[i].offset, STRANGERS[i].signature)) {
            SDL_SetError("is %s, not %s", STRANGERS[i].name, known);
            return NULL;
        }
    }
    SDL_SetError("is %snot %s", file.size == 0 ? "empty, " : "", known);
    return NULL;
}
