#include "client/core/session/terms.hpp"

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

std::string terms_of(const message::Listing& listing) {
  return fmt::format(
      "{} in {}, {}, {}", listing.waiting ? "waiting" : "playing", listing.room.str(),
      title_of(listing.board),
      listing.clock ? fmt::format("{} s a move", listing.clock->count()) : "no clock");
}

std::string terms_of(const message::Tournament& tournament) {
  return fmt::format("{}, {} s a move, {} games a pair", title_of(tournament.board),
                     tournament.clock.count(), tournament.games);
}

command::Play entry_for(const message::Listing& listing) {
  return {.room = listing.open_to_anyone ? std::nullopt : std::optional{listing.room},
          .clock = listing.clock,
          .board = listing.board};
}

Rules board_of(const Command& entry) {
  return std::visit(
      Overloaded{[](const NamesABoard auto& named) { return named.board; },
                 [](const command::Organise& organise) { return organise.terms.board; },
                 [](const auto&) { return Rules{}; }},
      entry);
}

Command on_board(Command entry, Rules board) {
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
