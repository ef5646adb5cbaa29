#include "client/core/session/terms.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/base/overloaded.hpp"

namespace tictactoe::client {
namespace {

template <class Entry>
concept NamesABoard = std::same_as<decltype(Entry::board), Rules>;

}  // namespace

std::string title_of(Rules board) {
  if (board.is_classic()) return "Classic";
  if (board == Rules::ultimate()) return "Ultimate";
  if (board == Rules::gomoku()) return "Five in a row";
  return fmt::format("{} in a row on {}x{}", board.need(), board.columns(), board.rows());
}

std::string title_of(Rules board, Opening opening) {
  return title_of(board) + (opening == Opening::even ? ", even opening" : "");
}

std::string rules_of(Rules board) {
  if (board.has_small_boards()) {
    return "Three in a row win a small board, and three small boards in a row win the game. The "
           "first move is free. After it, your cell's place in its small board picks the small "
           "board of the next move. If that one is won or full, any open one will do. A drawn "
           "small board counts for nobody. With no open board left, the game is a draw.";
  }
  const bool can_be_longer = board.need() < std::max(board.columns(), board.rows());
  return fmt::format(
      "Take turns to put your mark on any free cell of the {} by {} board. The first to have {}{} "
      "in a row wins: across, down or diagonally. If the board fills up first, the game is a draw.",
      board.columns(), board.rows(), board.need(), can_be_longer ? " or more" : "");
}

std::string terms_of(const message::Listing& listing) {
  const std::string status = !listing.waiting         ? "playing"
                             : listing.open_to_anyone ? "waiting"
                                                      : "waiting in " + listing.room.str();
  return fmt::format(
      "{}, {}, {}", status, title_of(listing.board, listing.opening),
      listing.clock ? fmt::format("{} s a move", listing.clock->count()) : "no clock");
}

std::string terms_of(const message::Tournament& tournament) {
  return fmt::format(
      "{}{}, {} s a move, {} a pair", title_of(tournament.board, tournament.opening),
      tournament.minutes ? ", " + counted(tournament.minutes->count(), "minute") : "",
      tournament.clock.count(), counted(tournament.games, "game"));
}

std::string pace_text(Milliseconds pace) {
  return fmt::format("{:.{}f} s", std::chrono::duration<double>{pace}.count(),
                     pace < Seconds{10} ? 1 : 0);
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string beaten_text(Level level) {
  return fmt::format("Your best win without help: level {}.", number_of(level));
}

command::Play entry_for(const message::Listing& listing) {
  return {.room = listing.open_to_anyone ? std::nullopt : std::optional{listing.room},
          .clock = listing.clock,
          .board = listing.board,
          .start = {.opening = listing.opening}};
}

Rules board_of(const Command& entry) {
  return std::visit(
      Overloaded{[](const NamesABoard auto& named) { return named.board; },
                 [](const command::Organise& organise) { return organise.terms.board; },
                 [](const auto&) { return Rules{}; }},
      entry);
}

Command on_board(Command entry, Rules board) {
  if (auto* play = std::get_if<command::Play>(&entry); play && play->board != board)
    play->start = {.first = play->start.first};
  std::visit(Overloaded{[&](NamesABoard auto& named) { named.board = board; }, [](auto&) {}},
             entry);
  return entry;
}

std::optional<TournamentName> tournament_of(const Command& entry) {
  if (const auto* enter = std::get_if<command::Enter>(&entry)) return enter->tournament;
  const auto* organise = std::get_if<command::Organise>(&entry);
  return organise ? std::optional{organise->tournament} : std::nullopt;
}

}  // namespace tictactoe::client
