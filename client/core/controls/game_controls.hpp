#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "client/core/controls/aim.hpp"
#include "client/core/controls/input.hpp"
#include "client/core/session/session.hpp"

namespace tictactoe::client {

/// Turns keys and clicks into actions in a room, and holds what only the screen needs to know.
class GameControls {
 public:
  /// The focus is what the keyboard is busy with.
  enum class Focus { board, chat, confirm_resign, confirm_quit };

  void press(const Input& input, Session& session);

  /// This must be given all of the session's news.
  void hear(const News& news, const KnownRoom& before);

  /// This must be given what answered the last question before the game.
  void note_answer(const Input& answer, Time now);

  Focus focus() const { return focus_; }
  const Aim& aim() const { return aim_; }
  std::size_t selected_other() const { return selected_other_; }
  const std::string& draft() const { return draft_; }
  const std::string& refusal() const { return refusal_; }
  const std::string& notice() const { return notice_; }

  /// Where t is a column too, a row's number alone in the chat line is a cell.
  std::optional<Cell> cell_in_chat(const KnownRoom& room) const;

  /// Says how the last room ended, until a game starts in the next.
  const std::string& farewell() const { return farewell_; }

 private:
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
  void hear(const message::State& state, const KnownRoom& before);
  bool confirming() const {
    return focus_ == Focus::confirm_resign || focus_ == Focus::confirm_quit;
  }

  Focus focus_ = Focus::board;
  Aim aim_;
  Input previous_;
  std::size_t selected_other_ = 0;  // of those who also wait
  StrayKeys stray_keys_;
  std::string draft_;
  std::string refusal_;
  std::string notice_;
  std::string farewell_;
};

}  // namespace tictactoe::client
