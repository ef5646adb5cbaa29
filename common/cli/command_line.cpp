#include "common/cli/command_line.hpp"

#include <algorithm>
#include <sstream>
#include <vector>

#include <boost/program_options/parsers.hpp>
#include <boost/program_options/value_semantic.hpp>
#include <fmt/format.h>

#include "common/net/address.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe {

namespace po = boost::program_options;

namespace {

/// Boost would take the --plain of `--name --plain` for a name.
void refuse_option_as_value(const po::option& option) {
  if (option.original_tokens.size() < 2) return;
  const std::string& value = option.original_tokens[1];
  if (value.size() > 2 && value.starts_with("--") && is_letter(value[2])) {
    throw UsageError{
        fmt::format("--{0} needs a value before {1}. If that is its value, write --{0}={1}.",
                    option.string_key, value)};
  }
}

po::options_description joined(const std::vector<po::options_description>& groups) {
  po::options_description all;
  for (const auto& group : groups) all.add(group);
  return all;
}

}  // namespace

CommandLine::CommandLine(std::size_t max_words, const char* first_heading) : max_words_{max_words} {
  add_heading(first_heading);
}

void CommandLine::add_heading(const char* heading) { groups_.emplace_back(heading); }

void CommandLine::add_flag(const char* names, const char* help) {
  groups_.back().add_options()(names, help);
}

void CommandLine::add_option(const char* names, const char* value_name, const char* help,
                             const char* implied) {
  auto* value = po::value<std::string>()->value_name(value_name);
  if (implied) value->implicit_value(implied, "");
  groups_.back().add_options()(names, value, help);
}

void CommandLine::add_list(const char* names, const char* value_name, const char* help) {
  groups_.back().add_options()(names, po::value<std::vector<std::string>>()->value_name(value_name),
                               help);
}

void CommandLine::parse(Arguments arguments) {
  add_flag("help,h", "Show this help.");
  add_flag("version", "Show the version.");
  // No abbreviations, so that a new option never breaks an old command.
  constexpr int style =
      po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
  try {
    po::command_line_parser parser{std::vector(arguments.begin(), arguments.end())};
    const auto options = joined(groups_);
    const auto parsed = parser.options(options).style(style).run();
    std::ranges::for_each(parsed.options, refuse_option_as_value);
    po::store(parsed, values_);
    words_ = po::collect_unrecognized(parsed.options, po::include_positional);
  } catch (const po::error& error) {
    throw UsageError{fmt::format("{}.", error.what())};
  }
  if (words_.size() > max_words_) {
    throw UsageError{fmt::format("'{}' is an argument too many.", words_[max_words_])};
  }
}

std::optional<Information> CommandLine::information(const ProgramText& program) const {
  if (has("help")) {
    std::ostringstream help;
    help << program.usage << joined(groups_) << '\n' << program.examples;
    return Information{help.str()};
  }
  if (has("version")) return Information{fmt::format("{} {}\n", program.name, version())};
  return std::nullopt;
}

std::optional<std::string> CommandLine::text(const char* option) const {
  if (!has(option)) return std::nullopt;
  return values_[option].as<std::string>();
}

std::optional<std::int64_t> CommandLine::number(const char* option, Range range) const {
  const auto typed = text(option);
  if (!typed) return std::nullopt;
  if (const auto number = parse_number(trim(with_plain_spaces(*typed)), range)) return number;
  throw UsageError{fmt::format("--{} takes a whole number from {} to {}, not '{}'.", option,
                               range.min, range.max, *typed)};
}

std::optional<std::uint16_t> CommandLine::port(const char* option) const {
  const auto value = number(option, {0, UINT16_MAX});
  return value ? std::optional{static_cast<std::uint16_t>(*value)} : std::nullopt;
}

std::optional<std::string> CommandLine::file(const char* option) const {
  auto typed = text(option);
  if (typed && typed->empty()) throw UsageError{fmt::format("--{} needs a file's name.", option)};
  return typed;
}

std::optional<std::string> CommandLine::ip_address(const char* option) const {
  auto typed = text(option);
  if (!typed || is_ip_address(*typed)) return typed;
  throw UsageError{
      fmt::format("--{} takes an IP address, such as 127.0.0.1 or ::1, not '{}'.", option, *typed)};
}

std::vector<std::string> CommandLine::host_names(const char* list) const {
  std::vector<std::string> hosts;
  if (!has(list)) return hosts;
  for (const auto& typed : values_[list].as<std::vector<std::string>>()) {
    const auto address = parse_address(typed, 1);
    if (!address) {
      throw UsageError{
          fmt::format("--{} takes a name, such as games.example.org, not '{}'.", list, typed)};
    }
    hosts.push_back(address->host);
  }
  return hosts;
}

}  // namespace tictactoe
