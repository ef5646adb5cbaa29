# Builds the files of page/ into the program, as string literals.
file(GLOB page_paths CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/page/*")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page_paths})

set(page_entries "")
foreach(path IN LISTS page_paths)
  cmake_path(GET path FILENAME name)
  file(READ "${path}" content)
  string(APPEND page_entries "PageFile{\"${name}\", R\"page_file(${content})page_file\"},\n")
endforeach()

configure_file("${CMAKE_CURRENT_LIST_DIR}/page_files.cpp.in" page_files.cpp @ONLY)
target_sources(server_web PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp")
