/* Drawing through SDL's renderer, on a GPU. */
#include "sdl/paint/output.h"

#include "core/basics.h"
#include "sdl/paint/pixels.h"

#include <SDL_opengl.h>
#include <glib.h>
#include <unistd.h>

static SDL_BlendMode premultiplied_blend(void) {
    return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                                      SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ONE,
                                      SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
}

static Size begin(Output *output) {
    int width = 1;
    int height = 1;
    SDL_GetRendererOutputSize(output->renderer, &width, &height);
    return (Size){(float)width, (float)height};
}

static void clip(Output *output, SDL_Rect rect) {
    SDL_RenderSetClipRect(output->renderer, &rect);
}

static void fill(Output *output, SDL_Rect rect, Colour colour) {
    SDL_SetRenderDrawBlendMode(output->renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(output->renderer, colour_channel(colour, 0), colour_channel(colour, 1),
                           colour_channel(colour, 2), colour_channel(colour, 3));
    SDL_RenderFillRect(output->renderer, &rect);
}

static bool adopt(Output *output, Image *image, cairo_surface_t *surface) {
    image->texture = SDL_CreateTexture(output->renderer, SDL_PIXELFORMAT_ARGB8888,
                                       SDL_TEXTUREACCESS_STATIC, image->width, image->height);
    if (image->texture != NULL) {
        SDL_UpdateTexture(image->texture, NULL, cairo_image_surface_get_data(surface),
                          cairo_image_surface_get_stride(surface));
        SDL_SetTextureScaleMode(image->texture, SDL_ScaleModeLinear);
        SDL_SetTextureBlendMode(image->texture, premultiplied_blend());
    }
    cairo_surface_destroy(surface);
    return image->texture != NULL;
}

static uint8_t level_of(const Stamp *stamp, int channel) {
    float full =
        stamp->tint != 0 && channel < 3 ? (float)colour_channel(stamp->tint, channel) : 255;
    return (uint8_t)lroundf(full * stamp->opacity);
}

static void stamp_image(Output *output, const Image *image, const Stamp *stamp) {
    SDL_FRect area = {stamp->area.x, stamp->area.y, stamp->area.width, stamp->area.height};
    SDL_SetTextureColorMod(image->texture, level_of(stamp, 0), level_of(stamp, 1),
                           level_of(stamp, 2));
    SDL_SetTextureAlphaMod(image->texture, level_of(stamp, 3));
    SDL_RenderCopyExF(output->renderer, image->texture, &stamp->part, &area, stamp->angle, NULL,
                      stamp->is_mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

static void drop_lent(Output *output) {
    g_clear_pointer(&output->cairo, cairo_destroy);
    g_clear_pointer(&output->lent, SDL_DestroyTexture);
}

static cairo_t *lend(Output *output, SDL_Rect rect) {
    SDL_Point size = {0, 0};
    if (output->lent != NULL && cairo_status(output->cairo) == CAIRO_STATUS_SUCCESS) {
        SDL_QueryTexture(output->lent, NULL, NULL, &size.x, &size.y);
    }
    if (size.x != rect.w || size.y != rect.h) {
        drop_lent(output);
        output->cairo = pixels_begin(rect.w, rect.h);
        output->lent = SDL_CreateTexture(output->renderer, SDL_PIXELFORMAT_ARGB8888,
                                         SDL_TEXTUREACCESS_STREAMING, rect.w, rect.h);
    }
    return output->cairo;
}

static void take_back(Output *output, SDL_Rect rect) {
    cairo_surface_t *surface = cairo_get_target(output->cairo);
    cairo_surface_flush(surface);
    SDL_UpdateTexture(output->lent, NULL, cairo_image_surface_get_data(surface),
                      cairo_image_surface_get_stride(surface));
    SDL_RenderCopy(output->renderer, output->lent, NULL, &rect);
}

static void present(Output *output) {
    SDL_RenderPresent(output->renderer);
}

static void close_output(Output *output) {
    drop_lent(output);
    g_clear_pointer(&output->renderer, SDL_DestroyRenderer);
}

static const OutputKind GPU = {begin, clip,      fill,    adopt,       stamp_image,
                               lend,  take_back, present, close_output};

/* Merely asking OpenGL loads a compiler into the process, where it has only the processor. */
static bool may_have_gpu(void) {
    static const char *const DEVICES[] = {"/dev/dri", "/dev/nvidiactl", "/dev/dxg"};
    bool has_device = strcmp(SDL_GetPlatform(), "Linux") != 0;
    for (int index = 0; index < COUNT_OF(DEVICES); index++) {
        has_device = has_device || access(DEVICES[index], F_OK) == 0;
    }
    return has_device;
}

/* OpenGL in software is slower at this than our own drawing is. */
static bool is_imitation(const SDL_RendererInfo *info) {
    const GLubyte *(*get_string)(GLenum) = NULL;
    if (g_str_has_prefix(info->name, "opengl")) {
        *(void **)&get_string = SDL_GL_GetProcAddress("glGetString");
    }
    const char *name = get_string != NULL ? (const char *)get_string(GL_RENDERER) : NULL;
    return name != NULL && (strstr(name, "llvmpipe") != NULL || strstr(name, "softpipe") != NULL);
}

bool output_open_gpu(Output *output, SDL_Window *window, bool waits_for_screen) {
    const char *asked = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    if (asked != NULL ? g_ascii_strcasecmp(asked, "software") == 0 : !may_have_gpu()) {
        return false;
    }
    uint32_t flags = SDL_RENDERER_ACCELERATED | (waits_for_screen ? SDL_RENDERER_PRESENTVSYNC : 0);
    *output = (Output){&GPU, window, .renderer = SDL_CreateRenderer(window, -1, flags)};
    SDL_RendererInfo info;
    if (output->renderer != NULL &&
        (SDL_GetRendererInfo(output->renderer, &info) != 0 ||
         (asked == NULL && is_imitation(&info)) ||
         SDL_SetRenderDrawBlendMode(output->renderer, premultiplied_blend()) != 0)) {
        close_output(output);
    }
    return output->renderer != NULL;
}
