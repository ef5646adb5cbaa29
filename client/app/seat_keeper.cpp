#include "client/app/seat_keeper.hpp"

namespace tictactoe::client {

Identity SeatKeeper::claim_identity() {
  const bool returns = plan_.kept && files_.claim(*plan_.kept);
  return {plan_.name, returns ? std::optional{plan_.kept->token} : std::nullopt};
}

void SeatKeeper::hear(const News& news) {
  if (!plan_.venue.outlives_the_client() || std::holds_alternative<command::Watch>(plan_.entry))
    return;
  const auto* change = std::get_if<TableChanged>(&news);
  const bool leaves_room = message_in<message::Waiting>(news) || message_in<message::Closed>(news);
  if (const auto* welcome = message_in<message::Welcome>(news)) {
    seat_ = {plan_.venue,    plan_.name, plan_.entry,       welcome->token,
             welcome->grace, plan_.host, plan_.results_file};
  } else if (change ? change->table.is_finished() : leaves_room && !tournament_of(plan_.entry)) {
    files_.forget();
  } else if (seat_ && (change || message_in<message::State>(news))) {
    files_.keep(*seat_);
    files_.touch();
  } else if (message_in<message::Pong>(news)) {
    files_.touch();
  }
}

void SeatKeeper::hear(const SessionEnd& end) {
  end.may_be_taken_back() ? files_.touch() : files_.forget();
}

}  // namespace tictactoe::client
