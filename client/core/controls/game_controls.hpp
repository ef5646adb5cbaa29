#pragma once

#include <cstddef>
#include <string>

#include "client/core/controls/input.hpp"
#include "client/core/controls/repeat_guard.hpp"
#include "client/core/session/session.hpp"

namespace tictactoe::client {

/// What keys and clicks do in a room, and what the screen shows beyond the server's word.
class GameControls {
 public:
  /// What the keyboard is busy with.
  enum class Focus { board, chat, confirm_resign, confirm_quit };

  void press(const Input& input, Session& session);

  /// To be given all of the session's news.
  void hear(const News& news, const KnownRoom& before);

  /// To be given what answered the last question before the game.
  void follow(const Input& answer, Time now) { repeats_.closed_by(answer, now); }

  Focus focus() const { return focus_; }
  Cell cursor() const { return cursor_; }
  std::size_t selected_other() const { return selected_other_; }
  const std::string& draft() const { return draft_; }
  const std::string& refusal() const { return refusal_; }
  const std::string& notice() const { return notice_; }

  /// How the last room ended, until a game starts in the next.
  const std::string& farewell() const { return farewell_; }

 private:
  bool press_on_others(const Input& input, Session& session);
  void press_on_board(const Input& input, Session& session);
  void press_in_chat(const Input& input, Session& session);
  void confirm(const Input& input, Session& session);
  void play(Cell cell, Session& session);
  void move_cursor(Key key, int board_size);
  bool confirming() const {
    return focus_ == Focus::confirm_resign || focus_ == Focus::confirm_quit;
  }

  Focus focus_ = Focus::board;
  Cell cursor_{.column = 1, .row = 1};
  std::size_t selected_other_ = 0;  // of those who also wait
  RepeatGuard repeats_;
  std::string draft_;
  std::string refusal_;
  std::string notice_;
  std::string farewell_;
};

}  // namespace tictactoe::client
