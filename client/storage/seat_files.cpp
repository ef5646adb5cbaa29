#include "client/storage/seat_files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <functional>
#include <sstream>
#include <system_error>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/core/link/link.hpp"
#include "client/core/session/terms.hpp"
#include "common/cli/state_folder.hpp"
#include "common/protocol/fields.hpp"

namespace tictactoe::client {
namespace {

namespace fs = std::filesystem;

std::string to_text(const ServerLocation& server) {
  if (server.address) return to_string(*server.address);
  return fmt::format("{} {}", server.hosts ? "hosting" : "alone", server.data_file);
}

std::optional<ServerLocation> parse_location(std::string_view line) {
  const auto word = take_until(line, ' ');
  if (!line.empty())
    return ServerLocation{.hosts = word == "hosting", .data_file = std::string{line}};
  const auto address = parse_address(word, default_port);
  return address ? std::optional{ServerLocation{address}} : std::nullopt;
}

std::string to_text(const HostSettings& host) {
  return LineWriter{"HOST"}
      .key("bind", host.bind)
      .key("port", host.port)
      .key("grace", host.grace)
      .key("web", host.web ? "on" : "off")
      .key("discovery", host.discovery ? "on" : "off")
      .key("web-hosts", fmt::format("{}", fmt::join(host.web_hosts, ",")))
      .finish();
}

HostSettings parse_host(const Fields& line) {
  HostSettings host{.port = static_cast<std::uint16_t>(line.number("port").value_or(default_port)),
                    .web = line.value("web") == "on",
                    .discovery = line.value("discovery") == "on"};
  if (!line.value("bind").empty()) host.bind = line.value("bind");
  if (const auto grace = line.number("grace", grace_seconds)) host.grace = Seconds{*grace};
  for (auto names = line.value("web-hosts"); !names.empty();)
    host.web_hosts.emplace_back(take_until(names, ','));
  return host;
}

/// A seat has a line each for the server, a WELCOME with the token, the grace and the name, the
/// command that asked for the seat, the host's settings and the results file.
std::string to_text(const Plan& seat) {
  const message::Welcome welcome{
      .token = *seat.token, .grace = seat.grace, .name = seat.name.str()};
  return fmt::format("{}\n{}\n{}\n{}\n{}", to_text(seat.server), to_line(welcome),
                     to_line(seat.entry), to_text(seat.host), seat.results_file);
}

std::optional<Plan> parse_seat(std::string_view text) {
  const auto server = parse_location(take_until(text, '\n'));
  const auto message = parse_message(take_until(text, '\n'));
  const auto entry = parse_command(take_until(text, '\n'));
  const HostSettings host = parse_host(Fields{take_until(text, '\n')});
  const auto* welcome = message ? std::get_if<message::Welcome>(&*message) : nullptr;
  if (!server || !welcome || !entry) return std::nullopt;
  const auto name = Name::parse(welcome->name);
  if (!name) return std::nullopt;
  return Plan{.server = *server,
              .name = *name,
              .entry = *entry,
              .takes_any_board = board_of(*entry).is_classic(),
              .host = host,
              .results_file = std::string{text},
              .token = welcome->token,
              .grace = welcome->grace};
}

struct SeatFile {
  fs::path path;
  fs::file_time_type touched;
  Plan seat;
};

std::vector<SeatFile> read_all(const fs::path& folder) {
  std::vector<SeatFile> files;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator{folder, ignored}) {
    std::ostringstream text;
    text << std::ifstream{entry.path()}.rdbuf();
    if (auto seat = parse_seat(text.str())) {
      files.push_back({entry.path(), entry.last_write_time(ignored), std::move(*seat)});
    }
  }
  std::ranges::sort(files, std::greater{}, &SeatFile::touched);
  return files;
}

/// Gives the descriptor that holds the lock, or -1.
int lock(const fs::path& file) {
  const int descriptor = open(file.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0 || flock(descriptor, LOCK_EX | LOCK_NB) == 0) return descriptor;
  close(descriptor);
  return -1;
}

}  // namespace

std::vector<Plan> SeatFiles::abandoned() const {
  std::vector<Plan> seats;
  for (auto& [path, touched, seat] : read_all(folder_)) {
    const int descriptor = lock(path);
    if (descriptor < 0) continue;
    close(descriptor);
    const auto age = fs::file_time_type::clock::now() - touched;
    // The file is touched with each ping, and the server may take a while to notice the drop.
    seat.has_lapsed = seat.grace > Seconds::zero() && age > seat.grace + silence_limit;
    if (age < longest_sleep) {
      seats.push_back(seat);
    } else {
      unlink(path.c_str());
    }
  }
  return seats;
}

bool SeatFiles::claim(const Plan& seat) {
  const auto files = read_all(folder_);
  const auto file =
      std::ranges::find(files, seat.token, [](const SeatFile& one) { return one.seat.token; });
  if (file == files.end()) return false;
  lock_ = lock(file->path);
  own_ = file->path;
  return lock_ >= 0;
}

void SeatFiles::save(const Plan& seat) {
  if (lock_ >= 0 && to_text(seat) == saved_) return touch();
  if (folder_.empty()) return;
  std::string path = folder_ / "XXXXXX";
  make_folder_for(path);
  const int descriptor = mkostemp(path.data(), O_CLOEXEC);  // Only its owner can read it.
  if (descriptor < 0) return;
  flock(descriptor, LOCK_EX);
  if (!(std::ofstream{path} << to_text(seat) << std::flush)) {  // the old file then stays
    unlink(path.c_str());
    close(descriptor);
    return;
  }
  forget();
  own_ = path;
  saved_ = to_text(seat);
  lock_ = descriptor;
}

void SeatFiles::touch() const {
  if (lock_ >= 0) futimens(lock_, nullptr);
}

void SeatFiles::forget() {
  if (lock_ >= 0) unlink(own_.c_str());
  unlock();
}

void SeatFiles::unlock() {
  if (lock_ >= 0) close(std::exchange(lock_, -1));
}

}  // namespace tictactoe::client
