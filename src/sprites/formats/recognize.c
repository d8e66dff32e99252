#include "sprites/formats/recognize.h"

#include "base/span.h"

/* TGA has no signature, so it is the last to be asked. */
static const image_format *const FORMATS[] = {&format_png, &format_bmp,  &format_gif, &format_webp,
                                              &format_qoi, &format_jpeg, &format_tga};

#define SIGNATURE(text) text, sizeof(text) - 1

/* Pictures that are in none of them. Of two that fit, the first counts. */
static const struct {
    size_t offset;
    const char *signature;
    size_t length;
    const char *name;
} STRANGERS[] = {
    {4, SIGNATURE("ftypavi"), "an AVIF image"},
    {4, SIGNATURE("ftyphe"), "a HEIC photo"},
    {4, SIGNATURE("ftypmif"), "a HEIF or AVIF image"},
    {4, SIGNATURE("ftypmsf"), "a HEIF or AVIF image"},
    {4, SIGNATURE("ftypcrx"), "a camera's raw photo"},
    {0, SIGNATURE("II*\0"), "a TIFF image or a camera's raw photo"},
    {0, SIGNATURE("MM\0*"), "a TIFF image or a camera's raw photo"},
    {0, SIGNATURE("II+\0"), "a TIFF image"},
    {0, SIGNATURE("MM\0+"), "a TIFF image"},
    {0, SIGNATURE("\xFF\x0A"), "a JPEG XL image"},
    {4, SIGNATURE("JXL \r\n"), "a JPEG XL image"},
    {4, SIGNATURE("jP  \r\n"), "a JPEG 2000 image"},
    {0, SIGNATURE("\0\0\1\0"), "a Windows icon"},
    {0, SIGNATURE("icns"), "a macOS icon"},
    {0, SIGNATURE("DDS |"), "a DDS texture"},
    {0, SIGNATURE("\xABKTX"), "a KTX texture"},
    {0, SIGNATURE("v/1\1"), "an OpenEXR image"},
    {0, SIGNATURE("P4\n"), "a Netpbm image"},
    {0, SIGNATURE("P5\n"), "a Netpbm image"},
    {0, SIGNATURE("P6\n"), "a Netpbm image"},
    {0, SIGNATURE("%PDF-"), "a PDF document"},
    {0, SIGNATURE("8BPS"), "a Photoshop document"},
    {0, SIGNATURE("gimp xcf"), "a GIMP document"},
    {0, SIGNATURE("PDN3"), "a Paint.NET document"},
    {30, SIGNATURE("mimetypeapplication/x-krita"), "a Krita document"},
    {30, SIGNATURE("mimetypeimage/openraster"), "an OpenRaster document"},
    {4, SIGNATURE("\xE0\xA5"), "an Aseprite document"},
};

/* Its first element comes after any declaration and comments. */
static bool is_svg(reader file) {
    span rest = span_skip_mark((span){(const char *)file.bytes, file.size});
    span before = span_split(&rest, '<');
    for (size_t i = 0; i < before.length; i++) {
        if (!SDL_isspace((uint8_t)before.text[i])) {
            return false;
        }
    }
    while (span_starts(rest, "?") || span_starts(rest, "!")) {
        span_split(&rest, '<');
    }
    return span_starts(rest, "svg");
}

static const char *stranger_name(reader file) {
    for (size_t i = 0; i < SDL_arraysize(STRANGERS); i++) {
        if (file.size >= STRANGERS[i].offset + STRANGERS[i].length &&
            memcmp(file.bytes + STRANGERS[i].offset, STRANGERS[i].signature, STRANGERS[i].length) ==
                0) {
            return STRANGERS[i].name;
        }
    }
    return is_svg(file) ? "an SVG drawing" : NULL;
}

static const image_format *find_format(reader file) {
    for (size_t i = 0; i < SDL_arraysize(FORMATS); i++) {
        if (FORMATS[i]->recognize(file)) {
            return FORMATS[i];
        }
    }
    return NULL;
}

bool format_is_picture(reader file) {
    return find_format(file) || stranger_name(file);
}

const image_format *format_recognize(reader file) {
    const image_format *format = find_format(file);
    if (format) {
        return format;
    }
    if (stranger_name(file)) {
        SDL_SetError("is %s, which Hairline cannot read; save or export it as a PNG or a JPEG",
                     stranger_name(file));
    } else if (reader_has(&file, 0, "version https://git-lfs")) {
        SDL_SetError("is a Git LFS pointer; 'git lfs pull' fetches the image itself");
    } else {
        SDL_SetError("is %snot a PNG, BMP, GIF, TGA, WebP, QOI or JPEG image",
                     file.size == 0 ? "empty, " : "");
    }
    return NULL;
}
