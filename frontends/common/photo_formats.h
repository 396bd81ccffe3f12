/* The decoders behind photo.h. */
#ifndef COMMON_PHOTO_FORMATS_H
#define COMMON_PHOTO_FORMATS_H

#include "common/photo.h"

#include <stddef.h>

typedef struct Decoding {
    const uint8_t *bytes;
    size_t length;
    Bitmap bitmap;   /* which the caller frees, even after a failure */
    int orientation; /* EXIF's */
    char *problem;   /* left empty for a file that is damaged */
} Decoding;

/* photo.c. False, with the problem written, for one too large to decode. */
bool photo_admit(Decoding *decoding, uint32_t width, uint32_t height);
/* From EXIF's block, with or without the "Exif" that begins it in a JPEG. */
void photo_note_orientation(Decoding *decoding, const uint8_t *block, size_t length);

/* photo_jpeg.c and photo_chunks.c. Each gives false for a failure. */
bool photo_decode_jpeg(Decoding *decoding);
bool photo_decode_png(Decoding *decoding);
bool photo_decode_webp(Decoding *decoding);

#endif
