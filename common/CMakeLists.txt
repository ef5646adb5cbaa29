add_layer(base SOURCES ascii.cpp PUBLIC fmt::fmt)

add_layer(game
  SOURCES boards/ultimate.cpp game.cpp grid.cpp position.cpp rules.cpp
  PRIVATE common_base)

add_layer(text
  SOURCES player_text.cpp unicode.cpp
  PUBLIC common_base
  PRIVATE PkgConfig::utf8proc)

add_layer(protocol
  SOURCES board_text.cpp cell_names.cpp command_format.cpp command_keys.cpp command_parse.cpp
          csv.cpp discovery.cpp fields.cpp gomocup.cpp levels.cpp line_splitter.cpp
          message_format.cpp message_parse.cpp room_name.cpp start_terms.cpp tournament_terms.cpp
  PUBLIC common_game common_text Boost::headers
  PRIVATE Boost::url)

add_layer(net SOURCES address.cpp interfaces.cpp PUBLIC common_protocol)

add_layer(cli SOURCES command_line.cpp program.cpp state_folder.cpp
  PUBLIC common_net Boost::program_options)
target_compile_definitions(common_cli PRIVATE TICTACTOE_VERSION="${PROJECT_VERSION}")

# Asio's own functions are compiled here once, instead of in every file that includes it.
add_layer(asio SOURCES implementation.cpp PUBLIC Boost::headers Threads::Threads)
target_compile_definitions(common_asio PUBLIC BOOST_ASIO_SEPARATE_COMPILATION)
