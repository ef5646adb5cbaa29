#include "client/core/link/link.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "common/protocol/limits.hpp"

namespace tictactoe::client {
namespace {

using Cause = SessionEnd::Cause;

constexpr Seconds ping_interval{3};
constexpr Milliseconds redial_interval{500};

/// TCP waits ever longer between its tries, so a fresh attempt finds a returned network sooner.
constexpr Seconds redial_timeout{4};

}  // namespace

std::string no_answer_from(const Transport& transport) {
  return fmt::format(
      "No answer from {} in {} seconds. Check the address and the port, and that no firewall "
      "blocks them.",
      transport.remote_address().value_or("the server"), silence_limit.count());
}

std::optional<std::string> objection_to(const message::Hello& hello) {
  if (hello.protocol == protocol_version) return std::nullopt;
  return fmt::format(
      "The server speaks version {} of the protocol, and this program version {}. Update the "
      "older one.",
      hello.protocol, protocol_version);
}

void send(Transport& transport, const Command& command) {
  transport.send(to_line(command) + "\r\n");
}

Link::Link(Transport& transport, Identity identity, Patience patience,
           std::optional<std::string> if_too_old, Time now)
    : transport_{transport},
      identity_{std::move(identity)},
      patience_{patience},
      if_too_old_{std::move(if_too_old)},
      now_{now} {
  dial();
}

std::optional<Link::Event> Link::next_event(Time now) {
  now_ = now;
  while (events_.empty() && !is<Closed>()) {
    if (const auto message = reader_.next()) {
      std::visit([this](const auto& heard) { hear(heard); }, *message);
    } else if (const auto news = transport_.next_event()) {
      std::visit([this](const auto& event) { take(event); }, *news);
    } else if (next_deadline() <= now) {
      meet_deadline();
    } else {
      break;
    }
  }
  return take_front(events_);
}

Time Link::next_deadline() const {
  const auto* live = std::get_if<Live>(&state_);
  return std::min({state_ends_, live ? live->ping_at : never, give_up_at()});
}

void Link::send(const Command& command) {
  if (is<Live>()) client::send(transport_, command);
}

void Link::start_afresh() {
  identity_.token.reset();
  if (is<Resuming>()) introduce();
}

void Link::close() {
  transport_.hang_up();
  state_ = Closed{};
  state_ends_ = never;
  grace_ends_.reset();
}

void Link::hear(const message::Hello& hello) {
  if (!is<Dialling>()) return;
  if (const auto objection = objection_to(hello)) return end(Cause::other_version, *objection);
  hello_ = hello;
  if (if_too_old_ && !server_is_release_2()) return end(Cause::too_old, *if_too_old_);
  state_ends_ = now_ + silence_limit;
  introduce();
}

void Link::hear(const message::Welcome& welcome) {
  if (!is<Naming>() && !is<Resuming>()) return;
  events_.emplace_back(welcome);
  is<Naming>() ? events_.emplace_back(Named{}) : events_.emplace_back(Resumed{});
  identity_.token = welcome.token;
  grace_ = std::max(welcome.grace, Seconds{1});  // even without a seat, one can start afresh
  grace_ends_.reset();
  awaits_restart_ = false;
  state_ = Live{.ping_at = never};
  state_ends_ = never;
  if (!transport_.remote_address()) return;
  state_ends_ = now_ + silence_limit;
  // The server should notice a dead link as soon as we do, and tell the opponent.
  ping({.within = silence_limit});
}

void Link::hear(const message::Error& error) {
  if (is<Naming>()) {
    end(error.code == ErrorCode::bad_name ? Cause::name_refused : Cause::dismissed, error.text);
  } else if (is<Resuming>()) {
    events_.emplace_back(TokenRefused{});
  } else if (is<Live>()) {
    events_.emplace_back(error);
  }
}

void Link::hear(const message::Bye& bye) {
  events_.emplace_back(bye);
  if (bye.resume > Seconds::zero() && has_been_welcomed()) {
    grace_ = bye.resume;
    awaits_restart_ = true;
    return pause_until(now_ + redial_interval);
  }
  const auto failure = fmt::format("The server ended the connection. {}", bye.text);
  // A full server that has greeted us has also looked at our token. One that has not, may later.
  const bool turned_away = bye.reason == ByeReason::full && !is<Dialling>();
  if (turned_away && is<Resuming>()) events_.emplace_back(TokenRefused{});

  if (bye.reason == ByeReason::replaced && !bye.by_earlier) {
    end(Cause::replaced, failure);
  } else if (turned_away || bye.reason == ByeReason::shutdown || !has_been_welcomed()) {
    end(Cause::dismissed, failure);
  }  // After any other goodbye, as after any broken connection, the seat is held.
}

void Link::dial() {
  state_ = Dialling{};
  state_ends_ = now_ + (has_been_welcomed() ? redial_timeout : silence_limit);
  dialled_at_ = now_;
  reader_ = {};
  transport_.dial();
}

void Link::introduce() {
  if (identity_.token) {
    state_ = Resuming{};
    client::send(transport_, command::Resume{*identity_.token});
  } else {
    state_ = Naming{};
    client::send(transport_, command::SetName{identity_.name});
  }
}

void Link::ping(command::Ping command) {
  state_ = Live{.ping_at = now_ + ping_interval};
  client::send(transport_, command);
}

void Link::take(const Transport::Received& received) {
  if (is<Live>() && transport_.remote_address()) state_ends_ = now_ + silence_limit;
  reader_.push(received.bytes);
}

void Link::take(const Transport::Broke& broke) {
  if (!has_been_welcomed()) {
    end(Cause::unreachable, broke.cause);
    return;
  }
  pause_until(dialled_at_ + redial_interval);
}

void Link::pause_until(Time redial) {
  if (is<Live>()) {
    grace_ends_ = now_ + *grace_;
    events_.emplace_back(Interrupted{awaits_restart_});
  }
  transport_.hang_up();
  state_ = Pausing{};
  state_ends_ = redial;
}

void Link::meet_deadline() {
  if (give_up_at() <= now_) {
    end(Cause::unreachable,
        fmt::format("The connection to {} was lost and did not come back within {} s. Check the "
                    "network and the server, then join again.",
                    transport_.remote_address().value_or("the server"), grace_->count()));
  } else if (state_ends_ > now_) {
    ping({});
  } else if (is<Pausing>()) {
    dial();
  } else {
    take(Transport::Broke{no_answer_from(transport_)});
  }
}

Time Link::give_up_at() const {
  return patience_ == Patience::for_the_grace ? grace_ends_.value_or(never) : never;
}

void Link::end(Cause cause, std::string failure) {
  close();
  events_.emplace_back(SessionEnd{cause, std::move(failure)});
}

}  // namespace tictactoe::client
