#pragma once

#include <string>

#include "client/core/input.hpp"
#include "client/core/session.hpp"

namespace tictactoe::client {

/// What keys and clicks do in a room, and what the screen shows beyond the server's word.
class GameControls {
 public:
  /// What the keyboard is busy with.
  enum class Focus { board, chat, confirm_resign, confirm_quit };

  void press(Input input, Session& session);

  /// To be given all of the session's news.
  void hear(const News& news, const Table& before);

  Focus focus() const { return focus_; }
  Cell cursor() const { return cursor_; }
  const std::string& draft() const { return draft_; }
  const std::string& refusal() const { return refusal_; }

  /// How the last room ended, until a game starts in the next.
  const std::string& farewell() const { return farewell_; }

 private:
  void press_on_board(Input input, Session& session);
  void press_in_chat(Input input, Session& session);
  void confirm(Input input, Session& session);
  void play(int index, Session& session);
  void move_cursor(Key key, int board_size);
  bool confirming() const {
    return focus_ == Focus::confirm_resign || focus_ == Focus::confirm_quit;
  }

  Focus focus_ = Focus::board;
  Cell cursor_{.column = 1, .row = 1};
  std::string draft_;
  std::string refusal_;
  std::string farewell_;
};

}  // namespace tictactoe::client
