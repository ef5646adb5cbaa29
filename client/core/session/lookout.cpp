#include "client/core/session/lookout.hpp"

#include <utility>

#include <fmt/format.h>

namespace tictactoe::client {
namespace {

constexpr Seconds look_interval{2};
constexpr std::size_t most_rooms = 9;

}  // namespace

command::Play entry_for(const message::Listing& listing) {
  return {.room = listing.open_to_anyone ? std::nullopt : std::optional{listing.room},
          .clock = listing.clock};
}

std::string terms_of(const message::Listing& listing) {
  return fmt::format(
      "{} in {}, {}", listing.waiting ? "waiting" : "playing", listing.room.str(),
      listing.clock ? fmt::format("{} s a move", listing.clock->count()) : "no clock");
}

command::List Lookout::look(Time now) {
  next_look_ = now + look_interval;
  return {};
}

void Lookout::note(const message::Listing& listing) {
  if (!listing.waiting || arriving_.size() == most_rooms) return;
  arriving_.push_back(listing);
  arriving_.back().watchers = 0;  // their coming and going is no news
}

bool Lookout::complete() {
  const bool changed = arriving_ != rooms_;
  rooms_ = std::exchange(arriving_, {});
  return changed;
}

}  // namespace tictactoe::client
