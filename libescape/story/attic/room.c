/* Grandmother's Attic. Its prose names nobody, because a Remix deals the names. */
#include "story/attic/attic.h"

enum {
    WINDING_KEY = NO_ITEM + 1,
    CANDLE_STUB,
    MATCHES,
    LIT_CANDLE,
    ITEM_COUNT
};

static const Item ITEMS[ITEM_COUNT] = {
    [WINDING_KEY] = {TEXT("Winding key"), TEXT("Brass, and shaped like a butterfly."), "key"},
    [CANDLE_STUB] = {TEXT("Candle stub"), TEXT("An inch of beeswax. It wants a flame."), "stub"},
    [MATCHES] = {TEXT("Matches"), TEXT("From a dance hall. Two are left."), "matches"},
    [LIT_CANDLE] = {TEXT("Lit candle"), TEXT("It smells of honey. Good to read by."), "candle"},
};

static const Recipe RECIPES[] = {{CANDLE_STUB, MATCHES, LIT_CANDLE}};

static const Cue POOF = {"dust_poof", CUE_QUIET, ESCAPE_TONE_PAPER, TEXT("A soft poof of dust.")};
static const Cue PAGES = {"pages_turn", CUE_QUIET, ESCAPE_TONE_PAPER,
                          TEXT("A stiff spine creaks, and pages rustle.")};
static const Cue PAPER = {"paper_slide", CUE_QUIET, ESCAPE_TONE_PAPER, TEXT("Old paper whispers.")};
static const Cue CLINK = {"keepsake", CUE_QUIET, ESCAPE_TONE_GOLD, TEXT("Something small clinks.")};
static const Cue CLUNK = {"heavy_clunk", CUE_FELT, ESCAPE_TONE_WOOD, TEXT("A heavy clunk.")};
static const Cue WALTZ = {"music_box_notes", CUE_QUIET, ESCAPE_TONE_GOLD,
                          TEXT("The music box plays three notes of the waltz.")};

enum {
    COAT,
    WINDOW,
    SHELF,
    ALBUM,
    BOX,
    LETTERS,
    HAT_BOX,
    CHAIR,
    TRUNK,
    SUITCASE,
    THING_COUNT
};

static const Thing THINGS[THING_COUNT] = {
    [COAT] = {.name = TEXT("Grandpa's coat"),
              .story = TEXT("Still on its peg, and still the shape of his shoulders. It smells of "
                            "cedar and rain. He never threw away a box of matches."),
              .art = "coat",
              .box = {140, 125, 180, 250},
              .tone = ESCAPE_TONE_GREEN,
              .touch = &POOF,
              .holds = MATCHES},
    [WINDOW] =
        {.name = TEXT("The round window"),
         .story =
             TEXT("Dust turns slowly before the old glass. The sill is thick with old wax: someone "
                  "once kept a candle here every night, facing the lane from the station."),
         .art = "window",
         .box = {380, 63, 240, 250},
         .tone = ESCAPE_TONE_AMBER,
         .holds = CANDLE_STUB},
    [SHELF] = {.name = TEXT("The keepsake shelf"),
               .story = TEXT("Fifteen small things, and not a speck of dust on them. She climbed "
                             "the ladder to polish these long after she was told not to."),
               .art = "shelf",
               .box = {660, 188, 220, 187},
               .tone = ESCAPE_TONE_VIOLET,
               .touch = &CLINK},
    [ALBUM] = {.name = TEXT("The photograph album"),
               .story = TEXT("The glue has let go, and torn pictures slide into your lap. Their "
                             "corners are bent from being shown to people."),
               .afterwards = TEXT("Whole again. In every picture of the two of them, she is "
                                  "looking at the camera, and he is looking at her."),
               .art = "album",
               .box = {40, 438, 200, 187},
               .tone = ESCAPE_TONE_ROSE,
               .touch = &PAGES},
    [BOX] = {.name = TEXT("The music box"),
             .story =
                 TEXT("The ballerina's dress has faded on the side that faces the window. She "
                      "stopped in the middle of a turn, and waits for someone to bring the key."),
             .afterwards = TEXT(
                 "She turns whenever a floorboard does, and gives you three notes of the waltz."),
             .art = "music_box",
             .box = {280, 375, 200, 250},
             .tone = ESCAPE_TONE_GOLD,
             .touch = &CLINK,
             .tune = &WALTZ,
             .discovery = TEXT("The music box stood open in the sun, every day that he was away.")},
    [LETTERS] = {.name = TEXT("The bundle of letters"),
                 .story = TEXT("Wax seals, a blue ribbon, and a tear stain on the top one. It says "
                               "remarkably little for a love letter, and smells of lemon."),
                 .afterwards = TEXT("Every dull letter in the bundle has another inside it. You "
                                    "decide that the rest can stay theirs."),
                 .art = "letters",
                 .box = {520, 438, 200, 187},
                 .tone = ESCAPE_TONE_PAPER,
                 .touch = &PAPER,
                 .discovery = TEXT("Gran cried over a letter that seems to say nothing at all.")},
    [HAT_BOX] =
        {.name = TEXT("The hat box"),
         .story = TEXT("Her going-away hat, with one pheasant feather. She kept small things in "
                       "the hatband, where no child would think to look."),
         .art = "hat_box",
         .box = {760, 438, 200, 187},
         .tone = ESCAPE_TONE_BLUE,
         .touch = &POOF,
         .holds = WINDING_KEY,
         .out_of_reach = TEXT(
             "Something glints in the hatband, but only the Explorer can reach it. Tell {1}.")},
    [CHAIR] = {.name = TEXT("The rocking chair"),
               .story = TEXT("It rocks once, by way of hello. Under the cushion is a newspaper of "
                             "1942 with the crossword done in ink. In the margin: \"Eleven "
                             "minutes. They have asked me to an interview.\""),
               .art = "chair",
               .box = {60, 688, 200, 250},
               .tone = ESCAPE_TONE_WOOD,
               .discovery =
                   TEXT("A 1942 crossword, done in eleven minutes, won Gran an interview.")},
    [TRUNK] = {.name = TEXT("The trunk"),
               .story = TEXT("Sixty years of being dragged about have scored the floor. The moths "
                             "have had a bite of its doily. The lock is as cold as a well."),
               .afterwards = TEXT("Open at last, and full of letters. You knock on its floor, and "
                                  "the floor knocks back."),
               .art = "trunk",
               .art_afterwards = "trunk_open",
               .box = {320, 688, 360, 250},
               .tone = ESCAPE_TONE_WOOD,
               .touch = &CLUNK,
               .discovery = TEXT("The scratches run from the eaves to the rocking chair, and back. "
                                 "She had it out often.")},
    [SUITCASE] = {.name = TEXT("The small suitcase"),
                  .story = TEXT("She always said that she spent the war typing in London. But "
                                "under the London label is an older one, for Bletchley."),
                  .art = "suitcase",
                  .box = {740, 750, 220, 187},
                  .tone = ESCAPE_TONE_TEAL,
                  .touch = &CLUNK,
                  .discovery = TEXT("Gran's wartime suitcase went to Bletchley, not to London.")},
};

static const Chapter CHAPTERS[] = {
    {.puzzle = &TORN_PHOTOS,
     .door = ALBUM,
     .lead = TEXT("Look around as long as you like, and tell each other what you find. To begin, "
                  "both of you choose the photograph album."),
     .mood = TEXT("The house is yours now, and Gran's note said to start up here. Cedar, old "
                  "paper, a breath "
                  "of vanilla: it is very quiet, as if it were listening."),
     .thanks = {TEXT("You could not have done it without {1}."),
                TEXT("{1} could not have done it without you.")}},
    {.puzzle = &MUSIC_BOX,
     .door = BOX,
     .needs = WINDING_KEY,
     .lead = TEXT("You have the winding key between you. When you are ready to mend it, both of "
                  "you choose the music box."),
     .lack = TEXT("The music box is next, but its winding key is missing. Look closely at things: "
                  "where would Gran hide something small?"),
     .mood = TEXT(
         "The album lies open, with a whole life in it. You notice that you have both lowered your "
         "voices."),
     .thanks = {TEXT("{1} saw you through that one."), TEXT("You saw {1} through that one.")}},
    {.puzzle = &LOVE_LETTER_CIPHER,
     .door = LETTERS,
     .needs = LIT_CANDLE,
     .lead = TEXT("The candle is lit. To read by it, both of you choose the bundle of letters."),
     .lack = TEXT("The letters are next, but the light is going. Look around for a candle, and for "
                  "something to light it with."),
     .mood = TEXT(
         "The waltz has run down, but you are both still humming it. The sun has dropped behind "
         "the orchard."),
     .thanks = {TEXT("Your hands, and {1}'s eyes."), TEXT("{1}'s hands, and your eyes.")}},
    {.puzzle = &TRUNK_LOCK,
     .door = TRUNK,
     .lead = TEXT("The trunk has four dials, and needs four hands. When you are ready, both of you "
                  "choose it."),
     .mood = TEXT(
         "Candlelight finds the corners. It is warmer up here than it was, and you are sitting "
         "closer together."),
     .thanks = {TEXT("You owe {1} a cup of tea."), TEXT("{1} owes you a cup of tea.")}},
    {.puzzle = &SECRET_MESSAGE,
     .door = SHELF,
     .lead = TEXT("The list from the trunk is all about her keepsakes. Both of you choose the "
                  "keepsake shelf."),
     .mood =
         TEXT("The trunk stands open, and seems shallower inside than out. The whole attic glows."),
     .thanks = {TEXT("{1} had the other half all along."),
                TEXT("You had the other half all along.")}},
};

_Static_assert((int)THING_COUNT <= ROOM_THING_LIMIT, "too many things");
_Static_assert(ITEM_COUNT - 1 <= POCKET_LIMIT, "more items than a pocket holds");

static const Cue FOOTSTEP = {"look", CUE_QUIET, ESCAPE_TONE_WOOD, TEXT("A floorboard creaks.")};

const Room ATTIC = {
    .title = TEXT("Grandmother's Attic"),
    .opening = TEXT("Gran has left you her house, and a note: \"Start with the attic. Take someone "
                    "you love. It needs two.\""),
    .way_in = TEXT("A ladder leads up to an open hatch, full of light. A note is pinned to it, a "
                   "cat waits at its foot, and there is tea for two."),
    .way_in_art = "hatch",
    .art = "attic",
    .footstep = &FOOTSTEP,
    .together = TEXT("{1} is looking at it too, over your shoulder."),
    .things = THINGS,
    .items = ITEMS,
    .recipes = RECIPES,
    .chapters = CHAPTERS,
    .thing_count = THING_COUNT,
    .item_count = ITEM_COUNT,
    .recipe_count = COUNT_OF(RECIPES),
    .chapter_count = COUNT_OF(CHAPTERS),
    .moment_title = TEXT("What Gran Never Said"),
    .moment_art = "medal",
    .beats =
        {{TEXT("The false bottom lifts. Under it lie a medal and one last letter."),
          TEXT("The trunk stands open. On red velvet lie a sealed letter and a gold medal.")},
         {TEXT("\"My dears, I was never a typist. I broke codes, all through the war.\""),
          TEXT("A young woman reads a paper tape by a green lamp, before a wall of code wheels.")},
         {TEXT("\"I swore to tell nobody. So I left your grandfather puzzles, and he solved every "
               "one, and for sixty years he never said a word.\""),
          TEXT("A kitchen. He frowns over a puzzle at the table, and she watches from the door "
               "with the teapot.")},
         {TEXT("\"A secret weighs half as much when two carry it. So does everything. Look after "
               "each other.\""),
          TEXT("The two of them, old now, on a bench at sunset. Her head is on his shoulder.")}},
    .snapshot = {TEXT("{1} and {2}, with dust in their hair."),
                 TEXT("A framed photograph of you two at the round window, with the medal hung on "
                      "its corner.")},
    .onward = TEXT("On to the Clock Tower"),
};
