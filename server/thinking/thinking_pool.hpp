#pragma once

#include <functional>
#include <memory>

#include "common/asio/names.hpp"
#include "server/thinking/question_queue.hpp"

namespace tictactoe::server {

/// Thinks on a few threads of low priority, which start with the first question. The answers come
/// back on the thread of the io_context, which must not be run once this is gone.
class ThinkingPool final : public Thinker {
 public:
  using OnAnswer = std::function<void(RoomId room, Cell cell)>;

  ThinkingPool(asio::io_context& io, OnAnswer on_answer);
  ~ThinkingPool() override;

  void ask(const Question& question) override;
  void forget(RoomId room) override { queue_.forget(room); }
  void forget_all() override { queue_.forget_all(); }

 private:
  struct Threads;

  void answer_most_urgent();

  asio::io_context& io_;
  OnAnswer on_answer_;
  QuestionQueue queue_;
  std::unique_ptr<Threads> threads_;  // last, so that they are joined while the rest is there
};

}  // namespace tictactoe::server
