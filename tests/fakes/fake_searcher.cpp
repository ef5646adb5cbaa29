#include "tests/fakes/fake_searcher.hpp"

#include <stdexcept>

namespace tictactoe::test {

void FakeSearcher::start(const server::SearchRequest& request) {
  if (!request.game.turn()) throw std::logic_error{"A game that is over is searched."};
  if (!open.emplace(request.room, request).second) throw std::logic_error{"A room searches twice."};
}

void FakeSearcher::cancel(server::RoomId room) {
  if (open.erase(room) == 0) throw std::logic_error{"A search that is not open was cancelled."};
}

void FakeSearcher::start_review(const server::ReviewRequest& request) {
  if (request.moves.empty()) throw std::logic_error{"A game without moves is reviewed."};
  reviews.insert_or_assign(request.connection, request);
}

void FakeSearcher::cancel_review(server::ConnectionId connection) {
  if (reviews.erase(connection) == 0) throw std::logic_error{"No such review is open."};
}

void FakeSearcher::cancel_all() {
  open.clear();
  reviews.clear();
}

bool FakeSearcher::judge_one(server::Core& core, Time now, std::optional<Verdict> verdict) {
  if (reviews.empty()) return false;
  const auto connection = reviews.begin()->first;
  auto& moves = reviews.begin()->second.moves;
  const Judgement judgement{static_cast<int>(moves.size()), moves.back(), 50, moves.back(),
                            verdict};
  moves.pop_back();
  if (moves.empty()) reviews.erase(connection);
  core.take_judgement(connection, judgement, now);
  return true;
}

bool FakeSearcher::finish_one(server::Core& core, Time now) {
  if (open.empty()) return false;
  const server::SearchRequest request = open.extract(open.begin()).mapped();
  const auto moves = request.game.legal_moves();
  core.take_search_result(request.room, moves[request.seed % moves.size()], now);
  return true;
}

}  // namespace tictactoe::test
