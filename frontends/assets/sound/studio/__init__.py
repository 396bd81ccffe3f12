"""Makes the game's music, ambience and effects. docs/reference/sound.md is the manual."""
