add_layer(system SOURCES system.cpp PUBLIC common_base)

add_executable(benchmark-floor floor/main.cpp floor/referee.cpp)
target_link_libraries(benchmark-floor PRIVATE benchmarks_system common_cli common_game)

add_layer(driver
  SOURCES client.cpp crowd.cpp machine.cpp scoresheet.cpp server_process.cpp table.cpp
  PUBLIC benchmarks_system common_protocol)
