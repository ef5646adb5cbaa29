#include "server/core/archive/archive.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "common/protocol/limits.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe::server {
namespace {

/// Where nothing outlives the process, writing can wait, and is cheaper for many games at once.
constexpr std::size_t games_in_a_batch = 64;

/// A try that fails can take as long as one that works, so the more there is, the rarer they are.
constexpr std::chrono::microseconds pause_for_each_record{100};
constexpr Seconds longest_pause{1};

void note_removal(auto& unsaved, const auto& stored, auto id) {
  if (stored.contains(id)) {
    unsaved[id].reset();
  } else {
    unsaved.erase(id);
  }
}

void note_stored(auto& stored, const auto& saved) {
  for (const auto& [id, record] : saved) {
    if (record) {
      stored.insert(id);
    } else {
      stored.erase(id);
    }
  }
}

message::PastGame summary_of(const GameRecord& game) {
  return {.id = game.id,
          .at = game.ended_at,
          .board = game.board,
          .moves = std::ssize(game.moves),
          .winner = game.result.winner,
          .by = game.result.by,
          .cause = game.cause,
          .tournament = game.tournament ? std::optional{game.tournament->name} : std::nullopt,
          .names = game.names,
          .refused = game.refused};
}

/// From the empty board to the end. None if a move is illegal, as someone has edited the file.
std::vector<message::State> positions_of(const GameRecord& record) {
  Game game{record.board, record.starter};
  std::vector<message::State> positions{state_of(game)};
  for (const Cell cell : record.moves) {
    auto next = game.play(game.turn().value_or(record.starter), cell);
    if (!next) return {};
    positions.push_back(state_of(game = std::move(*next)));
  }
  if (!game.result()) positions.back() = state_of(game.lost_by(record.starter, record.result.by));
  positions.back().winner = record.result.winner;  // which is nobody where both have withdrawn
  return positions;
}

}  // namespace

Snapshot Archive::load() {
  Snapshot snapshot = store_.load();
  last_game_id_ = store_.last_game_id();
  for (const PlayerRecord& player : snapshot.players) stored_players_.insert(player.id);
  for (const RoomRecord& room : snapshot.rooms) stored_rooms_.insert(room.id);
  return snapshot;
}

std::int64_t Archive::record(GameRecord game) {
  if (unsaved_.games.empty()) {
    try {
      last_game_id_ = std::max(last_game_id_, store_.last_game_id());
    } catch (const StoreError& error) {
      log_(LogLevel::debug, error.what());  // the write will meet the same trouble, and report it
    }
  }
  game.id = ++last_game_id_;
  game.ended_at = store_.unix_time();
  unsaved_.games.push_back(std::move(game));
  return last_game_id_;
}

void Archive::put(RoomRecord room) {
  const RoomId id = room.id;
  unsaved_.rooms.insert_or_assign(id, std::move(room));
}

void Archive::put(const Tournament& tournament) {
  unsaved_.tournaments.insert_or_assign(tournament.id, tournament);
}

void Archive::put(TournamentId id, Pairing pair, Meeting meeting) {
  unsaved_.meetings[{id, pair}] = meeting;
}

void Archive::remove(PlayerId id) { note_removal(unsaved_.players, stored_players_, id); }
void Archive::remove(RoomId id) { note_removal(unsaved_.rooms, stored_rooms_, id); }

void Archive::save_before_sending() {
  if (unsaved_.games.size() >= games_in_a_batch || !has_saved_tournaments() || is_durable()) save();
}

std::optional<std::string> Archive::save_at_last() {
  if (failure_) failure_->next_try = {};
  save();
  if (!failure_) return std::nullopt;
  return fmt::format(
      "Stopped unsaved. Finished games lost: {}. Rooms that will start from an older position, or "
      "not at all: {}. {}",
      std::ssize(unsaved_.games) + failure_->games_dropped, unsaved_.rooms.size(), failure_->cause);
}

std::optional<std::string> Archive::save_failure() const {
  return failure_ ? std::optional{failure_->cause} : std::nullopt;
}

Time Archive::end_of_sleep(std::int64_t slept_at) const {
  const Seconds slept{unix_time() - slept_at};
  return schedule_.now() + longest_sleep - std::clamp<Seconds>(slept, {}, longest_sleep);
}

std::vector<Message> Archive::history(std::int64_t before, GameFilter filter) {
  save();
  std::map<std::int64_t, message::PastGame, std::greater<>> newest;
  const auto add_games = [&] {
    for (const GameRecord& game : store_.games_before(before, filter))
      newest[game.id] = summary_of(game);
  };
  add_games();
  // In a room it is only called Computer, so that is what people look for.
  if (!filter.opponent && fold_case(filter.name.value_or("")) == "computer") {
    for (int level = 0; !spell(Level{level}).empty(); ++level) {
      filter.name = computer_name(Level{level});
      add_games();
    }
  }
  std::vector<Message> lines;
  for (const auto& [id, game] : newest) {
    if (lines.size() < max_listed) lines.emplace_back(game);
  }
  lines.emplace_back(message::End{Listed::games, std::ssize(lines)});
  return lines;
}

Answer Archive::replay(const command::Replay& replay) {
  const auto unsaved = std::ranges::find(unsaved_.games, replay.id, &GameRecord::id);
  const auto game = unsaved != unsaved_.games.end() ? *unsaved : store_.game(replay.id);
  if (!game) return refuse(ErrorCode::no_game, "No game is recorded under that number.");
  const auto positions = positions_of(*game);
  if (positions.empty()) throw StoreError{fmt::format("game {} has an illegal move", game->id)};
  const auto last = std::ssize(game->moves);
  if (replay.moves > last) {
    return refuse(ErrorCode::bad_argument,
                  fmt::format("For that game, moves= takes 0 to {}.", last));
  }

  std::vector<Message> lines{summary_of(*game), message::PastPlayer{Mark::o, game->names.o},
                             message::PastPlayer{Mark::x, game->names.x}};
  if (replay.all_moves) {
    for (const auto& position : positions) lines.emplace_back(message::PastPosition{position});
    lines.emplace_back(message::End{Listed::positions, std::ssize(positions)});
  } else {
    lines.emplace_back(message::PastPosition{positions[replay.moves.value_or(last)]});
  }
  return lines;
}

std::vector<Message> Archive::tallies(const RecordedName& name) {
  save();
  const auto found = store_.tallies(name.str());
  std::vector<Message> lines(found.begin(), found.end());
  lines.emplace_back(message::End{Listed::opponents, std::ssize(found)});
  return lines;
}

std::vector<Message> Archive::names(const RecordedName& prefix) {
  save();
  std::vector<Message> lines;
  for (auto& name : store_.names(prefix.str()))
    lines.emplace_back(message::Played{std::move(name)});
  lines.emplace_back(message::End{Listed::names, std::ssize(lines)});
  return lines;
}

message::Tally Archive::tally(const PerMark<std::string>& names) {
  save();
  return {store_.tally(names.o, names.x), names.x};
}

std::vector<GameRecord> Archive::games_after(std::int64_t id,
                                             std::optional<TournamentId> tournament) {
  save();
  return store_.games_after(id, tournament);
}

TournamentId Archive::next_tournament_id() {
  const TournamentId last = std::max(last_tournament_id_, store_.last_tournament_id());
  return last_tournament_id_ = TournamentId{std::to_underlying(last) + 1};
}

void Archive::save() {
  if (failure_ ? schedule_.now() < failure_->next_try : unsaved_.empty()) return;
  try {
    store_.write(unsaved_);
    note_success();
  } catch (const StoreError& error) {
    note_failure(error.what());
  }
}

void Archive::note_success() {
  note_stored(stored_players_, unsaved_.players);
  note_stored(stored_rooms_, unsaved_.rooms);
  unsaved_ = {};
  if (const auto failure = std::exchange(failure_, std::nullopt)) {
    schedule_.cancel(Schedule::Task::save_again);
    log_(LogLevel::info, fmt::format("Games are being saved again; {} had to be left out.",
                                     failure->games_dropped));
  }
}

void Archive::note_failure(const std::string& cause) {
  if (!failure_) {
    log_(LogLevel::warn, fmt::format("Games go on unsaved for now. {}", cause));
    failure_ = Failure{cause};
  }
  auto& games = unsaved_.games;
  if (games.size() > max_games_in_memory) {  // walkovers go first, and then the oldest
    const auto before = std::ssize(games);
    std::erase_if(games, [](const GameRecord& game) { return game.is_walkover(); });
    while (games.size() > max_games_in_memory) games.pop_front();
    failure_->games_dropped += before - std::ssize(games);
  }
  const auto pause = (games.size() + unsaved_.rooms.size()) * pause_for_each_record;
  failure_->next_try = schedule_.now() + std::min<Clock::duration>(pause, longest_pause);
  schedule_.set(Schedule::Task::save_again, schedule_.now() + longest_pause);
}

}  // namespace tictactoe::server
