/* The line-by-line client, for screen readers and scripts. */
#ifndef TERMINAL_PLAIN_H
#define TERMINAL_PLAIN_H

#include "common/driver.h"
#include "terminal/echoes.h"

enum {
    SPOKEN_LIMIT = 2048,
    COMMAND_BYTES = 1024
};

/* What has been said of the view, so that only changes are said again. */
typedef struct Spoken {
    uint32_t page;
    char news[ESCAPE_CAPTION_SIZE]; /* what has been told of the change that is next to be said */
    bool is_hushed;                 /* so changes wait */
    bool repeats_brief;             /* next time, even if it has not changed */
    bool is_in_dialog;
    Echoes echoes;
    uint32_t count;
    uint64_t lines[SPOKEN_LIMIT]; /* hashes */
} Spoken;

/* A search for the setting that a player has named. Each try may have to wait for a server. */
typedef struct Search {
    bool is_on;
    bool is_for_number;
    uint32_t scene;
    char node[ESCAPE_ID_SIZE];
    char wanted[COMMAND_BYTES];
    char met[COMMAND_BYTES]; /* the settings so far, to be said if none will do */
    int32_t first;
    int32_t tried;
    int32_t try_count;
    int32_t lowest, highest; /* of the values that may yet show the number */
    int64_t gives_up_us;
} Search;

/* plain.c: runs until `quit` or the end of the input, and gives the exit status. */
int plain_run(const Launch *launch);

/* plain_speech.c: says what has changed; or everything, if asked or on a new page. */
void plain_speak(Spoken *spoken, const escape_view *view, int64_t time_ms, bool says_all);
void plain_say_node(const escape_node *node, int64_t time_ms);
/* Says one part of the view, such as "pockets". False if none is called that. */
bool plain_say_part(const escape_view *view, int64_t time_ms, const char *name);
/* Says the papers that have this title, or else their lines that hold it. False if none does. */
bool plain_say_papers(const escape_view *view, int64_t time_ms, const char *name);
void plain_print(const char *text);

/* Whether any line about the view holds these words, in any letter case. */
bool plain_mentions(const escape_view *view, const char *words);

/* plain_nook.c */
void plain_help_in_nook(const Driver *driver);
/* False for a line that means the same in any game. */
bool plain_obey_in_nook(Driver *driver, Spoken *spoken, const char *command);

/* plain_commands.c */
void plain_obey(Driver *driver, Search *search, char *command);
/* Whether each typed word is in the text. One of three letters or more may be let begin a word. */
bool plain_has_words(const char *text, const char *typed, bool takes_beginnings);

/* plain_setting.c: it may begin a search, which goes on until `is_on` is false. */
void plain_set(Search *search, Driver *driver, const escape_node *node, const char *typed);
void plain_search_on(Search *search, Driver *driver);

#endif
