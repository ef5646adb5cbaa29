#pragma once

#include <vector>

#include "server/net/brief_sockets.hpp"
#include "server/web/reply.hpp"

namespace tictactoe::server {

/// Sends long answers in HTTP's chunks. A piece is made only when the one before has been sent, so
/// each download holds little memory, and the games get their turn between any two.
class Downloads {
 public:
  Downloads(std::int64_t most, BriefSockets& closing) : most_{most}, closing_{closing} {}

  bool has_room();
  void send(Socket socket, const std::string& header, WebReply reply);

 private:
  class Download;

  std::int64_t most_;
  BriefSockets& closing_;
  std::vector<std::weak_ptr<Download>> running_;
};

}  // namespace tictactoe::server
