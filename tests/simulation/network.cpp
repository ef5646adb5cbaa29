#include "tests/simulation/network.hpp"

#include <utility>

#include "common/base/take_front.hpp"

namespace tictactoe::simulation {

void Cable::send(std::string_view lines) {
  require(!server_closed, "nothing is sent after the close");
  to_client += lines;
  while (!lines.empty()) {
    const auto line = take_until(lines, '\n');
    eavesdropper(parse_message(line.substr(0, line.size() - 1)).value());
  }
}

std::shared_ptr<Cable> Network::lay_cable() {
  std::erase_if(cables_, [](const auto& cable) {
    return cable->client_closed && (cable->server_closed || !cable->id);
  });
  return cables_.emplace_back(std::make_shared<Cable>());
}

void Network::carry_some() {
  if (cables_.empty()) return;
  const auto cable = cables_[dice_.pick(cables_.size())];
  const std::size_t most = dice_.one_in(3) ? 1 + dice_.pick(60) : std::string::npos;
  dice_.one_in(2) ? carry_to_server(cable, most) : carry_to_client(*cable, most);
}

/// Either end may be the only one that notices.
void Network::reset_one() {
  Cable* cable = pick();
  if (!cable) return;
  if (dice_.one_in(2)) cable->arrived.emplace_back(client::Transport::Broke{"reset"});
  if (dice_.one_in(2) && cable->id) core_->disconnect(*cable->id, now_);
  cable->silent = true;
}

void Network::reset_all() {
  for (const auto& cable : cables_) {
    if (cable->id) core_->disconnect(*cable->id, now_);
  }
}

void Network::reset_silent() {
  for (const auto& cable : cables_) {
    if (cable->id && cable->silent) core_->disconnect(*cable->id, now_);
  }
}

/// A link that comes back delivers what it had held up, however late that is.
void Network::toggle_silence() {
  if (Cable* cable = pick()) cable->silent = !cable->silent;
}

void Network::carry_unanswered() {
  const Cable* cable = pick();
  if (cable && cable->id && !cable->silent) core_->receive(*cable->id, cable->to_server, now_);
}

void Network::lose_server() {
  for (const auto& cable : cables_) {
    if (!std::exchange(cable->id, std::nullopt)) continue;
    cable->server_closed = true;
    if (dice_.one_in(4)) cable->to_client.clear();
    if (dice_.one_in(8)) cable->silent = true;
  }
}

bool Network::carry_all() {
  bool carried = false;
  for (const auto& cable : cables_) {
    carried = carry_to_server(cable, std::string::npos) || carried;
    carried = carry_to_client(*cable, std::string::npos) || carried;
  }
  return carried;
}

Cable* Network::pick() {
  return cables_.empty() ? nullptr : cables_[dice_.pick(cables_.size())].get();
}

bool Network::carry_to_server(const std::shared_ptr<Cable>& cable, std::size_t most) {
  if (cable->silent || cable->server_closed) return false;
  if (!cable->id) {
    cable->id = core_->connect(cable, "10.0.0.1", now_);
  } else if (!cable->to_server.empty()) {
    cable->to_server.erase(
        0, core_->receive(*cable->id, cable->to_server.substr(0, most), now_).taken);
    core_->flush();
  } else if (cable->client_closed) {
    core_->end_of_input(*cable->id, now_);
  } else {
    return false;
  }
  return true;
}

bool Network::carry_to_client(Cable& cable, std::size_t most) {
  if (cable.silent || cable.client_closed) return false;
  if (!cable.to_client.empty()) {
    cable.arrived.emplace_back(client::Transport::Received{cable.to_client.substr(0, most)});
    cable.to_client.erase(0, most);
  } else if (cable.server_closed) {
    cable.arrived.emplace_back(client::Transport::Broke{"closed"});
    cable.silent = true;
  } else {
    return false;
  }
  return true;
}

void CableTransport::hang_up() { cable_->client_closed = true; }

std::optional<client::Transport::Event> CableTransport::next_event() {
  return cable_->client_closed ? std::nullopt : take_front(cable_->arrived);
}

}  // namespace tictactoe::simulation
