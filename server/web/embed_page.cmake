# Builds the files of page/ into the program, as string literals: as they are, and gzipped.
set(page_folder "${CMAKE_CURRENT_LIST_DIR}/page")
file(GLOB_RECURSE page_paths CONFIGURE_DEPENDS "${page_folder}/*")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page_paths})

set(page_entries "")
foreach(path IN LISTS page_paths)
  cmake_path(RELATIVE_PATH path BASE_DIRECTORY "${page_folder}" OUTPUT_VARIABLE name)
  file(READ "${path}" content)
  execute_process(COMMAND gzip -9nc "${path}" OUTPUT_FILE "${CMAKE_CURRENT_BINARY_DIR}/page_file.gz"
                  COMMAND_ERROR_IS_FATAL ANY)
  file(READ "${CMAKE_CURRENT_BINARY_DIR}/page_file.gz" gzipped HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" gzipped "${gzipped}")
  string(APPEND page_entries
         "PageFile{\"${name}\", R\"page_file(${content})page_file\", \"${gzipped}\"sv},\n")
endforeach()

configure_file("${CMAKE_CURRENT_LIST_DIR}/page_files.cpp.in" page_files.cpp @ONLY)
target_sources(server_web PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp")
