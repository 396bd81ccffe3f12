/* The themes of Association. Check a new word against every prompt of its theme: it may fit only
 * its own, in any of its meanings.
 *
 * Players' progress holds places in these lists. Mend a word where it stands, and add at the end:
 * never remove or reorder a theme or a pair, or take a synonym away. */
#include "trials/word_pairs.h"

#include "core/basics.h"

#include <stddef.h>

static const WordPair OPPOSITE_ADJECTIVES[] = {
    {TEXT("Hot"), TEXT("Cold"), TEXT("Scorching"), TEXT("Steamy")},
    {TEXT("Wet"), TEXT("Dry"), TEXT("Soaked"), TEXT("Rainy")},
    {TEXT("Fast"), TEXT("Slow"), TEXT("Quick"), TEXT("Sporty")},
    {TEXT("Noisy"), TEXT("Quiet"), TEXT("Loud"), TEXT("Musical")},
    {TEXT("Wealthy"), TEXT("Poor"), TEXT("Rich"), TEXT("Thrifty")},
    {TEXT("Full"), TEXT("Empty"), NULL, TEXT("Heaped")},
    {TEXT("Young"), TEXT("Old"), TEXT("Youthful"), TEXT("Childish")},
    {TEXT("Clean"), TEXT("Dirty"), TEXT("Spotless"), TEXT("Soapy")},
    {TEXT("Wide"), TEXT("Narrow"), TEXT("Broad"), TEXT("Roomy")},
    {TEXT("Deep"), TEXT("Shallow"), NULL, TEXT("Sunken")},
    {TEXT("Asleep"), TEXT("Awake"), TEXT("Dozing"), TEXT("Dreamy")},
    {TEXT("Smooth"), TEXT("Rough"), TEXT("Sleek"), TEXT("Slippery")},
    {TEXT("Beautiful"), TEXT("Ugly"), TEXT("Lovely"), TEXT("Vain")},
    {TEXT("True"), TEXT("False"), TEXT("Correct"), TEXT("Honest")},
    {TEXT("Near"), TEXT("Far"), TEXT("Nearby"), TEXT("Local")},
};

static const WordPair OPPOSITE_TRAITS[] = {
    {TEXT("Brave"), TEXT("Cowardly"), TEXT("Valiant"), TEXT("Strong")},
    {TEXT("Generous"), TEXT("Stingy"), TEXT("Giving"), TEXT("Wealthy")},
    {TEXT("Polite"), TEXT("Rude"), TEXT("Courteous"), TEXT("Formal")},
    {TEXT("Happy"), TEXT("Sad"), TEXT("Cheerful"), TEXT("Lucky")},
    {TEXT("Honest"), TEXT("Deceitful"), TEXT("Truthful"), TEXT("Trusting")},
    {TEXT("Wise"), TEXT("Foolish"), TEXT("Sage"), TEXT("Elderly")},
    {TEXT("Talkative"), TEXT("Silent"), TEXT("Chatty"), TEXT("Friendly")},
    {TEXT("Graceful"), TEXT("Clumsy"), TEXT("Elegant"), TEXT("Grateful")},
    {TEXT("Famous"), TEXT("Unknown"), TEXT("Renowned"), TEXT("Glamorous")},
    {TEXT("Diligent"), TEXT("Lazy"), NULL, TEXT("Studious")},
    {TEXT("Healthy"), TEXT("Ill"), TEXT("Well"), TEXT("Sporty")},
    {TEXT("Married"), TEXT("Single"), TEXT("Wedded"), TEXT("Romantic")},
    {TEXT("Present"), TEXT("Absent"), NULL, TEXT("Punctual")},
};

static const WordPair OPPOSITE_VERBS[] = {
    {TEXT("Buy"), TEXT("Sell"), TEXT("Purchase"), TEXT("Spend")},
    {TEXT("Push"), TEXT("Pull"), TEXT("Shove"), TEXT("Lean")},
    {TEXT("Win"), TEXT("Lose"), TEXT("Triumph"), TEXT("Compete")},
    {TEXT("Open"), TEXT("Shut"), NULL, TEXT("Unwrap")},
    {TEXT("Arrive"), TEXT("Depart"), NULL, TEXT("Visit")},
    {TEXT("Laugh"), TEXT("Weep"), TEXT("Chuckle"), TEXT("Tickle")},
    {TEXT("Remember"), TEXT("Forget"), TEXT("Recollect"), TEXT("Remind")},
    {TEXT("Whisper"), TEXT("Shout"), TEXT("Murmur"), TEXT("Gossip")},
    {TEXT("Freeze"), TEXT("Melt"), NULL, TEXT("Shiver")},
    {TEXT("Ask"), TEXT("Answer"), TEXT("Enquire"), TEXT("Wonder")},
    {TEXT("Float"), TEXT("Sink"), NULL, TEXT("Paddle")},
    {TEXT("Build"), TEXT("Demolish"), TEXT("Construct"), TEXT("Decorate")},
    {TEXT("Add"), TEXT("Subtract"), NULL, TEXT("Multiply")},
    {TEXT("Inhale"), TEXT("Exhale"), NULL, TEXT("Sniff")},
    {TEXT("Praise"), TEXT("Criticise"), TEXT("Commend"), TEXT("Flatter")},
};

static const WordPair OPPOSITE_NOUNS[] = {
    {TEXT("Friend"), TEXT("Enemy"), TEXT("Pal"), TEXT("Neighbour")},
    {TEXT("War"), TEXT("Peace"), TEXT("Warfare"), TEXT("Soldier")},
    {TEXT("Entrance"), TEXT("Exit"), TEXT("Entry"), TEXT("Lobby")},
    {TEXT("Victory"), TEXT("Defeat"), TEXT("Triumph"), TEXT("Trophy")},
    {TEXT("Summer"), TEXT("Winter"), NULL, TEXT("August")},
    {TEXT("North"), TEXT("South"), NULL, TEXT("West")},
    {TEXT("Floor"), TEXT("Ceiling"), NULL, TEXT("Wall")},
    {TEXT("Truth"), TEXT("Falsehood"), TEXT("Fact"), TEXT("Oath")},
    {TEXT("Host"), TEXT("Guest"), NULL, TEXT("Party")},
    {TEXT("Past"), TEXT("Future"), TEXT("History"), TEXT("Memory")},
    {TEXT("Joy"), TEXT("Sorrow"), TEXT("Delight"), TEXT("Surprise")},
    {TEXT("Sunrise"), TEXT("Sunset"), TEXT("Dawn"), TEXT("Noon")},
    {TEXT("Strength"), TEXT("Weakness"), TEXT("Might"), TEXT("Muscle")},
    {TEXT("Question"), TEXT("Answer"), TEXT("Query"), TEXT("Riddle")},
    {TEXT("Maximum"), TEXT("Minimum"), NULL, TEXT("Average")},
};

static const WordPair ANIMAL_YOUNG[] = {
    {TEXT("Dog"), TEXT("Puppy"), TEXT("Hound"), TEXT("Poodle")},
    {TEXT("Cat"), TEXT("Kitten"), TEXT("Feline"), TEXT("Tabby")},
    {TEXT("Horse"), TEXT("Foal"), TEXT("Steed"), TEXT("Mare")},
    {TEXT("Pig"), TEXT("Piglet"), TEXT("Swine"), TEXT("Sow")},
    {TEXT("Cow"), TEXT("Calf"), TEXT("Bovine"), TEXT("Bull")},
    {TEXT("Sheep"), TEXT("Lamb"), NULL, TEXT("Ewe")},
    {TEXT("Goat"), TEXT("Kid"), NULL, TEXT("Billy")},
    {TEXT("Duck"), TEXT("Duckling"), NULL, TEXT("Drake")},
    {TEXT("Goose"), TEXT("Gosling"), NULL, TEXT("Gander")},
    {TEXT("Swan"), TEXT("Cygnet"), NULL, TEXT("Heron")},
    {TEXT("Frog"), TEXT("Tadpole"), NULL, TEXT("Newt")},
    {TEXT("Kangaroo"), TEXT("Joey"), NULL, TEXT("Wallaby")},
    {TEXT("Owl"), TEXT("Owlet"), NULL, TEXT("Tawny")},
};

static const WordPair ANIMAL_HOMES[] = {
    {TEXT("Dog"), TEXT("Kennel"), TEXT("Hound"), TEXT("Collar")},
    {TEXT("Horse"), TEXT("Stable"), TEXT("Steed"), TEXT("Saddle")},
    {TEXT("Pig"), TEXT("Sty"), TEXT("Swine"), TEXT("Trough")},
    {TEXT("Bee"), TEXT("Hive"), NULL, TEXT("Honey")},
    {TEXT("Spider"), TEXT("Web"), TEXT("Arachnid"), TEXT("Fly")},
    {TEXT("Chicken"), TEXT("Coop"), TEXT("Fowl"), TEXT("Corn")},
    {TEXT("Rabbit"), TEXT("Warren"), TEXT("Bunny"), TEXT("Carrot")},
    {TEXT("Snail"), TEXT("Shell"), NULL, TEXT("Trail")},
    {TEXT("Beaver"), TEXT("Lodge"), NULL, TEXT("Timber")},
    {TEXT("Goldfish"), TEXT("Bowl"), NULL, TEXT("Bubble")},
    {TEXT("Ant"), TEXT("Anthill"), NULL, TEXT("Molehill")},
    {TEXT("Bat"), TEXT("Cave"), NULL, TEXT("Vampire")},
};

static const WordPair ANIMAL_SOUNDS[] = {
    {TEXT("Dog"), TEXT("Bark"), TEXT("Hound"), TEXT("Wag")},
    {TEXT("Cat"), TEXT("Miaow"), TEXT("Feline"), TEXT("Prowl")},
    {TEXT("Horse"), TEXT("Neigh"), TEXT("Steed"), TEXT("Gallop")},
    {TEXT("Pig"), TEXT("Oink"), TEXT("Swine"), TEXT("Wallow")},
    {TEXT("Cow"), TEXT("Moo"), TEXT("Bovine"), TEXT("Graze")},
    {TEXT("Sheep"), TEXT("Bleat"), NULL, TEXT("Fleece")},
    {TEXT("Duck"), TEXT("Quack"), NULL, TEXT("Waddle")},
    {TEXT("Owl"), TEXT("Hoot"), NULL, TEXT("Swoop")},
    {TEXT("Frog"), TEXT("Croak"), NULL, TEXT("Hop")},
    {TEXT("Bee"), TEXT("Buzz"), NULL, TEXT("Sting")},
    {TEXT("Donkey"), TEXT("Bray"), NULL, TEXT("Kick")},
    {TEXT("Turkey"), TEXT("Gobble"), NULL, TEXT("Strut")},
    {TEXT("Elephant"), TEXT("Trumpet"), NULL, TEXT("Trunk")},
    {TEXT("Pigeon"), TEXT("Coo"), TEXT("Dove"), TEXT("Peck")},
};

static const WordPair GROUPS[] = {
    {TEXT("Lions"), TEXT("Pride"), NULL, TEXT("Mane")},
    {TEXT("Wolves"), TEXT("Pack"), NULL, TEXT("Howl")},
    {TEXT("Fish"), TEXT("Shoal"), NULL, TEXT("Reef")},
    {TEXT("Bees"), TEXT("Swarm"), NULL, TEXT("Honey")},
    {TEXT("Geese"), TEXT("Gaggle"), NULL, TEXT("Giggle")},
    {TEXT("Cattle"), TEXT("Herd"), TEXT("Cows"), TEXT("Pasture")},
    {TEXT("Ships"), TEXT("Fleet"), TEXT("Vessels"), TEXT("Harbour")},
    {TEXT("Singers"), TEXT("Choir"), TEXT("Vocalists"), TEXT("Solo")},
    {TEXT("Flowers"), TEXT("Bouquet"), TEXT("Blooms"), TEXT("Petal")},
    {TEXT("Stars"), TEXT("Galaxy"), NULL, TEXT("Comet")},
    {TEXT("Trees"), TEXT("Forest"), NULL, TEXT("Trunk")},
    {TEXT("Mountains"), TEXT("Range"), TEXT("Peaks"), TEXT("Valley")},
    {TEXT("Soldiers"), TEXT("Regiment"), TEXT("Warriors"), TEXT("Sergeant")},
    {TEXT("Witches"), TEXT("Coven"), NULL, TEXT("Cauldron")},
};

static const WordPair COUNTERPARTS[] = {
    {TEXT("King"), TEXT("Queen"), NULL, TEXT("Prince")},
    {TEXT("Uncle"), TEXT("Aunt"), NULL, TEXT("Cousin")},
    {TEXT("Father"), TEXT("Mother"), TEXT("Dad"), TEXT("Grandpa")},
    {TEXT("Brother"), TEXT("Sister"), NULL, TEXT("Son")},
    {TEXT("Husband"), TEXT("Wife"), TEXT("Hubby"), TEXT("Groom")},
    {TEXT("Nephew"), TEXT("Niece"), NULL, TEXT("Godson")},
    {TEXT("Boy"), TEXT("Girl"), TEXT("Lad"), TEXT("Baby")},
    {TEXT("Wizard"), TEXT("Witch"), TEXT("Sorcerer"), TEXT("Goblin")},
    {TEXT("Stallion"), TEXT("Mare"), NULL, TEXT("Foal")},
    {TEXT("Bull"), TEXT("Cow"), NULL, TEXT("Ox")},
    {TEXT("Ram"), TEXT("Ewe"), NULL, TEXT("Lamb")},
    {TEXT("Rooster"), TEXT("Hen"), TEXT("Cockerel"), TEXT("Egg")},
    {TEXT("Duke"), TEXT("Duchess"), NULL, TEXT("Earl")},
    {TEXT("Hero"), TEXT("Heroine"), NULL, TEXT("Villain")},
};

static const WordPair WORKERS_TOOLS[] = {
    {TEXT("Painter"), TEXT("Easel"), TEXT("Artist"), TEXT("Portrait")},
    {TEXT("Barber"), TEXT("Razor"), NULL, TEXT("Beard")},
    {TEXT("Chef"), TEXT("Whisk"), TEXT("Cook"), TEXT("Soup")},
    {TEXT("Surgeon"), TEXT("Scalpel"), NULL, TEXT("Ward")},
    {TEXT("Maestro"), TEXT("Baton"), TEXT("Conductor"), TEXT("Symphony")},
    {TEXT("Farmer"), TEXT("Plough"), NULL, TEXT("Harvest")},
    {TEXT("Tailor"), TEXT("Thimble"), NULL, TEXT("Suit")},
    {TEXT("Writer"), TEXT("Thesaurus"), TEXT("Author"), TEXT("Novel")},
    {TEXT("Fisherman"), TEXT("Net"), TEXT("Angler"), TEXT("Trout")},
    {TEXT("Plumber"), TEXT("Plunger"), NULL, TEXT("Leak")},
    {TEXT("Carpenter"), TEXT("Lathe"), TEXT("Joiner"), TEXT("Sawdust")},
    {TEXT("Referee"), TEXT("Whistle"), TEXT("Umpire"), TEXT("Penalty")},
    {TEXT("Navigator"), TEXT("Sextant"), NULL, TEXT("Voyage")},
};

static const WordPair WORKPLACES[] = {
    {TEXT("Teacher"), TEXT("School"), TEXT("Tutor"), TEXT("Lesson")},
    {TEXT("Doctor"), TEXT("Hospital"), TEXT("Physician"), TEXT("Patient")},
    {TEXT("Actor"), TEXT("Stage"), TEXT("Performer"), TEXT("Script")},
    {TEXT("Chef"), TEXT("Kitchen"), TEXT("Cook"), TEXT("Recipe")},
    {TEXT("Judge"), TEXT("Court"), NULL, TEXT("Jury")},
    {TEXT("Pilot"), TEXT("Cockpit"), TEXT("Aviator"), TEXT("Propeller")},
    {TEXT("Mechanic"), TEXT("Garage"), NULL, TEXT("Toolbox")},
    {TEXT("Curator"), TEXT("Museum"), NULL, TEXT("Fossil")},
    {TEXT("Priest"), TEXT("Church"), TEXT("Clergyman"), TEXT("Sermon")},
    {TEXT("Teller"), TEXT("Bank"), TEXT("Cashier"), TEXT("Coin")},
    {TEXT("Soldier"), TEXT("Barracks"), TEXT("Warrior"), TEXT("Uniform")},
    {TEXT("Diplomat"), TEXT("Embassy"), TEXT("Envoy"), TEXT("Treaty")},
    {TEXT("Jockey"), TEXT("Racetrack"), TEXT("Rider"), TEXT("Trophy")},
    {TEXT("Lifeguard"), TEXT("Beach"), NULL, TEXT("Rescue")},
};

static const WordPair MAKERS[] = {
    {TEXT("Baker"), TEXT("Bread"), NULL, TEXT("Oven")},
    {TEXT("Poet"), TEXT("Sonnet"), TEXT("Bard"), TEXT("Quill")},
    {TEXT("Potter"), TEXT("Crockery"), NULL, TEXT("Kiln")},
    {TEXT("Cobbler"), TEXT("Shoes"), TEXT("Bootmaker"), TEXT("Leather")},
    {TEXT("Tailor"), TEXT("Suit"), NULL, TEXT("Needle")},
    {TEXT("Brewer"), TEXT("Beer"), NULL, TEXT("Hops")},
    {TEXT("Sculptor"), TEXT("Statue"), TEXT("Carver"), TEXT("Chisel")},
    {TEXT("Musician"), TEXT("Tune"), NULL, TEXT("Piano")},
    {TEXT("Florist"), TEXT("Bouquet"), NULL, TEXT("Pollen")},
    {TEXT("Weaver"), TEXT("Cloth"), NULL, TEXT("Wool")},
    {TEXT("Jeweller"), TEXT("Necklace"), TEXT("Goldsmith"), TEXT("Carat")},
    {TEXT("Carpenter"), TEXT("Table"), TEXT("Joiner"), TEXT("Hammer")},
    {TEXT("Miller"), TEXT("Flour"), NULL, TEXT("Wheat")},
    {TEXT("Painter"), TEXT("Mural"), TEXT("Artist"), TEXT("Brush")},
    {TEXT("Architect"), TEXT("Blueprint"), NULL, TEXT("Builder")},
};

static const WordPair INGREDIENTS[] = {
    {TEXT("Wine"), TEXT("Grapes"), TEXT("Vino"), TEXT("Cork")},
    {TEXT("Cider"), TEXT("Apples"), NULL, TEXT("Orchard")},
    {TEXT("Cheese"), TEXT("Milk"), NULL, TEXT("Cracker")},
    {TEXT("Bread"), TEXT("Flour"), TEXT("Loaf"), TEXT("Butter")},
    {TEXT("Omelette"), TEXT("Eggs"), NULL, TEXT("Pancake")},
    {TEXT("Ketchup"), TEXT("Tomatoes"), NULL, TEXT("Mustard")},
    {TEXT("Chips"), TEXT("Potatoes"), TEXT("Fries"), TEXT("Fish")},
    {TEXT("Guacamole"), TEXT("Avocado"), NULL, TEXT("Nachos")},
    {TEXT("Hummus"), TEXT("Chickpeas"), NULL, TEXT("Pitta")},
    {TEXT("Marmalade"), TEXT("Oranges"), NULL, TEXT("Toast")},
    {TEXT("Risotto"), TEXT("Rice"), NULL, TEXT("Spaghetti")},
    {TEXT("Coleslaw"), TEXT("Cabbage"), TEXT("Slaw"), TEXT("Lettuce")},
    {TEXT("Marzipan"), TEXT("Almonds"), NULL, TEXT("Cake")},
    {TEXT("Beer"), TEXT("Barley"), TEXT("Ale"), TEXT("Froth")},
};

static const WordPair PARTS[] = {
    {TEXT("Bicycle"), TEXT("Handlebar"), TEXT("Bike"), TEXT("Helmet")},
    {TEXT("Book"), TEXT("Chapter"), TEXT("Tome"), TEXT("Reader")},
    {TEXT("Flower"), TEXT("Petal"), NULL, TEXT("Vase")},
    {TEXT("Ladder"), TEXT("Rung"), NULL, TEXT("Bucket")},
    {TEXT("Ship"), TEXT("Porthole"), NULL, TEXT("Harbour")},
    {TEXT("Shirt"), TEXT("Cuff"), NULL, TEXT("Trousers")},
    {TEXT("Teapot"), TEXT("Spout"), NULL, TEXT("Saucer")},
    {TEXT("Guitar"), TEXT("Fret"), NULL, TEXT("Banjo")},
    {TEXT("Candle"), TEXT("Wick"), NULL, TEXT("Match")},
    {TEXT("Sword"), TEXT("Hilt"), TEXT("Sabre"), TEXT("Duel")},
    {TEXT("Camera"), TEXT("Lens"), NULL, TEXT("Selfie")},
    {TEXT("Fish"), TEXT("Gill"), NULL, TEXT("Bait")},
    {TEXT("Bird"), TEXT("Beak"), NULL, TEXT("Nest")},
    {TEXT("Sofa"), TEXT("Armrest"), TEXT("Couch"), TEXT("Rug")},
    {TEXT("Castle"), TEXT("Rampart"), TEXT("Fortress"), TEXT("Knight")},
};

static const WordPair COVERINGS[] = {
    {TEXT("Tree"), TEXT("Bark"), NULL, TEXT("Root")},
    {TEXT("Egg"), TEXT("Shell"), NULL, TEXT("Yolk")},
    {TEXT("Bird"), TEXT("Feathers"), TEXT("Fowl"), TEXT("Beak")},
    {TEXT("Fish"), TEXT("Scales"), NULL, TEXT("Gills")},
    {TEXT("Sheep"), TEXT("Wool"), NULL, TEXT("Horns")},
    {TEXT("Eye"), TEXT("Eyelid"), TEXT("Eyeball"), TEXT("Pupil")},
    {TEXT("Banana"), TEXT("Peel"), NULL, TEXT("Bunch")},
    {TEXT("Tooth"), TEXT("Enamel"), TEXT("Molar"), TEXT("Cavity")},
    {TEXT("House"), TEXT("Roof"), TEXT("Dwelling"), TEXT("Cellar")},
    {TEXT("Floor"), TEXT("Carpet"), NULL, TEXT("Joist")},
    {TEXT("Bed"), TEXT("Quilt"), TEXT("Bunk"), TEXT("Dream")},
    {TEXT("Cake"), TEXT("Icing"), TEXT("Gateau"), TEXT("Oven")},
    {TEXT("Letter"), TEXT("Envelope"), TEXT("Missive"), TEXT("Postman")},
};

static const WordPair CONTAINERS[] = {
    {TEXT("Vase"), TEXT("Flowers"), NULL, TEXT("Pottery")},
    {TEXT("Wallet"), TEXT("Banknotes"), TEXT("Purse"), TEXT("Leather")},
    {TEXT("Quiver"), TEXT("Arrows"), NULL, TEXT("Target")},
    {TEXT("Scabbard"), TEXT("Sword"), TEXT("Sheath"), TEXT("Shield")},
    {TEXT("Wardrobe"), TEXT("Clothes"), TEXT("Closet"), TEXT("Bedroom")},
    {TEXT("Inkwell"), TEXT("Ink"), NULL, TEXT("Blotter")},
    {TEXT("Aquarium"), TEXT("Fish"), TEXT("Tank"), TEXT("Snorkel")},
    {TEXT("Keg"), TEXT("Beer"), TEXT("Barrel"), TEXT("Pub")},
    {TEXT("Cradle"), TEXT("Baby"), TEXT("Crib"), TEXT("Lullaby")},
    {TEXT("Hangar"), TEXT("Aircraft"), NULL, TEXT("Runway")},
    {TEXT("Silo"), TEXT("Grain"), NULL, TEXT("Meadow")},
    {TEXT("Dustbin"), TEXT("Rubbish"), NULL, TEXT("Broom")},
    {TEXT("Palette"), TEXT("Paint"), NULL, TEXT("Canvas")},
};

static const WordPair EQUIPMENT[] = {
    {TEXT("Tennis"), TEXT("Racket"), NULL, TEXT("Deuce")},
    {TEXT("Golf"), TEXT("Putter"), NULL, TEXT("Birdie")},
    {TEXT("Snooker"), TEXT("Cue"), NULL, TEXT("Break")},
    {TEXT("Hockey"), TEXT("Puck"), NULL, TEXT("Goalie")},
    {TEXT("Archery"), TEXT("Arrows"), NULL, TEXT("Marksman")},
    {TEXT("Fencing"), TEXT("Foil"), TEXT("Swordplay"), TEXT("Duel")},
    {TEXT("Bowling"), TEXT("Skittles"), NULL, TEXT("Strike")},
    {TEXT("Baseball"), TEXT("Bat"), NULL, TEXT("Pitcher")},
    {TEXT("Rowing"), TEXT("Oars"), TEXT("Sculling"), TEXT("Regatta")},
    {TEXT("Chess"), TEXT("Pawns"), NULL, TEXT("Checkmate")},
    {TEXT("Angling"), TEXT("Reel"), TEXT("Fishing"), TEXT("Trout")},
    {TEXT("Cycling"), TEXT("Bicycle"), TEXT("Biking"), TEXT("Tour")},
    {TEXT("Sailing"), TEXT("Mast"), TEXT("Yachting"), TEXT("Voyage")},
};

static const WordPair USES[] = {
    {TEXT("Pen"), TEXT("Write"), TEXT("Ballpoint"), TEXT("Smudge")},
    {TEXT("Needle"), TEXT("Sew"), NULL, TEXT("Fray")},
    {TEXT("Oven"), TEXT("Bake"), TEXT("Stove"), TEXT("Knead")},
    {TEXT("Scales"), TEXT("Weigh"), NULL, TEXT("Tip")},
    {TEXT("Key"), TEXT("Unlock"), NULL, TEXT("Knock")},
    {TEXT("Razor"), TEXT("Shave"), TEXT("Shaver"), TEXT("Lather")},
    {TEXT("Fridge"), TEXT("Cool"), TEXT("Icebox"), TEXT("Shiver")},
    {TEXT("Bed"), TEXT("Sleep"), TEXT("Bunk"), TEXT("Yawn")},
    {TEXT("Cup"), TEXT("Drink"), TEXT("Mug"), TEXT("Spill")},
    {TEXT("Ladder"), TEXT("Climb"), NULL, TEXT("Wobble")},
    {TEXT("Spade"), TEXT("Dig"), NULL, TEXT("Bloom")},
    {TEXT("Broom"), TEXT("Sweep"), NULL, TEXT("Polish")},
    {TEXT("Oar"), TEXT("Row"), NULL, TEXT("Swim")},
    {TEXT("Glue"), TEXT("Bond"), TEXT("Adhesive"), TEXT("Staple")},
};

static const WordPair PAST_TENSES[] = {
    {TEXT("Go"), TEXT("Went"), TEXT("Proceed"), TEXT("Gone")},
    {TEXT("Eat"), TEXT("Ate"), TEXT("Dine"), TEXT("Eaten")},
    {TEXT("See"), TEXT("Saw"), TEXT("Behold"), TEXT("Seen")},
    {TEXT("Take"), TEXT("Took"), TEXT("Grab"), TEXT("Taken")},
    {TEXT("Speak"), TEXT("Spoke"), TEXT("Talk"), TEXT("Spoken")},
    {TEXT("Write"), TEXT("Wrote"), TEXT("Scribble"), TEXT("Written")},
    {TEXT("Fly"), TEXT("Flew"), TEXT("Soar"), TEXT("Flown")},
    {TEXT("Give"), TEXT("Gave"), TEXT("Donate"), TEXT("Given")},
    {TEXT("Choose"), TEXT("Chose"), TEXT("Select"), TEXT("Chosen")},
    {TEXT("Fall"), TEXT("Fell"), TEXT("Tumble"), TEXT("Fallen")},
    {TEXT("Throw"), TEXT("Threw"), TEXT("Toss"), TEXT("Thrown")},
    {TEXT("Grow"), TEXT("Grew"), NULL, TEXT("Grown")},
    {TEXT("Hide"), TEXT("Hid"), TEXT("Conceal"), TEXT("Hidden")},
    {TEXT("Know"), TEXT("Knew"), NULL, TEXT("Known")},
};

static const Theme THEMES[] = {
    {TEXT("Give each adjective its opposite."), OPPOSITE_ADJECTIVES, COUNT_OF(OPPOSITE_ADJECTIVES)},
    {TEXT("Give each description of a person its opposite."), OPPOSITE_TRAITS,
     COUNT_OF(OPPOSITE_TRAITS)},
    {TEXT("Give each verb its opposite."), OPPOSITE_VERBS, COUNT_OF(OPPOSITE_VERBS)},
    {TEXT("Give each noun its opposite."), OPPOSITE_NOUNS, COUNT_OF(OPPOSITE_NOUNS)},
    {TEXT("Give each animal the name of its young."), ANIMAL_YOUNG, COUNT_OF(ANIMAL_YOUNG)},
    {TEXT("Give each creature the name of its home."), ANIMAL_HOMES, COUNT_OF(ANIMAL_HOMES)},
    {TEXT("Give each animal the sound it is known for."), ANIMAL_SOUNDS, COUNT_OF(ANIMAL_SOUNDS)},
    {TEXT("Give each word the name for a group of them."), GROUPS, COUNT_OF(GROUPS)},
    {TEXT("Give each male his female counterpart."), COUNTERPARTS, COUNT_OF(COUNTERPARTS)},
    {TEXT("Give each worker the tool of their trade."), WORKERS_TOOLS, COUNT_OF(WORKERS_TOOLS)},
    {TEXT("Give each worker their usual place of work."), WORKPLACES, COUNT_OF(WORKPLACES)},
    {TEXT("Match each worker to what they are known for making."), MAKERS, COUNT_OF(MAKERS)},
    {TEXT("Give each food or drink its usual main ingredient."), INGREDIENTS,
     COUNT_OF(INGREDIENTS)},
    {TEXT("Match each thing to one of its own parts."), PARTS, COUNT_OF(PARTS)},
    {TEXT("Match each thing to its usual covering."), COVERINGS, COUNT_OF(COVERINGS)},
    {TEXT("Match each holder to what it is made to hold."), CONTAINERS, COUNT_OF(CONTAINERS)},
    {TEXT("Give each sport or game the equipment it needs."), EQUIPMENT, COUNT_OF(EQUIPMENT)},
    {TEXT("Match each thing to what it is meant to help you do."), USES, COUNT_OF(USES)},
    {TEXT("Put each verb in the past tense, as in: Yesterday I sang."), PAST_TENSES,
     COUNT_OF(PAST_TENSES)},
};

const Theme *theme_at(int index) {
    return index >= 0 && index < COUNT_OF(THEMES) ? &THEMES[index] : NULL;
}

int theme_count(void) {
    return COUNT_OF(THEMES);
}
