# The bots of the cluster's run. They lie beside escape-server, as a front end does.

add_executable(cluster_bots bots.c notebook.c seat.c ../support/puzzle_shown.c)
target_include_directories(cluster_bots PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(cluster_bots PRIVATE escape_bots escape_json_reader escape_network)
