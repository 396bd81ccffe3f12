/* Keeping the exhibits, and having them painted. */
#include "sdl/paint/exhibit.h"

enum {
    QUICK_JOB_LIMIT = 2,
    /* A size that is only passed through, as a window is dragged larger, is not worth a second. */
    SETTLING_MS = 150,
    /* What is out of sight is kept while it is within this many windowfuls. */
    SPARE_WINDOWFULS = 6
};

typedef struct Job {
    uv_work_t work;
    Studio *studio;
    Gallery *gallery;
    Exhibit *exhibit; /* null once it has been let go */
    Picture *picture;
    Sitting sitting;
    Finish after;
    Painting painting;
} Job;

static void start_jobs(Gallery *gallery);

static Exhibit *exhibit_at(const Gallery *gallery, unsigned index) {
    return g_ptr_array_index(gallery->exhibits, index);
}

static void free_exhibit(void *memory) {
    Exhibit *exhibit = memory;
    if (exhibit->job != NULL) {
        exhibit->job->exhibit = NULL;
    }
    g_clear_pointer(&exhibit->image, image_free);
    g_clear_pointer(&exhibit->sketch, image_free);
    g_free(exhibit);
}

void gallery_open(Canvas *canvas, Studio *studio) {
    canvas->gallery = g_new(Gallery, 1);
    *canvas->gallery = (Gallery){canvas, studio, g_ptr_array_new_with_free_func(free_exhibit)};
    g_ptr_array_add(studio->galleries, canvas->gallery);
}

void gallery_close(Canvas *canvas) {
    g_ptr_array_remove(canvas->gallery->studio->galleries, canvas->gallery);
    g_ptr_array_unref(canvas->gallery->exhibits);
    g_clear_pointer(&canvas->gallery, g_free);
}

static Exhibit *find_or_add(Gallery *gallery, Picture *picture, Sitting sitting) {
    Exhibit *exhibit = NULL;
    for (unsigned index = 0; exhibit == NULL && index < gallery->exhibits->len; index++) {
        Exhibit *each = exhibit_at(gallery, index);
        if (each->picture == picture && key_with_fields(0, &each->sitting, sizeof sitting) ==
                                            key_with_fields(0, &sitting, sizeof sitting)) {
            exhibit = each;
        }
    }
    if (exhibit == NULL) {
        exhibit = g_new(Exhibit, 1);
        *exhibit = (Exhibit){picture, sitting, .asked_ms = gallery->canvas->now_ms};
        g_ptr_array_add(gallery->exhibits, exhibit);
    }
    return exhibit;
}

Exhibit *exhibit_want(Gallery *gallery, Picture *picture, Sitting sitting) {
    Exhibit *exhibit = find_or_add(gallery, picture, sitting);
    exhibit->wanted_frame = gallery->canvas->frame_number;
    return exhibit;
}

void exhibit_expect(Gallery *gallery, Picture *picture, Sitting sitting) {
    find_or_add(gallery, picture, sitting)->expected_frame = gallery->canvas->frame_number;
}

Exhibit *exhibit_or_stand_in(const Gallery *gallery, Exhibit *wanted) {
    Exhibit *best = wanted->image != NULL ? wanted : NULL;
    for (unsigned index = 0; best != wanted && index < gallery->exhibits->len; index++) {
        Exhibit *each = exhibit_at(gallery, index);
        if (each->picture == wanted->picture && each->image != NULL &&
            each->sitting.treatment == wanted->sitting.treatment &&
            (best == NULL || each->shown_frame > best->shown_frame)) {
            best = each;
        }
    }
    if (best != NULL) {
        best->shown_frame = gallery->canvas->frame_number;
    }
    return best;
}

/* ---- Painting --------------------------------------------------------------------------- */

static void paint(uv_work_t *work) {
    Job *job = work->data;
    easel_give_way();
    job->painting = easel_paint(job->picture, &job->sitting, job->after);
}

static void hang(Canvas *canvas, Exhibit *exhibit, Painting painting) {
    exhibit->job = NULL;
    g_clear_pointer(&exhibit->sketch, image_free);
    exhibit->sketch = exhibit->image;
    exhibit->image = canvas_upload(canvas, painting.surface);
    /* One that the GPU will not take is not tried again. */
    exhibit->finish = exhibit->image != NULL ? painting.finish : FINISH_SHARP;
    exhibit->arrived_ms = uv_now(canvas->gallery->studio->loop);
    canvas_wake_in(canvas, 0);
}

static int *count_of_jobs(const Job *job) {
    return job->after == FINISH_NONE ? &job->studio->quick_count : &job->studio->slow_count;
}

static void take_painting(uv_work_t *work, int status) {
    Job *job = work->data;
    Studio *studio = job->studio;
    (void)status;
    *count_of_jobs(job) -= 1;
    if (job->painting.surface == NULL) {
        job->picture->is_broken = true;
        art_note_problem(studio->art, "The game goes on without %s. It cannot be drawn.",
                         job->picture->path);
    }
    if (job->exhibit != NULL) {
        hang(job->gallery->canvas, job->exhibit, job->painting);
    } else {
        g_clear_pointer(&job->painting.surface, cairo_surface_destroy);
    }
    g_free(job);
    for (unsigned index = 0; index < studio->galleries->len; index++) {
        start_jobs(g_ptr_array_index(studio->galleries, index));
    }
}

static void start_job(Gallery *gallery, Exhibit *exhibit) {
    Studio *studio = gallery->studio;
    Job *job = exhibit->job = g_new(Job, 1);
    *job = (Job){.work.data = job,
                 .studio = studio,
                 .gallery = gallery,
                 .exhibit = exhibit,
                 .picture = exhibit->picture,
                 .sitting = exhibit->sitting,
                 .after = exhibit->finish};
    *count_of_jobs(job) += 1;
    uv_queue_work(studio->loop, &job->work, paint, take_painting);
}

static bool is_lacking(const Gallery *gallery, const Exhibit *exhibit) {
    return exhibit->wanted_frame == gallery->canvas->frame_number &&
           exhibit->finish != FINISH_SHARP;
}

/* One at a time, so that there is a painter free for whatever is wanted meanwhile. */
static void paint_ahead(Gallery *gallery) {
    for (unsigned index = 0; gallery->studio->quick_count == 0 && index < gallery->exhibits->len;
         index++) {
        Exhibit *exhibit = exhibit_at(gallery, index);
        if (exhibit->expected_frame == gallery->canvas->frame_number &&
            exhibit->finish == FINISH_NONE) {
            start_job(gallery, exhibit);
        }
    }
}

/* The roughest are seen to first, so that all of a scene sharpens together. */
static void start_jobs(Gallery *gallery) {
    Studio *studio = gallery->studio;
    Exhibit *roughest = NULL;
    for (unsigned index = 0; index < gallery->exhibits->len; index++) {
        Exhibit *exhibit = exhibit_at(gallery, index);
        if (!is_lacking(gallery, exhibit) || exhibit->job != NULL) {
            continue;
        }
        if (exhibit->finish == FINISH_NONE) {
            if (studio->quick_count < QUICK_JOB_LIMIT) {
                start_job(gallery, exhibit);
            }
        } else if (exhibit->asked_ms + SETTLING_MS > uv_now(studio->loop)) {
            canvas_wake_in(gallery->canvas, SETTLING_MS);
        } else if (roughest == NULL || exhibit->finish < roughest->finish) {
            roughest = exhibit;
        }
    }
    if (roughest != NULL && studio->slow_count == 0) {
        start_job(gallery, roughest);
    }
    paint_ahead(gallery);
}

/* ---- Letting go ------------------------------------------------------------------------- */

static bool is_in_use(const Gallery *gallery, const Exhibit *exhibit) {
    uint64_t frame = gallery->canvas->frame_number;
    return exhibit->wanted_frame == frame || exhibit->shown_frame == frame ||
           exhibit->expected_frame == frame;
}

/* Gives the one that has been out of sight for longest, if there are too many such. */
static Exhibit *surplus_exhibit(const Gallery *gallery) {
    Exhibit *oldest = NULL;
    float spare_pixels = 0;
    for (unsigned index = 0; index < gallery->exhibits->len; index++) {
        Exhibit *exhibit = exhibit_at(gallery, index);
        if (is_in_use(gallery, exhibit)) {
            continue;
        }
        if (exhibit->finish != FINISH_SHARP && exhibit->job == NULL) {
            return exhibit;
        }
        spare_pixels += (float)exhibit->sitting.crop.w * (float)exhibit->sitting.crop.h;
        oldest = oldest == NULL || exhibit->shown_frame < oldest->shown_frame ? exhibit : oldest;
    }
    Area whole = gallery->canvas->whole;
    return spare_pixels > SPARE_WINDOWFULS * whole.width * whole.height ? oldest : NULL;
}

void gallery_end_frame(Canvas *canvas) {
    Gallery *gallery = canvas->gallery;
    for (Exhibit *surplus = NULL; (surplus = surplus_exhibit(gallery)) != NULL;) {
        g_ptr_array_remove(gallery->exhibits, surplus);
    }
    start_jobs(gallery);
}

bool gallery_is_complete(const Canvas *canvas) {
    for (unsigned index = 0; index < canvas->gallery->exhibits->len; index++) {
        if (is_lacking(canvas->gallery, exhibit_at(canvas->gallery, index))) {
            return false;
        }
    }
    return true;
}
