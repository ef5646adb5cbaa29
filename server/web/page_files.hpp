#pragma once

#include <span>
#include <string_view>

namespace tictactoe::server {

struct PageFile {
  std::string_view name;
  std::string_view content;
  std::string_view gzipped;
};

/// The files of page/, as they were at build time.
std::span<const PageFile> page_files();

}  // namespace tictactoe::server
