#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "client/core/session/session.hpp"

namespace tictactoe::client {

/// The organiser has asked to remove the entrant of this name, or without one, to choose from a
/// list that starts at this row.
struct Removal {
  std::string name;
  std::size_t row = 0;
};

/// Takes part in a tournament with ENTER, or organises one with TOURNAMENT, and follows its table.
class TournamentSession final : public Session {
 public:
  using Session::Session;

  // These are the organiser's actions. An organiser who quits cancels too.
  void start();
  void cancel();
  void remove(std::string_view name);
  void ask_to_remove(Removal removal);
  void show_invitation() const;

  /// An entrant's own row stands for that of the entrant for whom they wait.
  void ask_to_watch(std::size_t row);
  void ask_to_download();
  void show_table() const;

  const Removal& removal() const { return removal_; }
  const std::optional<Table>& table() const { return table_; }
  const Table* known_table() const override { return table_ ? &*table_ : nullptr; }
  bool is_in_charge() const override;

 private:
  /// An organiser whose token the server no longer knows can only follow the table.
  enum class Membership { none, member, onlooker };

  void on_welcome(bool by_token) override;
  void on_token_refused() override;
  void on_entry_refused(const message::Error& error) override;
  void on_message(const Message& message) override;
  command::Follow to_follow() const override;
  std::optional<Command> before_quit() const override;

  void read(const message::Tournament& heading);
  void read(const message::Standing& row);
  void read(const message::End&);
  void read(const message::Entered&);
  void read(const message::Room&) { membership_ = Membership::member; }
  void read(const message::Closed&) { go_to_table(); }
  void read(const message::Finished& finished);
  void read(const message::Error& error);
  void read(const auto&) {}

  void go_to_table();
  void show(const Table& table);
  void open_anew();
  bool may_organise() const;

  TournamentName name_ = *tournament_of(entry());
  Name first_name_ = link_.name();
  int name_number_ = 1;
  Removal removal_;
  bool is_removed_ = false;  // so that no table is shown after the removal
  Membership membership_ = Membership::none;
  std::optional<Table> arriving_;
  std::optional<Table> table_;
};

}  // namespace tictactoe::client
