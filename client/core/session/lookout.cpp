#include "client/core/session/lookout.hpp"

#include <utility>

namespace tictactoe::client {
namespace {

constexpr Seconds look_interval{2};
constexpr std::size_t most_rooms = 9;

}  // namespace

void Lookout::look(Time now) { next_look_ = now + look_interval; }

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
