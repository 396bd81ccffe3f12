/* The Clock Tower, where Robert was shut up for forty nights and Elizabeth waited below. */
#include "story/tower/tower.h"

enum {
    FEATHER = NO_ITEM + 1,
    OIL_CAN,
    OILED_FEATHER,
    SECOND_KEY,
    ITEM_COUNT
};

static const Item ITEMS[ITEM_COUNT] = {
    [FEATHER] = {TEXT("Owl's feather"), TEXT("Long and soft. It would reach into small places."),
                 "feather"},
    [OIL_CAN] = {TEXT("Oil can"), TEXT("Half full, but its spout has broken off."), "oil_can"},
    [OILED_FEATHER] = {TEXT("Oiled feather"), TEXT("A clockmaker's oldest tool."), "oiled_feather"},
    [SECOND_KEY] = {TEXT("Second key"), TEXT("On a blue ribbon, worn thin from being held."),
                    "second_key"},
};

static const Recipe RECIPES[] = {{FEATHER, OIL_CAN, OILED_FEATHER}};

static const Cue RING = {"glass_rings", CUE_QUIET, ESCAPE_TONE_BLUE,
                         TEXT("Glass rings under a fingernail.")};
static const Cue HUM = {"bell_muffled", CUE_FELT, ESCAPE_TONE_GOLD, TEXT("A bell mutters.")};
static const Cue CLUNK = {"heavy_clunk", CUE_FELT, ESCAPE_TONE_SILVER, TEXT("A heavy clunk.")};
static const Cue FEATHERS = {"dust_poof", CUE_QUIET, ESCAPE_TONE_PAPER, TEXT("Feathers ruffle.")};
static const Cue RATCHET = {"ratchet", CUE_FELT, ESCAPE_TONE_AMBER, TEXT("A ratchet clicks.")};
static const Cue TAP = {"beat_short", CUE_FELT, ESCAPE_TONE_TEAL, TEXT("The key taps once.")};
static const Cue CLINK = {"keepsake", CUE_QUIET, ESCAPE_TONE_WOOD, TEXT("A mug clinks.")};
static const Cue BLANKET = {"dust_poof", CUE_QUIET, ESCAPE_TONE_ROSE, TEXT("A soft poof of dust.")};

enum {
    DIAL,
    BELLS,
    WELL,
    NEST,
    WORKS,
    TELEGRAPH,
    SHELF,
    DRUM,
    COT,
    BEAM,
    THING_COUNT
};

static const Thing THINGS[THING_COUNT] = {
    [DIAL] = {.name = TEXT("The great dial"),
              .story = TEXT("The moon comes through the glass, and lays the hours on the floor. "
                            "One pane has been rubbed clear, at about the height of a young man's "
                            "face. It looks down on the square."),
              .afterwards = TEXT("Both faces keep one time now. Through the clear pane you can see "
                                 "the lamp that she used to stand under."),
              .art = "tower_dial",
              .box = {340, 31, 320, 313},
              .tone = ESCAPE_TONE_BLUE,
              .touch = &RING,
              .discovery = TEXT("Under the clear pane, two elbows have polished the sill.")},
    [BELLS] = {.name = TEXT("The bells"),
               .story = TEXT("Six of them, each named for a bird. Three ropes end up here. The "
                             "other three go down through the floor, all the way to the street."),
               .art = "tower_bells",
               .box = {720, 31, 240, 219},
               .tone = ESCAPE_TONE_GOLD,
               .touch = &HUM},
    [WELL] = {.name = TEXT("The pendulum"),
              .story = TEXT(
                  "It hangs dead still, taller than the two of you. Someone has chalked letters on "
                  "the wall behind it, and the ball rattles, as if it were hollow."),
              .afterwards = TEXT("A second to the left, and a second to the right. You notice that "
                                 "you have both begun to breathe in time with it."),
              .art = "tower_pendulum",
              .box = {60, 125, 160, 438},
              .tone = ESCAPE_TONE_SILVER,
              .touch = &CLUNK},
    [NEST] = {.name = TEXT("The owl's ledge"),
              .story = TEXT("A barn owl opens one eye, decides that you are no trouble, and shuts "
                            "it. Her family has had this ledge longer than yours has had the key."),
              .art = "tower_nest",
              .box = {740, 281, 180, 187},
              .tone = ESCAPE_TONE_PAPER,
              .touch = &FEATHERS,
              .holds = FEATHER,
              .out_of_reach = TEXT("There is a feather on the ledge, but you are holding the "
                                   "ladder. Ask {1} to climb up and look.")},
    [WORKS] = {.name = TEXT("The clockwork"),
               .story = TEXT("Brass, copper, silver and iron, all as dry as a biscuit. The pivots "
                             "are too deep for any finger."),
               .afterwards = TEXT("It runs so sweetly that you feel it in your feet before you "
                                  "hear it. E + R goes by, and goes by again."),
               .art = "tower_works",
               .box = {340, 438, 320, 250},
               .tone = ESCAPE_TONE_AMBER,
               .touch = &RATCHET,
               .discovery =
                   TEXT("One gear has an E cut in it, and something more, just out of sight.")},
    [TELEGRAPH] = {.name = TEXT("The telegraph"),
                   .story =
                       TEXT("He began with a spoon and a bedspring, wired to the great bell. When "
                            "the spoon wore through, he built a proper key, and kept both."),
                   .afterwards = TEXT("So this is where Gran got it from. She must have learnt her "
                                      "dots and dashes at the breakfast table."),
                   .art = "tower_telegraph",
                   .box = {720, 500, 220, 187},
                   .tone = ESCAPE_TONE_TEAL,
                   .touch = &TAP,
                   .discovery = TEXT("The worn-out spoon has an E on its handle. It was hers.")},
    [SHELF] = {.name = TEXT("The keeper's shelf"),
               .story = TEXT("One mug, one plate, and an oil can. In the mug is the ghost of a "
                             "geranium: he was growing something, even here."),
               .art = "tower_shelf",
               .box = {40, 625, 180, 156},
               .tone = ESCAPE_TONE_WOOD,
               .touch = &CLINK,
               .holds = OIL_CAN},
    [DRUM] = {.name = TEXT("The winding drum"),
              .story = TEXT("It has two keyholes, side by side, and neither turns alone. His key "
                            "is still in one. The other was somebody else's."),
              .afterwards = TEXT(
                  "Wound for eight days. The two keys have come to rest pointing at each other."),
              .art = "tower_drum",
              .box = {380, 750, 260, 187},
              .tone = ESCAPE_TONE_VIOLET,
              .touch = &RATCHET},
    [COT] = {.name = TEXT("The cot and the basket"),
             .story = TEXT("His meals came up in this basket, on sixty feet of rope. Judging by "
                           "the crumbs of sealing wax, so did a good deal else."),
             .art = "tower_cot",
             .box = {700, 750, 280, 187},
             .tone = ESCAPE_TONE_ROSE,
             .touch = &BLANKET,
             .holds = SECOND_KEY},
    [BEAM] = {.name = TEXT("The carved beam"),
              .story = TEXT("Forty notches, for the forty nights of the fever in 1922. Under them "
                            "are two initials, and: \"She came every night.\""),
              .art = "tower_beam",
              .box = {60, 813, 240, 156},
              .tone = ESCAPE_TONE_WOOD,
              .discovery =
                  TEXT("Robert was shut up here for forty nights. Elizabeth never missed one.")},
};

static const Chapter CHAPTERS[] = {
    {.puzzle = &PENDULUM,
     .door = WELL,
     .lead = TEXT("A clock begins with its beat. When you have had a look round, both of you "
                  "choose the pendulum."),
     .mood = TEXT(
         "Gran's father, Robert, kept this clock, and courted Elizabeth from inside it. It smells "
         "of cold metal, old oil and rain. It is the silence that is strange: a room made for "
         "ticking, and nothing ticks."),
     .thanks = {TEXT("You went where {1} said, and it was the right way."),
                TEXT("{1} went where you said, and it was the right way.")}},
    {.puzzle = &GEAR_ALIGNMENT,
     .door = WORKS,
     .needs = OILED_FEATHER,
     .lead = TEXT("The feather will reach the pivots. Both of you choose the clockwork."),
     .lack = TEXT("The clockwork is next, but it has seized. Look for some oil, and for something "
                  "long and soft to put it on with."),
     .mood = TEXT(
         "The tower has a pulse again. The shadow of the pendulum crosses the floor, and comes "
         "back."),
     .thanks = {TEXT("This would be a good time to thank {1}."),
                TEXT("{1} is lucky to have you.")}},
    {.puzzle = &BELL_CODES,
     .door = TELEGRAPH,
     .lead = TEXT("The gears have fed out a slip of paper, with the last message that he sent. "
                  "Both of you choose the telegraph."),
     .mood = TEXT(
         "Wheels turn overhead, and their shadows turn on the walls. You have to stand closer to "
         "hear each other."),
     .thanks = {TEXT("It is a fine thing to be listened to as {1} listens."),
                TEXT("It is a fine thing to be listened to as you listen.")}},
    {.puzzle = &CLOCK_FACE,
     .door = DIAL,
     .lead = TEXT(
         "The clock is going, but what time should it tell? Both of you choose the great dial."),
     .mood = TEXT("The bell is still humming. Down in the town, one or two windows have lit up."),
     .thanks = {TEXT("Time with {1} is well spent.")}},
    {.puzzle = &WINDUP_KEY,
     .door = DRUM,
     .needs = SECOND_KEY,
     .lead = TEXT(
         "You have a key each. Before the clock runs down, both of you choose the winding drum."),
     .lack = TEXT("The winding drum is next, and it takes two keys. How did things get from "
                  "Elizabeth to Robert?"),
     .mood = TEXT(
         "The hands creep on together. The brass has begun to look less like moonlight, and more "
         "like gold."),
     .thanks = {TEXT("{1} kept pace with you, all the way."),
                TEXT("You kept pace with {1}, all the way.")}},
    {.puzzle = &MIDNIGHT_CHIME,
     .door = BELLS,
     .lead = TEXT("All that midnight lacks now is its chime. Both of you choose the bells."),
     .mood = TEXT("Everything is wound, and everything is waiting. Even the owl is nearly awake."),
     .thanks = {TEXT("The whole town heard what you and {1} can do.")}},
};

_Static_assert((int)THING_COUNT <= ROOM_THING_LIMIT, "too many things");
_Static_assert(ITEM_COUNT - 1 <= POCKET_LIMIT, "more items than a pocket holds");

static const Cue FOOTSTEP = {"look_stone", CUE_QUIET, ESCAPE_TONE_SILVER,
                             TEXT("A step echoes on the stone.")};
static const Cue PEAL = {"far_peal", CUE_QUIET, ESCAPE_TONE_GOLD,
                         TEXT("Across the town, other bells answer.")};

const Room TOWER = {
    .title = TEXT("The Clock Tower"),
    .opening = TEXT("Under Gran's medal lay an iron key, and a label: \"I had it from my parents. "
                    "Their clock has stopped. Go by moonlight.\""),
    .way_in = TEXT(
        "The clock tower under a full moon. Its door is ajar, and a basket hangs from a rope."),
    .way_in_art = "tower_door",
    .art = "tower",
    .footstep = &FOOTSTEP,
    .applause = &PEAL,
    .together = TEXT("The candle leans towards you and {1}."),
    .things = THINGS,
    .items = ITEMS,
    .recipes = RECIPES,
    .chapters = CHAPTERS,
    .thing_count = THING_COUNT,
    .item_count = ITEM_COUNT,
    .recipe_count = COUNT_OF(RECIPES),
    .chapter_count = COUNT_OF(CHAPTERS),
    .moment_title = TEXT("The Fortieth Night"),
    .moment_art = "reunion",
    .beats =
        {{TEXT("The hands meet. Twelve strokes roll out over the roofs."),
          TEXT("The great dial at midnight. The bells swing, and rooks scatter past the moon.")},
         {TEXT("Moonlight pours through a wheel of cut brass, and two shadows stand on the wall: "
               "one in a tower, and one far below."),
          TEXT("A shadow play in a ring of blue light: a man on a tower, and a woman below with a "
               "lantern.")},
         {TEXT("The wheel turns. The tower's door opens, and they run to each other."),
          TEXT("The light has turned to gold, and the two shadows run together with their arms "
               "out.")},
         {TEXT("In the heart of the clock are a ring and a note. \"You gave me forty nights. May I "
               "have the rest?\" Under it, in pencil: \"Yes.\""),
          TEXT("A brass heart stands open among the wheels, with a ring inside.")}},
    .snapshot = {TEXT("{1} and {2}, a minute after midnight."),
                 TEXT("A framed photograph of you two, dancing behind the great dial. The owl sits "
                      "on the frame.")},
    .onward = TEXT("On to the Conservatory"),
};
