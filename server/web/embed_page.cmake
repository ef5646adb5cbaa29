# Builds the files of page/ into the program, as string literals.
set(page_folder "${CMAKE_CURRENT_LIST_DIR}/page")
file(GLOB_RECURSE page_paths CONFIGURE_DEPENDS "${page_folder}/*")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page_paths})

set(page_entries "")
foreach(path IN LISTS page_paths)
  cmake_path(RELATIVE_PATH path BASE_DIRECTORY "${page_folder}" OUTPUT_VARIABLE name)
  file(READ "${path}" content)
  string(APPEND page_entries "PageFile{\"${name}\", R\"page_file(${content})page_file\"},\n")
endforeach()

configure_file("${CMAKE_CURRENT_LIST_DIR}/page_files.cpp.in" page_files.cpp @ONLY)
target_sources(server_web PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp")
