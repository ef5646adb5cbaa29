#include "client/core/setup/dialog.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "client/core/session/terms.hpp"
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
      question.draft = *typed;
    }
  }
  throw BackedOut{};
}

std::size_t Dialog::choose(Question question) {
  const auto count = std::ssize(question.choices);
  while (true) {
    const auto typed = prompter_.ask(question);
    if (typed && trim(*typed).empty()) return question.selected;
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
    question.draft = *std::exchange(typed, std::nullopt);
  }
}

std::optional<RecordedName> Dialog::ask_whose_games() try {
  return ask_text({.title = "Whose games?"}, [](const std::string& typed) {
    const auto name = RecordedName::parse(typed);
    if (!name) throw Failure{name.error()};
    return *name;
  });
} catch (const BackedOut&) {
  return std::nullopt;
}

Rules Dialog::ask_board(Rules current) {
  constexpr std::array named{Rules{}, Rules::ultimate(), Rules::gomoku()};
  const std::size_t chosen = choose(
      {.title = "Which board?",
       .choices = {{title_of(named[0]), "three in a row, on 3 by 3"},
                   {title_of(named[1]), "nine boards; your move picks the next one"},
                   {title_of(named[2]), "gomoku: five or more win, on 15 by 15"},
                   {"Custom size", "up to 20 by 20, with 3 to 6 in a row"}},
       .selected = static_cast<std::size_t>(std::ranges::find(named, current) - named.begin())});
  if (chosen < named.size()) return named[chosen];
  return ask_text(
      {.title = "Columns x rows x how many in a row", .suggestion = "7x6x4"},
      [](const std::string& typed) { return or_complain(Rules::parse(typed), Rules::rule); });
}

Level Dialog::ask_level(Rules board) {
  const std::array levels{Level::easy, Level::medium, strongest_on(board)};
  return levels[choose(
      {.title = "How well should the computer play?",
       .choices = {{"Easy", board.is_classic() ? "plays anywhere" : "overlooks things"},
                   {"Medium", "takes wins and blocks yours"},
                   levels[2] == Level::perfect ? Choice{"Perfect", "makes no mistake"}
                                               : Choice{"Hard", "thinks for up to a second"}},
       .selected = 1})];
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
                    prompter_.look_up({address}, command::List{});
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
  Question question{.title = "Which server?"};
  for (const auto& [address, answer] : servers) {
    question.choices.push_back({fmt::format("{} at {}", answer.host_name, to_string(address)),
                                fmt::format("{} waiting", answer.waiting + answer.others)});
  }
  return servers[servers.size() == 1 ? 0 : choose(question)].address;
}

Level strongest_on(Rules board) {
  return exists_on(Level::perfect, board) ? Level::perfect : Level::hard;
}

}  // namespace tictactoe::client
