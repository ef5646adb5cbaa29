#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "client/core/controls/input.hpp"
#include "client/core/tournament/tournament_session.hpp"
#include "common/protocol/message.hpp"

namespace tictactoe::client {

/// The aim is where Enter would play: the cursor, or the name of a cell that is being typed.
///
/// Some commands are also columns. Such a letter acts as its command, which only moves the cursor
/// or asks a question, and a digit right after it makes it a column after all.
class Aim {
 public:
  Cell cursor() const { return cursor_; }
  const std::string& typed() const { return typed_; }

  void point_at(Cell cell);
  void step(Key arrow, Rules board);

  /// Without a last move it goes to the middle. What is being typed stays within its game.
  void go_to_last_move(const message::State& state, Rules board);

  /// Gives false if the input is no part of a cell's name. Both inputs are as they were typed.
  bool type(const Input& input, const Input& previous, Rules board);

 private:
  bool belongs_to_name(char key, const Input& previous, Rules board);

  Cell cursor_{.column = 1, .row = 1};
  std::string typed_;
};

/// Turns keys and clicks into actions in a room and at a tournament's table. It holds what only
/// the screen needs to know.
class GameControls {
 public:
  /// The focus is what the keyboard is busy with.
  enum class Focus {
    board,
    chat,
    rules,
    keys,
    invitation,
    confirm_resign,
    confirm_quit,
    confirm_cancel
  };

  void press(const Input& input, Session& session);

  /// This must be given all of the session's events.
  void on_event(const SessionEvent& event, const KnownRoom& before);

  /// This must be given what answered the last question before the game.
  void note_answer(const Input& answer, Time now);

  /// Forgets the last session.
  void reset();

  Focus focus() const { return focus_; }
  bool shows_help() const {
    return focus_ == Focus::rules || focus_ == Focus::keys || focus_ == Focus::invitation;
  }
  const Aim& aim() const { return aim_; }
  std::size_t selected_other() const { return selected_other_; }
  const std::string& draft() const { return draft_; }
  const std::string& refusal() const { return refusal_; }
  const std::string& notice() const { return notice_; }

  /// The selection stays with its entrant as ranks change. It starts at the player, or the top.
  std::size_t selected_row(const Table& table) const;

  /// Where t is a column too, a row's number alone in the chat line is a cell.
  std::optional<Cell> cell_in_chat(const KnownRoom& room) const;

  /// Says how the last room ended, until a game starts in the next.
  const std::string& room_ending() const { return room_ending_; }

 private:
  void press_at_table(const Input& key, TournamentSession& session);
  void press_as_organiser(const Input& key, TournamentSession& session);
  bool navigate(const Input& input, Session& session);
  bool is_passed_over(const Input& input, const KnownRoom& room) const;
  bool type_cell(const Input& input, const Input& previous, const KnownRoom& room);
  bool press_on_others(const Input& input, Session& session);
  void press_on_board(const Input& input, Session& session);
  void press_in_chat(const Input& input, Session& session);
  void take_back(Session& session);
  void ask_to_resign(Session& session);
  void ask_to_quit(Session& session);
  void confirm(const Input& input, Session& session);
  void play_digit(const Input& key, Session& session);
  void play(Cell cell, Session& session);
  void on_event(const TableChanged& change);
  void on_event(const message::State& state, const KnownRoom& before);
  bool confirming() const {
    return focus_ == Focus::confirm_resign || focus_ == Focus::confirm_quit ||
           focus_ == Focus::confirm_cancel;
  }

  Focus focus_ = Focus::board;
  Aim aim_;
  Input previous_;
  std::size_t selected_other_ = 0;  // of the other rooms
  std::string selected_entrant_;
  StrayKeys stray_keys_;
  std::string draft_;
  std::string refusal_;
  std::string notice_;
  std::string room_ending_;
};

}  // namespace tictactoe::client
