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

bool FakeSearcher::finish_one(server::Core& core, Time now) {
  if (open.empty()) return false;
  const server::SearchRequest request = open.extract(open.begin()).mapped();
  const auto moves = request.game.legal_moves();
  core.take_search_result(request.room, moves[request.seed % moves.size()], now);
  return true;
}

}  // namespace tictactoe::test
