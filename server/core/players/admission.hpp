#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>

#include "server/core/base/ids.hpp"
#include "server/core/base/limits.hpp"

namespace tictactoe::server {

/// Counts connections and held seats against --max-players and --max-per-address.
class Admission {
 public:
  bool has_room_for(const std::string& address, const Limits& limits) const {
    const auto taken = by_address_.find(address);
    return total_ < limits.max_players &&
           (limits.max_per_address == 0 || taken == by_address_.end() ||
            taken->second < limits.max_per_address);
  }

  void add(const std::string& address) {
    ++total_;
    ++by_address_[address];
  }

  void remove(const std::string& address) {
    --total_;
    if (--by_address_.at(address) == 0) by_address_.erase(address);
  }

  bool empty() const { return by_address_.empty() && overflow.empty(); }

  /// The connections past the limits, oldest first. They are not counted, and may only resume.
  std::set<ConnectionId> overflow;

 private:
  std::map<std::string, std::int64_t> by_address_;
  std::int64_t total_ = 0;
};

}  // namespace tictactoe::server
