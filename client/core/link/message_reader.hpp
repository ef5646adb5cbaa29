#pragma once

#include <deque>
#include <optional>
#include <string_view>

#include "common/base/take_front.hpp"
#include "common/protocol/line_splitter.hpp"
#include "common/protocol/message.hpp"

namespace tictactoe::client {

/// Turns one connection's bytes into messages, passing over the lines that are none.
class MessageReader {
 public:
  void push(std::string_view bytes) {
    for (const char byte : bytes) {
      const auto line = splitter_.push(byte);
      if (!line) continue;
      if (auto message = parse_message(*line)) messages_.push_back(std::move(*message));
    }
  }

  std::optional<Message> next() { return take_front(messages_); }

 private:
  static constexpr std::size_t max_bytes = 8192;

  LineSplitter splitter_{max_bytes};
  std::deque<Message> messages_;
};

}  // namespace tictactoe::client
