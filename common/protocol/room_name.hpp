#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace tictactoe {

/// A word that is safe in a protocol line, a shell command and a link. Always in lower case.
class RoomName {
 public:
  static constexpr std::string_view rule = "A room's name is 1 to 24 of a-z, 0-9 and -.";
  static constexpr std::size_t max_size = 24;

  static std::optional<RoomName> parse(std::string_view typed);

  const std::string& str() const { return word_; }
  bool operator==(const RoomName&) const = default;

 private:
  explicit RoomName(std::string word) : word_{std::move(word)} {}

  std::string word_;
};

using TournamentName = RoomName;
inline constexpr std::string_view tournament_name_rule =
    "A tournament's name is 1 to 24 of a-z, 0-9 and -.";

}  // namespace tictactoe
