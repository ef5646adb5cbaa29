#include "client/core/setup/dialog.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "client/core/lookup/lookup.hpp"
#include "client/core/session/terms.hpp"
#include "common/base/errors.hpp"

namespace tictactoe::client {
namespace {

template <class Value>
Value or_complain(std::optional<Value> value, std::string_view rule) {
  if (!value) throw Failure{std::string{rule}};
  return *value;
}

std::optional<std::size_t> row_named(const std::string& word, const Question& question) {
  if (const auto number = parse_number(word, {1, std::ssize(question.choices)})) return *number - 1;
  if (question.is_yes_or_no && (word == "n" || word == "no")) return 0;
  if (question.is_yes_or_no && (word == "y" || word == "yes")) return 1;
  return std::nullopt;
}

}  // namespace

auto Dialog::ask_text(Question question, const auto& read) {
  while (const auto typed = prompter_.ask(question)) {
    try {
      return read(trim(*typed).empty() ? question.suggestion : *typed);
    } catch (const Failure& failure) {
      question.complaint = failure.what();
    } catch (const BackedOut&) {
      question.complaint.clear();  // Only the look-up was given up.
    }
    question.draft = *typed;
  }
  throw BackedOut{};
}

std::size_t Dialog::choose(Question question) {
  const auto count = std::ssize(question.choices);
  while (true) {
    const auto typed = prompter_.ask(question);
    if (typed && trim(*typed).empty()) return question.selected;
    const std::string word = to_lower(trim(typed.value_or("back")));
    if (const auto row = row_named(word, question)) return *row;
    if (!with_person_) {
      throw Failure{fmt::format(
          "There are {} to choose from, and the script's next line is not one of their numbers. "
          "Give an ADDRESS and a --room instead.",
          count)};
    }
    if (word == "back" || word == "menu") throw BackedOut{};
    if (word == "q" || word == "quit") throw BackedOut{true};
    question.complaint = fmt::format("Type a number from 1 to {}, back or quit.", count);
  }
}

std::size_t Dialog::choose_again(const char* topic, Question question,
                                 std::optional<std::size_t> selected) {
  const auto& choices = question.choices;
  const auto last = std::ranges::find(choices, prompter_.recall(topic), &Choice::label);
  if (last != choices.end()) question.selected = last - choices.begin();
  question.selected = selected.value_or(question.selected);
  const std::size_t chosen = choose(question);
  prompter_.remember(topic, choices[chosen].label);
  return chosen;
}

bool Dialog::confirm(std::string title, std::string note) try {
  return choose({.title = std::move(title),
                 .choices = {{"No"}, {"Yes"}},
                 .note = std::move(note),
                 .is_yes_or_no = true}) == 1;
} catch (const BackedOut&) {
  return false;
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

Rules Dialog::ask_board(std::optional<Rules> suggested) {
  constexpr std::array named{Rules{}, Rules::ultimate(), Rules::gomoku()};
  std::optional<std::size_t> row;
  if (suggested) row = std::ranges::find(named, *suggested) - named.begin();
  const std::size_t chosen =
      choose_again("last-board",
                   {.title = "Which board?",
                    .choices = {{title_of(named[0]), "three in a row win, on 3 by 3"},
                                {title_of(named[1]), "nine boards; your move picks the next one"},
                                {title_of(named[2]), "five or more win, on 15 by 15"},
                                {"Custom size", "3 to 6 in a row win, on up to 20 by 20"}}},
                   row);
  if (chosen < named.size()) return named[chosen];
  const auto last = row == chosen ? suggested : Rules::parse(prompter_.recall("last-size"));
  const Rules board = ask_text(
      {.title = "Columns x rows x how many in a row", .suggestion = last ? last->name() : "7x6x4"},
      [](const std::string& typed) { return or_complain(Rules::parse(typed), Rules::rule); });
  prompter_.remember("last-size", board.name());
  return board;
}

Level Dialog::ask_level(Rules board) {
  // Wherever `perfect` exists, `hard` is the same.
  constexpr std::array levels{Level::easy, Level::medium, Level::hard};
  return levels[choose_again(
      "last-level",
      {.title = "How well should the computer play?",
       .choices = {{"Easy", board.is_classic() ? "plays anywhere" : "overlooks things"},
                   {"Medium", "takes wins and blocks yours"},
                   {"Hard", exists_on(Level::perfect, board) ? "makes no mistake on this board"
                                                             : "thinks for up to a second"}},
       .selected = 1})];
}

TournamentName Dialog::ask_tournament_name() {
  return ask_text({.title = "The tournament's name", .suggestion = "cup"},
                  [](const std::string& typed) {
                    return or_complain(TournamentName::parse(trim(typed)), tournament_name_rule);
                  });
}

Address Dialog::ask_address(std::uint16_t port) {
  return ask_text({.title = "The server's address", .suggestion = prompter_.recall("last-server")},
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

command::Play Dialog::choose_opponent(const std::vector<message::Listing>& rooms) {
  if (rooms.size() == 1) return entry_for(rooms.front());
  return entry_for(rooms[choose({.title = "Play whom?", .choices = choices_of(rooms)})]);
}

std::vector<message::Listing> rooms_at(Prompter& prompter, const ServerLocation& server) {
  return only<message::Listing>(prompter.look_up(server, command::List{.any_board = true}));
}

std::vector<Choice> choices_of(const std::vector<message::Listing>& rooms) {
  std::vector<Choice> choices;
  choices.reserve(rooms.size());
  for (const auto& room : rooms) choices.push_back({versus(room.names), terms_of(room)});
  return choices;
}

}  // namespace tictactoe::client
