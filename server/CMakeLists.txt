add_layer(core
  SOURCES admission.cpp commands.cpp computer.cpp connection.cpp core.cpp line_reader.cpp lobby.cpp
          match.cpp players.cpp room.cpp schedule.cpp state_lines.cpp wording.cpp
  PUBLIC common_protocol)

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
