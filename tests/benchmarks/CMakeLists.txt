add_layer(system SOURCES system.cpp PUBLIC common_base)

add_executable(benchmark-floor floor/main.cpp floor/referee.cpp)
target_link_libraries(benchmark-floor PRIVATE benchmarks_system common_cli common_game)

add_layer(driver
  SOURCES bots.cpp client.cpp crowd.cpp machine.cpp scoresheet.cpp server_process.cpp table.cpp
  PUBLIC benchmarks_system common_protocol)

add_layer(measures
  SOURCES computer.cpp data_file.cpp first_game.cpp footprint.cpp report.cpp same_bytes.cpp speed.cpp
          thinking.cpp tournament.cpp
  PUBLIC benchmarks_driver
  PRIVATE server_engine server_store)
target_compile_definitions(benchmarks_measures PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(benchmark main.cpp)
target_link_libraries(benchmark PRIVATE benchmarks_measures common_cli)

add_layer(strength SOURCES arena.cpp plain_uct.cpp PUBLIC server_engine common_cli)
target_compile_options(benchmarks_strength PRIVATE -fno-math-errno)  # as the engine has
add_executable(strength strength/main.cpp)
target_link_libraries(strength PRIVATE benchmarks_strength common_cli)

add_custom_target(benchmarks)
add_dependencies(benchmarks benchmark benchmark-floor tictactoe-server)
