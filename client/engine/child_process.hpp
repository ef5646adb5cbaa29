#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "common/asio/names.hpp"

namespace tictactoe::client {

/// A program that is run without a shell, and talked to on its standard input and output. It does
/// not outlive this object, nor do the programs that it starts. If we are killed, so is it.
class ChildProcess {
 public:
  /// A name without a slash is looked for in PATH. It runs in the folder that holds it, symbolic
  /// links followed. Throws Failure if it cannot be started.
  ChildProcess(asio::io_context& io, const std::string& program);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  /// Never waits. What a program leaves unread for long is lost.
  void send(std::string_view bytes);

  /// What has come since the last call. No more is read ahead, so a flood costs no memory.
  std::string receive();

  /// Once all of its output has been received: what became of it, such as "exited with status 3".
  std::optional<std::string> exit_reason() const;

  /// Ends its input, and gives it a second to exit by itself.
  void await_exit();

 private:
  struct Parts;
  std::shared_ptr<Parts> parts_;
};

}  // namespace tictactoe::client
