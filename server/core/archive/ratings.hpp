#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include "server/core/archive/store.hpp"

namespace tictactoe::server {

/// The Elo ratings on one board. Its size grows with the players and the pairs of them who have
/// met, and not with their games.
class RatingList {
 public:
  void add(const RatedGame& game);

  /// The best, from the top.
  std::vector<message::Rating> top(std::size_t most) const;

  /// The answer to RATING.
  std::vector<Message> profile(const std::string& name) const;

  bool has_beaten(const std::string& name, const std::string& opponent) const;

 private:
  using Index = std::uint32_t;  // into players_

  struct Player {
    std::string name;  // as last spelled
    double rating = 1500;
    std::int64_t games = 0;
    std::int64_t change = 0;
    std::int64_t last_game_id = 0;
    std::int64_t last_game_at = 0;
    std::vector<RatingAt> progress;  // after every `step` games
    std::int64_t step = 1;
    boost::unordered_flat_map<Index, Outcomes> against;

    void add(const RatedGame& game, Mark mark, Index opponent, double gain);
    message::Rating line(std::int64_t rank) const;
  };

  Index index_of(std::string_view key);
  const Player* find(const std::string& name) const;

  std::vector<Player> players_;
  boost::unordered_flat_map<std::string, Index> by_key_;
};

/// The ratings on all boards. They are never stored, but worked out from the games that are, so
/// they stay right whatever is deleted or renamed there.
class Ratings {
 public:
  /// Adds the games that are new, or begins again if the others have changed. Throws StoreError.
  void update(Store& store);

  std::int64_t last_game_id() const { return last_game_id_; }
  const RatingList& on(Rules board) const;

  /// The answer to BEATEN.
  std::vector<Message> beaten_by(const std::string& name) const;

 private:
  std::map<std::string, RatingList, std::less<>> by_board_;
  std::int64_t last_game_id_ = 0;
  std::int64_t edits_ = 0;
};

}  // namespace tictactoe::server
