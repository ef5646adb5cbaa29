#include "server/core/archive/reviews.hpp"

#include <algorithm>

namespace tictactoe::server {
namespace {

constexpr std::size_t most_cells_in_a_line = 200;  // of up to four bytes each

}  // namespace

void Reviews::start(Connection& connection, const GameRecord& game) {
  stop(connection.id);
  connection.has_asked_for_review = true;
  if (game.moves.empty()) return connections_.send(connection, message::Reviewed{game.id});
  open_[connection.id] = {{game.id}, game.moves.size(), game.starter, game.result.winner};
  searcher_.start_review(
      {connection.id, game.board, game.starter, game.moves, static_cast<int>(game.laid)});
}

void Reviews::take_judgement(ConnectionId id, const Judgement& judgement) {
  Connection& connection = connections_.at(id);
  Review& review = open_.at(id);
  message::Judged judged{review.ending.id, judgement};
  if (judgement.line.size() > most_cells_in_a_line) judged.judgement.line.clear();
  connections_.send(connection, judged);

  const Mark mover = judgement.moves % 2 == 1 ? review.starter : other(review.starter);
  if (judgement.verdict && review.winner == other(mover)) {
    review.ending.turning =
        std::max<std::int64_t>(review.ending.turning.value_or(0), judgement.moves);
  }
  if (--review.moves_to_judge > 0) return;
  connections_.send(connection, review.ending);
  open_.erase(id);
}

void Reviews::stop(ConnectionId id) {
  if (open_.erase(id) > 0) searcher_.cancel_review(id);
}

}  // namespace tictactoe::server
