#include "server/thinking/search_pool.hpp"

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
struct SearchPool::Threads : asio::thread_pool {
  using asio::thread_pool::thread_pool;
};

SearchPool::SearchPool(asio::io_context& io, OnResult on_result)
    : io_{io}, on_result_{std::move(on_result)}, queue_{thread_count()} {}

SearchPool::~SearchPool() { queue_.cancel_all(); }

void SearchPool::start(const SearchRequest& request) {
  if (!threads_) threads_ = std::make_unique<Threads>(thread_count());
  queue_.add(request, Clock::now());
  asio::post(*threads_, [this] { search_most_urgent(); });
}

void SearchPool::search_most_urgent() {
  const auto job = queue_.take_most_urgent();
  if (!job) return;
  Effort effort{[&, began = Clock::now()](std::int64_t) {
    return queue_.is_time_to_stop(*job, began, Clock::now());
  }};
  const SearchRequest& request = job->request;
  const Cell cell =
      engine_of_this_thread().choose(Turn::of(request.game), request.level, effort, request.seed);
  asio::post(io_, [this, job = *job, cell] {
    if (queue_.finish(job)) on_result_(job.request.room, cell);
  });
}

}  // namespace tictactoe::server
