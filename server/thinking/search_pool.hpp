#pragma once

#include <functional>
#include <memory>

#include "common/asio/names.hpp"
#include "server/thinking/search_queue.hpp"

namespace tictactoe::server {

/// Searches on a few threads of low priority, which start with the first request. The results come
/// back on the thread of the io_context, which must not be run once this is gone.
class SearchPool final : public Searcher {
 public:
  using OnResult = std::function<void(RoomId room, Cell cell)>;

  SearchPool(asio::io_context& io, OnResult on_result);
  ~SearchPool() override;

  void start(const SearchRequest& request) override;
  void cancel(RoomId room) override { queue_.cancel(room); }
  void cancel_all() override { queue_.cancel_all(); }

 private:
  struct Threads;

  void search_most_urgent();

  asio::io_context& io_;
  OnResult on_result_;
  SearchQueue queue_;
  std::unique_ptr<Threads> threads_;  // last, so that they are joined while the rest is there
};

}  // namespace tictactoe::server
