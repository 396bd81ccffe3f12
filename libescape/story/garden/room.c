/* The Conservatory, where Elizabeth and Robert grew the things that they could not say. */
#include "story/garden/garden.h"

enum {
    VALVE_WHEEL = NO_ITEM + 1,
    THISTLEDOWN,
    PENCIL,
    DOWN_BRUSH,
    ITEM_COUNT
};

static const Item ITEMS[ITEM_COUNT] = {
    [VALVE_WHEEL] = {TEXT("Valve wheel"), TEXT("Green with weed, and still dripping."),
                     "valve_wheel"},
    [THISTLEDOWN] = {TEXT("Thistledown"), TEXT("Softer than any bristle. It wants a handle."),
                     "thistledown"},
    [PENCIL] = {TEXT("Pencil"), TEXT("Chewed at one end, with a twist of thread at the other."),
                "pencil"},
    [DOWN_BRUSH] = {TEXT("Pollen brush"), TEXT("A bee, with a longer reach."), "down_brush"},
};

static const Recipe RECIPES[] = {{THISTLEDOWN, PENCIL, DOWN_BRUSH}};

static const Cue CHINK = {"glass_rings", CUE_QUIET, ESCAPE_TONE_VIOLET, TEXT("Glass chinks.")};
static const Cue LEAVES = {"leaves_stir", CUE_QUIET, ESCAPE_TONE_GREEN, TEXT("Wet leaves stir.")};
static const Cue POOF = {"dust_poof", CUE_QUIET, ESCAPE_TONE_PAPER, TEXT("A soft poof.")};
static const Cue CLUNK = {"heavy_clunk", CUE_FELT, ESCAPE_TONE_AMBER, TEXT("The pipes clunk.")};
static const Cue SEEDS = {"sow", CUE_QUIET, ESCAPE_TONE_WOOD, TEXT("Seeds rattle.")};
static const Cue POTS = {"pot_chosen", CUE_QUIET, ESCAPE_TONE_TEAL,
                         TEXT("One pot knocks on another.")};
static const Cue PLIP = {"water_plips", CUE_QUIET, ESCAPE_TONE_BLUE, TEXT("Plip.")};
static const Cue PAGES = {"pages_turn", CUE_QUIET, ESCAPE_TONE_PAPER,
                          TEXT("Wicker creaks, and pages rustle.")};

enum {
    PRISMS,
    LATTICE,
    THISTLE,
    APRONS,
    PIPES,
    ROSE,
    CABINET,
    BENCH,
    POND,
    DIAL,
    SEAT,
    THING_COUNT
};

static const Thing THINGS[THING_COUNT] = {
    [PRISMS] = {.name = TEXT("The prisms"),
                .story = TEXT("They hang under a shutter in the roof, and chink when the door "
                              "opens. Below them, three flowers have gone as pale as paper."),
                .afterwards = TEXT("Scraps of rainbow wander over everything. One is on your "
                                   "partner's nose, and you decide not to mention it."),
                .art = "garden_prisms",
                .box = {380, 0, 240, 187},
                .tone = ESCAPE_TONE_VIOLET,
                .touch = &CHINK},
    [LATTICE] = {.name = TEXT("The trellis"),
                 .story = TEXT("Four hoops, and a thicket of thorns. There are two worn places on "
                               "the floor, one in front and one at the side."),
                 .afterwards =
                     TEXT("The vine has reached the roof, and is feeling about for more of it."),
                 .art = "garden_trellis",
                 .box = {40, 125, 200, 375},
                 .tone = ESCAPE_TONE_GREEN,
                 .touch = &LEAVES},
    [THISTLE] = {.name = TEXT("The thistle"),
                 .story = TEXT(
                     "The one weed in the place, with a label like all the rest: \"Came by itself. "
                     "May stay.\" A butterfly opens and shuts on it, like a small book."),
                 .art = "garden_thistle",
                 .box = {245, 250, 140, 187},
                 .tone = ESCAPE_TONE_VIOLET,
                 .touch = &POOF,
                 .holds = THISTLEDOWN},
    [APRONS] = {.name = TEXT("The two aprons"),
                .story = TEXT("There are two hooks, but both aprons hang on one. The strings have "
                              "been tied together so long that the knot has gone hard."),
                .art = "garden_aprons",
                .box = {615, 219, 140, 219},
                .tone = ESCAPE_TONE_PAPER,
                .touch = &POOF,
                .discovery =
                    TEXT("They never untied their aprons. They must have gardened side by side."),
                .holds = PENCIL},
    [PIPES] =
        {.name = TEXT("The boiler"),
         .story = TEXT("Plumbed by a clockmaker, with more pipes than it can need. The cold valve "
                       "has its wheel. The hot one has a bare spindle."),
         .afterwards = TEXT(
             "It mutters to itself, and the nearest pane mists and clears, like someone asleep."),
         .art = "garden_pipes",
         .box = {770, 188, 200, 313},
         .tone = ESCAPE_TONE_AMBER,
         .touch = &CLUNK},
    [ROSE] = {.name = TEXT("The rose"),
              .story = TEXT("One great bud, under glass. Its tag has no name, only: \"Ours. Will "
                            "open for any two who have looked after the rest.\""),
              .art = "garden_rose",
              .box = {390, 313, 220, 313},
              .tone = ESCAPE_TONE_ROSE,
              .touch = &CHINK},
    [CABINET] = {.name = TEXT("The seed cabinet"),
                 .story = TEXT("A hundred little drawers, and mice in ninety-nine. The last is "
                               "lined with tin, and rattles."),
                 .afterwards = TEXT(
                     "You put the empty packets back. It seems the sort of place where one does."),
                 .art = "garden_cabinet",
                 .box = {40, 563, 220, 187},
                 .tone = ESCAPE_TONE_WOOD,
                 .touch = &SEEDS},
    [BENCH] = {.name = TEXT("The crossing bench"),
               .story = TEXT("Rows of pots with copper tags, and two lockets on a nail. The jar "
                             "marked BRUSHES has nothing in it but a snail."),
               .afterwards = TEXT("Three flowers that grow nowhere else in the world, and the "
                                  "snail, who is under observation."),
               .art = "garden_bench",
               .box = {720, 563, 240, 187},
               .tone = ESCAPE_TONE_TEAL,
               .touch = &POTS,
               .discovery =
                   TEXT("The tags run from 1923 to 1947, and every one is dated 15 June.")},
    [POND] = {.name = TEXT("The lily pond"),
              .story = TEXT("Rain comes in through one cracked pane, and lands here, a drop at a "
                            "time. They put the pond under the leak, rather than mend it."),
              .art = "garden_pond",
              .box = {40, 813, 240, 156},
              .tone = ESCAPE_TONE_BLUE,
              .touch = &PLIP,
              .holds = VALVE_WHEEL,
              .out_of_reach = TEXT("Something round lies on the bottom, too far out. Hold on to "
                                   "{1}'s coat, and ask them to reach for it.")},
    [DIAL] = {.name = TEXT("The flower clock"),
              .story = TEXT("Eight kinds of flower, in a ring round a sundial, and every one fast "
                            "asleep. Nobody has told them the time for years."),
              .afterwards = TEXT("According to the peony, it is time for breakfast."),
              .art = "garden_dial",
              .box = {340, 750, 320, 187},
              .tone = ESCAPE_TONE_GOLD,
              .touch = &LEAVES},
    [SEAT] = {.name = TEXT("The wicker seat"),
              .story = TEXT("It was made for two, but it has only one hollow, in the middle. Down "
                            "the back is a child's exercise book, full of dots and dashes."),
              .art = "garden_seat",
              .box = {720, 813, 240, 156},
              .tone = ESCAPE_TONE_WOOD,
              .touch = &PAGES,
              .discovery = TEXT("Gran's first cipher, aged six. It says: I CAN SEE YOU KISSING.")},
};

static const Chapter CHAPTERS[] = {
    {.puzzle = &SEED_PACKETS,
     .door = CABINET,
     .lead = TEXT("A garden begins with seed. Wander as long as you like, and then both of you "
                  "choose the seed cabinet."),
     .mood = TEXT(
         "Elizabeth and Robert, Gran's parents, gardened here for the rest of their lives. Now it "
         "is all wet earth and rain on the glass, but nothing is quite dead."),
     .thanks = {TEXT("The first flower that you pick should go to {1}."),
                TEXT("The first flower that {1} picks should go to you.")}},
    {.puzzle = &WATER_FLOW,
     .door = PIPES,
     .needs = VALVE_WHEEL,
     .lead = TEXT("You have the missing wheel between you. Both of you choose the boiler."),
     .lack = TEXT("The older plants are parched, but the boiler has lost a wheel. Where would it "
                  "have rolled to?"),
     .mood =
         TEXT("Five beds in flower, in all this grey. You both keep going back to look at them."),
     .thanks = {TEXT("You and {1} have the knack of meeting halfway.")}},
    {.puzzle = &LIGHT_SPECTRUM,
     .door = PRISMS,
     .lead = TEXT("There is light enough to work with now. Both of you choose the prisms."),
     .mood = TEXT(
         "Water is trickling somewhere in every direction. The air is warm, and smells of lemon "
         "leaves."),
     .thanks = {TEXT("Things look brighter with {1} about."),
                TEXT("Things look brighter with you about.")}},
    {.puzzle = &HYBRIDIZATION,
     .door = BENCH,
     .needs = DOWN_BRUSH,
     .lead = TEXT("You have a brush fit for pollen. Both of you choose the crossing bench."),
     .lack = TEXT("The crossing bench is next, but you will have to make a brush. Look for "
                  "something very soft, and for a handle."),
     .mood = TEXT(
         "The rain is thinning. A blackbird tries a phrase, thinks about it, and tries it again."),
     .thanks = {TEXT("{1} notices the little things."), TEXT("You notice the little things.")}},
    {.puzzle = &TRELLIS,
     .door = LATTICE,
     .lead =
         TEXT("A vine has woken, and does not know the way up. Both of you choose the trellis."),
     .mood =
         TEXT("There is pollen on your sleeves. The east panes have turned the colour of a peach."),
     .thanks = {TEXT("Everything climbs better with something to lean on. You had {1}."),
                TEXT("Everything climbs better with something to lean on. {1} had you.")}},
    {.puzzle = &BLOOM_TIMING,
     .door = DIAL,
     .lead = TEXT("The sun has reached the sundial. Both of you choose the flower clock."),
     .mood = TEXT(
         "The rain has stopped. Every leaf has a drop on it, and every drop has the sun in it."),
     .thanks = {TEXT("{1} is worth staying up for.")}},
    {.puzzle = &FINAL_BLOOM,
     .door = ROSE,
     .lead = TEXT(
         "You have looked after all the rest. Take a breath, and both of you choose the rose."),
     .mood = TEXT(
         "The whole house is in flower, but for one. It has the hush of a room before a surprise."),
     .thanks = {TEXT(
         "Of everyone you might have brought, you brought {1}. Look up, and say why.")}},
};

_Static_assert((int)THING_COUNT <= ROOM_THING_LIMIT, "too many things");
_Static_assert(ITEM_COUNT - 1 <= POCKET_LIMIT, "more items than a pocket holds");

static const Cue FOOTSTEP = {"look_gravel", CUE_QUIET, ESCAPE_TONE_GREEN,
                             TEXT("Wet gravel crunches.")};

const Room CONSERVATORY = {
    .title = TEXT("The Garden Conservatory"),
    .opening = TEXT("In the ring's box was a packet of seed, and on it: \"For the rest, see the "
                    "glasshouse.\" You get there just before dawn."),
    .way_in = TEXT(
        "A domed glasshouse in the rain, with roses over its door and a red umbrella by the step."),
    .way_in_art = "garden_door",
    .art = "conservatory",
    .footstep = &FOOTSTEP,
    .together = TEXT("You and {1} mist the same pane."),
    .things = THINGS,
    .items = ITEMS,
    .recipes = RECIPES,
    .chapters = CHAPTERS,
    .thing_count = THING_COUNT,
    .item_count = ITEM_COUNT,
    .recipe_count = COUNT_OF(RECIPES),
    .chapter_count = COUNT_OF(CHAPTERS),
    .moment_title = TEXT("Together We Bloom"),
    .moment_art = "rings",
    .beats = {{TEXT("The sun clears the glass, and the rose takes all of it."),
               TEXT("The rose, wide open, with the sun behind it and a butterfly on its way.")},
              {TEXT("Two wedding bands. A flower, pressed on the day that they first walked out. A "
                    "letter, dated 15 June 1947."),
               TEXT("A drawer lined with green velvet. In it are two rings, a pressed flower and a "
                    "letter.")},
              {TEXT("\"Our hands are too much in the earth for rings, and we no longer need "
                    "reminding. We made this so that nobody could open it alone.\""),
               TEXT("The letter lies open on the potting bench, by a trowel and two cups. It is "
                    "signed E + R.")},
              {TEXT("\"So whoever you are, there are two of you. Keep telling each other what you "
                    "see. Elizabeth and Robert.\""),
               TEXT("Elizabeth and Robert stand in the sunlit aisle, faint as a memory, with a "
                    "rose between them.")}},
    .snapshot = {TEXT("{1} and {2}, at sunrise."),
                 TEXT("Gran's album has a new page: you two in the attic, in the tower, and on the "
                      "wicker seat.")},
    .onward = TEXT("Step outside"),
};
