#pragma once

#include <filesystem>

#include "common/base/file_use.hpp"
#include "server/core/keeping/store.hpp"
#include "server/store/data_file.hpp"

namespace tictactoe::server {

struct DataSettings {
  std::filesystem::path file;
  FileUse use = FileUse::take_up;
};

class SqliteStore : public Store {
 public:
  /// Without settings, in memory. Throws Failure, with the path and the cause.
  explicit SqliteStore(const std::optional<DataSettings>& settings);

  bool lasts() const override { return file_ != nullptr; }
  std::int64_t unix_time() const override;
  Kept load() override;
  std::expected<void, std::string> write(const Changes& changes) override;
  std::optional<GameRecord> game(std::int64_t id) override;
  std::vector<GameRecord> games_before(std::int64_t id, const GameFilter& filter) override;
  std::optional<std::vector<GameRecord>> games_after(
      std::int64_t id, std::optional<TournamentId> tournament) override;
  std::vector<message::Tally> tallies(const std::string& name) override;
  Outcomes tally(const std::string& name, const std::string& opponent) override;

  /// Closes the rooms and cancels the tournaments that the next start would take up.
  void give_up_unfinished();

 private:
  Sql& sql() { return file_ ? file_->sql() : *transient_; }
  std::expected<void, std::string> commit(const auto& body);
  void forget_oldest();

  std::string path_;
  std::unique_ptr<DataFile> file_;
  std::optional<Sql> transient_;  // else: the memory, or a file that is only read
  bool has_failed_ = false;
};

}  // namespace tictactoe::server
