#include "client/view/words.hpp"

#include <algorithm>
#include <array>
#include <ctime>
#include <functional>
#include <map>
#include <ranges>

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
  const auto& [heading, rows, own_row, seen] = table;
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

std::string time_left_text(Seconds left) {
  return counted(std::chrono::ceil<Minutes>(left).count(), "minute") + " left";
}

/// Gives the row of the entrant against whom that one plays now.
std::optional<std::size_t> opponent_of(const Table& table, std::size_t row) {
  for (std::size_t other = 0; table.room_of(row) && other < table.rows.size(); ++other) {
    if (other != row && table.room_of(other) == table.room_of(row)) return other;
  }
  return std::nullopt;
}

}  // namespace

std::string cell_text(Cell cell, Rules board) {
  return board.is_classic() ? std::to_string(cell.index(3) + 1) : cell_name(cell);
}

std::string hint_text(Cell cell, Rules board) { return "Hint: " + cell_text(cell, board) + '.'; }

std::string laid_text(const message::State& state, const KnownRoom& room) {
  if (state.laid == 0) return {};
  return fmt::format("{} {} laid{}.", counted(state.laid, "move"), state.laid == 1 ? "was" : "were",
                     room.opening() == Opening::even ? ", as an even opening" : " beforehand");
}

std::string all_time_text(const Score& score, const KnownRoom& room) {
  constexpr int widest_name = 12;
  return fmt::format("All time: {} {}, {} {}, {}.", fit(room.name_of(Mark::o), widest_name),
                     score.wins.o, fit(room.name_of(Mark::x), widest_name), score.wins.x,
                     counted(score.draws, "draw"));
}

std::string offer_text(const message::Offer& offer, const KnownRoom& room) {
  const auto board = offer.board ? title_of(*offer.board, offer.opening) : "";
  if (!plays(room.role(), offer.mark)) {
    return offer.board ? fmt::format("{} wants to play {}.", room.name_of(offer.mark), board)
                       : offer.text;
  }
  return fmt::format("Waiting for {} to agree{}{}.", room.name_of(other(offer.mark)),
                     offer.board ? " to " : "", board);
}

std::string rating_text(const message::Rating& rating) {
  return fmt::format("Your rating: {} ({}).", rating.rating, change_text(rating.change));
}

std::string summary_of(const PlayerPage& page) {
  const message::Rating& now = page.rating;
  return fmt::format("{} ({}), place {}, {}", now.rating, change_text(now.change), now.rank,
                     counted(now.games, "game"));
}

std::vector<std::string> lines_of(const std::vector<message::Tally>& opponents, int width) {
  int names = width_of("Against");
  for (const auto& tally : opponents) names = std::max(names, width_of(tally.opponent));
  names = std::min(names, width - 16);
  const auto line = [&](std::string_view name, const auto&... games) {
    return fmt::format("{} {:>4} {:>5} {:>4}", pad(fit(name, names), names), games...);
  };
  std::vector lines{line("Against", "Won", "Drawn", "Lost")};
  for (const auto& [games, name] : opponents)
    lines.push_back(line(name, games.won, games.drawn, games.lost));
  return lines;
}

double share_of(std::int64_t rating, const PlayerPage& page) {
  const auto [lowest, highest] = std::ranges::minmax(page.progress, {}, &RatingAt::rating);
  if (lowest.rating == highest.rating) return 0.5;
  return static_cast<double>(rating - lowest.rating) /
         static_cast<double>(highest.rating - lowest.rating);
}

std::string local_time_text(std::int64_t unix_time) {
  const std::time_t seconds = unix_time;
  std::tm local{};
  std::array<char, 32> text{};
  if (!localtime_r(&seconds, &local)) return {};
  return {text.data(), std::strftime(text.data(), text.size(), "%F %R", &local)};
}

std::string games_played_in(const Table& table) {
  if (table.heading.minutes) return counted(table.heading.played, "game") + " played.";
  return fmt::format("{} of {} games played.", table.heading.played, table.games_in_all());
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

std::string forecast_of(const Table& table) {
  const message::Tournament& heading = table.heading;
  if (heading.left == Seconds::zero()) return "The time is up. The last games are being finished.";
  if (!heading.forecast || (table.is_open() && table.rows.size() < 2)) return {};
  const auto& [due, each, estimate] = *heading.forecast;
  const auto about = counted(estimate.count(), "minute");
  if (table.is_open())
    return fmt::format("So far, {} each, in about {}.", counted(each, "game"), about);
  if (heading.left)
    return fmt::format("{}, at most {}.", time_left_text(*heading.left), counted(due, "game"));
  return fmt::format("{} left, about {}.", counted(due, "game"), about);
}

std::string left_for_entrant(const Table& table) {
  if (table.heading.left == Seconds::zero()) return "The time is up, so this game is your last.";
  if (table.heading.left)
    return fmt::format("The tournament has {}.", time_left_text(*table.heading.left));
  if (!table.own_row || !table.rows[*table.own_row].cross || table.is_open()) return {};
  return fmt::format("You have {} to finish.",
                     counted(table.rows[*table.own_row].cross->due, "game"));
}

std::string pause_of(const Table& table) {
  if (!table.heading.paused) return {};
  const std::string& organiser = table.heading.organiser;
  std::vector<std::string> missing;
  if (table.is_open())
    missing = {organiser.empty() ? "its organiser" : organiser + ", its organiser"};
  for (const auto& row : table.rows) {
    if (!table.is_open() && row.cross && row.cross->status == EntrantStatus::away &&
        row.cross->due > 0)
      missing.push_back(row.name);
  }
  if (missing.empty()) return "The tournament is paused until more players are back.";
  return fmt::format("The tournament is paused. Still missing: {}.", some_of(missing, 8));
}

std::string wait_of(const Table& table) {
  const auto awaited =
      table.own_row && !table.heading.paused ? table.awaited_by(*table.own_row) : std::nullopt;
  if (!awaited) return {};
  const message::Standing& row = table.rows[*awaited];
  if (const auto other = opponent_of(table, *awaited))
    return fmt::format("You wait for {}, who plays {}.", row.name, table.rows[*other].name);
  return fmt::format("You wait for {}{}.", row.name,
                     row.cross->status == EntrantStatus::here ? "" : ", who is away");
}

std::string slowest_in(const Table& table) {
  if (table.own_row || table.is_finished()) return {};
  std::multimap<Milliseconds, std::string_view, std::greater<>> by_pace;
  for (const auto& row : table.rows)
    if (!row.withdrawn && row.cross && row.cross->pace) by_pace.emplace(*row.cross->pace, row.name);
  std::vector<std::string> slowest;
  for (const auto& [pace, name] : by_pace | std::views::take(3))
    slowest.push_back(fmt::format("{} {}", name, pace_text(pace)));
  return slowest.empty() ? "" : fmt::format("Slowest moves: {}.", some_of(slowest, 3));
}

std::string own_place_in(const Table& table) {
  if (!table.own_row || table.heading.cancelled) return {};
  if (table.is_open()) return "You are in. Your first game will start by itself.";
  const auto place =
      fmt::format("place {} of {}", table.rows[*table.own_row].rank, table.rows.size());
  if (table.is_finished()) return fmt::format("You finished in {}.", place);
  const auto others = still_to_meet(table);
  if (table.heading.left == Seconds::zero()) return fmt::format("You are in {}.", place);
  if (others.empty()) return fmt::format("You are in {}, and have played all your games.", place);
  return fmt::format("You are in {}. Still to meet: {}.", place, some_of(others, 5));
}

std::string activity_of(const Table& table, std::size_t row) {
  const auto& cross = table.rows[row].cross;
  if (table.rows[row].withdrawn) return table.rows[row].removed ? "removed" : "withdrawn";
  if (!cross || table.is_finished()) return {};
  if (!table.is_open() && cross->due == 0 && !cross->room) return "finished";
  if (cross->status != EntrantStatus::here) return "away";
  if (const auto other = opponent_of(table, row))
    return (table.heading.paused ? "waits to play " : "playing ") + table.rows[*other].name;
  const auto awaited = table.awaited_by(row);
  return awaited ? "waits for " + table.rows[*awaited].name : "";
}

std::vector<std::string> lines_of(const Table& table, int width) {
  constexpr int shortest_name = 12;
  constexpr int rank_width = 3;
  bool with_outcomes = true;
  const auto figures = [&](const auto& points, const auto& games, const auto& free,
                           const auto&... outcomes) {
    return fmt::format(" {:>6}", points) +
           (table.heading.minutes ? fmt::format(" {:>5}", games) : "") +
           (with_outcomes ? fmt::format(" {:>4} {:>5} {:>4}", outcomes...) : "") +
           (has_free_points(table) ? fmt::format(" {:>4}", free) : "");
  };
  const auto titles = [&] { return figures("Points", "Games", "Free", "Won", "Drawn", "Lost"); };
  int names = width_of("Name");
  for (const auto& row : table.rows) names = std::max(names, width_of(row.name));
  with_outcomes = rank_width + std::min(names, shortest_name) + width_of(titles()) <= width;
  names = std::min(names, width - rank_width - width_of(titles()));

  std::vector lines{" # " + pad("Name", names) + titles()};
  for (const auto& row : table.rows) {
    const Outcomes& games = row.outcomes;
    lines.push_back(
        fmt::format("{:>2} {}{}", row.rank, pad(fit(row.name, names), names),
                    figures(points_text(games.half_points()), games.games() - row.unplayed,
                            row.unplayed, games.won, games.drawn, games.lost)));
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
    if (table.is_partial()) text += "This table is partial.\n";
  }
  const auto place = own_place_in(table);
  text += progress_of(table) + (place.empty() ? "" : ' ' + place) + '\n';
  for (const auto& line : {forecast_of(table), wait_of(table), slowest_in(table), pause_of(table)})
    text += line.empty() ? "" : line + '\n';
  return text;
}

}  // namespace tictactoe::client
