"""Makes the game's music, ambience and effects. docs/sound.md is the manual."""
