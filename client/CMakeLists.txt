add_layer(core
  SOURCES channel.cpp game_controls.cpp input.cpp instruction.cpp interview.cpp
          question_controls.cpp room_lookup.cpp script.cpp session.cpp table.cpp unanswered.cpp
  PUBLIC common_net)

add_layer(view
  SOURCES ascii_art.cpp board_picture.cpp canvas.cpp frame.cpp game_screen.cpp invitation.cpp
          invitation_panel.cpp narration.cpp players_panel.cpp question_screen.cpp room_table.cpp
          status_lines.cpp text_layout.cpp
  PUBLIC client_core
  PRIVATE PkgConfig::qrcodegencpp)

add_layer(net SOURCES event_loop.cpp finder.cpp tcp_transport.cpp PUBLIC client_core common_asio)

# The one place where the client touches the server's code.
add_layer(embedded SOURCES local_server.cpp PUBLIC client_net client_view PRIVATE server_net)

add_layer(terminal
  SOURCES curses_terminal.cpp full_screen_console.cpp plain_console.cpp standard_input.cpp
  PUBLIC client_net client_view
  PRIVATE common_cli PkgConfig::ncursesw)

add_layer(app
  SOURCES app.cpp options.cpp
  PUBLIC client_net common_cli
  PRIVATE client_embedded client_terminal)

add_executable(tictactoe main.cpp)
target_link_libraries(tictactoe PRIVATE client_app)
install(TARGETS tictactoe)
