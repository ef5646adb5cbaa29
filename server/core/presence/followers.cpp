#include "server/core/presence/followers.hpp"

#include <utility>

namespace tictactoe::server {
namespace {

constexpr auto task = Schedule::Task::update_followers;
constexpr Milliseconds time_between_updates{200};
constexpr Milliseconds time_for_the_games{1};
constexpr std::size_t bytes_at_once = std::size_t{1} << 20;

}  // namespace

void Followers::follow(Connection& connection, const std::vector<Topic>& topics,
                       const TextOf& text_of) {
  connection.follows = !topics.empty();
  if (topics.empty()) return remove(connection.id);
  if (followers_.empty()) schedule_.set(task, schedule_.now() + time_between_updates);
  LastSent& sent = followers_[connection.id] = {};
  for (const Topic topic : topics) sent[topic] = 0;
  Versions versions;
  send_changes(connection, sent, versions, text_of);
}

void Followers::update(const TextOf& text_of) {
  schedule_.set(task, schedule_.now() + time_between_updates);
  Versions versions;
  std::size_t bytes = 0;
  const auto first = followers_.lower_bound(std::exchange(next_, {}));
  for (auto follower = first; follower != followers_.end(); ++follower) {
    if (bytes >= bytes_at_once) {
      next_ = follower->first;
      return schedule_.set(task, schedule_.now() + time_for_the_games);
    }
    // One who is behind skips versions, and gets the newest when it has caught up.
    Connection& connection = connections_.at(follower->first);
    if (connection.transport->backlog() > 0) continue;
    bytes += send_changes(connection, follower->second, versions, text_of);
  }
}

void Followers::remove(ConnectionId id) {
  if (followers_.erase(id) > 0 && followers_.empty()) schedule_.cancel(task);
}

std::size_t Followers::send_changes(Connection& connection, LastSent& sent, Versions& versions,
                                    const TextOf& text_of) {
  std::size_t bytes = 0;
  for (auto& [topic, last] : sent) {
    if (!versions.contains(topic)) versions.emplace(topic, text_of(topic));
    const Text& text = versions.at(topic);
    if (std::exchange(last, text.hash) == text.hash) continue;
    connections_.send_lines(connection, text.lines);
    bytes += text.lines.size();
  }
  std::erase_if(sent, [&](const auto& one) { return versions.at(one.first).is_final; });
  return bytes;
}

}  // namespace tictactoe::server
