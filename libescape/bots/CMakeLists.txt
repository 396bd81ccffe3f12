# Players that see only the public header.

add_library(escape_bots STATIC
  answer.c attempt.c bot.c exploring.c lore.c matching.c phrase.c sentence.c skill.c skills.c
  small_talk.c stance.c
  attic/torn_photos.c
  attic/music_box.c attic/gear_words.c
  attic/love_letter_cipher.c
  attic/trunk_lock.c attic/dial_words.c
  attic/secret_message.c attic/keepsakes.c attic/name_words.c
  tower/number_words.c tower/pendulum.c tower/chart.c tower/gear_alignment.c
  tower/bell_codes.c tower/clock_face.c tower/windup_key.c tower/midnight_chime.c
  garden/kinds.c garden/seed_packets.c garden/water_flow.c garden/light_spectrum.c
  garden/hybridization.c garden/trellis.c garden/bloom_timing.c
  garden/final_bloom.c garden/rose_water.c garden/rose_light.c garden/rose_pollen.c)
target_include_directories(escape_bots PUBLIC ${PROJECT_SOURCE_DIR}/libescape)
target_link_libraries(escape_bots PUBLIC escape_static)
# A mind keeps its script's memory in plain bytes, which the script reads as its own struct.
target_compile_options(escape_bots PRIVATE -fno-strict-aliasing)
escape_portable(escape_bots)

# The same, seated at the library's tables, for the checks.
add_library(escape_proof STATIC player.c)
target_link_libraries(escape_proof PUBLIC escape_bots escape_json_writer)
escape_portable(escape_proof)

# A simulated person who plays Trials.
add_library(escape_solo_player STATIC
  trials/association.c trials/memory.c trials/player.c trials/resource_balance.c trials/risk.c
  trials/signal_filter.c trials/timing.c)
target_link_libraries(escape_solo_player PUBLIC escape_bots)
escape_portable(escape_solo_player)

# One who does jigsaws.
add_library(escape_jigsaw_player STATIC nook/player.c)
target_link_libraries(escape_jigsaw_player PUBLIC escape_bots)
escape_portable(escape_jigsaw_player)
