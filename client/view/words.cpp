#include "client/view/words.hpp"

#include <algorithm>
#include <array>
#include <ctime>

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

/// Before the start, all entrants are leaders.
std::vector<std::string> leaders_of(const Table& table) {
  std::vector<std::string> names;
  for (const auto& row : table.rows) {
    if (row.rank == 1) names.push_back(row.name);
  }
  return names;
}

/// Gives those against whom the player has games left, unless they have withdrawn.
std::vector<std::string> still_to_meet(const Table& table) {
  const auto& [heading, rows, own_row] = table;
  std::vector<std::string> names;
  const auto& cross = rows[*own_row].cross;
  for (std::size_t row = 0; cross && row < std::min(rows.size(), cross->results.size()); ++row) {
    if (row != own_row && !rows[row].withdrawn && cross->results[row].games < heading.games)
      names.push_back(rows[row].name);
  }
  return names;
}

bool has_free_points(const Table& table) {
  return std::ranges::any_of(table.rows, &message::Standing::unplayed);
}

}  // namespace

std::string cell_text(Cell cell, Rules board) {
  return board.is_classic() ? std::to_string(cell.index(3) + 1) : cell_name(cell);
}

std::string hint_text(Cell cell, Rules board) { return "Hint: " + cell_text(cell, board) + '.'; }

std::string all_time_text(const Score& score, const KnownRoom& room) {
  constexpr int widest_name = 12;
  return fmt::format("All time: {} {}, {} {}, {}.", fit(room.name_of(Mark::o), widest_name),
                     score.wins.o, fit(room.name_of(Mark::x), widest_name), score.wins.x,
                     counted(score.draws, "draw"));
}

std::string offer_text(const message::Offer& offer, const KnownRoom& room) {
  const auto board = offer.board ? title_of(*offer.board) : "";
  if (!plays(room.role(), offer.mark)) {
    return offer.board ? fmt::format("{} wants to play {}.", room.name_of(offer.mark), board)
                       : offer.text;
  }
  return fmt::format("Waiting for {} to agree{}{}.", room.name_of(other(offer.mark)),
                     offer.board ? " to " : "", board);
}

std::string local_time_text(std::int64_t unix_time) {
  const std::time_t seconds = unix_time;
  std::tm local{};
  std::array<char, 32> text{};
  if (!localtime_r(&seconds, &local)) return {};
  return {text.data(), std::strftime(text.data(), text.size(), "%F %R", &local)};
}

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

std::string_view pause_of(const Table& table) {
  if (!table.heading.paused) return {};
  return table.is_open() ? "The tournament is paused until its organiser is back." : paused_in_game;
}

std::string own_place_in(const Table& table) {
  if (!table.own_row || table.heading.cancelled) return {};
  if (table.is_open()) return "You are in. Your first game will start by itself.";
  const auto place =
      fmt::format("place {} of {}", table.rows[*table.own_row].rank, table.rows.size());
  if (table.is_finished()) return fmt::format("You finished in {}.", place);
  const auto others = still_to_meet(table);
  if (others.empty()) return fmt::format("You are in {}, and have played all your games.", place);
  return fmt::format("You are in {}. Still to meet: {}.", place, some_of(others, 5));
}

std::string activity_of(const Table& table, std::size_t row) {
  const auto& cross = table.rows[row].cross;
  if (table.rows[row].withdrawn) return "withdrawn";
  if (!cross || table.is_finished()) return {};
  if (!table.is_open() && cross->due == 0 && !cross->room) return "finished";
  if (cross->status != EntrantStatus::here) return "away";
  for (std::size_t other = 0; cross->room && other < table.rows.size(); ++other) {
    if (other != row && table.room_of(other) == cross->room)
      return (table.heading.paused ? "waits to play " : "playing ") + table.rows[other].name;
  }
  return {};
}

std::vector<std::string> lines_of(const Table& table, int width) {
  const bool with_free = has_free_points(table);
  const auto line = [&](int name_width, const auto& rank, std::string_view name,
                        std::string_view points, std::string_view free, const auto&... games) {
    return fmt::format("{:>2} {} {:>6} {:>4} {:>5} {:>4}", rank,
                       pad(fit(name, name_width), name_width), points, games...) +
           (with_free ? fmt::format(" {:>4}", free) : "");
  };
  int names = width_of("Name");
  for (const auto& row : table.rows) names = std::max(names, width_of(row.name));
  names = std::min(names, width - (with_free ? 31 : 26));

  std::vector lines{line(names, "#", "Name", "Points", "Free", "Won", "Drawn", "Lost")};
  for (const auto& row : table.rows) {
    const auto& [won, drawn, lost] = row.outcomes;
    lines.push_back(line(names, row.rank, row.name, points_text(row.outcomes.half_points()),
                         std::to_string(row.unplayed), won, drawn, lost));
  }
  return lines;
}

std::vector<std::string> footnotes_of(const Table& table) {
  std::vector<std::string> notes;
  if (has_free_points(table)) notes.emplace_back("Free: points from unplayed games.");
  std::vector<std::string> leavers;
  for (const auto& row : table.rows) {
    if (row.annulled) leavers.push_back(row.name);
  }
  if (!leavers.empty()) {
    notes.push_back(fmt::format("{} left with under half of their games played, so none counts.",
                                some_of(leavers, 3)));
  }
  return notes;
}

std::string table_text(const Table& table) {
  constexpr int widest_line = 80;
  auto text =
      fmt::format("Tournament {}: {}.\n", table.heading.name.str(), terms_of(table.heading));
  if (table.heading.played > 0) {
    const auto lines = lines_of(table, widest_line);
    text += lines[0] + '\n';
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
      const auto activity = activity_of(table, row);
      text += fmt::format("{}{}{}\n", lines[row + 1], activity.empty() ? "" : "  ", activity);
    }
    for (const auto& note : footnotes_of(table)) text += note + '\n';
  }
  const auto place = own_place_in(table);
  text += progress_of(table) + (place.empty() ? "" : ' ' + place) + '\n';
  return table.heading.paused ? fmt::format("{}{}\n", text, pause_of(table)) : text;
}

}  // namespace tictactoe::client
