add_layer(engine SOURCES computer.cpp solver.cpp PUBLIC common_game)

add_layer(core
  SOURCES base/drawing.cpp base/schedule.cpp base/wording.cpp players/connections.cpp
          players/line_reader.cpp rooms/lobby.cpp rooms/match.cpp context/telling.cpp
          game_listeners/listeners.cpp commands/commands.cpp commands/membership.cpp
          commands/presence.cpp core.cpp
  PUBLIC common_protocol
  PRIVATE server_engine)

add_layer(web SOURCES site.cpp PUBLIC common_base)
include(web/embed_page.cmake)

add_layer(net
  SOURCES brief_sockets.cpp descriptors.cpp discovery_responder.cpp gentle_close.cpp listener.cpp server.cpp
          core_runner.cpp system_chance.cpp tcp_transport.cpp socket_transport.cpp web_transport.cpp
  PUBLIC server_core common_asio common_net
  PRIVATE server_web)

add_layer(app SOURCES error_log.cpp options.cpp PUBLIC server_net common_cli PRIVATE spdlog::spdlog)

add_executable(tictactoe-server main.cpp)
target_link_libraries(tictactoe-server PRIVATE server_app)
install(TARGETS tictactoe-server)
