#include "server/core/archive/archive.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include <fmt/format.h>

#include "common/protocol/limits.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe::server {
namespace {

/// Where nothing outlives the process, writing can wait, and is cheaper for many games at once.
constexpr std::size_t games_in_a_batch = 64;

/// So many may be stored before the ratings are asked for, and no question waits for more.
constexpr std::int64_t most_games_unrated = 1000;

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
          .refused = game.refused,
          .laid = game.laid,
          .helped = game.helped};
}

/// From the empty board to the end.
std::vector<message::State> positions_of(const GameRecord& record) {
  Game game{record.board, record.starter};
  std::vector<message::State> positions{state_of(game)};
  for (const Cell cell : record.moves) {
    positions.push_back(state_of(game = *game.play(*game.turn(), cell)));
  }
  if (!game.result()) positions.back() = state_of(game.lost_by(record.starter, record.result.by));
  positions.back().winner = record.result.winner;  // which is nobody where both have withdrawn
  return positions;
}

/// The position after so many of the game's moves, and after each of the others that follow.
Answer variation_of(const GameRecord& record, std::int64_t moves, const std::vector<Cell>& others) {
  Game game = *play_out(record.board, record.starter, std::span{record.moves}.first(moves));
  std::vector<Message> lines{message::PastPosition{state_of(game)}};
  for (const Cell cell : others) {
    const auto next = game.play(game.turn().value_or(record.starter), cell);
    if (!next) {
      return refuse(ErrorCode::bad_argument,
                    fmt::format("{} cannot be played there.", cell_name(cell)));
    }
    lines.emplace_back(message::PastPosition{state_of(game = *next)});
  }
  return lines;
}

}  // namespace

Snapshot Archive::load() {
  Snapshot snapshot = store_.load();
  last_game_id_ = store_.last_game_id();
  for (const PlayerRecord& player : snapshot.players) stored_players_.insert(player.id);
  for (const RoomRecord& room : snapshot.rooms) stored_rooms_.insert(room.id);
  update_ratings();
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
    for (int level = 1; level <= number_of(Level::perfect); ++level) {
      filter.name = computer_name(level_numbered(level));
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

std::expected<GameRecord, message::Error> Archive::game(std::int64_t id) {
  const auto unsaved = std::ranges::find(unsaved_.games, id, &GameRecord::id);
  const auto game = unsaved != unsaved_.games.end() ? *unsaved : store_.game(id);
  if (!game) return refuse(ErrorCode::no_game, "No game is recorded under that number.");
  if (!play_out(game->board, game->starter, game->moves)) {  // someone has edited the file
    throw StoreError{fmt::format("game {} has an illegal move", id)};
  }
  return *game;
}

Answer Archive::replay(const command::Replay& replay) {
  const auto record = game(replay.id);
  if (!record) return std::unexpected{record.error()};
  const auto last = std::ssize(record->moves);
  const auto moves = replay.moves.value_or(last);
  if (moves > last) {
    return refuse(ErrorCode::bad_argument,
                  fmt::format("For that game, moves= takes 0 to {}.", last));
  }

  Answer lines;
  if (!replay.then.empty()) {
    lines = variation_of(*record, moves, replay.then);
    if (!lines) return lines;
  } else if (replay.all_moves) {
    for (const auto& position : positions_of(*record)) {
      lines->emplace_back(message::PastPosition{position});
    }
  } else {
    lines->emplace_back(message::PastPosition{positions_of(*record)[moves]});
  }
  if (replay.all_moves || !replay.then.empty()) {
    lines->emplace_back(message::End{Listed::positions, std::ssize(*lines)});
  }
  lines->insert(lines->begin(), {summary_of(*record), message::PastPlayer{Mark::o, record->names.o},
                                 message::PastPlayer{Mark::x, record->names.x}});
  return lines;
}

const Ratings& Archive::ratings() {
  save();
  ratings_.update(store_);
  return ratings_;
}

Archive::TypicalGame Archive::typical_game(Rules board) {
  constexpr Seconds usual_move{5};
  constexpr int usual_most_moves = 40;
  save();
  auto lengths = store_.game_lengths(board);
  if (std::ssize(lengths) < fewest_games_for_an_estimate) {
    return {usual_move * std::min(board.cell_count() * 4 / 5, usual_most_moves)};
  }
  std::ranges::sort(lengths);
  return {lengths[lengths.size() / 2], std::ssize(lengths)};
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
    return note_failure(error.what());
  }
  if (is_durable() && last_game_id_ - ratings_.last_game_id() > most_games_unrated)
    update_ratings();
}

void Archive::update_ratings() try { ratings_.update(store_); } catch (const StoreError& error) {
  log_(LogLevel::debug, error.what());  // whoever asks for them meets the same trouble, and is told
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
