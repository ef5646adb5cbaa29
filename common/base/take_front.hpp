#pragma once

#include <deque>
#include <optional>
#include <utility>

namespace tictactoe {

/// Removes the oldest item of a queue, if there is one.
template <class Item>
std::optional<Item> take_front(std::deque<Item>& queue) {
  if (queue.empty()) return std::nullopt;
  std::optional<Item> item{std::move(queue.front())};
  queue.pop_front();
  return item;
}

}  // namespace tictactoe
