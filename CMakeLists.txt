cmake_minimum_required(VERSION 3.25)
project(tictactoe VERSION 3.0.0 DESCRIPTION "Tic-tac-toe across a local network" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(TICTACTOE_QUICK_BUILD "Optimise the server lightly and the client not at all" OFF)
option(TICTACTOE_PORTABLE "Link every library into the programs, but for the C library" OFF)
# Reading the libraries' headers is most of what a file costs, so this builds three times as fast.
option(CMAKE_UNITY_BUILD "Compile the files of each target as one" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
                    -Wno-missing-field-initializers)

if(TICTACTOE_PORTABLE)
  # The C library stays shared, as it loads the system's own modules to look up users and hosts.
  set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
  set(Boost_USE_STATIC_LIBS ON)
  add_link_options(-static-libstdc++ -static-libgcc -Wl,--as-needed)
  add_compile_definitions(FMT_HEADER_ONLY)  # Debian has no static fmt or spdlog
  set(spdlog_target spdlog::spdlog_header_only)
else()
  set(spdlog_target spdlog::spdlog)
endif()

include(GNUInstallDirs)
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS program_options url)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 3.35 REQUIRED)
find_package(SQLiteCpp 3.2 REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)
pkg_check_modules(qrcodegencpp REQUIRED IMPORTED_TARGET qrcodegencpp)

# Makes the library for one folder: add_layer(game ...) in common/ is common_game.
# Its include path shows that folder and no other, so a layer can include only what it links.
function(add_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "SOURCES;PUBLIC;PRIVATE")
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME part)
  set(target "${part}_${folder}")
  set(root "${PROJECT_BINARY_DIR}/include/${target}")
  file(MAKE_DIRECTORY "${root}/${part}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/${folder}" "${root}/${part}/${folder}" SYMBOLIC)

  list(TRANSFORM layer_SOURCES PREPEND "${folder}/")
  add_library(${target} STATIC ${layer_SOURCES})
  target_include_directories(${target} PUBLIC "${root}")
  target_link_libraries(${target} PUBLIC ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})
endfunction()

add_compile_options($<$<BOOL:${TICTACTOE_QUICK_BUILD}>:-O1>)
add_subdirectory(common)
add_subdirectory(server)
add_compile_options($<$<BOOL:${TICTACTOE_QUICK_BUILD}>:-O0>)
add_subdirectory(client)
add_subdirectory(packaging)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
