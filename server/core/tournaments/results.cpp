#include "server/core/tournaments/results.hpp"

namespace tictactoe::server {

Outcomes Results::outcomes(std::size_t entrant, std::size_t against) const {
  if (entrant == against) return {};
  const Meeting& meeting = of(Pairing::of(entrant, against));
  const Mark mark = entrant < against ? Mark::o : Mark::x;
  return {.won = meeting.wins[mark],
          .drawn = meeting.draws,
          .lost = meeting.wins[other(mark)] + meeting.lost_by_both};
}

void Results::add(Pairing pair, Result result) {
  Meeting meeting = of(pair);
  ++(result.winner                  ? meeting.wins[*result.winner]
     : result.by == Ending::forfeit ? meeting.lost_by_both
                                    : meeting.draws);
  set(pair, meeting);
}

void Results::set(Pairing pair, Meeting meeting) {
  played_ += meeting.games() - of(pair).games();
  meetings_[index_of(pair)] = meeting;
}

}  // namespace tictactoe::server
