#include "client/core/link/lookup.hpp"

#include <utility>

#include "common/base/errors.hpp"

namespace tictactoe::client {
namespace {

/// Far more than a server of ours sends.
constexpr std::size_t most_lines = 4000;

}  // namespace

Lookup::Lookup(Transport& transport, std::vector<Command> questions, Time now)
    : transport_{transport}, questions_{std::move(questions)}, deadline_{now + silence_limit} {
  transport_.dial();
}

std::optional<std::vector<Message>> Lookup::update(Time now) {
  while (const auto event = transport_.next_event()) {
    if (const auto* broke = std::get_if<Transport::Broke>(&*event)) throw Failure{broke->cause};
    reader_.push(std::get<Transport::Received>(*event).bytes);
    while (auto message = reader_.next()) {
      take(std::move(*message));
      if (answered_ == questions_.size()) return std::move(lines_);
    }
  }
  if (now >= deadline_) throw Failure{no_answer_from(transport_)};
  return std::nullopt;
}

void Lookup::ask(const message::Hello& hello) {
  if (const auto complaint = objection_to(hello)) throw Failure{*complaint};
  for (const Command& question : questions_) {
    if (!is_release_2(hello) && !std::holds_alternative<command::List>(question)) {
      throw Failure{
          "That server is too old for past games and tournaments. Ask its host to update it."};
    }
    send(transport_, is_release_2(hello) ? question : command::List{});
  }
}

void Lookup::take(Message message) {
  if (const auto* bye = std::get_if<message::Bye>(&message)) throw Failure{bye->text};
  if (const auto* error = std::get_if<message::Error>(&message)) throw Failure{error->text};
  if (const auto* hello = std::get_if<message::Hello>(&message)) return ask(*hello);
  const bool ends_an_answer = std::holds_alternative<message::End>(message) ||
                              std::holds_alternative<message::PastPosition>(message);
  if (ends_an_answer) ++answered_;
  if (lines_.size() < most_lines) lines_.push_back(std::move(message));
}

}  // namespace tictactoe::client
