add_custom_target(fuzzers)

foreach(subject address brain command discovery core lines message session site terminal)
  add_executable(${subject}_fuzzer ${subject}_fuzzer.cpp)
  target_link_libraries(${subject}_fuzzer PRIVATE client_view server_brain tests_fakes server_web)
  target_link_options(${subject}_fuzzer PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers ${subject}_fuzzer)
endforeach()
