/* Telling a host of the mistakes that its rules make. */
#include "own/own.h"

escape_result own_complain(const OwnPuzzle *puzzle, escape_result result, const char *subject,
                           const char *problem) {
    if (puzzle->fault != NULL) {
        *puzzle->fault = result;
    }
    if (puzzle->rules.complain != NULL) {
        char sentence[ESCAPE_CAPTION_SIZE];
        Words words = {.memory = sentence, .capacity = sizeof sentence};
        words_append(&words, subject);
        words_append(&words, ": ");
        puzzle->rules.complain(puzzle->rules.context, words_copy(&words, problem));
    }
    return result;
}

const escape_puzzle *own_watch(const escape_puzzle *puzzle, OwnPuzzle *copy, escape_result *fault) {
    if (!puzzle->is_own) {
        return puzzle;
    }
    *copy = *(const OwnPuzzle *)puzzle;
    copy->fault = fault;
    return &copy->head;
}
