#include "server/core/tournaments/tournament.hpp"

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

#include "common/text/unicode.hpp"

namespace tictactoe::server {
namespace {

Mark mark_against(std::size_t entrant, std::size_t opponent) {
  return entrant < opponent ? Mark::o : Mark::x;
}

/// Ranks the entrants by the games that count.
class Ranking {
 public:
  explicit Ranking(const Tournament& tournament)
      : tournament_{tournament}, ranks_(tournament.entrants.size()), order_(ranks_.size()) {
    std::iota(order_.begin(), order_.end(), 0);
    for (const std::size_t n : order_) {
      annulled_.push_back(tournament.entrants[n].has_withdrawn() &&
                          !tournament.ranked_by_release_2 && !tournament.terms.minutes &&
                          !tournament.results.has_played_half(n));
    }
    for (const std::size_t n : order_) half_points_.push_back(scored(n, order_));
    const auto points = [this](std::size_t n) { return annulled_[n] ? -1 : half_points_[n]; };
    for (const Group tied : split(order_, points)) break_tie(tied);
  }

  std::vector<message::Standing> rows() const {
    std::vector<message::Standing> all;
    for (const std::size_t n : order_) all.push_back(row_of(n));
    return all;
  }

 private:
  using Group = std::span<std::size_t>;  // a part of order_

  /// Sorts the group by a score, and gives the parts of it that are equal, best first.
  static std::vector<Group> split(Group group, const auto& score_of) {
    std::vector<std::pair<std::int64_t, std::size_t>> scored;
    for (const std::size_t n : group) scored.emplace_back(-score_of(n), n);
    std::ranges::sort(scored);
    std::vector<Group> parts;
    for (std::size_t place = 0, start = 0; place < group.size(); ++place) {
      group[place] = scored[place].second;
      if (place + 1 < group.size() && scored[place + 1].first == scored[place].first) continue;
      parts.push_back(group.subspan(start, place + 1 - start));
      start = place + 1;
    }
    return parts;
  }

  void break_tie(Group tied) {
    const auto parts = split(tied, [&](std::size_t n) { return scored(n, tied); });
    for (const Group part : parts) {
      if (parts.size() > 1 && !tournament_.ranked_by_release_2) {
        break_tie(part);
        continue;
      }
      for (const Group equal : split(part, [this](std::size_t n) { return sonneborn_berger(n); })) {
        for (const std::size_t n : equal) ranks_[n] = 1 + (equal.data() - order_.data());
      }
    }
  }

  Meeting meeting(std::size_t one, std::size_t another) const {
    const bool counts = one != another && !annulled_[one] && !annulled_[another];
    return counts ? tournament_.results[Pairing::of(one, another)] : Meeting{};
  }

  std::int64_t half_points(std::size_t entrant, std::size_t against) const {
    const Meeting games = meeting(entrant, against);
    return 2 * games.wins[mark_against(entrant, against)] + games.draws;
  }

  std::int64_t scored(std::size_t entrant, std::span<const std::size_t> opponents) const {
    std::int64_t sum = 0;
    for (const std::size_t against : opponents) sum += half_points(entrant, against);
    return sum;
  }

  std::int64_t sonneborn_berger(std::size_t entrant) const {
    std::int64_t sum = 0;
    for (const std::size_t against : order_)
      sum += half_points(entrant, against) * half_points_[against];
    return sum;
  }

  message::Standing row_of(std::size_t n) const {
    const Entrant& entrant = tournament_.entrants[n];
    const auto present =
        entrant.participation == Participation::left ? EntrantStatus::away : EntrantStatus::here;
    message::Standing row{
        .rank = ranks_[n],
        .cross = CrossRow{.entrant = static_cast<std::int64_t>(n) + 1,
                          .status = entrant.has_withdrawn() ? EntrantStatus::withdrawn : present,
                          .due = tournament_.games_to_play(n)},
        .name = entrant.name,
        .withdrawn = entrant.has_withdrawn(),
        .annulled = annulled_[n],
        .removed = entrant.has_withdrawn() && tournament_.has_removed(entrant.name)};
    for (const std::size_t against : order_) {
      const Meeting games = meeting(n, against);
      const Mark mark = mark_against(n, against);
      row.outcomes.won += games.wins[mark];
      row.outcomes.drawn += games.draws;
      row.outcomes.lost += games.wins[other(mark)] + games.lost_by_both;
      row.unplayed += games.walkovers[mark];
      row.cross->results.push_back({half_points(n, against), games.games()});
    }
    return row;
  }

  const Tournament& tournament_;
  std::vector<bool> annulled_;
  std::vector<std::int64_t> half_points_;
  std::vector<std::int64_t> ranks_;
  std::vector<std::size_t> order_;  // the entrants from the top
};

}  // namespace

void Meeting::add(Mark starter, Result result, Contest contest) {
  if (starter == Mark::o) ++begun_by_o;
  if (!result.winner) {
    ++(result.by == Ending::forfeit ? lost_by_both : draws);
    return;
  }
  ++wins[*result.winner];
  if (contest == Contest::walkover) ++walkovers[*result.winner];
  if (contest == Contest::absence) ++absences[other(*result.winner)];
}

std::int64_t Results::games() const {
  std::int64_t sum = 0;
  for (const Meeting& meeting : meetings_) sum += meeting.games();
  return sum;
}

std::int64_t Results::games_of(std::size_t entrant) const {
  std::int64_t sum = 0;
  for (std::size_t against = 0; against < entrants_; ++against) {
    if (against != entrant) sum += (*this)[Pairing::of(entrant, against)].games();
  }
  return sum;
}

std::int64_t Results::total() const {
  std::int64_t sum = 0;
  for (const Meeting& meeting : meetings_) sum += meeting.games() + due(meeting);
  return sum;
}

bool Results::has_played_half(std::size_t entrant) const {
  std::int64_t played = 0;
  std::int64_t all = 0;
  for (std::size_t against = 0; against < entrants_; ++against) {
    if (against == entrant) continue;
    const Meeting& meeting = (*this)[Pairing::of(entrant, against)];
    played += meeting.games_played_by(mark_against(entrant, against));
    all += meeting.games() + due(meeting);
  }
  return 2 * played >= all;
}

std::int64_t Tournament::games_to_play(std::size_t entrant) const {
  if (entrants[entrant].has_withdrawn() || status == TournamentStatus::finished) return 0;
  std::int64_t games = 0;
  for (std::size_t against = 0; against < entrants.size(); ++against) {
    if (!entrants[against].has_withdrawn()) games += results.due(entrant, against);
  }
  return games;
}

std::optional<std::size_t> Tournament::entrant_named(std::string_view wanted) const {
  const auto found = std::ranges::find(entrants, fold_case(wanted),
                                       [](const Entrant& one) { return fold_case(one.name); });
  if (found == entrants.end()) return std::nullopt;
  return found - entrants.begin();
}

bool Tournament::has_removed(std::string_view wanted) const {
  return std::ranges::count(removed, fold_case(wanted), fold_case) > 0;
}

message::Tournament heading_of(const Tournament& tournament) {
  return {.name = tournament.name,
          .status = tournament.status,
          .cancelled = tournament.cancelled,
          .board = tournament.terms.board,
          .clock = tournament.terms.clock,
          .games = tournament.terms.games,
          .entrants = std::ssize(tournament.entrants),
          .played = tournament.results.games(),
          .total = tournament.results.total(),
          .paused = tournament.slept_at.has_value(),
          .opening = tournament.terms.opening,
          .minutes = tournament.terms.minutes};
}

std::vector<message::Standing> standings_of(const Tournament& tournament) {
  return Ranking{tournament}.rows();
}

std::vector<Message> with_end(const std::vector<message::Standing>& rows) {
  std::vector<Message> lines(rows.begin(), rows.end());
  lines.emplace_back(message::End{Listed::entrants, std::ssize(rows)});
  return lines;
}

}  // namespace tictactoe::server
