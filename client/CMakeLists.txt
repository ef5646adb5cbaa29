add_layer(core
  SOURCES controls/engine_player.cpp controls/game_controls.cpp controls/input.cpp
          controls/input_decoder.cpp controls/instruction.cpp link/link.cpp lookup/lookup.cpp
          lookup/replay.cpp lookup/review.cpp room/room_session.cpp session/known_room.cpp session/session.cpp
          session/terms.cpp setup/dialog.cpp setup/menu.cpp setup/organising.cpp
          setup/past_games.cpp setup/ratings.cpp setup/setup.cpp tournament/tournament_session.cpp
  PUBLIC common_net)

add_layer(view
  SOURCES commentary.cpp drawing/canvas.cpp drawing/text_layout.cpp invitation.cpp narration.cpp
          screens/game_screen.cpp screens/menu_screens.cpp screens/player_screen.cpp
          screens/review_screen.cpp screens/table_screen.cpp widgets/board.cpp widgets/keys.cpp
          widgets/panels.cpp widgets/status_lines.cpp words.cpp
  PUBLIC client_core
  PRIVATE PkgConfig::qrcodegencpp)

add_layer(storage SOURCES results_file.cpp seat_files.cpp PUBLIC client_core common_cli)

add_layer(net SOURCES event_loop.cpp finder.cpp tcp_transport.cpp PUBLIC client_core common_asio)

# The one place where the client touches the server's code.
add_layer(embedded
  SOURCES local_server.cpp PUBLIC client_net client_view PRIVATE common_cli server_net)

add_layer(terminal
  SOURCES curses_terminal.cpp full_screen_console.cpp line_console.cpp standard_streams.cpp
  PUBLIC client_net client_view
  PRIVATE common_cli PkgConfig::ncursesw)
# <term.h> makes macros of words such as `columns`, which must not reach other files.
set_source_files_properties(terminal/curses_terminal.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_layer(engine SOURCES child_process.cpp engine_console.cpp PUBLIC client_terminal)

add_layer(app
  SOURCES options.cpp session_runner.cpp
  PUBLIC client_embedded client_engine client_storage)

add_executable(tictactoe app/app.cpp)
target_link_libraries(tictactoe PRIVATE client_app)
install(TARGETS tictactoe)
