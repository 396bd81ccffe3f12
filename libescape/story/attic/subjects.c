/* No caption or riddle names its picture, or any other. */
#include "story/attic/subjects.h"

#include "core/words.h"

const Subject SUBJECTS[SUBJECT_COUNT] = {
    {TEXT("A kite"), TEXT("It tugged at its string"), "kite",
     TEXT("It wore a tail of ribbons, and longed for the clouds")},
    {TEXT("A sailing boat"), TEXT("Becalmed, and not sorry"), "boat",
     TEXT("He was all for port, and I was all for starboard")},
    {TEXT("A bicycle"), TEXT("Two wheels, one ditch"), "bicycle",
     TEXT("He rang its bell, and I rode home on the crossbar")},
    {TEXT("A wedding cake"), TEXT("Three tiers, all iced"), "cake",
     TEXT("We held the knife together, and it was gone by dusk")},
    {TEXT("A windmill"), TEXT("It ground our flour"), "windmill",
     TEXT("It waved its arms all day, and went nowhere at all")},
    {TEXT("A cat"), TEXT("Purring, and in charge"), "cat",
     TEXT("Nine lives, and all of them spent on our best chair")},
    {TEXT("A train"), TEXT("Platform two, goodbye"), "train",
     TEXT("It whistled, and took him away from me for years")},
    {TEXT("An umbrella"), TEXT("Dry, if we stood close"), "umbrella",
     TEXT("Only ever put up when the heavens had opened")},
    {TEXT("A piano"), TEXT("All 88 keys out of tune"), "piano",
     TEXT("Black and white, and upright when it was not grand")},
    {TEXT("A teapot"), TEXT("Warm it, then let it brew"), "teapot",
     TEXT("Short and stout, and called upon in every crisis")},
    {TEXT("A house"), TEXT("Our own front door"), "house",
     TEXT("Half a lifetime of payments, and worth every brick")},
    {TEXT("A tree"), TEXT("Planted for you to climb"), "tree",
     TEXT("It put on a ring each year, and undressed each autumn")},
    {TEXT("A snowman"), TEXT("He left with the thaw"), "snowman",
     TEXT("A cold sort of fellow, who sniffed through a carrot")},
    {TEXT("A cradle"), TEXT("We rocked it until dawn"), "cradle",
     TEXT("The smallest bed we owned, and the least slept in")},
};
