#pragma once

#include <deque>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "server/core/tournaments/tournament.hpp"

namespace tictactoe::server {

/// All that are unfinished, and the tables of the last that have finished.
class Tournaments {
 public:
  Tournaments() = default;
  Tournaments(std::size_t tables_kept, TournamentId last)
      : tables_kept_{tables_kept}, last_{last} {}

  /// The name must be free.
  Tournament& open(const TournamentName& name, const TournamentTerms& terms);
  Tournament& reopen(Tournament tournament);

  /// Frees the name of a finished one, by putting a number after it.
  void rename(Tournament& tournament);

  /// Forgets the oldest table, if there are too many then.
  void finish(Tournament& tournament);

  Tournament& at(TournamentId id) { return by_id_.at(id); }
  Tournament* find(TournamentId id);
  Tournament* find(const TournamentName& name);

  std::size_t unfinished_count() const { return unfinished_.size(); }

  /// The first `max_listed`: open ones, then running ones, then the others, each newest first.
  std::vector<const Tournament*> listed() const;

  /// Those in which something has happened that may let games begin or end.
  std::set<TournamentId> to_direct;

 private:
  std::size_t tables_kept_ = 0;
  TournamentId last_{};
  std::map<TournamentId, Tournament> by_id_;
  std::map<std::string, TournamentId> by_name_;
  std::set<TournamentId> unfinished_;
  std::deque<TournamentId> finished_;  // oldest first
};

}  // namespace tictactoe::server
