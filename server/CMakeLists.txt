add_layer(engine
  SOURCES engine.cpp heuristics.cpp openings.cpp review.cpp solver.cpp ultimate/search.cpp
          in_a_row/board.cpp in_a_row/lines.cpp in_a_row/network.cpp in_a_row/search.cpp
          in_a_row/vcf.cpp
  PUBLIC common_game)
# Unoptimised, it is too slow even for tests. Without errno to set, a square root is one instruction.
target_compile_options(server_engine PRIVATE -O3 -fno-math-errno)
include(engine/in_a_row/embed_weights.cmake)

add_layer(core
  SOURCES core.cpp commands.cpp base/schedule.cpp
          presence/connections.cpp presence/followers.cpp presence/line_reader.cpp
          presence/presence.cpp
          archive/archive.cpp archive/ratings.cpp archive/reviews.cpp
          rooms/lobby.cpp rooms/match.cpp rooms/room.cpp rooms/rooms.cpp
          tournaments/directing.cpp tournaments/forecast.cpp tournaments/round_robin.cpp tournaments/tables.cpp tournaments/tournament.cpp
          tournaments/tournaments.cpp
  PUBLIC common_protocol
  PRIVATE server_engine)

add_layer(thinking
  SOURCES search_queue.cpp search_pool.cpp
  PUBLIC server_core common_asio
  PRIVATE server_engine)

add_layer(store
  SOURCES checkpointer.cpp data_file.cpp database.cpp game_rows.cpp room_rows.cpp schema.cpp
          sqlite_store.cpp tournament_rows.cpp
  PUBLIC server_core SQLiteCpp
  PRIVATE SQLite::SQLite3 Threads::Threads)

add_layer(web
  SOURCES downloads.cpp site.cpp
  PUBLIC server_core
  PRIVATE common_net Boost::url PkgConfig::qrcodegencpp)
include(web/embed_page.cmake)

add_layer(net
  SOURCES core_runner.cpp discovery_responder.cpp listener.cpp server.cpp socket_transport.cpp
          timed_sockets.cpp web_port.cpp websocket_transport.cpp
  PUBLIC server_store server_thinking common_net
  PRIVATE server_web)

add_layer(app SOURCES error_log.cpp options.cpp PUBLIC server_net common_cli PRIVATE ${spdlog_target})

add_executable(tictactoe-server main.cpp)
target_link_libraries(tictactoe-server PRIVATE server_app)

add_layer(brain SOURCES brain.cpp PUBLIC server_engine common_cli)
add_executable(pbrain-tictactoe brain/main.cpp)
target_link_libraries(pbrain-tictactoe PRIVATE server_brain)

install(TARGETS tictactoe-server pbrain-tictactoe)

if(BUILD_TESTING)
  add_layer(training SOURCES model.cpp opening_finder.cpp self_play.cpp trainer.cpp
    PUBLIC server_engine)
  # It runs only on the machine that builds it. g++ 12 warns of its own AVX-512 header.
  target_compile_options(server_training
    PUBLIC $<$<CONFIG:Release>:-march=native> -ffast-math
           $<$<CXX_COMPILER_ID:GNU>:-Wno-uninitialized -Wno-maybe-uninitialized>
    PRIVATE -O3)
  add_executable(train training/main.cpp)
  target_link_libraries(train PRIVATE server_training common_cli)
endif()
