#include "client/storage/seat_files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <functional>
#include <sstream>
#include <utility>

#include "client/storage/state_folder.hpp"

namespace tictactoe::client {
namespace {

namespace fs = std::filesystem;

/// A server that stands still holds a seat for longer than its grace.
constexpr std::chrono::minutes beyond_the_grace{10};

struct SeatFile {
  fs::path path;
  fs::file_time_type touched;
  KeptSeat seat;
};

std::vector<SeatFile> read_all(const fs::path& folder) {
  std::vector<SeatFile> files;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator{folder, ignored}) {
    std::ostringstream text;
    text << std::ifstream{entry.path()}.rdbuf();
    if (auto seat = parse_kept_seat(text.str())) {
      files.push_back({entry.path(), entry.last_write_time(ignored), std::move(*seat)});
    }
  }
  std::ranges::sort(files, std::greater{}, &SeatFile::touched);
  return files;
}

/// The descriptor that holds the lock, or -1.
int lock(const fs::path& file) {
  const int descriptor = open(file.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0 || flock(descriptor, LOCK_EX | LOCK_NB) == 0) return descriptor;
  close(descriptor);
  return -1;
}

}  // namespace

std::vector<KeptSeat> SeatFiles::abandoned() const {
  std::vector<KeptSeat> seats;
  for (const auto& [path, touched, seat] : read_all(folder_)) {
    const int descriptor = lock(path);
    if (descriptor < 0) continue;
    close(descriptor);
    const Seconds held_for =
        seat.venue.server ? seat.grace + beyond_the_grace : Seconds{own_server_waits};
    if (fs::file_time_type::clock::now() - touched < held_for) {
      seats.push_back(seat);
    } else {
      unlink(path.c_str());
    }
  }
  return seats;
}

bool SeatFiles::claim(const KeptSeat& seat) {
  const auto files = read_all(folder_);
  const auto file = std::ranges::find(files, seat, &SeatFile::seat);
  if (file == files.end()) return false;
  lock_ = lock(file->path);
  own_ = file->path;
  own_token_ = seat.token;
  return lock_ >= 0;
}

void SeatFiles::keep(const KeptSeat& seat) {
  if (lock_ >= 0 && seat.token == own_token_) return;
  if (folder_.empty()) return;
  std::string path = folder_ / "XXXXXX";
  make_folder_for(path);
  const int descriptor = mkostemp(path.data(), O_CLOEXEC);  // which only its owner can read
  if (descriptor < 0) return;
  flock(descriptor, LOCK_EX);
  std::ofstream{path} << to_text(seat);
  forget();
  own_ = path;
  own_token_ = seat.token;
  lock_ = descriptor;
}

void SeatFiles::touch() const {
  if (lock_ >= 0) futimens(lock_, nullptr);
}

void SeatFiles::forget() {
  if (lock_ >= 0) unlink(own_.c_str());
  let_go();
}

void SeatFiles::let_go() {
  if (lock_ >= 0) close(std::exchange(lock_, -1));
}

}  // namespace tictactoe::client
