#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tictactoe::test {

/// A descriptor that a test reads and writes. Every wait is for data, and throws after 30 seconds.
class Wire {
 public:
  explicit Wire(int descriptor = -1) : descriptor_{descriptor} {}
  Wire(Wire&& other) noexcept;
  Wire& operator=(Wire&& other) noexcept;
  ~Wire() { close(); }

  /// A TCP connection on loopback.
  static Wire to_port(std::uint16_t port);

  void write(std::string_view bytes) const;

  /// Up to and with the first `text` that has not been read yet.
  std::string read_until(std::string_view text);
  std::string read_line() { return read_until("\n"); }
  std::string read_to_end();

  /// Waits for any bytes, and keeps them for the next read. False at the end.
  bool read_more();

  void close_sending() const;
  void reset();
  void close();
  int descriptor() const { return descriptor_; }

 private:
  int descriptor_;
  std::string unread_;
};

}  // namespace tictactoe::test
