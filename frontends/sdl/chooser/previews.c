/* Small copies of photos, made one at a time on another thread. */
#include "sdl/chooser/chooser.h"

#include "common/photo.h"
#include "sdl/paint/exhibit.h"
#include "sdl/paint/pixels.h"

typedef struct PreviewJob {
    uv_work_t work;
    Chooser *chooser;
    Canvas *canvas;
    Entry *entry; /* null once it is not wanted */
    char *path;
    Size size;
    cairo_surface_t *surface;
} PreviewJob;

static void paint(uv_work_t *work) {
    PreviewJob *job = work->data;
    char problem[PHOTO_PROBLEM_SIZE];
    easel_give_way();
    Bitmap photo = photo_read(job->path, problem);
    if (photo.pixels == NULL) {
        return;
    }
    float scale =
        fminf(job->size.width / (float)photo.width, job->size.height / (float)photo.height);
    Bitmap small = bitmap_cover(&photo, MAX((int)((float)photo.width * scale), 1),
                                MAX((int)((float)photo.height * scale), 1));
    job->surface = pixels_copy_of(&small);
    free(small.pixels);
    free(photo.pixels);
}

static void take_preview(uv_work_t *work, int status) {
    PreviewJob *job = work->data;
    (void)status;
    if (job->entry != NULL) {
        job->entry->preview = canvas_upload(job->canvas, job->surface);
        job->entry->is_previewed = true;
        job->chooser->job = NULL;
        canvas_wake_in(job->canvas, 0);
    } else {
        g_clear_pointer(&job->surface, cairo_surface_destroy);
    }
    g_free(job->path);
    g_free(job);
}

void previews_want(Chooser *chooser, Canvas *canvas, Entry *entry, Size size) {
    if (chooser->job == NULL && !entry->is_previewed) {
        PreviewJob *job = chooser->job = g_new(PreviewJob, 1);
        *job = (PreviewJob){{.data = job},         chooser,     canvas, entry,
                            g_strdup(entry->path), .size = size};
        uv_queue_work(canvas->gallery->studio->loop, &job->work, paint, take_preview);
    }
}

void previews_cancel(Chooser *chooser) {
    if (chooser->job != NULL) {
        chooser->job->entry = NULL;
        uv_cancel((uv_req_t *)&chooser->job->work);
        chooser->job = NULL;
    }
}
