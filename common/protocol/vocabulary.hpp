#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <boost/describe/enum.hpp>
#include <boost/describe/enumerators.hpp>
#include <boost/mp11/algorithm.hpp>

#include "common/base/ascii.hpp"
#include "common/game/game.hpp"
#include "common/game/judgement.hpp"
#include "common/game/level.hpp"

// The protocol's closed sets of words. The word for a value is its name in the code, with hyphens
// for underscores, so renaming one changes the protocol. Reading is derived from spelling.

namespace tictactoe {

BOOST_DESCRIBE_ENUM(Ending, line, full, resign, forfeit, timeout)
BOOST_DESCRIBE_ENUM(Verdict, loses, missed, mistake)

BOOST_DEFINE_ENUM_CLASS(Opening, none, even)

BOOST_DEFINE_ENUM_CLASS(ErrorCode, unknown_command, no_name, in_room, no_room, not_playing,
                        bad_name, bad_text, bad_cell, bad_argument, bad_token, room_full,
                        other_board, game_over, game_running, stale, not_your_turn, taken,
                        wrong_small, too_fast, no_game, no_tournament, tournament_exists,
                        entry_closed, name_taken, not_allowed, unavailable, no_entrant)

BOOST_DEFINE_ENUM_CLASS(ClosedReason, left, opponent_left, player_left, match_over)

BOOST_DEFINE_ENUM_CLASS(ByeReason, quit, replaced, too_long, too_many_errors, not_this_protocol,
                        no_name, silent, too_slow, full, shutdown, server_error)

/// What an END counts.
BOOST_DEFINE_ENUM_CLASS(Listed, rooms, games, opponents, entrants, tournaments, positions,
                        addresses, names, players, boards)

/// Why a clock ran out, where no error's code says it.
BOOST_DEFINE_ENUM_CLASS(Lateness, away, silent, late, too_long)

BOOST_DEFINE_ENUM_CLASS(TournamentStatus, open, running, finished)
BOOST_DEFINE_ENUM_CLASS(EntrantStatus, here, away, withdrawn)

/// Empty for a number past the last value.
template <class Enum>
  requires boost::describe::has_describe_enumerators<Enum>::value
std::string_view spell(Enum value) {
  static const auto words = [] {
    std::vector<std::string> all;
    boost::mp11::mp_for_each<boost::describe::describe_enumerators<Enum>>(
        [&](auto described) { std::ranges::replace(all.emplace_back(described.name), '_', '-'); });
    return all;
  }();
  const auto index = static_cast<std::size_t>(value);
  return index < words.size() ? std::string_view{words[index]} : "";
}

constexpr std::string_view spell(Mark mark) {
  switch (mark) {
    case Mark::o: return "O";
    case Mark::x: return "X";
  }
  return {};
}

constexpr std::string_view spell(Level level) {
  constexpr std::array words{"easy", "2", "3", "medium", "5",      "6",
                             "7",    "8", "9", "hard",   "perfect"};
  return words.at(number_of(level) - 1);
}

/// What someone is in a room.
enum class Role { o, x, both, watcher };

constexpr std::string_view spell(Role role) {
  switch (role) {
    case Role::o: return "O";
    case Role::x: return "X";
    case Role::both: return "both";
    case Role::watcher: return "watcher";
  }
  return {};
}

constexpr Role role_of(Mark mark) { return mark == Mark::o ? Role::o : Role::x; }

/// O for every role but X.
constexpr Mark mark_of(Role role) { return role == Role::x ? Mark::x : Mark::o; }

constexpr bool plays(Role role, Mark mark) { return role == Role::both || role == role_of(mark); }

/// Two players at one keyboard chat as O.
constexpr Role voice_of(Role role) { return role == Role::both ? Role::o : role; }

/// A draw has none.
constexpr std::string_view spell_winner(std::optional<Mark> winner) {
  return winner ? spell(*winner) : "none";
}

template <class Enum>
concept Spelled = requires(Enum value) { spell(value); };

/// The value that is spelled `word`, in any letter case.
template <Spelled Enum>
std::optional<Enum> parse_word(std::string_view word) {
  for (int n = 0;; ++n) {
    const auto value = static_cast<Enum>(n);
    if (spell(value).empty()) return std::nullopt;
    if (equal_ignoring_case(spell(value), word)) return value;
  }
}

/// A level that has a name has its number too.
template <>
inline std::optional<Level> parse_word<Level>(std::string_view word) {
  const auto typed = parse_number(word, {1, number_of(Level::hard)});
  for (int number = 1; number <= number_of(Level::perfect); ++number) {
    const Level level = level_numbered(number);
    if (typed == number || equal_ignoring_case(spell(level), word)) return level;
  }
  return std::nullopt;
}

}  // namespace tictactoe
