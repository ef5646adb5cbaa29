#include "server/thinking/thinking_pool.hpp"

#include <sched.h>
#include <unistd.h>

#include <algorithm>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>

#include "server/engine/engine.hpp"

namespace tictactoe::server {
namespace {

/// One core is left to the games. Four engines stay under 100 MB.
int thread_count() {
  cpu_set_t usable{};
  sched_getaffinity(0, sizeof usable, &usable);
  return std::clamp(CPU_COUNT(&usable) - 1, 1, 4);
}

Engine& engine_of_this_thread() {
  // On Linux this affects one thread. At the lowest priority, a busy machine would starve it.
  [[maybe_unused]] thread_local const int niceness = nice(10);
  thread_local Engine engine;
  return engine;
}

}  // namespace

/// Defined here, so that those who include the header need not include Asio.
struct ThinkingPool::Threads : asio::thread_pool {
  using asio::thread_pool::thread_pool;
};

ThinkingPool::ThinkingPool(asio::io_context& io, OnAnswer on_answer)
    : io_{io}, on_answer_{std::move(on_answer)}, queue_{thread_count()} {}

ThinkingPool::~ThinkingPool() { queue_.forget_all(); }

void ThinkingPool::ask(const Question& question) {
  if (!threads_) threads_ = std::make_unique<Threads>(thread_count());
  queue_.add(question, Clock::now());
  asio::post(*threads_, [this] { answer_most_urgent(); });
}

void ThinkingPool::answer_most_urgent() {
  const auto job = queue_.take_most_urgent();
  if (!job) return;
  Effort effort{[&, began = Clock::now()](std::int64_t) {
    return queue_.is_time_to_stop(*job, began, Clock::now());
  }};
  const Question& question = job->question;
  const Cell cell = engine_of_this_thread().choose(Turn::of(question.game), question.level, effort,
                                                   question.seed);
  asio::post(io_, [this, job = *job, cell] {
    if (queue_.finish(job)) on_answer_(job.question.room, cell);
  });
}

}  // namespace tictactoe::server
