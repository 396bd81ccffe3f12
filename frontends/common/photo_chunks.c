/* PNG and WebP, by libpng and libwebp. Both are made of chunks, and may be partly clear. */
#include "common/photo_formats.h"

#include <png.h>
#include <stdio.h>
#include <string.h>
#include <webp/decode.h>

enum {
    CHUNK_HEAD_BYTES = 8,
    PNG_FIRST_CHUNK = 8,
    PNG_CHECK_BYTES = 4,
    WEBP_FIRST_CHUNK = 12
};

/* A chunk of PNG begins with its length and then its name, and one of WebP the other way round. */
static void find_orientation(Decoding *decoding, bool is_png) {
    size_t offset = is_png ? PNG_FIRST_CHUNK : WEBP_FIRST_CHUNK;
    while (offset + CHUNK_HEAD_BYTES <= decoding->length) {
        const uint8_t *head = decoding->bytes + offset;
        size_t length = 0;
        for (int index = 0; index < 4; index++) {
            length = length << 8 | head[is_png ? index : CHUNK_HEAD_BYTES - 1 - index];
        }
        offset += CHUNK_HEAD_BYTES;
        if (length > decoding->length - offset) {
            return;
        }
        if (memcmp(is_png ? head + 4 : head, is_png ? "eXIf" : "EXIF", 4) == 0) {
            photo_note_orientation(decoding, head + CHUNK_HEAD_BYTES, length);
            return;
        }
        offset += length + (is_png ? PNG_CHECK_BYTES : length % 2);
    }
}

static uint32_t on_white(uint32_t channel, uint32_t alpha) {
    return UINT8_MAX - (UINT8_MAX - channel) * alpha / UINT8_MAX;
}

/* The decoders have filled it with bytes of red, green, blue and alpha. */
static void lay_on_white(Bitmap *bitmap) {
    for (size_t index = 0; index < (size_t)bitmap->width * (size_t)bitmap->height; index++) {
        const uint8_t *bytes = (const uint8_t *)&bitmap->pixels[index];
        bitmap->pixels[index] = pixel_of(on_white(bytes[0], bytes[3]), on_white(bytes[1], bytes[3]),
                                         on_white(bytes[2], bytes[3]));
    }
}

bool photo_decode_png(Decoding *decoding) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    Bitmap *bitmap = &decoding->bitmap;
    if (png_image_begin_read_from_memory(&image, decoding->bytes, decoding->length) != 0 &&
        photo_admit(decoding, image.width, image.height)) {
        *bitmap = bitmap_create((int)image.width, (int)image.height);
    }
    image.format = PNG_FORMAT_RGBA;
    /* Otherwise 16 bits are taken for linear light, and come out pale. */
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    bool is_decoded =
        bitmap->pixels != NULL && png_image_finish_read(&image, NULL, bitmap->pixels, 0, NULL) != 0;
    png_image_free(&image);
    if (is_decoded) {
        lay_on_white(bitmap);
        find_orientation(decoding, true);
    }
    return is_decoded;
}

bool photo_decode_webp(Decoding *decoding) {
    WebPBitstreamFeatures features;
    Bitmap *bitmap = &decoding->bitmap;
    if (WebPGetFeatures(decoding->bytes, decoding->length, &features) != VP8_STATUS_OK ||
        !photo_admit(decoding, (uint32_t)features.width, (uint32_t)features.height)) {
        return false;
    }
    if (features.has_animation) {
        snprintf(decoding->problem, PHOTO_PROBLEM_SIZE,
                 "It is an animation. Save one frame as JPEG or PNG.");
        return false;
    }
    *bitmap = bitmap_create(features.width, features.height);
    int stride = bitmap->width * (int)sizeof(uint32_t);
    if (bitmap->pixels == NULL ||
        WebPDecodeRGBAInto(decoding->bytes, decoding->length, (uint8_t *)bitmap->pixels,
                           (size_t)stride * (size_t)bitmap->height, stride) == NULL) {
        return false;
    }
    lay_on_white(bitmap);
    find_orientation(decoding, false);
    return true;
}
