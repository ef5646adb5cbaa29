#include "client/core/setup/room_lookup.hpp"

#include "common/base/errors.hpp"

namespace tictactoe::client {
namespace {

/// Far more than a server of ours sends. The rest are only counted.
constexpr std::size_t most_rooms = 1000;

}  // namespace

RoomLookup::RoomLookup(Transport& transport, Time now)
    : transport_{transport}, deadline_{now + silence_limit} {
  transport_.dial();
}

std::optional<RoomList> RoomLookup::update(Time now) {
  while (const auto event = transport_.next_event()) {
    if (const auto* broke = std::get_if<Transport::Broke>(&*event)) throw Failure{broke->cause};
    reader_.push(std::get<Transport::Received>(*event).bytes);
    while (const auto message = reader_.next()) {
      if (take(*message)) return list_;
    }
  }
  if (now >= deadline_) throw Failure{no_answer_from(transport_)};
  return std::nullopt;
}

bool RoomLookup::take(const Message& message) {
  if (const auto* bye = std::get_if<message::Bye>(&message)) throw Failure{bye->text};
  if (const auto* hello = std::get_if<message::Hello>(&message)) {
    if (const auto complaint = objection_to(*hello)) throw Failure{*complaint};
    send(transport_, command::List{.any_board = is_release_2(*hello)});
  }
  const auto* listing = std::get_if<message::Listing>(&message);
  if (listing && list_.rooms.size() < most_rooms) list_.rooms.push_back(*listing);
  const auto* end = std::get_if<message::End>(&message);
  if (end) list_.total = end->count;
  return end != nullptr;
}

}  // namespace tictactoe::client
