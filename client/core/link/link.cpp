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
constexpr Seconds time_for_goodbye{1};

/// TCP waits ever longer between its tries, so a fresh attempt finds a returned network sooner.
constexpr Seconds redial_timeout{4};

}  // namespace

void MessageReader::push(std::string_view bytes) {
  for (const char byte : bytes) {
    const auto line = splitter_.push(byte);
    if (!line) continue;
    if (auto message = parse_message(*line)) messages_.push_back(std::move(*message));
  }
}

std::optional<SessionEnd> objection_to(const message::Hello& hello) {
  if (hello.protocol != protocol_version) {
    return SessionEnd{Cause::other_version,
                      fmt::format("The server speaks version {} of the protocol, and this program "
                                  "version {}. Update the older one.",
                                  hello.protocol, protocol_version)};
  }
  if (hello.release >= protocol_release) return std::nullopt;
  return SessionEnd{Cause::too_old,
                    "That server is too old for this program, so ask its host to update it."};
}

std::string no_answer_from(const Transport& transport) {
  return fmt::format(
      "No answer from {} in {} seconds. Check the address and the port, and that no firewall "
      "blocks them.",
      transport.remote_address().value_or("the server"), silence_limit.count());
}

void send(Transport& transport, const Command& command) {
  transport.send(to_line(command) + "\r\n");
}

Link::Link(Transport& transport, Identity identity, Retry retry, Time now)
    : transport_{transport}, identity_{std::move(identity)}, retry_{retry}, now_{now} {
  dial();
}

std::optional<Link::Event> Link::next_event(Time now) {
  now_ = now;
  while (events_.empty() && !end_) {
    if (const auto message = reader_.next()) {
      std::visit([this](const auto& one) { on_message(one); }, *message);
    } else if (const auto event = transport_.next_event()) {
      std::visit([this](const auto& one) { on_transport_event(one); }, *event);
    } else if (next_deadline() <= now) {
      on_deadline();
    } else {
      break;
    }
  }
  return take_front(events_);
}

Time Link::next_deadline() const {
  if (end_) return never;
  return std::min({state_ends_, state_ == State::live ? ping_at_ : never, give_up_at()});
}

void Link::send(const Command& command) {
  if (state_ == State::live) client::send(transport_, command);
}

void Link::follow(const command::Follow& wanted) {
  if (state_ == State::live && !quitting_ && wanted != followed_) send(followed_ = wanted);
}

void Link::send_name(Name name) {
  if (end_) return;
  identity_ = {std::move(name)};
  state_ = State::naming;
  client::send(transport_, command::SetName{identity_.name});
}

void Link::quit(SessionEnd end, std::optional<Command> last) {
  if (is_ending()) return;
  quitting_ = {std::move(end), std::move(last)};
  if (has_been_welcomed()) say_goodbye();
}

void Link::close(SessionEnd end) {
  if (!end_) transport_.hang_up();
  state_ = State::closed;
  grace_ends_.reset();
  end_ = std::move(end);
}

void Link::on_message(const message::Hello& hello) {
  if (state_ != State::dialling) return;
  if (const auto objection = objection_to(hello)) return fail(*objection);
  web_port_ = hello.web_port;
  state_ends_ = now_ + silence_limit;
  if (!identity_.token) return send_name(identity_.name);
  state_ = State::resuming;
  client::send(transport_, command::Resume{*identity_.token});
}

void Link::on_message(const message::Welcome& welcome) {
  if (state_ != State::naming && state_ != State::resuming) return;
  events_.emplace_back(welcome);
  if (!quitting_) events_.emplace_back(Welcomed{.by_token = state_ == State::resuming});
  identity_.token = welcome.token;
  grace_ = std::max(welcome.grace, Seconds{1});  // Even without a seat, one can join again.
  grace_ends_.reset();
  awaits_restart_ = false;
  state_ = State::live;
  state_ends_ = never;
  if (transport_.remote_address()) {
    state_ends_ = now_ + silence_limit;
    // The server should notice a dead link as soon as we do, and tell the opponent.
    ping({.within = silence_limit});
  }
  if (quitting_) say_goodbye();
}

void Link::on_message(const message::Error& error) {
  if (state_ == State::naming) {
    fail({error.code == ErrorCode::bad_name ? Cause::name_refused : Cause::dismissed, error.text});
  } else if (state_ == State::resuming) {
    on_token_refused();
  } else if (state_ == State::live) {
    events_.emplace_back(error);
  }
}

void Link::on_message(const message::Bye& bye) {
  events_.emplace_back(bye);
  if (quitting_ && bye.reason == ByeReason::quit) return close(quitting_->end);
  if (bye.resume > Seconds::zero() && has_been_welcomed()) {
    grace_ = bye.resume;
    awaits_restart_ = true;
    return pause_until(now_ + redial_interval);
  }
  const auto failure = fmt::format("The server ended the connection. {}", bye.text);
  // A full server that has greeted us has also looked at our token. One that has not, may later.
  const bool turned_away = bye.reason == ByeReason::full && state_ != State::dialling;
  if (turned_away && state_ == State::resuming) on_token_refused();

  if (bye.reason == ByeReason::replaced && !bye.by_earlier) {
    fail({Cause::replaced, failure});
  } else if (!turned_away && !has_been_welcomed()) {
    fail({Cause::unreachable, failure});
  } else if (turned_away || bye.reason == ByeReason::shutdown) {
    fail({Cause::dismissed, failure});
  }  // After any other goodbye, as after any broken connection, the seat is held.
}

void Link::dial() {
  state_ = State::dialling;
  state_ends_ = now_ + (has_been_welcomed() ? redial_timeout : silence_limit);
  dialled_at_ = now_;
  reader_ = {};
  followed_ = {};
  transport_.dial();
}

void Link::ping(command::Ping command) {
  ping_at_ = now_ + ping_interval;
  send(command);
}

void Link::on_transport_event(const Transport::Received& received) {
  if (state_ == State::live && transport_.remote_address()) state_ends_ = now_ + silence_limit;
  reader_.push(received.bytes);
}

void Link::on_transport_event(const Transport::Broke& broke) {
  if (!has_been_welcomed()) return fail({Cause::unreachable, broke.cause});
  pause_until(dialled_at_ + redial_interval);
}

void Link::on_token_refused() {
  if (quitting_) return close(quitting_->end);
  events_.emplace_back(TokenRefused{});
}

void Link::pause_until(Time redial) {
  // When the room or the tournament is gone, there is nothing to come back and leave.
  if (quitting_ && quitting_->end.cause != Cause::quit) return close(quitting_->end);
  if (state_ == State::live) {
    grace_ends_ = now_ + *grace_;
    if (!quitting_) events_.emplace_back(Interrupted{awaits_restart_});
  }
  transport_.hang_up();
  state_ = State::pausing;
  state_ends_ = redial;
}

/// Closing at once could reset the connection before the server has read the QUIT.
void Link::say_goodbye() {
  if (quitting_->last) send(*quitting_->last);
  send(command::Quit{});
  quitting_->deadline = std::min(quitting_->deadline, now_ + time_for_goodbye);
}

void Link::on_deadline() {
  if (give_up_at() <= now_) {
    fail({Cause::unreachable,
          fmt::format("The connection to {} was lost and did not come back within {} s. Check the "
                      "network and the server, then join again.",
                      transport_.remote_address().value_or("the server"), grace_->count())});
  } else if (state_ends_ > now_) {
    ping({});
  } else if (state_ == State::pausing) {
    dial();
  } else {
    on_transport_event(Transport::Broke{no_answer_from(transport_)});
  }
}

Time Link::give_up_at() const {
  if (quitting_) return quitting_->deadline;
  return retry_ == Retry::during_grace ? grace_ends_.value_or(never) : never;
}

/// A player who was leaving anyway is not told of a failure on the way out.
void Link::fail(SessionEnd end) {
  close(quitting_ && has_been_welcomed() ? quitting_->end : std::move(end));
}

}  // namespace tictactoe::client
