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
Value value_or_throw(std::optional<Value> value, std::string_view rule) {
  if (!value) throw Failure{std::string{rule}};
  return *value;
}

std::optional<std::size_t> row_named(const std::string& word, const Question& question) {
  if (const auto number = parse_number(word, {1, std::ssize(question.choices)})) return *number - 1;
  if (question.is_yes_or_no && (word == "n" || word == "no")) return 0;
  if (question.is_yes_or_no && (word == "y" || word == "yes")) return 1;
  return std::nullopt;
}

std::optional<std::size_t> row_to_review(std::string_view words, const Question& question) {
  if (!question.lists_games || take_word(words) != "review") return std::nullopt;
  return words.empty() ? question.selected : row_named(std::string{words}, question);
}

/// Gives 0 for none. Games that cannot be read keep nobody from playing.
int highest_beaten(Prompter& prompter, const ServerLocation& server, const Name& name,
                   Rules board) try {
  const command::Beaten query{*RecordedName::parse(name.str())};
  for (const auto& beaten : only<message::Beaten>(prompter.look_up(server, query))) {
    if (beaten.board == board) return number_of(std::min(beaten.level, Level::hard));
  }
  return 0;
} catch (const Failure&) {
  return 0;
}

Choice row_for(Level level, Rules board, int beaten) {
  const int number = number_of(level);
  Choice row{fmt::format("Level {}", number)};
  if (!is_digit(spell(level).front())) row.label += fmt::format(", {}", spell(level));
  // Wherever `perfect` exists, `hard` is the same.
  if (level == Level::hard) {
    row.detail = exists_on(Level::perfect, board) ? "makes no mistake on this board"
                                                  : "thinks for up to a second";
  }
  if (level == Level::easy) row.detail = "overlooks things";
  if (level == Level::medium) row.detail = "takes wins and blocks yours";
  if (number == beaten) row.detail = "beaten";
  if (number == beaten + 1 && beaten > 0) row.detail = "the next to beat";
  return row;
}

}  // namespace

auto Dialog::ask_text(Question question, const auto& read) {
  while (const auto typed = prompter_.ask(question)) {
    try {
      return read(trim(*typed).empty() ? question.suggestion : *typed);
    } catch (const Failure& failure) {
      question.error = failure.what();
    } catch (const BackedOut&) {
      question.error.clear();  // Only the look-up was given up.
    }
    question.draft = *typed;
  }
  throw BackedOut{};
}

Dialog::Answer Dialog::answer_to(Question question) {
  const auto count = std::ssize(question.choices);
  while (true) {
    const auto typed = prompter_.ask(question);
    if (typed && trim(*typed).empty()) return {question.selected};
    const std::string word = to_lower(trim(typed.value_or("back")));
    if (const auto row = row_named(word, question)) return {*row};
    if (const auto row = row_to_review(word, question)) return {*row, true};
    if (!with_person_) {
      throw Failure{fmt::format(
          "There are {} to choose from, and the script's next line is not one of their numbers. "
          "Give an ADDRESS and a --room instead.",
          count)};
    }
    if (word == "back" || word == "menu") throw BackedOut{};
    if (word == "q" || word == "quit") throw BackedOut{true};
    question.error = fmt::format("Type a number from 1 to {}, back or quit.", count);
  }
}

std::size_t Dialog::choose_again(const char* topic, Question question,
                                 std::optional<std::size_t> selected) {
  const auto& choices = question.choices;
  const auto last = std::ranges::find(choices, prompter_.load_choice(topic), &Choice::label);
  if (last != choices.end()) question.selected = last - choices.begin();
  question.selected = selected.value_or(question.selected);
  const std::size_t chosen = choose(question);
  prompter_.save_choice(topic, choices[chosen].label);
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
    question.error = name.error();
    question.draft = *std::exchange(typed, std::nullopt);
  }
}

std::optional<RecordedName> Dialog::ask_whose(const char* what) try {
  return ask_text({.title = fmt::format("Whose {}?", what)}, [](const std::string& typed) {
    const auto name = RecordedName::parse(typed);
    if (!name) throw Failure{name.error()};
    return *name;
  });
} catch (const BackedOut&) {
  return std::nullopt;
}

std::int64_t Dialog::ask_number(std::string title, std::int64_t suggested, Range range) {
  return ask_text({.title = std::move(title), .suggestion = std::to_string(suggested)},
                  [&](const std::string& typed) {
                    return value_or_throw(
                        parse_number(trim(typed), range),
                        fmt::format("Type a number from {} to {}.", range.min, range.max));
                  });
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
  const auto last = row == chosen ? suggested : Rules::parse(prompter_.load_choice("last-size"));
  const Rules board = ask_text(
      {.title = "Columns x rows x how many in a row", .suggestion = last ? last->name() : "7x6x4"},
      [](const std::string& typed) { return value_or_throw(Rules::parse(typed), Rules::rule); });
  prompter_.save_choice("last-size", board.name());
  return board;
}

std::optional<Opening> Dialog::ask_opening(Rules board) {
  if (objection_to(Opening::even, board)) return std::nullopt;
  const std::size_t chosen = choose_again(
      "last-opening",
      {.title = "Where does the game begin?",
       .choices = {{"An even opening", "a few marks that favour neither side"}, {"An empty board"}},
       .note = "On an empty board, whoever begins can force a win."});
  return chosen == 0 ? Opening::even : Opening::none;
}

Level Dialog::ask_level(const ServerLocation& server, const Name& name, Rules board,
                        const std::string& note) {
  const int beaten = highest_beaten(prompter_, server, name, board);
  const int next = std::min(beaten + 1, number_of(Level::hard));
  Question question{.title = "How well should the computer play?", .note = note};
  for (int number = 1; number <= number_of(Level::hard); ++number)
    question.choices.push_back(row_for(level_numbered(number), board, beaten));
  question.selected = (beaten > 0 ? next : number_of(Level::medium)) - 1;
  if (beaten > 0) question.note += (note.empty() ? "" : " ") + beaten_text(level_numbered(beaten));
  // A player who has climbed past their last choice starts at the next level to beat.
  const auto& rows = question.choices;
  const auto last = std::ranges::find(rows, prompter_.load_choice("last-level"), &Choice::label);
  const auto start = last - rows.begin() < beaten ? std::optional{question.selected} : std::nullopt;
  return level_numbered(static_cast<int>(choose_again("last-level", question, start)) + 1);
}

std::optional<Mark> Dialog::ask_who_begins() {
  constexpr std::array<std::optional<Mark>, 3> marks{std::nullopt, Mark::o, Mark::x};
  return marks[choose_again(
      "last-first", {.title = "Who begins?",
                     .choices = {{"Either", "it is drawn by lot"}, {"You"}, {"The computer"}}})];
}

TournamentName Dialog::ask_tournament_name() {
  return ask_text({.title = "The tournament's name", .suggestion = "cup"},
                  [](const std::string& typed) {
                    return value_or_throw(TournamentName::parse(trim(typed)), tournament_name_rule);
                  });
}

Address Dialog::ask_address(std::uint16_t port) {
  return ask_text(
      {.title = "The server's address", .suggestion = prompter_.load_choice("last-server")},
      [&](const std::string& typed) {
        auto address = value_or_throw(parse_address(typed, port), address_rule);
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

std::vector<message::Tournament> unfinished_tournaments_at(Prompter& prompter,
                                                           const ServerLocation& server) {
  auto all = only<message::Tournament>(prompter.look_up(server, command::ListTournaments{}));
  std::erase_if(all, [](const auto& one) { return one.status == TournamentStatus::finished; });
  return all;
}

std::vector<Choice> choices_of(const std::vector<message::Listing>& rooms) {
  std::vector<Choice> choices;
  choices.reserve(rooms.size());
  for (const auto& room : rooms) choices.push_back({versus(room.names), terms_of(room)});
  return choices;
}

}  // namespace tictactoe::client
