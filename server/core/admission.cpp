#include "server/core/admission.hpp"

#include <utility>

namespace tictactoe::server {

Place::Place(std::shared_ptr<Occupancy> occupancy, const std::string& address)
    : occupancy_{std::move(occupancy)},
      address_{occupancy_->by_address.try_emplace(address).first} {
  ++occupancy_->regular;
  ++(*address_)->second;
}

Place::Place(std::shared_ptr<Occupancy> occupancy) : occupancy_{std::move(occupancy)} {
  ++occupancy_->overflow;
}

Place& Place::operator=(Place&& other) noexcept {
  std::swap(occupancy_, other.occupancy_);
  std::swap(address_, other.address_);
  return *this;
}

Place::~Place() {
  if (!occupancy_) return;
  if (is_overflow()) {
    --occupancy_->overflow;
    return;
  }
  --occupancy_->regular;
  if (--(*address_)->second == 0) occupancy_->by_address.erase(*address_);
}

std::optional<Place> Admission::admit(const std::string& address) {
  if (has_room_for(address)) return Place{occupancy_, address};
  if (occupancy_->overflow < max_overflow_connections) return Place{occupancy_};
  return std::nullopt;
}

bool Admission::has_room_for(const std::string& address) const {
  if (occupancy_->regular >= limits_.max_players) return false;
  const auto taken = occupancy_->by_address.find(address);
  return limits_.max_per_address == 0 || taken == occupancy_->by_address.end() ||
         taken->second < limits_.max_per_address;
}

}  // namespace tictactoe::server
