#include "client/core/room_lookup.hpp"

#include "common/base/errors.hpp"
#include "common/base/overloaded.hpp"

namespace tictactoe::client {

std::optional<RoomList> RoomLookup::update(Time now) {
  while (const auto event = channel_.next_event(now)) {
    if (const auto* gave_up = std::get_if<Channel::GaveUp>(&*event)) throw Failure{gave_up->cause};
    take(std::get<Message>(*event));  // without a welcome, a channel never reconnects
  }
  return complete_ ? std::optional{list_} : std::nullopt;
}

void RoomLookup::take(const Message& message) {
  std::visit(Overloaded{
                 [&](const message::Hello&) { channel_.send(command::List{}); },
                 [&](const message::Listing& listing) { list_.rooms.push_back(listing); },
                 [&](const message::End& end) {
                   list_.total = end.rooms;
                   complete_ = true;
                   channel_.close();
                 },
                 [&](const message::Bye& bye) {
                   channel_.close();
                   throw Failure{bye.text};
                 },
                 [](const auto&) {},
             },
             message);
}

}  // namespace tictactoe::client
