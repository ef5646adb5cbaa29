#include "client/core/setup/dialog.hpp"

#include <utility>

#include <fmt/format.h>

#include "client/core/setup/menus.hpp"
#include "common/base/errors.hpp"

namespace tictactoe::client {
namespace {

template <class Value>
Value or_complain(std::optional<Value> value, std::string_view rule) {
  if (!value) throw Failure{std::string{rule}};
  return *value;
}

}  // namespace

auto Dialog::ask_text(Question question, const auto& read) {
  while (const auto typed = prompter_.ask(question)) {
    try {
      return read(trim(*typed).empty() ? question.suggestion : *typed);
    } catch (const Failure& failure) {
      question.complaint = failure.what();
      question.last_answer = *typed;
    }
  }
  throw BackedOut{};
}

std::size_t Dialog::choose(Question question) {
  const auto count = std::ssize(question.choices);
  while (true) {
    const auto typed = prompter_.ask(question);
    if (typed && trim(*typed).empty()) return question.preselected;
    if (const auto number = parse_number(trim(typed.value_or("")), {1, count})) return *number - 1;
    if (!with_person_) {
      throw Failure{fmt::format(
          "There are {} to choose from, and the script's next line is not one of their numbers. "
          "Give an ADDRESS and a --room instead.",
          count)};
    }
    if (!typed || equal_ignoring_case(*typed, "q") || equal_ignoring_case(*typed, "quit")) {
      throw BackedOut{};
    }
    question.complaint = fmt::format("Type a number from 1 to {}, or quit.", count);
  }
}

Name Dialog::ask_name(std::optional<std::string> typed, Question question) {
  while (true) {
    if (!typed) {
      typed = prompter_.ask(question);
      if (!typed && with_person_) throw BackedOut{};
      if (!typed || trim(*typed).empty()) typed = question.suggestion;
    }
    const auto name = Name::parse(*typed);
    if (name) return *name;
    if (!with_person_) throw UsageError{name.error()};
    question.complaint = name.error();
    question.last_answer = *std::exchange(typed, std::nullopt);
  }
}

Rules Dialog::ask_board(Rules current) {
  const std::size_t chosen = choose(board_menu(current));
  if (chosen < named_boards.size()) return named_boards[chosen];
  return ask_text(
      {.title = "Columns x rows x how many in a row", .suggestion = "7x6x4"},
      [](const std::string& typed) { return or_complain(Rules::parse(typed), Rules::rule); });
}

Level Dialog::ask_level(Rules board) {
  return std::array{Level::easy, Level::medium, strongest_on(board)}[choose(level_menu(board))];
}

TournamentName Dialog::ask_tournament_name() {
  return ask_text({.title = "The tournament's name", .suggestion = "cup"},
                  [](const std::string& typed) {
                    return or_complain(TournamentName::parse(trim(typed)), tournament_name_rule);
                  });
}

Address Dialog::ask_address(std::uint16_t port, std::string suggestion) {
  return ask_text({.title = "The server's address", .suggestion = std::move(suggestion)},
                  [&](const std::string& typed) {
                    auto address = or_complain(parse_address(typed, port), address_rule);
                    prompter_.look_up({address}, {command::List{}});
                    return address;
                  });
}

Address Dialog::find_server() {
  const auto servers = prompter_.find_servers();
  if (servers.empty()) {
    throw Failure{
        "No server answered on this network. Ask the other player to host first; if they do, a "
        "firewall may be in the way, so join with the address that they see."};
  }
  return servers[servers.size() == 1 ? 0 : choose(server_menu(servers))].address;
}

}  // namespace tictactoe::client
