#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/variables_map.hpp>

#include "common/base/ascii.hpp"
#include "common/cli/program.hpp"

namespace tictactoe {

/// Boost.Program_options, set up the same way for both programs. Every mistake is a UsageError.
class CommandLine {
 public:
  /// `max_words` is how many arguments may stand without an option.
  explicit CommandLine(std::size_t max_words, const char* first_heading = "Options");

  /// The options that are added next stand under it in --help.
  void add_heading(const char* heading);

  void add_flag(const char* names, const char* help);

  /// With `implied`, the value may be left out.
  void add_option(const char* names, const char* value_name, const char* help,
                  const char* implied = nullptr);

  /// An option that may be given more than once.
  void add_list(const char* names, const char* value_name, const char* help);

  /// --help and --version join the last group.
  void parse(Arguments arguments);

  std::optional<Information> information(const ProgramText& program) const;

  const std::vector<std::string>& words() const { return words_; }
  bool has(const char* option) const { return values_.contains(option); }
  std::optional<std::string> text(const char* option) const;
  std::optional<std::int64_t> number(const char* option, Range range) const;
  std::optional<std::uint16_t> port(const char* option) const;
  std::optional<std::string> file(const char* option) const;
  std::optional<std::string> ip_address(const char* option) const;
  std::vector<std::string> host_names(const char* list) const;

 private:
  std::size_t max_words_;
  std::vector<std::string> words_;
  std::vector<boost::program_options::options_description> groups_;
  boost::program_options::variables_map values_;
};

}  // namespace tictactoe
