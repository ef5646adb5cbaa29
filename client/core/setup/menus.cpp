#include "client/core/setup/menus.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "client/core/session/terms.hpp"

namespace tictactoe::client {

std::vector<Choice> main_menu(const KeptSeat* kept, Rules board) {
  std::vector<Choice> choices;
  if (kept) {
    const auto& server = kept->venue.server;
    choices.push_back({tournament_of(kept->entry) ? "Back to your tournament" : "Back to your game",
                       fmt::format("{} {}", kept->name.str(),
                                   server ? "at " + to_string(*server) : "on this machine")});
  }
  for (const auto& way : ways_to_play) choices.push_back({way.label, way.detail});
  choices.push_back({"Board: " + title_of(board),
                     board.is_classic() ? "or Ultimate, Five in a row, any size" : "or another"});
  choices.push_back({"Past games", "see who won, and how"});
  choices.push_back({"Tournaments", "enter one, or hold your own"});
  return choices;
}

Question board_menu(Rules current) {
  return {.title = "Which board?",
          .choices = {{title_of(named_boards[0]), "three in a row, on 3 by 3"},
                      {title_of(named_boards[1]), "nine boards; your move picks the next one"},
                      {title_of(named_boards[2]), "gomoku: five or more win, on 15 by 15"},
                      {"Custom size", "up to 20 by 20, with 3 to 6 in a row"}},
          .preselected = static_cast<std::size_t>(std::ranges::find(named_boards, current) -
                                                  named_boards.begin())};
}

Level strongest_on(Rules board) {
  return exists_on(Level::perfect, board) ? Level::perfect : Level::hard;
}

Question level_menu(Rules board) {
  return {.title = "How well should the computer play?",
          .choices = {{"Easy", board.is_classic() ? "plays anywhere" : "overlooks things"},
                      {"Medium", "takes wins and blocks yours"},
                      strongest_on(board) == Level::perfect
                          ? Choice{"Perfect", "makes no mistake"}
                          : Choice{"Hard", "thinks for up to a second"}},
          .preselected = 1};
}

Question server_menu(const std::vector<FoundServer>& servers) {
  Question question{.title = "Which server?"};
  for (const auto& [address, answer] : servers) {
    question.choices.push_back({fmt::format("{} at {}", answer.host_name, to_string(address)),
                                fmt::format("{} waiting", answer.waiting + answer.others)});
  }
  return question;
}

std::vector<Choice> choices_of(const std::vector<message::Listing>& rooms) {
  std::vector<Choice> choices;
  choices.reserve(rooms.size());
  for (const auto& room : rooms) choices.push_back({versus(room.names), terms_of(room)});
  return choices;
}

}  // namespace tictactoe::client
