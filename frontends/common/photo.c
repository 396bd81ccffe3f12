/* Telling what a file is, holding it to the limits, and bringing it to size. */
#include "common/photo_formats.h"

#include "common/files.h"
#include "core/basics.h"

#include <errno.h>
#include <libexif/exif-data.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    MILLION = 1000 * 1000,
    MOST_MEGAPIXELS = 50, /* whole ones, as a camera that is sold as 50 makes a little more */
    MOST_MEGABYTES = 200,
    LONGEST_SIDE = 32000, /* that cairo can scale */
    HEAD_BYTES = 32,
    EXIF_BYTES = 64 * 1024
};

typedef struct Format {
    size_t offset;
    const char *signature;
    const char *name;
    bool (*decode)(Decoding *decoding); /* null for one that is only named */
} Format;

static const Format FORMATS[] = {
    {0, "\xFF\xD8\xFF", "a JPEG", photo_decode_jpeg},
    {0, "\x89PNG", "a PNG", photo_decode_png},
    {8, "WEBP", "a WebP", photo_decode_webp},
    {4, "ftyphei", "a HEIC photo", NULL},
    {4, "ftyphev", "a HEIC photo", NULL},
    {4, "ftypavi", "an AVIF photo", NULL},
    {4, "ftypmif1", "a HEIC or AVIF photo", NULL},
    {4, "ftypmsf1", "a HEIC or AVIF photo", NULL},
    {4, "ftypcrx", "a raw photo", NULL},
    {4, "ftyp", "a video", NULL},
    {4, "JXL ", "a JPEG XL photo", NULL},
    {0, "\xFF\x0A", "a JPEG XL photo", NULL},
    {0, "GIF8", "a GIF", NULL},
    {0, "II*", "a TIFF or a raw photo", NULL},
    {0, "MM", "a TIFF or a raw photo", NULL},
    {0, "BM", "a BMP", NULL},
    {0, "%PDF", "a PDF", NULL},
    {0, "<svg", "an SVG", NULL},
};

bool photo_admit(Decoding *decoding, uint32_t width, uint32_t height) {
    uint64_t megapixels = (uint64_t)width * height / MILLION;
    if (megapixels > MOST_MEGAPIXELS) {
        snprintf(decoding->problem, PHOTO_PROBLEM_SIZE,
                 "It has %llu megapixels, and the most is %d.", (unsigned long long)megapixels,
                 MOST_MEGAPIXELS);
    } else if (width > LONGEST_SIDE || height > LONGEST_SIDE) {
        snprintf(decoding->problem, PHOTO_PROBLEM_SIZE,
                 "It is %u by %u pixels, and the most for a side is %d.", width, height,
                 LONGEST_SIDE);
    }
    return decoding->problem[0] == '\0';
}

void photo_note_orientation(Decoding *decoding, const uint8_t *block, size_t length) {
    static const uint8_t HEADER[] = {'E', 'x', 'i', 'f', 0, 0};
    if (length >= sizeof HEADER && memcmp(block, HEADER, sizeof HEADER) == 0) {
        block += sizeof HEADER;
        length -= sizeof HEADER;
    }
    uint8_t headed[sizeof HEADER + EXIF_BYTES];
    length = length < EXIF_BYTES ? length : EXIF_BYTES;
    memcpy(headed, HEADER, sizeof HEADER);
    memcpy(headed + sizeof HEADER, block, length);
    ExifData *exif = exif_data_new_from_data(headed, (unsigned)(sizeof HEADER + length));
    if (exif == NULL) {
        return;
    }
    const ExifEntry *entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    if (entry != NULL && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2) {
        int orientation = exif_get_short(entry->data, exif_data_get_byte_order(exif));
        decoding->orientation = orientation <= 8 ? orientation : 1;
    }
    exif_data_unref(exif);
}

static const Format *find_format(const char head[HEAD_BYTES]) {
    for (int index = 0; index < COUNT_OF(FORMATS); index++) {
        const Format *format = &FORMATS[index];
        if (memcmp(head + format->offset, format->signature, strlen(format->signature)) == 0) {
            return format;
        }
    }
    return NULL;
}

static bool read_head(const char *path, char head[HEAD_BYTES]) {
    FILE *file = fopen(path, "rbe");
    if (file == NULL) {
        return false;
    }
    size_t length = fread(head, 1, HEAD_BYTES, file);
    memset(head + length, 0, HEAD_BYTES - length);
    fclose(file);
    return true;
}

/* All that can be refused without reading the whole file. Null once the problem is written. */
static const Format *examine(const char *path, size_t *length, char *problem) {
    struct stat status;
    char head[HEAD_BYTES];
    /* Opening a pipe could wait for ever. */
    if (stat(path, &status) != 0 || (S_ISREG(status.st_mode) && !read_head(path, head))) {
        snprintf(problem, PHOTO_PROBLEM_SIZE, "%s.", strerror(errno));
        return NULL;
    }
    if (!S_ISREG(status.st_mode) || status.st_size == 0) {
        snprintf(problem, PHOTO_PROBLEM_SIZE,
                 S_ISREG(status.st_mode) ? "It is empty." : "It is a folder or a device.");
        return NULL;
    }
    const Format *format = find_format(head);
    if (format == NULL) {
        snprintf(problem, PHOTO_PROBLEM_SIZE, "It is not a JPEG, PNG or WebP picture.");
    } else if (format->decode == NULL) {
        snprintf(problem, PHOTO_PROBLEM_SIZE, "It is %s. Save a copy as JPEG or PNG.",
                 format->name);
    } else if (status.st_size > (off_t)MOST_MEGABYTES * MILLION) {
        snprintf(problem, PHOTO_PROBLEM_SIZE, "It is larger than %d MB.", MOST_MEGABYTES);
    }
    *length = (size_t)status.st_size;
    return problem[0] == '\0' ? format : NULL;
}

static Bitmap bring_to_size(const Decoding *decoding, int longest) {
    const Bitmap *whole = &decoding->bitmap;
    int64_t side = greatest(whole->width, whole->height);
    if (side <= longest) {
        return bitmap_turn_upright(whole, decoding->orientation);
    }
    int64_t width = ((int64_t)whole->width * longest + side / 2) / side;
    int64_t height = ((int64_t)whole->height * longest + side / 2) / side;
    Bitmap small = bitmap_cover(whole, (int)greatest(width, 1), (int)greatest(height, 1));
    Bitmap upright =
        small.pixels != NULL ? bitmap_turn_upright(&small, decoding->orientation) : small;
    free(small.pixels);
    return upright;
}

Bitmap photo_read_within(const char *path, int longest, char problem[PHOTO_PROBLEM_SIZE]) {
    Bitmap photo = {.pixels = NULL};
    Decoding decoding = {.orientation = 1, .problem = problem};
    problem[0] = '\0';
    const Format *format = examine(path, &decoding.length, problem);
    if (format == NULL) {
        return photo;
    }
    char *bytes = files_read(path, decoding.length, &decoding.length);
    decoding.bytes = (const uint8_t *)bytes;
    if (bytes != NULL && format->decode(&decoding)) {
        photo = bring_to_size(&decoding, longest);
    } else if (bytes != NULL && problem[0] == '\0') {
        snprintf(problem, PHOTO_PROBLEM_SIZE, "It is %s that is damaged or cut short.",
                 format->name);
    }
    if (photo.pixels == NULL && problem[0] == '\0') {
        snprintf(problem, PHOTO_PROBLEM_SIZE, "%s.", strerror(errno));
    }
    free(decoding.bitmap.pixels);
    free(bytes);
    return photo;
}

Bitmap photo_read(const char *path, char problem[PHOTO_PROBLEM_SIZE]) {
    return photo_read_within(path, PHOTO_SIDE, problem);
}
