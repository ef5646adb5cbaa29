#include "tests/fakes/fake_thinker.hpp"

#include <stdexcept>

namespace tictactoe::test {

void FakeThinker::ask(const server::Question& question) {
  if (!question.game.turn()) throw std::logic_error{"A game that is over was asked about."};
  if (!open.emplace(question.room, question).second) throw std::logic_error{"A room asked twice."};
}

void FakeThinker::forget(server::RoomId room) {
  if (open.erase(room) == 0) throw std::logic_error{"A question that is not open was forgotten."};
}

bool FakeThinker::answer_one(server::Core& core, Time now) {
  if (open.empty()) return false;
  const server::Question question = open.extract(open.begin()).mapped();
  const auto moves = question.game.legal_moves();
  core.take_thought(question.room, moves[question.seed % moves.size()], now);
  return true;
}

}  // namespace tictactoe::test
