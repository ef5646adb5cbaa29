option(TICTACTOE_FUZZERS "Build the libFuzzer targets; needs clang" OFF)

find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
include(GoogleTest)

add_layer(fakes SOURCES fake_searcher.cpp PUBLIC server_store SQLite::SQLite3)

add_layer(support
  SOURCES lines.cpp process.cpp test_client.cpp test_server.cpp wire.cpp
  PUBLIC tests_fakes client_core GTest::gmock)
# Optimising the tests themselves would only double the time to build them.
target_compile_options(tests_support PUBLIC -O0)

function(add_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 tests "" "" "SOURCES;LINK")
  list(TRANSFORM tests_SOURCES PREPEND "${name}/")
  add_executable(${name}_tests ${tests_SOURCES})
  target_link_libraries(${name}_tests PRIVATE tests_support GTest::gmock_main ${tests_LINK})
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 120)
endfunction()

add_tests(common
  SOURCES game/boards_test.cpp game/game_test.cpp game/rules_test.cpp net_test.cpp
          protocol/properties_test.cpp protocol/protocol_test.cpp text_test.cpp
  LINK rapidcheck)

add_tests(server
  SOURCES brain/brain_test.cpp
          core/base/schedule_test.cpp core/presence/dropping_test.cpp core/presence/limits_test.cpp
          core/archive/history_test.cpp core/archive/ratings_test.cpp
          core/archive/restart_test.cpp core/archive/reviews_test.cpp
          core/rooms/boards_test.cpp core/rooms/computer_test.cpp core/rooms/lobby_test.cpp
          core/rooms/match_test.cpp core/rooms/room_test.cpp core/rooms/starts_test.cpp
          core/tournaments/entries_test.cpp core/tournaments/time_limit_test.cpp
          core/tournaments/round_robin_test.cpp core/tournaments/tournament_test.cpp
          engine/engine_test.cpp engine/solver_test.cpp engine/in_a_row/board_test.cpp
          engine/in_a_row/search_test.cpp engine/review_test.cpp engine/ultimate_test.cpp
          net/reader_test.cpp web/downloads_test.cpp web/site_test.cpp
  LINK server_brain server_net server_web)

add_tests(training SOURCES training_test.cpp LINK server_training)

# Apart from the support, so that building it for ThreadSanitizer is quick.
add_executable(thinking_tests thinking/search_queue_test.cpp thinking/search_pool_test.cpp)
target_compile_options(thinking_tests PRIVATE -O0)
target_link_libraries(thinking_tests PRIVATE server_thinking GTest::gtest_main)
gtest_discover_tests(thinking_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 120)

add_tests(client
  SOURCES controls/boards_test.cpp controls/engine_player_test.cpp controls/input_decoder_test.cpp
          controls/keys_test.cpp controls/replay_test.cpp controls/script_test.cpp
          lookup/lookup_test.cpp session/evening_test.cpp session/session_test.cpp
          session/transcript_test.cpp
          setup/setup_test.cpp storage/results_file_test.cpp storage/seat_files_test.cpp
          tournament/organiser_test.cpp tournament/tournament_test.cpp
          view/narration_test.cpp view/past_games_test.cpp view/ratings_test.cpp
          view/review_test.cpp view/screens_test.cpp view/table_test.cpp
  LINK client_storage client_view)

add_tests(end_to_end
  SOURCES client_test.cpp computer_test.cpp data_file_test.cpp docs_test.cpp evening_test.cpp
          network_test.cpp
          persistence_test.cpp server_test.cpp terminal_test.cpp tournament_test.cpp)
add_dependencies(end_to_end_tests tictactoe tictactoe-server pbrain-tictactoe)
target_compile_definitions(tests_support PUBLIC
  PROGRAMS_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_layer(simulation
  SOURCES network.cpp random_commands.cpp referee.cpp rooms.cpp stage.cpp tournament.cpp
  PUBLIC tests_fakes client_core)
add_executable(simulate simulation/main.cpp)
target_link_libraries(simulate PRIVATE tests_simulation)
if(CMAKE_BUILD_TYPE STREQUAL "Debug")
  add_test(NAME Simulation COMMAND simulate 0 200)
else()
  add_test(NAME Simulation COMMAND simulate 0 4000)
endif()
# Schedules in which nothing happens would hold too.
set_tests_properties(Simulation PROPERTIES FAIL_REGULAR_EXPRESSION "hold, .* 0 [a-z]")

add_subdirectory(benchmarks)
if(TICTACTOE_FUZZERS)
  add_subdirectory(fuzz)
endif()
