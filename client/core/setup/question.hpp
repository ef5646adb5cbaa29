#pragma once

#include <cstddef>
#include <exception>
#include <string>
#include <vector>

namespace tictactoe::client {

struct Choice {
  std::string label;
  std::string detail;
};

/// Asked before a game. The answer is a line of text, or the number of a choice.
struct Question {
  std::string title;
  std::vector<Choice> choices;  // none for a line of text
  std::size_t preselected = 0;
  std::string suggestion;  // what an empty line of text stands for
  std::string complaint;   // what was wrong with the last answer
  std::string last_answer;
  bool details_below = false;  // under the list, where they are too long for a row
};

/// The player has left before a game: a normal end.
struct Cancelled : std::exception {};

}  // namespace tictactoe::client
