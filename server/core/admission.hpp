#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "server/core/limits.hpp"

namespace tictactoe::server {

/// How many places are taken. Shared, because a socket may hold its place past the core's end.
struct Occupancy {
  using ByAddress = std::map<std::string, std::int64_t>;

  ByAddress by_address;
  std::int64_t regular = 0;
  std::int64_t overflow = 0;
};

/// What a connection or a held seat takes up. Destroying it makes room for another.
class Place {
 public:
  /// One that counts toward the limits for all and for `address`.
  Place(std::shared_ptr<Occupancy> occupancy, const std::string& address);

  /// One past the limits, good only for resuming.
  explicit Place(std::shared_ptr<Occupancy> occupancy);

  Place(Place&&) = default;
  Place& operator=(Place&& other) noexcept;
  ~Place();

  bool is_overflow() const { return !address_; }

 private:
  std::shared_ptr<Occupancy> occupancy_;
  std::optional<Occupancy::ByAddress::iterator> address_;
};

/// Gives out places within --max-players and --max-per-address.
class Admission {
 public:
  explicit Admission(const Limits& limits) : limits_{limits} {}

  /// Nothing when even the overflow places are taken.
  std::optional<Place> admit(const std::string& address);

  /// For a player who resumes, and gives up another place in exchange.
  Place readmit(const std::string& address) { return {occupancy_, address}; }

  std::int64_t places_taken() const { return occupancy_->regular + occupancy_->overflow; }

 private:
  bool has_room_for(const std::string& address) const;

  const Limits& limits_;
  std::shared_ptr<Occupancy> occupancy_ = std::make_shared<Occupancy>();
};

}  // namespace tictactoe::server
