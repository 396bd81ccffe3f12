/* What is on the shelves. Saves and codes name a picture, so none may be moved or renamed. */
#include "nook/model/design.h"

#include "core/words.h"

enum {
    LANDSCAPE_ASPECT = 1500
};

const Picture PICTURES[PICTURE_COUNT] = {
    {"meadow", "picture_meadow", TEXT("The poppy meadow"), 0},
    {"falls", "picture_falls", TEXT("Autumn falls"), 0},
    {"shore", "picture_shore", TEXT("The lighthouse"), 5},
    {"quilt", "picture_quilt", TEXT("Gran's quilt"), 0},
    {"ripples", "picture_ripples", TEXT("Ripples"), 0},
    {"orbits", "picture_orbits", TEXT("Orbits"), 5},
    {"fox", "picture_fox", TEXT("The fox"), 0},
    {"puffins", "picture_puffins", TEXT("Puffins"), 0},
    {"koi", "picture_koi", TEXT("The koi pond"), 5},
    {"attic", "picture_attic", TEXT("The Attic"), 10},
    {"tower", "picture_tower", TEXT("The Clock Tower"), 10},
    {"conservatory", "picture_conservatory", TEXT("The Conservatory"), 10},
    {"picnic", "memento_1", TEXT("The picnic"), 0},
    {"bandstand", "memento_2", TEXT("The bandstand"), 0},
    {"pier", "memento_3", TEXT("The pier"), 0},
    {"pond", "memento_4", TEXT("The frozen pond"), 0},
    {"train", "memento_5", TEXT("The night train"), 0},
    {"cottage", "memento_6", TEXT("The cottage door"), 0},
};

const char *const SHELF_NAMES[SHELF_COUNT] = {TEXT("Nature"),    TEXT("Abstract"),
                                              TEXT("Animals"),   TEXT("The three rooms"),
                                              TEXT("Keepsakes"), TEXT("More keepsakes")};

const int16_t SIZES[SIZE_COUNT] = {2, 4, 9, 12, 24, 48, 100, 150, 300, 500, 750, 1000};

int picture_aspect(int picture) {
    return picture >= FIRST_KEEPSAKE_PICTURE ? SQUARE_ASPECT : LANDSCAPE_ASPECT;
}

int size_for(int piece_count) {
    int size = 0;
    while (size + 1 < SIZE_COUNT && SIZES[size + 1] <= piece_count) {
        size++;
    }
    return size;
}

const char *design_art(const Design *design) {
    return design->picture == OWN_PHOTO ? design->photo : PICTURES[design->picture].art;
}

const char *design_title(const Design *design) {
    return design->picture == OWN_PHOTO ? TEXT("Your photo") : PICTURES[design->picture].title;
}
