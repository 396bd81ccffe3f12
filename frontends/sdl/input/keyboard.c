/* Which key means what. */
#include "sdl/input/keyboard.h"

#include "sdl/input/commands.h"
#include "sdl/input/intents.h"
#include "sdl/input/play.h"

/* Keys are named by their place, so that the halves are the same in every country's layout. */
static const struct Binding {
    KeyShare share;
    SDL_Scancode key;
    Intent intent;
} BINDINGS[] = {
    {KEYS_ALL, SDL_SCANCODE_UP, INTENT_UP},
    {KEYS_ALL, SDL_SCANCODE_DOWN, INTENT_DOWN},
    {KEYS_ALL, SDL_SCANCODE_LEFT, INTENT_LEFT},
    {KEYS_ALL, SDL_SCANCODE_RIGHT, INTENT_RIGHT},
    {KEYS_ALL, SDL_SCANCODE_TAB, INTENT_NEXT},
    {KEYS_ALL, SDL_SCANCODE_F6, INTENT_NEXT_PART},
    {KEYS_ALL, SDL_SCANCODE_PAGEDOWN, INTENT_READ_ON},
    {KEYS_ALL, SDL_SCANCODE_PAGEUP, INTENT_READ_BACK},
    {KEYS_ALL, SDL_SCANCODE_RETURN, INTENT_CHOOSE},
    {KEYS_ALL, SDL_SCANCODE_KP_ENTER, INTENT_CHOOSE},
    {KEYS_ALL, SDL_SCANCODE_SPACE, INTENT_CHOOSE},

    {KEYS_LEFT_HALF, SDL_SCANCODE_W, INTENT_UP},
    {KEYS_LEFT_HALF, SDL_SCANCODE_S, INTENT_DOWN},
    {KEYS_LEFT_HALF, SDL_SCANCODE_A, INTENT_LEFT},
    {KEYS_LEFT_HALF, SDL_SCANCODE_D, INTENT_RIGHT},
    {KEYS_LEFT_HALF, SDL_SCANCODE_SPACE, INTENT_CHOOSE},
    {KEYS_LEFT_HALF, SDL_SCANCODE_Q, INTENT_BACK},
    {KEYS_LEFT_HALF, SDL_SCANCODE_E, INTENT_NEXT_PART},
    {KEYS_LEFT_HALF, SDL_SCANCODE_F, INTENT_POINT},

    {KEYS_RIGHT_HALF, SDL_SCANCODE_UP, INTENT_UP},
    {KEYS_RIGHT_HALF, SDL_SCANCODE_DOWN, INTENT_DOWN},
    {KEYS_RIGHT_HALF, SDL_SCANCODE_LEFT, INTENT_LEFT},
    {KEYS_RIGHT_HALF, SDL_SCANCODE_RIGHT, INTENT_RIGHT},
    {KEYS_RIGHT_HALF, SDL_SCANCODE_RETURN, INTENT_CHOOSE},
    {KEYS_RIGHT_HALF, SDL_SCANCODE_KP_ENTER, INTENT_CHOOSE},
    {KEYS_RIGHT_HALF, SDL_SCANCODE_BACKSPACE, INTENT_BACK},
    {KEYS_RIGHT_HALF, SDL_SCANCODE_L, INTENT_NEXT_PART},
    {KEYS_RIGHT_HALF, SDL_SCANCODE_P, INTENT_POINT},
};

static Intent intent_of(KeyShare share, const SDL_Keysym *key) {
    for (int index = 0; index < COUNT_OF(BINDINGS); index++) {
        if (BINDINGS[index].share == share && BINDINGS[index].key == key->scancode) {
            bool is_back = BINDINGS[index].intent == INTENT_NEXT && (key->mod & KMOD_SHIFT) != 0;
            return is_back ? INTENT_PREVIOUS : BINDINGS[index].intent;
        }
    }
    return key->sym == SDLK_ESCAPE ? INTENT_BACK : INTENT_NONE;
}

static bool types_on_keys(const Desk *desk) {
    return drafts_are_typing(desk) && !desk->drafts.is_spelling;
}

Desk *keyboard_owner(Desk *left, Desk *right, Desk *usual, const SDL_Event *event) {
    if (event->type == SDL_KEYUP) {
        return left->attention.choosing_key == (int)event->key.keysym.scancode ? left : right;
    }
    if (types_on_keys(left) != types_on_keys(right)) {
        return types_on_keys(left) ? left : right;
    }
    if (event->type != SDL_KEYDOWN || event->key.keysym.sym == SDLK_ESCAPE ||
        types_on_keys(usual)) {
        return usual;
    }
    if (intent_of(KEYS_LEFT_HALF, &event->key.keysym) != INTENT_NONE) {
        return left;
    }
    return intent_of(KEYS_RIGHT_HALF, &event->key.keysym) != INTENT_NONE ? right : usual;
}

/* False for a key that means the same as ever. */
static bool type(Desk *desk, const SDL_KeyboardEvent *event) {
    SDL_Keycode key = event->keysym.sym;
    /* Until it has finished, all keys are the input method's. */
    if (desk->drafts.composition[0] != '\0' || drafts_take_key(desk, key, event->keysym.mod)) {
        return true;
    }
    bool is_enter = key == SDLK_RETURN || key == SDLK_KP_ENTER;
    if ((is_enter || key == SDLK_SPACE) && event->repeat == 0) {
        desk->attention.choosing_key = (int)event->keysym.scancode;
        scanner_take_press(desk);
    }
    if (is_enter && event->repeat == 0) {
        desk->means = MEANS_KEYS;
        drafts_submit(desk, desk->drafts.typing);
    }
    bool leaves = key == SDLK_TAB || key == SDLK_F6 || key == SDLK_UP || key == SDLK_DOWN ||
                  key == SDLK_PAGEUP || key == SDLK_PAGEDOWN;
    return key != SDLK_ESCAPE && !(leaves && desk->keys == KEYS_ALL);
}

/* The printable character of ASCII that is on a key, or 0. */
static char character_of(const SDL_Keysym *key) {
    /* On some layouts the digits are shifted, and are still meant. */
    SDL_Keycode letter = key->sym;
    if (key->scancode >= SDL_SCANCODE_1 && key->scancode <= SDL_SCANCODE_0) {
        letter = '0' + (SDL_Keycode)(key->scancode - SDL_SCANCODE_1 + 1) % 10;
    } else if (key->scancode >= SDL_SCANCODE_KP_1 && key->scancode <= SDL_SCANCODE_KP_0) {
        letter = '0' + (SDL_Keycode)(key->scancode - SDL_SCANCODE_KP_1 + 1) % 10;
    } else if (letter == SDLK_KP_PLUS || letter == SDLK_KP_MINUS) {
        letter = letter == SDLK_KP_PLUS ? '+' : '-';
    }
    return (char)(letter < 128 && g_ascii_isprint(letter) ? letter : 0);
}

static void press(Desk *desk, const SDL_KeyboardEvent *event) {
    const SDL_Keysym *key = &event->keysym;
    Intent intent = intent_of(desk->keys, key);
    char letter = character_of(key);
    bool is_plain = (key->mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI)) == 0;
    if (key->sym == SDLK_F1) {
        command_show_keys(desk, !desk->shows_keys);
        return;
    }
    if ((types_on_keys(desk) && type(desk, event)) || !is_plain ||
        play_take_key(desk, event, letter) || (event->repeat != 0 && !intent_repeats(intent))) {
        return;
    }
    if (intent == INTENT_CHOOSE) {
        desk->attention.choosing_key = (int)key->scancode;
    }
    if (intent != INTENT_NONE) {
        desk->means = MEANS_KEYS;
        intent_begin(desk, intent);
    } else if (desk->keys == KEYS_ALL && g_ascii_isgraph(letter)) {
        bool was_holding = desk->hand.is_holding;
        desk->means = MEANS_KEYS;
        intent_use_shortcut(desk, letter);
        if (desk->hand.is_holding && !was_holding) {
            desk->attention.choosing_key = (int)key->scancode;
        }
    }
}

/* What the key means may have changed while it was down, as when its press divided the keyboard. */
static void release(Desk *desk, SDL_Scancode key) {
    if (desk->attention.choosing_key != 0 && desk->attention.choosing_key == (int)key) {
        desk->attention.choosing_key = 0;
        intent_end(desk, INTENT_CHOOSE);
    }
}

static void compose(Desk *desk, const char *text) {
    bool fits = strlen(text) < sizeof desk->drafts.composition && g_utf8_validate(text, -1, NULL);
    g_strlcpy(desk->drafts.composition, fits && types_on_keys(desk) ? text : "",
              sizeof desk->drafts.composition);
}

void keyboard_take(Desk *desk, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
        press(desk, &event->key);
        break;
    case SDL_KEYUP:
        release(desk, event->key.keysym.scancode);
        break;
    case SDL_TEXTINPUT:
        if (types_on_keys(desk)) {
            drafts_insert(desk, event->text.text);
        }
        break;
    case SDL_TEXTEDITING:
        compose(desk, event->edit.text);
        break;
    default:
        compose(desk, event->editExt.text);
        SDL_free(event->editExt.text);
        break;
    }
}
