#include "server/core/presence/line_reader.hpp"

#include <utility>

#include "common/protocol/command.hpp"

namespace tictactoe::server {
namespace {

constexpr char ctrl_d = '\x04';
constexpr char end_of_file = '\xEC';  // what telnet sends for Ctrl-D in line mode (RFC 1184)
constexpr char subnegotiation_end = '\xF0';
constexpr char interrupt_process = '\xF4';
constexpr char subnegotiation_begin = '\xFA';
constexpr char will = '\xFB';
constexpr char wont = '\xFC';
constexpr char please_do = '\xFD';
constexpr char dont = '\xFE';
constexpr char interpret_as_command = '\xFF';

/// The splitter drops it from the line, but counts it toward the limit.
constexpr char filler = '\0';

std::string quit_line() { return std::string{command::Quit::verb}; }

}  // namespace

std::optional<std::string> LineReader::push(char byte) {
  switch (std::exchange(expecting_, Expecting::data)) {
    case Expecting::data:
      if (byte != interpret_as_command) return push_data(byte);
      expecting_ = Expecting::command;
      return std::nullopt;
    case Expecting::command: return push_command(byte);
    case Expecting::option: return std::nullopt;
    case Expecting::subnegotiation:
      expecting_ = byte == interpret_as_command ? Expecting::its_end : Expecting::subnegotiation;
      return push_data(filler);
    case Expecting::its_end:
      if (byte != subnegotiation_end) expecting_ = Expecting::subnegotiation;
      return push_data(filler);
  }
  std::unreachable();
}

std::optional<std::string> LineReader::push_data(char byte) {
  if (byte == ctrl_d && splitter_.at_line_start()) return quit_line();
  auto line = splitter_.push(byte);
  if (!line || line->empty()) return std::nullopt;
  return line;
}

std::optional<std::string> LineReader::push_command(char byte) {
  switch (byte) {
    case interpret_as_command: return push_data(byte);  // doubled, it stands for itself
    case end_of_file: return splitter_.at_line_start() ? std::optional{quit_line()} : std::nullopt;
    case interrupt_process: return quit_line();
    case subnegotiation_begin: expecting_ = Expecting::subnegotiation; break;
    case will:
    case wont:
    case please_do:
    case dont: expecting_ = Expecting::option; break;
    default: break;
  }
  return std::nullopt;
}

}  // namespace tictactoe::server
