#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "common/asio/names.hpp"
#include "common/game/judgement.hpp"
#include "server/thinking/search_queue.hpp"

namespace tictactoe::server {

class Engine;

/// Searches on a few threads of low priority, which start with the first request. The results come
/// back on the thread of the io_context, which must not be run once this is gone.
///
/// Reviews take turns, one move each, while no game waits. A thread that reviews sets its work
/// aside for a game's request, and takes it up again afterwards.
class SearchPool final : public Searcher {
 public:
  using OnResult = std::function<void(RoomId room, Cell cell)>;
  using OnJudgement = std::function<void(ConnectionId connection, const Judgement& judgement)>;

  SearchPool(asio::io_context& io, OnResult on_result, OnJudgement on_judgement);
  ~SearchPool() override;

  void start(const SearchRequest& request) override;
  void cancel(RoomId room) override { queue_.cancel(room); }
  void start_review(const ReviewRequest& request) override;
  void cancel_review(ConnectionId connection) override;
  void cancel_all() override;

 private:
  struct ReviewJob;

  void wake_a_thread();
  void work();
  void search_for_games(Engine& engine);
  void judge_a_move(Engine& engine, const std::shared_ptr<ReviewJob>& job);

  asio::io_context& io_;
  OnResult on_result_;
  OnJudgement on_judgement_;
  SearchQueue queue_;
  std::map<ConnectionId, std::shared_ptr<ReviewJob>> open_reviews_;  // only for the io thread

  std::mutex mutex_;  // guards the next two
  std::deque<std::shared_ptr<ReviewJob>> waiting_reviews_;
  bool is_closing_ = false;
  std::condition_variable has_work_;
  std::vector<std::jthread> threads_;  // last, so that they are joined while the rest is there
};

}  // namespace tictactoe::server
