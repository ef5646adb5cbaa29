#include "server/thinking/search_pool.hpp"

#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>

#include "server/engine/engine.hpp"
#include "server/engine/review.hpp"

namespace tictactoe::server {
namespace {

/// One core is left to the games. Four engines stay under 100 MB.
int thread_count() {
  cpu_set_t usable{};
  sched_getaffinity(0, sizeof usable, &usable);
  return std::clamp(CPU_COUNT(&usable) - 1, 1, 4);
}

}  // namespace

struct SearchPool::ReviewJob {
  explicit ReviewJob(const ReviewRequest& request)
      : connection{request.connection},
        review{request.board, request.first, request.moves, request.laid} {}

  ConnectionId connection;
  Review review;
  std::atomic<bool> is_cancelled = false;
};

SearchPool::SearchPool(asio::io_context& io, OnResult on_result, OnJudgement on_judgement)
    : io_{io},
      on_result_{std::move(on_result)},
      on_judgement_{std::move(on_judgement)},
      queue_{thread_count()} {}

SearchPool::~SearchPool() {
  cancel_all();
  const std::scoped_lock lock{mutex_};
  is_closing_ = true;
  has_work_.notify_all();
}

void SearchPool::start(const SearchRequest& request) {
  queue_.add(request, Clock::now());
  wake_a_thread();
}

void SearchPool::start_review(const ReviewRequest& request) {
  cancel_review(request.connection);
  const auto& job = open_reviews_[request.connection] = std::make_shared<ReviewJob>(request);
  {
    const std::scoped_lock lock{mutex_};
    waiting_reviews_.push_back(job);
  }
  wake_a_thread();
}

void SearchPool::cancel_review(ConnectionId connection) {
  const auto open = open_reviews_.extract(connection);
  if (!open) return;
  open.mapped()->is_cancelled = true;
  const std::scoped_lock lock{mutex_};
  std::erase(waiting_reviews_, open.mapped());
}

void SearchPool::cancel_all() {
  queue_.cancel_all();
  while (!open_reviews_.empty()) cancel_review(open_reviews_.begin()->first);
}

void SearchPool::wake_a_thread() {
  if (threads_.empty()) {
    for (int n = thread_count(); n > 0; --n) threads_.emplace_back([this] { work(); });
  }
  // Without the lock, a thread could miss this between its look at the queue and its wait.
  const std::scoped_lock lock{mutex_};
  has_work_.notify_one();
}

void SearchPool::work() {
  // On Linux this affects one thread. At the lowest priority, a busy machine would starve it.
  [[maybe_unused]] const int niceness = nice(10);
  Engine engine;
  while (true) {
    search_for_games(engine);
    std::unique_lock lock{mutex_};
    has_work_.wait(
        lock, [&] { return is_closing_ || queue_.has_waiting() || !waiting_reviews_.empty(); });
    if (is_closing_) return;
    if (queue_.has_waiting() || waiting_reviews_.empty()) continue;
    const auto job = std::move(waiting_reviews_.front());
    waiting_reviews_.pop_front();
    lock.unlock();
    judge_a_move(engine, job);
  }
}

void SearchPool::search_for_games(Engine& engine) {
  while (const auto job = queue_.take_most_urgent()) {
    Effort effort{[&, began = Clock::now()](std::int64_t) {
      return queue_.is_time_to_stop(*job, began, Clock::now());
    }};
    const SearchRequest& request = job->request;
    const Cell cell = engine.choose(Turn::of(request.game), request.level, effort, request.seed);
    asio::post(io_, [this, job = *job, cell] {
      if (queue_.finish(job)) on_result_(job.request.room, cell);
    });
  }
}

void SearchPool::judge_a_move(Engine& engine, const std::shared_ptr<ReviewJob>& job) {
  // Games are served from within the review's search, so none of that is lost, however often.
  Effort effort{[&](std::int64_t) {
    search_for_games(engine);
    return job->is_cancelled.load();
  }};
  Judgement judgement = job->review.judge_next(engine, effort);
  const bool is_last = job->review.is_done();
  asio::post(io_, [this, job, is_last, judgement = std::move(judgement)] {
    if (job->is_cancelled) return;
    if (is_last) open_reviews_.erase(job->connection);
    on_judgement_(job->connection, judgement);
  });
  const std::scoped_lock lock{mutex_};
  if (!is_last && !job->is_cancelled) waiting_reviews_.push_back(job);
}

}  // namespace tictactoe::server
