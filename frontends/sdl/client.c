/* The loop. libuv runs it, for the network's sake, and SDL is polled from a timer. */
#include "sdl/client.h"

#include "common/pictures.h"

enum {
    FRAME_MS = 16,
    /* SDL has no descriptor to wait on, so it is asked less often the less is going on. */
    BUSY_POLL_MS = 4,
    IDLE_POLL_MS = 25,
    HIDDEN_POLL_MS = 200,
    BUSY_FOR_MS = 1000,
    PARTING_MS = 1500
};

static Desk *first_desk(Client *client) {
    return &client->players[0].desk;
}

static void tick(uv_timer_t *timer);

/* A view that has come by itself is not left to wait for the next poll. */
static void take_change(void *context) {
    Player *player = context;
    uv_timer_t *timer = &player->client->timer;
    player->desk.is_changed = true;
    canvas_wake_in(player->desk.canvas, 0);
    if (uv_is_active((uv_handle_t *)timer) && uv_timer_get_due_in(timer) > 1) {
        uv_timer_start(timer, tick, 1, 0);
    }
}

static void take_event(void *context, const escape_event *event) {
    Player *player = context;
    sharing_adopt_companion(player->client);
    if (player->desk.driver != NULL) {
        feedback_answer(&player->desk, event);
    }
}

static void quit(void *context) {
    Client *client = ((Player *)context)->client;
    client->is_quitting = true;
    uv_stop(client->loop);
}

static void choose_photo(void *context) {
    chooser_open(&((Player *)context)->desk.chooser, MEDIA_PICTURE);
}

static void choose_song(void *context) {
    chooser_open(&((Player *)context)->desk.chooser, MEDIA_SONG);
}

static bool open_link(void *context, const char *url) {
    (void)context;
    return SDL_OpenURL(url) == 0;
}

static bool copy_text(void *context, const char *text) {
    (void)context;
    return SDL_SetClipboardText(text) == 0;
}

void client_draw(Client *client, Window *window) {
    uv_update_time(client->loop);
    window_draw(window, uv_now(client->loop));
    if (client->frame_times != NULL) {
        const Desk *desk = window->desk;
        const escape_node *table = view_table(view_of(desk));
        fprintf(client->frame_times, "%" G_GINT64_FORMAT " %.2f %s\n", g_get_real_time() / 1000,
                window->frame_ms,
                (table != NULL ? table : art_backdrop(&desk->house->art, view_of(desk)))->art);
    }
}

/* Finding devices can take longer than drawing does, so the first frame goes ahead of it. */
static void wake_senses(Client *client) {
    client->is_awake = true;
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    if (!sound_open_device(client->house.sound)) {
        toasts_tell(first_desk(client), ESCAPE_TONE_AMBER,
                    "There is no sound device, so the game is silent. Sounds can be captioned, "
                    "under Accessibility.");
    }
}

static void tell_problem(Client *client) {
    const char *problem = client->house.art.problem;
    if (problem != NULL && !client->has_told_problem) {
        client->has_told_problem = true;
        fprintf(stderr, "escape-sdl: %s\n", problem);
        toasts_tell(client->windows[0].desk, ESCAPE_TONE_RED, problem);
    }
}

static bool is_in_sight(const Window *window) {
    return window->handle != NULL && !window->is_hidden;
}

/* Gives how long until the window next needs drawing. */
static uint64_t tend(Client *client, Window *window) {
    const Canvas *canvas = &window->canvas;
    if (window->desk->is_changed) {
        desk_follow_view(window->desk);
    }
    if (window->is_hidden) {
        return HIDDEN_POLL_MS;
    }
    if (uv_now(client->loop) >= MAX(canvas->next_frame_ms, canvas->now_ms + FRAME_MS)) {
        client_draw(client, window);
        uv_update_time(client->loop);
    }
    uint64_t due_ms = MAX(canvas->next_frame_ms, canvas->now_ms + FRAME_MS);
    return due_ms - MIN(due_ms, uv_now(client->loop));
}

static void tick(uv_timer_t *timer) {
    Client *client = timer->data;
    sharing_follow(client);
    SDL_Event event;
    input_clock_begin_poll(&client->input_clock);
    while (!client->is_quitting && SDL_PollEvent(&event)) {
        routing_take(client, &event);
        sharing_follow(client);
    }
    bool is_seen = is_in_sight(&client->windows[0]) || is_in_sight(&client->windows[1]);
    bool is_busy = pads_keep_time(&client->pads) ||
                   uv_now(client->loop) < client->input_ms + BUSY_FOR_MS ||
                   desk_trigger(client->windows[0].desk) != NULL;
    uint64_t wait_ms = is_seen ? IDLE_POLL_MS : HIDDEN_POLL_MS;
    wait_ms = is_busy ? BUSY_POLL_MS : wait_ms;
    tell_problem(client);
    driver_set_visible(first_desk(client)->driver, is_seen && !desk_is_covered(first_desk(client)));
    for (Window *window = client->windows; window < client->windows + ESCAPE_SEAT_COUNT; window++) {
        uint64_t frame_in_ms = window->handle != NULL ? tend(client, window) : wait_ms;
        wait_ms = MIN(wait_ms, frame_in_ms);
    }
    routing_follow_typing(client);
    description_write(client);

    if (!client->is_awake) {
        wake_senses(client);
    }
    feedback_set_music(client->windows[0].desk);
    sound_hush(client->house.sound, !is_seen);
    /* A pair who are talking touch nothing for minutes. */
    bool is_playing = is_seen && client->windows[0].desk->feedback.was_in_game;
    (is_playing ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();

    /* A wait of 0 would have libuv run this again at once, and never reach the network. */
    uv_timer_start(timer, tick, MAX(wait_ms, 1), 0);
}

static bool open_client(Client *client, const Options *options) {
    House *house = &client->house;
    client->options = options;
    client->loop = uv_default_loop();
    art_open(&house->art, options->assets);
    pictures_use_assets(options->assets);
    house->responses = art_read_json(&house->art, options->assets, "feedback.json");
    house->sound = sound_create(client->loop, &house->art, options->assets);
    client->studio = (Studio){client->loop, &house->art, .galleries = g_ptr_array_new()};
    if (!window_open(&client->windows[0], &client->studio, options->size, false)) {
        fprintf(stderr,
                "escape-sdl: a window cannot be opened: %s.\nRun ./play terminal instead.\n",
                SDL_GetError());
        return false;
    }
    for (int index = 0; index < ESCAPE_SEAT_COUNT; index++) {
        client->players[index].client = client;
        desk_open(&client->players[index].desk, house, &client->windows[0].canvas);
    }
    client->windows[0].desk = first_desk(client);
    DriverListener listener = {.context = &client->players[0],
                               .changed = take_change,
                               .event = take_event,
                               .quit = quit,
                               .companion_context = &client->players[1],
                               .choose_photo = choose_photo,
                               .copy_text = copy_text,
                               .choose_song = choose_song,
                               .open_link = open_link};
    first_desk(client)->driver = driver_create(client->loop, &options->launch, &listener);
    return first_desk(client)->driver != NULL;
}

static void play(Client *client) {
    const Options *options = client->options;
    if (options->frame_times != NULL) {
        client->frame_times = fopen(options->frame_times, "we");
        if (client->frame_times == NULL) {
            perror(options->frame_times);
        } else {
            setlinebuf(client->frame_times);
        }
    }
    uv_timer_init(client->loop, &client->timer);
    client->timer.data = client;
    uv_timer_start(&client->timer, tick, 0, 0);
    SDL_StopTextInput();
    input_clock_start(&client->input_clock);
    driver_begin(first_desk(client)->driver);
    uv_run(client->loop, UV_RUN_DEFAULT);

    uv_close((uv_handle_t *)&client->timer, NULL);
    driver_close(first_desk(client)->driver);
    g_clear_pointer(&client->frame_times, fclose);
}

static void stop_waiting(uv_timer_t *timer) {
    const Client *client = timer->data;
    if (client->studio.slow_count > 0) {
        SDL_Quit();
        _Exit(EXIT_SUCCESS);
    }
}

/* All that is the player's has been saved. A large picture that is being painted cannot be
 * interrupted, and is not worth a long wait. */
static void finish_loop(Client *client) {
    uv_timer_t timer = {.data = client};
    uv_timer_init(client->loop, &timer);
    uv_timer_start(&timer, stop_waiting, PARTING_MS, 0);
    uv_unref((uv_handle_t *)&timer);
    uv_run(client->loop, UV_RUN_DEFAULT);
    uv_close((uv_handle_t *)&timer, NULL);
    uv_run(client->loop, UV_RUN_DEFAULT);
    uv_loop_close(client->loop);
}

static void close_client(Client *client) {
    sound_hush(client->house.sound, true);
    pads_close(&client->pads);
    for (int index = 0; index < ESCAPE_SEAT_COUNT; index++) {
        desk_close(&client->players[index].desk);
    }
    for (int index = 0; index < ESCAPE_SEAT_COUNT; index++) {
        window_close(&client->windows[index]);
    }
    finish_loop(client);
    sound_destroy(client->house.sound);
    cJSON_Delete(client->house.responses);
    art_close(&client->house.art);
    g_ptr_array_unref(client->studio.galleries);
}

int client_run(const Options *options) {
    Client *client = g_new0(Client, 1);
    bool is_open = open_client(client, options);
    if (is_open) {
        play(client);
    }
    close_client(client);
    g_free(client);
    return is_open ? EXIT_SUCCESS : EXIT_FAILURE;
}
