#include "client/core/lookup/lookup.hpp"

#include "common/base/errors.hpp"

namespace tictactoe::client {
namespace {

Message next_message(Transport& transport, MessageReader& reader, Time deadline, const Wait& wait) {
  while (true) {
    if (auto message = reader.next()) return *message;
    if (const auto event = transport.next_event()) {
      if (const auto* broke = std::get_if<Transport::Broke>(&*event)) throw Failure{broke->cause};
      reader.push(std::get<Transport::Received>(*event).bytes);
    } else if (wait(deadline) >= deadline) {
      throw Failure{no_answer_from(transport)};
    }
  }
}

}  // namespace

std::vector<Message> look_up(Transport& transport, const Command& question, Time now,
                             const Wait& wait) {
  constexpr std::size_t most_lines = 4000;  // far more than a server of ours sends
  const Time deadline = now + silence_limit;
  MessageReader reader;
  transport.dial();
  for (std::vector<Message> lines;;) {
    const Message message = next_message(transport, reader, deadline, wait);
    if (const auto* bye = std::get_if<message::Bye>(&message)) throw Failure{bye->text};
    if (const auto* error = std::get_if<message::Error>(&message)) throw Failure{error->text};
    if (const auto* hello = std::get_if<message::Hello>(&message)) {
      if (const auto objection = objection_to(*hello)) throw Failure{objection->failure};
      send(transport, question);
    } else if (lines.size() < most_lines) {
      lines.push_back(message);
    }
    if (std::holds_alternative<message::End>(message)) return lines;
  }
}

}  // namespace tictactoe::client
