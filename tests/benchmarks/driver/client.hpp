#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "benchmarks/system/system.hpp"

namespace tictactoe::benchmark {

/// How long a server may say nothing before the run fails.
inline constexpr Seconds patience{20};

/// One connection over loopback. It ends with a reset, which leaves no port in TIME_WAIT.
class Client {
 public:
  explicit Client(std::uint16_t port);

  int socket() const { return socket_.get(); }
  void send(std::string_view lines) const { send_all(socket(), lines); }

  /// Lets the server see an orderly end of input, instead of the reset.
  void stop_sending() const;

  /// Reads once, and waits if there is nothing to read.
  void receive();

  /// The next whole line received, without its CR LF. Valid until the next receive().
  std::optional<std::string_view> take_line();

  std::string_view wait_for_line();

  /// Passes over all that comes, up to and with `text`.
  void wait_for(std::string_view text);

 private:
  Descriptor socket_;
  std::string inbox_;
  std::size_t taken_ = 0;
};

}  // namespace tictactoe::benchmark
