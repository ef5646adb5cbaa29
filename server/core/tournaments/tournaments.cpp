#include "server/core/tournaments/tournaments.hpp"

#include <utility>

#include <fmt/format.h>

#include "common/base/take_front.hpp"
#include "common/protocol/limits.hpp"

namespace tictactoe::server {

Tournament& Tournaments::open(const TournamentName& name, const TournamentTerms& terms) {
  last_ = TournamentId{std::to_underlying(last_) + 1};
  return reopen({.id = last_, .name = name, .terms = terms});
}

Tournament& Tournaments::reopen(Tournament tournament) {
  const TournamentId id = tournament.id;
  Tournament& kept = by_id_.emplace(id, std::move(tournament)).first->second;
  by_name_[kept.name.str()] = id;
  if (kept.status == TournamentStatus::finished) {
    finished_.push_back(id);
  } else {
    unfinished_.insert(id);
  }
  return kept;
}

void Tournaments::rename(Tournament& tournament) {
  const std::string old_name = tournament.name.str();
  std::string name = old_name;
  for (int number = 1; by_name_.contains(name); ++number) {
    const auto suffix = fmt::format("-{}", number);
    name = old_name.substr(0, TournamentName::max_size - suffix.size()) + suffix;
  }
  by_name_.erase(old_name);
  by_name_[name] = tournament.id;
  tournament.name = *TournamentName::parse(name);
}

void Tournaments::finish(Tournament& tournament) {
  tournament.status = TournamentStatus::finished;
  unfinished_.erase(tournament.id);
  to_direct.erase(tournament.id);
  finished_.push_back(tournament.id);
  if (finished_.size() <= tables_kept_) return;
  const auto oldest = by_id_.extract(*take_front(finished_));
  if (find(oldest.mapped().name) == nullptr) by_name_.erase(oldest.mapped().name.str());
}

Tournament* Tournaments::find(TournamentId id) {
  const auto found = by_id_.find(id);
  return found == by_id_.end() ? nullptr : &found->second;
}

Tournament* Tournaments::find(const TournamentName& name) {
  const auto found = by_name_.find(name.str());
  return found == by_name_.end() ? nullptr : find(found->second);
}

std::vector<const Tournament*> Tournaments::listed() const {
  std::vector<const Tournament*> listed;
  const auto add_newest = [&](const auto& ids, TournamentStatus status) {
    for (auto id = ids.rbegin(); id != ids.rend() && listed.size() < max_listed; ++id) {
      if (by_id_.at(*id).status == status) listed.push_back(&by_id_.at(*id));
    }
  };
  add_newest(unfinished_, TournamentStatus::open);
  add_newest(unfinished_, TournamentStatus::running);
  add_newest(finished_, TournamentStatus::finished);
  return listed;
}

}  // namespace tictactoe::server
