/* JPEG, by libjpeg, which scales a large one down as it decodes. */
#include "common/photo_formats.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <jpeglib.h>

#include <jerror.h>

enum {
    EXIF_MARKER = JPEG_APP0 + 1,
    WHOLE_MARKER = 0xFFFF,
    SMALLEST_FRACTION = 8,
    MOST_SCANS = 100 /* a progressive photo has about ten, and each is a pass over all of it */
};

typedef struct Reader {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf failure;
    bool has_run_out;
} Reader;

static void fail(j_common_ptr jpeg) {
    longjmp(((Reader *)jpeg)->failure, 1);
}

/* Cameras leave stray bytes, or leave out the last marker. Only missing pixels are a failure. */
static void take_warning(j_common_ptr jpeg, int level) {
    Reader *reader = (Reader *)jpeg;
    (void)level;
    reader->has_run_out |= jpeg->err->msg_code == JWRN_JPEG_EOF;
    if (reader->has_run_out && jpeg->err->msg_code == JWRN_HIT_MARKER) {
        fail(jpeg);
    }
}

static void count_scans(j_common_ptr jpeg) {
    if (((Reader *)jpeg)->jpeg.input_scan_number > MOST_SCANS) {
        fail(jpeg);
    }
}

static void find_orientation(const Reader *reader, Decoding *decoding) {
    for (jpeg_saved_marker_ptr marker = reader->jpeg.marker_list; marker != NULL;
         marker = marker->next) {
        if (marker->data_length > sizeof "Exif" && memcmp(marker->data, "Exif", 4) == 0) {
            photo_note_orientation(decoding, marker->data, marker->data_length);
            return;
        }
    }
}

/* Adobe's programs store each ink as what it leaves of white. */
static uint32_t pixel_of_inks(const JSAMPLE *inks, bool is_inverted) {
    uint32_t flip = is_inverted ? 0 : UINT8_MAX;
    uint32_t light = inks[3] ^ flip;
    return pixel_of((inks[0] ^ flip) * light / UINT8_MAX, (inks[1] ^ flip) * light / UINT8_MAX,
                    (inks[2] ^ flip) * light / UINT8_MAX);
}

static void read_rows(struct jpeg_decompress_struct *jpeg, uint32_t *pixels) {
    JSAMPARRAY row = jpeg->mem->alloc_sarray((j_common_ptr)jpeg, JPOOL_IMAGE,
                                             jpeg->output_width * jpeg->output_components, 1);
    while (jpeg->output_scanline < jpeg->output_height) {
        jpeg_read_scanlines(jpeg, row, 1);
        const JSAMPLE *sample = row[0];
        for (JDIMENSION column = 0; column < jpeg->output_width; column++) {
            *pixels++ = jpeg->out_color_space == JCS_CMYK
                            ? pixel_of_inks(sample, jpeg->saw_Adobe_marker)
                            : pixel_of(sample[0], sample[1], sample[2]);
            sample += jpeg->output_components;
        }
    }
}

static bool decode(Reader *reader, Decoding *decoding) {
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    if (setjmp(reader->failure) != 0) {
        return false;
    }
    jpeg_create_decompress(jpeg);
    jpeg->progress = &reader->progress;
    jpeg_mem_src(jpeg, decoding->bytes, decoding->length);
    jpeg_save_markers(jpeg, EXIF_MARKER, WHOLE_MARKER);
    jpeg_read_header(jpeg, TRUE);
    if (!photo_admit(decoding, jpeg->image_width, jpeg->image_height)) {
        return false;
    }
    find_orientation(reader, decoding);
    jpeg->out_color_space = jpeg->num_components == 4 ? JCS_CMYK : JCS_RGB;
    JDIMENSION side =
        jpeg->image_width > jpeg->image_height ? jpeg->image_width : jpeg->image_height;
    jpeg->scale_num = 1;
    jpeg->scale_denom = 1;
    while (jpeg->scale_denom < SMALLEST_FRACTION && side / (2 * jpeg->scale_denom) >= PHOTO_SIDE) {
        jpeg->scale_denom *= 2;
    }
    jpeg_start_decompress(jpeg);
    decoding->bitmap = bitmap_create((int)jpeg->output_width, (int)jpeg->output_height);
    if (decoding->bitmap.pixels != NULL) {
        read_rows(jpeg, decoding->bitmap.pixels);
    }
    return decoding->bitmap.pixels != NULL;
}

bool photo_decode_jpeg(Decoding *decoding) {
    Reader reader = {.progress.progress_monitor = count_scans};
    reader.jpeg.err = jpeg_std_error(&reader.errors);
    reader.errors.error_exit = fail;
    reader.errors.emit_message = take_warning;
    bool is_decoded = decode(&reader, decoding);
    jpeg_destroy_decompress(&reader.jpeg);
    return is_decoded;
}

/* ---- Writing ---------------------------------------------------------------------------- */

typedef struct Writer {
    struct jpeg_compress_struct jpeg;
    struct jpeg_error_mgr errors;
    jmp_buf failure;
    unsigned char *bytes;
    unsigned long length;
} Writer;

static void fail_to_write(j_common_ptr jpeg) {
    longjmp(((Writer *)jpeg)->failure, 1);
}

static bool encode(Writer *writer, const Bitmap *photo, uint8_t *channels, int quality) {
    struct jpeg_compress_struct *jpeg = &writer->jpeg;
    if (setjmp(writer->failure) != 0) {
        return false;
    }
    jpeg_create_compress(jpeg);
    jpeg_mem_dest(jpeg, &writer->bytes, &writer->length);
    jpeg->image_width = (JDIMENSION)photo->width;
    jpeg->image_height = (JDIMENSION)photo->height;
    jpeg->input_components = 3;
    jpeg->in_color_space = JCS_RGB;
    jpeg_set_defaults(jpeg);
    jpeg_set_quality(jpeg, quality, TRUE);
    jpeg->optimize_coding = TRUE;
    jpeg_start_compress(jpeg, TRUE);
    while (jpeg->next_scanline < jpeg->image_height) {
        JSAMPROW row = channels + (size_t)3 * jpeg->next_scanline * jpeg->image_width;
        jpeg_write_scanlines(jpeg, &row, 1);
    }
    jpeg_finish_compress(jpeg);
    return true;
}

/* After a failure libjpeg may have moved the bytes, so they are not this function's to free. */
uint8_t *photo_encode_jpeg(const Bitmap *photo, int quality, size_t *length) {
    Writer writer = {.bytes = NULL};
    writer.jpeg.err = jpeg_std_error(&writer.errors);
    writer.errors.error_exit = fail_to_write;
    uint8_t *channels = bitmap_channels(photo);
    bool is_encoded = channels != NULL && encode(&writer, photo, channels, quality);
    jpeg_destroy_compress(&writer.jpeg);
    free(channels);
    *length = writer.length;
    return is_encoded ? writer.bytes : NULL;
}
