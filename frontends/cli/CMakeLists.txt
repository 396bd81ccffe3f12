# escape: the tool that lists, demonstrates, proves and replays.

add_executable(escape_tool demo.c demo_nook.c demo_story.c demo_trials.c main.c prove.c replay.c)
target_link_libraries(escape_tool PRIVATE escape_jigsaw_player escape_json_writer escape_proof
                                          escape_solo_player)
set_target_properties(escape_tool PROPERTIES OUTPUT_NAME escape)

escape_install_program(escape_tool tool)
