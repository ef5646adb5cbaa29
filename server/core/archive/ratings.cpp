#include "server/core/archive/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <tuple>

#include "common/protocol/limits.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe::server {
namespace {

constexpr double k_factor = 32;
constexpr std::size_t most_points_of_progress = 48;  // with one more, they fit into a line

/// Up to `most` of the items, in that order.
template <class Item>
void keep_first(std::vector<Item>& items, std::size_t most, const auto& order_of) {
  most = std::min(most, items.size());
  std::ranges::partial_sort(items, items.begin() + static_cast<std::ptrdiff_t>(most), {}, order_of);
  items.resize(most);
}

}  // namespace

void RatingList::add(const RatedGame& game) {
  if (game.keys.o == game.keys.x) return;
  const Index o = index_of(game.keys.o);
  const Index x = index_of(game.keys.x);
  const double expected = 1 / (1 + std::pow(10, (players_[x].rating - players_[o].rating) / 400));
  const double scored = !game.winner ? 0.5 : game.winner == Mark::o ? 1 : 0;
  players_[o].add(game, Mark::o, x, k_factor * (scored - expected));
  players_[x].add(game, Mark::x, o, k_factor * (expected - scored));
}

void RatingList::Player::add(const RatedGame& game, Mark mark, Index opponent, double gain) {
  const std::int64_t before = std::lround(rating);
  rating += gain;
  change = std::lround(rating) - before;
  name = game.names[mark];
  last_game_id = game.id;
  last_game_at = game.ended_at;
  Outcomes& score = against[opponent];
  ++(!game.winner ? score.drawn : game.winner == mark ? score.won : score.lost);

  if (++games % step != 0) return;
  progress.push_back({last_game_at, before + change});
  if (progress.size() < most_points_of_progress) return;
  for (std::size_t n = 0; n < progress.size() / 2; ++n) progress[n] = progress[2 * n + 1];
  progress.resize(progress.size() / 2);
  step *= 2;
}

message::Rating RatingList::Player::line(std::int64_t rank) const {
  return {rank, std::lround(rating), games, change, last_game_id, printable(name)};
}

std::vector<message::Rating> RatingList::top(std::size_t most) const {
  std::vector<const Player*> best;
  best.reserve(players_.size());
  for (const Player& player : players_) best.push_back(&player);
  keep_first(best, most, [](const Player* one) { return std::pair{-one->rating, one}; });

  std::vector<message::Rating> lines;
  for (std::size_t n = 0; n < best.size(); ++n) {
    const bool is_tied = n > 0 && best[n]->rating == best[n - 1]->rating;
    lines.push_back(best[n]->line(is_tied ? lines.back().rank : std::ssize(lines) + 1));
  }
  return lines;
}

std::vector<Message> RatingList::profile(const std::string& name) const {
  const Player* player = find(name);
  if (!player) return {message::End{Listed::opponents, 0}};

  const auto is_ahead = [&](const Player& other) { return other.rating > player->rating; };
  message::Progress progress{player->progress};
  if (player->games % player->step != 0) {
    progress.ratings.push_back({player->last_game_at, std::lround(player->rating)});
  }
  std::vector<Message> lines{player->line(1 + std::ranges::count_if(players_, is_ahead)), progress};

  std::vector<std::pair<Index, Outcomes>> met(player->against.begin(), player->against.end());
  keep_first(met, max_listed,
             [](const auto& one) { return std::pair{-one.second.games(), one.first}; });
  for (const auto& [opponent, outcomes] : met) {
    lines.emplace_back(message::Tally{outcomes, printable(players_[opponent].name)});
  }
  lines.emplace_back(message::End{Listed::opponents, std::ssize(met)});
  return lines;
}

bool RatingList::has_beaten(const std::string& name, const std::string& opponent) const {
  const Player* player = find(name);
  const auto other = by_key_.find(fold_case(opponent));
  if (!player || other == by_key_.end()) return false;
  const auto score = player->against.find(other->second);
  return score != player->against.end() && score->second.won > 0;
}

RatingList::Index RatingList::index_of(std::string_view key) {
  const auto [entry, is_new] = by_key_.try_emplace(std::string{key}, players_.size());
  if (is_new) players_.emplace_back();
  return entry->second;
}

const RatingList::Player* RatingList::find(const std::string& name) const {
  const auto found = by_key_.find(fold_case(name));
  return found == by_key_.end() ? nullptr : &players_[found->second];
}

void Ratings::update(Store& store) {
  if (const auto edits = store.edits(); edits != edits_) {
    *this = {};
    edits_ = edits;
  }
  const auto last_stored = store.last_game_id();
  store.for_each_rated_game_after(last_game_id_, [this](const RatedGame& game) {
    auto list = by_board_.find(game.board);
    if (list == by_board_.end()) list = by_board_.emplace(game.board, RatingList{}).first;
    list->second.add(game);
    last_game_id_ = game.id;
  });
  last_game_id_ = std::max(last_game_id_, last_stored);
}

const RatingList& Ratings::on(Rules board) const {
  static const RatingList nobody;
  const auto found = by_board_.find(board.name());
  return found == by_board_.end() ? nobody : found->second;
}

std::vector<Message> Ratings::beaten_by(const std::string& name) const {
  std::vector<Message> lines;
  for (const auto& [board_name, list] : by_board_) {
    const auto board = Rules::parse(board_name);
    for (int number = number_of(Level::perfect); board && number > 0; --number) {
      if (!list.has_beaten(name, computer_name(level_numbered(number)))) continue;
      lines.emplace_back(message::Beaten{*board, level_numbered(number)});
      break;
    }
  }
  lines.emplace_back(message::End{Listed::boards, std::ssize(lines)});
  return lines;
}

}  // namespace tictactoe::server
