#include "client/view/table_words.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "client/core/session/terms.hpp"
#include "client/view/drawing/text_layout.hpp"

namespace tictactoe::client {
namespace {

std::string some_of(const std::vector<std::string>& names, std::size_t most) {
  std::string text;
  for (std::size_t n = 0; n < std::min(names.size(), most); ++n)
    text += (n > 0 ? ", " : "") + names[n];
  return names.size() > most ? fmt::format("{} and {} more", text, names.size() - most) : text;
}

/// Before the start, that is all of them.
std::vector<std::string> leaders_of(const Table& table) {
  std::vector<std::string> names;
  for (const auto& row : table.rows) {
    if (row.rank == 1) names.push_back(row.name);
  }
  return names;
}

}  // namespace

std::string games_played_in(const Table& table) {
  return fmt::format("{} of {} games played.", table.heading.played, table.heading.total);
}

std::string progress_of(const Table& table) {
  const auto leaders = leaders_of(table);
  if (table.is_open()) {
    return leaders.empty()
               ? "Nobody is in yet."
               : fmt::format("{} in: {}.", leaders.size(), some_of(leaders, leaders.size()));
  }
  if (!table.is_finished()) return games_played_in(table);
  if (table.heading.cancelled)
    return table.heading.played > 0 ? "Cancelled, with " + games_played_in(table) : "Cancelled.";
  return fmt::format("{} {}.", leaders.size() > 1 ? "First place is shared by" : "The winner is",
                     some_of(leaders, 3));
}

std::string own_place_in(const Table& table) {
  if (!table.own_row || table.heading.cancelled) return {};
  if (table.is_open()) return "You are in. Your first game will start by itself.";
  const auto place =
      fmt::format("place {} of {}", table.rows[*table.own_row].rank, table.rows.size());
  if (table.is_finished()) return fmt::format("You finished in {}.", place);
  const auto others = table.still_to_meet();
  if (others.empty()) return fmt::format("You are in {}, and have played all your games.", place);
  return fmt::format("You are in {}. Still to meet: {}.", place, some_of(others, 5));
}

std::string doing_of(const Table& table, std::size_t row) {
  const auto& cross = table.rows[row].cross;
  if (cross && cross->status != EntrantStatus::here) return std::string{spell(cross->status)};
  const auto* opponent = table.opponent_of(row);
  return opponent ? "playing " + opponent->name : "";
}

std::vector<std::string> lines_of(const Table& table, int widest_name) {
  int width = width_of("Name");
  for (const auto& row : table.rows)
    width = std::max(width, std::min(width_of(row.name), widest_name));
  const auto line = [&](const auto& rank, std::string_view name, std::string_view points,
                        const auto&... games) {
    return fmt::format("{:>2} {} {:>6} {:>4} {:>5} {:>4}", rank, pad(fit(name, width), width),
                       points, games...);
  };
  std::vector lines{line("#", "Name", "Points", "Won", "Drawn", "Lost")};
  for (const auto& row : table.rows) {
    const Outcomes& outcomes = row.outcomes;
    lines.push_back(line(row.rank, row.name, points_text(outcomes.half_points()), outcomes.won,
                         outcomes.drawn, outcomes.lost));
  }
  return lines;
}

std::string table_text(const Table& table) {
  constexpr int widest_name = 48;
  auto text =
      fmt::format("Tournament {}: {}.\n", table.heading.name.str(), terms_of(table.heading));
  if (table.heading.played > 0) {
    for (const auto& line : lines_of(table, widest_name)) text += line + '\n';
  }
  const auto place = own_place_in(table);
  return text + progress_of(table) + (place.empty() ? "" : ' ' + place) + '\n';
}

}  // namespace tictactoe::client
