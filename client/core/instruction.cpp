#include "client/core/wish.hpp"

#include <array>
#include <utility>

#include <fmt/core.h>

namespace tictactoe::client {
namespace {

using Kind = Wish::Kind;

constexpr std::array<std::pair<std::string_view, Kind>, 8> lone_words{{
    {"again", Kind::again},
    {"resign", Kind::resign},
    {"help", Kind::help},
    {"quit", Kind::quit},
    {"y", Kind::yes},
    {"yes", Kind::yes},
    {"n", Kind::no},
    {"no", Kind::no},
}};

void play_cell(std::string_view word, Session& session) {
  const auto& state = session.table().state;
  const int size = state ? state->cells.size() : Board::size;
  if (const auto cell = parse_cell(word, size)) {
    session.move(*cell);
  } else {
    session.refuse(fmt::format("There is no cell {}. {}", word, cell_rule(size)));
  }
}

void explain(const Session& session) {
  session.refuse("You can type a cell (5 or b2), again, resign, say TEXT, help or quit.");
}

}  // namespace

Wish parse_wish(std::string_view line) {
  const auto word = take_word(line);
  if (equal_ignoring_case(word, "say")) return {.kind = Kind::say, .text = std::string{line}};
  if (!line.empty()) return {};
  if (looks_like_cell(word)) return {.kind = Kind::move, .text = std::string{word}};
  for (const auto& [spelling, kind] : lone_words) {
    if (equal_ignoring_case(word, spelling)) return {.kind = kind};
  }
  return {};
}

void grant(const Wish& wish, Session& session) {
  const bool answers_a_question = session.table().over();
  switch (wish.kind) {
    case Kind::move: play_cell(wish.text, session); break;
    case Kind::again: session.play_again(); break;
    case Kind::resign: session.resign(); break;
    case Kind::say: session.say(wish.text); break;
    case Kind::quit: session.quit(); break;
    case Kind::yes: answers_a_question ? session.play_again() : explain(session); break;
    case Kind::no: answers_a_question ? session.quit() : explain(session); break;
    case Kind::help:
    case Kind::unknown: explain(session); break;
  }
}

}  // namespace tictactoe::client
