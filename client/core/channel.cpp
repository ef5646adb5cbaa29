#include "client/core/channel.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "common/base/take_front.hpp"

namespace tictactoe::client {
namespace {

constexpr Seconds silence_limit{10};
constexpr Seconds ping_interval{3};
constexpr Milliseconds redial_interval{500};

/// TCP waits ever longer between its tries, so a fresh attempt finds a returned network sooner.
constexpr Seconds redial_timeout{4};

constexpr std::size_t max_message_bytes = 8192;

}  // namespace

Channel::Channel(Transport& transport, Time now)
    : transport_{transport},
      splitter_{max_message_bytes},
      now_{now},
      give_up_at_{now + silence_limit} {
  dial();
}

std::optional<Channel::Event> Channel::next_event(Time now) {
  now_ = now;
  while (events_.empty() && phase_ != Phase::closed) {
    if (const auto news = transport_.next_event()) {
      std::visit([this](const auto& event) { take(event); }, *news);
    } else if (next_deadline() <= now) {
      meet_deadline();
    } else {
      break;
    }
  }
  return take_front(events_);
}

Time Channel::next_deadline() const {
  return phase_ == Phase::closed ? never : std::min({phase_ends_, ping_at_, give_up_at_});
}

void Channel::send(const Command& command) {
  if (phase_ == Phase::open) transport_.send(to_line(command) + "\r\n");
}

void Channel::established(Seconds grace) {
  grace_ = std::max(grace, Seconds{1});  // even without a seat, one who waits can start afresh
  give_up_at_ = never;
  if (!transport_.remote_address()) return;
  // The server should notice a dead link as soon as we do, and tell the opponent.
  send(command::Ping{.within = silence_limit});
  ping_at_ = now_ + ping_interval;
}

std::optional<Time> Channel::reconnecting_until() const {
  if (!grace_ || give_up_at_ == never || phase_ == Phase::closed) return std::nullopt;
  return give_up_at_;
}

void Channel::close() {
  transport_.hang_up();
  phase_ = Phase::closed;
  events_.clear();
}

void Channel::dial() {
  phase_ = Phase::dialling;
  dialled_at_ = now_;
  phase_ends_ = grace_ ? now_ + redial_timeout : never;
  splitter_ = LineSplitter{max_message_bytes};
  transport_.dial();
}

void Channel::take(const Transport::Received& received) {
  phase_ = Phase::open;
  phase_ends_ = transport_.remote_address() ? now_ + silence_limit : never;
  for (const char byte : received.bytes) {
    const auto line = splitter_.push(byte);
    if (!line) continue;
    if (auto message = parse_message(*line)) events_.emplace_back(std::move(*message));
  }
}

void Channel::take(const Transport::Broke& broke) {
  if (!grace_) {
    give_up(broke.cause);
    return;
  }
  transport_.hang_up();
  phase_ = Phase::pausing;
  phase_ends_ = dialled_at_ + redial_interval;
  ping_at_ = never;
  if (give_up_at_ == never) {
    give_up_at_ = now_ + *grace_;
    events_.emplace_back(Interrupted{});
  }
}

void Channel::meet_deadline() {
  if (give_up_at_ <= now_) {
    give_up(cause_of_timeout());
  } else if (phase_ends_ > now_) {
    send(command::Ping{});
    ping_at_ = now_ + ping_interval;
  } else if (phase_ == Phase::pausing) {
    dial();
  } else {
    take(Transport::Broke{});
  }
}

void Channel::give_up(std::string cause) {
  close();
  events_.emplace_back(GaveUp{std::move(cause)});
}

std::string Channel::cause_of_timeout() const {
  const auto address = transport_.remote_address().value_or("the server");
  if (grace_) {
    return fmt::format(
        "The connection to {} was lost and did not come back within {} s. Check the network "
        "and the server, then join again.",
        address, grace_->count());
  }
  return fmt::format(
      "No answer from {} in {} seconds. Check the address and the port, and that no firewall "
      "blocks them.",
      address, silence_limit.count());
}

}  // namespace tictactoe::client
