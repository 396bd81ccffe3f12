/* Dealing the Secret Message. */
#include "story/attic/keepsake_list.h"

enum {
    SHORTEST_NAME = 4,
    LONGEST_NAME = USUAL_LETTER_COUNT - SHORTEST_NAME,
    NAME_LENGTHS = LONGEST_NAME - SHORTEST_NAME + 1,
    NAMES_PER_LENGTH = 12,
    STAR_COUNT = 4,
    /* With only one, a pair who knew the names could too often miss it by luck. */
    LEAST_DECOYS_OF_OURS = 2
};

const Keepsake KEEPSAKES[KEEPSAKE_COUNT] = {
    {TEXT("Music box"),
     "little_music_box",
     {TEXT("It knows our waltz"), TEXT("Wind it and it sings")}},
    {TEXT("Photo frame"),
     "photo_frame",
     {TEXT("Keeps us young, in glass"), TEXT("Four sides round a smile")}},
    {TEXT("Rosary"), "rosary", {TEXT("Beads for my prayers"), TEXT("Counted in church")}},
    {TEXT("Inkwell"), "inkwell", {TEXT("His pen drank here"), TEXT("A small blue-black pond")}},
    {TEXT("Jewel box"),
     "jewellery_box",
     {TEXT("Where my ring sleeps"), TEXT("A bed for my pearls")}},
    {TEXT("Journal"), "journal", {TEXT("I told it every day"), TEXT("Pages nobody may read")}},
    {TEXT("Apron"), "apron", {TEXT("Floury, with two strings"), TEXT("Worn for baking")}},
    {TEXT("Mirror"), "mirror", {TEXT("It smiles when I do"), TEXT("It has aged as I have")}},
    {TEXT("Doily"), "doily", {TEXT("Lace, under the vase"), TEXT("More holes than thread")}},
    {TEXT("Glasses"),
     "spectacles",
     {TEXT("They sit on my nose"), TEXT("They make small print big")}},
    {TEXT("Globe"), "globe", {TEXT("The world, in one spin"), TEXT("Every sea, and all dry")}},
    {TEXT("Fan"), "fan", {TEXT("A breeze that folds"), TEXT("It cooled me at the ball")}},
    {TEXT("Pipe"), "pipe", {TEXT("He puffed on it"), TEXT("It blew his smoke rings")}},
    {TEXT("Thimble"), "thimble", {TEXT("A finger's helmet"), TEXT("It pushed my needle")}},
    {TEXT("Clock"), "clock", {TEXT("Two hands, no fingers"), TEXT("It woke us at six")}},
};

static const char HER_NAMES[NAME_LENGTHS][NAMES_PER_LENGTH][LONGEST_NAME + 1] = {
    {"VERA", "IRIS", "NORA", "RUTH", "EDNA", "JOAN", "MAUD", "ELSA", "CORA", "LUCY", "OLGA",
     "JUNE"},
    {"MARIE", "CLARA", "EDITH", "HAZEL", "MABEL", "AGNES", "IRENE", "NANCY", "PEARL", "SYBIL",
     "FLORA", "ALICE"},
    {"AUDREY", "ESTHER", "VIOLET", "MURIEL", "SYLVIA", "HATTIE", "MIRIAM", "JUDITH", "MARTHA",
     "EILEEN", "DAPHNE", "BERTHA"},
};

static const char HIS_NAMES[NAME_LENGTHS][NAMES_PER_LENGTH][LONGEST_NAME + 1] = {
    {"JOHN", "HUGH", "ERIC", "PAUL", "OWEN", "JACK", "ALAN", "CARL", "NOEL", "IVOR", "FRED",
     "LEON"},
    {"JAMES", "HENRY", "FRANK", "PETER", "RALPH", "LOUIS", "OSCAR", "CECIL", "EDWIN", "FELIX",
     "HARRY", "PERCY"},
    {"ALBERT", "ARTHUR", "EDWARD", "GEORGE", "HAROLD", "WALTER", "THOMAS", "SAMUEL", "VICTOR",
     "ERNEST", "OLIVER", "SIDNEY"},
};

static const char DECOY_LETTERS[] = "AABCDEEFGHIILMNOOPRSTUVWY";

const KeepsakeList STORY_LIST = {
    .shelf = {7, 10, 3, 6, 14, 12, 0, 9, 13, 2, 5, 11, 8, 1, 4},
    .order = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14},
    .letter_count = USUAL_LETTER_COUNT,
    .first_length = 5,
    .letters = "MARIEJAMESTOLNB",
};

void keepsake_list_deal(KeepsakeList *list, Dealer *dealer) {
    dice_draw(&dealer->shared, list->shelf, KEEPSAKE_COUNT, KEEPSAKE_COUNT);
    dice_draw(&dealer->shared, list->order, KEEPSAKE_COUNT, KEEPSAKE_COUNT);
    int her_length = SHORTEST_NAME + dice_below(&dealer->shared, NAME_LENGTHS);
    int his_length = USUAL_LETTER_COUNT - her_length;
    list->letter_count = USUAL_LETTER_COUNT;
    list->first_length = (uint8_t)her_length;

    Dice *dice = &dealer->explorer;
    memcpy(list->letters, HER_NAMES[her_length - SHORTEST_NAME][dice_below(dice, NAMES_PER_LENGTH)],
           her_length);
    memcpy(list->letters + her_length,
           HIS_NAMES[his_length - SHORTEST_NAME][dice_below(dice, NAMES_PER_LENGTH)], his_length);
    for (int decoy = USUAL_LETTER_COUNT; decoy < KEEPSAKE_COUNT; decoy++) {
        list->letters[decoy] = DECOY_LETTERS[dice_below(dice, COUNT_OF(DECOY_LETTERS) - 1)];
    }
    for (int rank = 0; rank < KEEPSAKE_COUNT; rank++) {
        list->wordings[rank] = (uint8_t)dice_below(&dealer->analyst, WORDING_COUNT);
    }
}

void keepsake_list_spell_ours(KeepsakeList *list, const escape_couple *couple, Dealer *dealer) {
    Names names = our_names(couple, &dealer->explorer);
    list->is_ours = true;
    list->first_length = (uint8_t)strlen(names.first);
    list->letter_count = (uint8_t)(list->first_length + strlen(names.second));
    memcpy(list->letters, names.first, list->first_length);
    memcpy(list->letters + list->first_length, names.second,
           list->letter_count - list->first_length);
}

/* The list still begins and ends with a letter. */
void keepsake_list_add_stars(KeepsakeList *list, Dealer *dealer) {
    int most_lines = list->is_ours ? KEEPSAKE_COUNT - LEAST_DECOYS_OF_OURS : MOST_LINES;
    int count = (int)least(STAR_COUNT, most_lines - list->letter_count);
    uint8_t lines[STAR_COUNT];
    dice_draw(&dealer->shared, lines, count, list->letter_count + count - 2);
    for (int index = 0; index < count; index++) {
        list->star_lines |= (uint16_t)(1U << (lines[index] + 1));
    }
}

static int stars_before(const KeepsakeList *list, int line) {
    int count = 0;
    for (int earlier = 0; earlier < line; earlier++) {
        count += has_bit(list->star_lines, earlier);
    }
    return count;
}

int keepsake_list_line_count(const KeepsakeList *list) {
    return list->letter_count + stars_before(list, MOST_LINES);
}

int keepsake_list_rank_on(const KeepsakeList *list, int line) {
    return has_bit(list->star_lines, line) ? list->letter_count + stars_before(list, line)
                                           : line - stars_before(list, line);
}

bool keepsake_list_is_sound(const KeepsakeList *list) {
    int line_count = keepsake_list_line_count(list);
    return all_differ(list->shelf, KEEPSAKE_COUNT) && all_differ(list->order, KEEPSAKE_COUNT) &&
           strlen(list->letters) == KEEPSAKE_COUNT && list->first_length < list->letter_count &&
           line_count <= MOST_LINES && list->star_lines >> line_count == 0;
}

Names keepsake_list_names(const KeepsakeList *list) {
    Names names = {"", ""};
    memcpy(names.first, list->letters, list->first_length);
    memcpy(names.second, list->letters + list->first_length,
           list->letter_count - list->first_length);
    return names;
}
