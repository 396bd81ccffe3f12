/* What Gran's torn photographs show, and what she wrote about each. */
#ifndef STORY_ATTIC_SUBJECTS_H
#define STORY_ATTIC_SUBJECTS_H

enum {
    SUBJECT_COUNT = 14
};

typedef struct Subject {
    const char *name;
    const char *caption;
    const char *art;
    const char *riddle; /* the harder form's caption */
} Subject;

extern const Subject SUBJECTS[SUBJECT_COUNT];

#endif
