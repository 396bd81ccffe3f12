/* The games that the saves in fixtures/ hold. */
#ifndef TESTS_LIBRARY_KEEPSAKE_H
#define TESTS_LIBRARY_KEEPSAKE_H

/* Plays a Remix into its last puzzle, with a photograph of each puzzle, hints, a drawing, a note
 * and a marker, so that its save has every kind of field. */
void play_keepsake_game(void);

/* The same with a game master, which it leaves in an eased puzzle of the harder form. */
void play_keepsake_couple(void);

/* The same for Trials, which it leaves in the middle of a trial. */
void play_keepsake_trials(void);

#endif
