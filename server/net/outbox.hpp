#pragma once

#include <algorithm>
#include <deque>
#include <memory>
#include <string>
#include <string_view>

namespace tictactoe::server {

/// Bytes that wait to be sent, in hardly more memory than their size. A string that grows takes
/// twice that, and a deque takes half a kilobyte even while it is empty.
class Outbox {
 public:
  bool empty() const { return !bytes_; }
  std::size_t size() const { return bytes_ ? bytes_->size() : 0; }

  void append(std::string_view bytes) {
    if (bytes.empty()) return;
    if (!bytes_) bytes_ = std::make_unique<std::deque<char>>();
    bytes_->insert(bytes_->end(), bytes.begin(), bytes.end());
  }

  std::string first(std::size_t most) const {
    std::string bytes(std::min(most, size()), '\0');
    if (bytes_) std::copy_n(bytes_->begin(), bytes.size(), bytes.begin());
    return bytes;
  }

  void remove_first(std::size_t count) {
    if (count == size()) {
      bytes_.reset();
    } else {
      bytes_->erase(bytes_->begin(), bytes_->begin() + static_cast<std::ptrdiff_t>(count));
    }
  }

 private:
  std::unique_ptr<std::deque<char>> bytes_;
};

}  // namespace tictactoe::server
