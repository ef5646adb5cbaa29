#include "server/net/system_chance.hpp"

#include <unistd.h>

#include <cerrno>
#include <system_error>

#include <fmt/format.h>

namespace tictactoe::server {
namespace {

std::uint64_t secure_random() {
  std::uint64_t bits = 0;
  if (getentropy(&bits, sizeof bits) != 0) {
    throw std::system_error{errno, std::generic_category(), "The system has no random source"};
  }
  return bits;
}

}  // namespace

SystemChance::SystemChance(std::optional<std::uint64_t> seed)
    : engine_{seed ? *seed : secure_random()} {}

std::size_t SystemChance::pick(std::size_t count) {
  return std::uniform_int_distribution<std::size_t>{0, count - 1}(engine_);
}

std::string SystemChance::token() {
  return fmt::format("{:016x}{:016x}", secure_random(), secure_random());
}

}  // namespace tictactoe::server
