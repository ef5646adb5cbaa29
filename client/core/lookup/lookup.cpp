#include "client/core/lookup/lookup.hpp"

#include <utility>

#include "common/base/errors.hpp"

namespace tictactoe::client {
namespace {

/// This is far more than a server of ours sends.
constexpr std::size_t most_lines = 4000;

}  // namespace

Lookup::Lookup(Transport& transport, Command question, Time now)
    : transport_{transport}, question_{std::move(question)}, deadline_{now + silence_limit} {
  transport_.dial();
}

std::optional<std::vector<Message>> Lookup::update(Time now) {
  while (const auto event = transport_.next_event()) {
    if (const auto* broke = std::get_if<Transport::Broke>(&*event)) throw Failure{broke->cause};
    reader_.push(std::get<Transport::Received>(*event).bytes);
    while (const auto message = reader_.next()) {
      take(*message);
      if (std::holds_alternative<message::End>(*message)) return std::move(lines_);
    }
  }
  if (now >= deadline_) throw Failure{no_answer_from(transport_)};
  return std::nullopt;
}

void Lookup::take(const Message& message) {
  if (const auto* bye = std::get_if<message::Bye>(&message)) throw Failure{bye->text};
  if (const auto* error = std::get_if<message::Error>(&message)) throw Failure{error->text};
  if (const auto* hello = std::get_if<message::Hello>(&message)) {
    if (const auto objection = objection_to(*hello)) throw Failure{objection->failure};
    send(transport_, question_);
  } else if (lines_.size() < most_lines) {
    lines_.push_back(message);
  }
}

}  // namespace tictactoe::client
