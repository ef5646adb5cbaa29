#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "client/core/lookup/lookup.hpp"
#include "client/core/session/terms.hpp"
#include "client/core/setup/dialog.hpp"
#include "common/base/errors.hpp"
#include "common/protocol/limits.hpp"

namespace tictactoe::client {
namespace {

constexpr std::size_t most_for_a_script = 1000;

void fetch_page(Prompter& prompter, const ServerLocation& server, command::History wanted,
                GameList& list) {
  if (!list.games.empty()) wanted.before = list.games.back().id;
  const auto page = only<message::PastGame>(prompter.look_up(server, wanted));
  list.games.insert(list.games.end(), page.begin(), page.end());
  list.may_have_more = page.size() >= max_listed;
}

Replay fetch_replay(Prompter& prompter, const ServerLocation& server, std::int64_t id) {
  const auto lines = prompter.look_up(server, command::Replay{.id = id, .all_moves = true});
  const auto games = only<message::PastGame>(lines);
  Replay replay{games.empty() ? message::PastGame{} : games.front()};
  for (const Message& line : lines) replay.apply(line);
  if (!replay.position()) throw Failure{"The server's replay of that game cannot be shown."};
  return replay;
}

/// The first row asks for a name. The games follow, and after a full page a row for more.
Question menu_of(Prompter& prompter, const GameList& list, const command::History& wanted) {
  const auto& [games, may_have_more] = list;
  Question menu{.title = wanted.name ? "Games of " + wanted.name->str() : "Past games",
                .choices = {{wanted.name ? "Everyone's games" : "Only one player's games"}},
                .error = games.empty() ? "There are none." : "",
                .details_below = true,
                .lists_games = true};
  for (const auto& game : games) {
    menu.choices.push_back({fmt::format("{}  {}{}", prompter.local_time(game.at),
                                        versus(game.names), game.helped ? " (helped)" : ""),
                            fmt::format("Game {}, {}{}{}. {}", game.id, title_of(game.board),
                                        game.tournament ? ", in " + game.tournament->str() : "",
                                        game.helped ? ", with help" : "", result_of(game))});
  }
  if (may_have_more) menu.choices.push_back({"Older games"});
  return menu;
}

/// Gives nothing when the player asks for other games than these.
std::optional<Plan> browse_list(Prompter& prompter, const ServerLocation& server,
                                const command::History& wanted) {
  GameList list;
  fetch_page(prompter, server, wanted, list);
  std::string error;
  for (std::size_t row = 1;;) {
    Question menu = menu_of(prompter, list, wanted);
    menu.selected = std::min(row, menu.choices.size() - 1);
    if (!error.empty()) menu.error = std::exchange(error, {});
    const auto answer = Dialog{prompter, true}.answer_to(menu);
    row = answer.row;
    if (row == 0) return std::nullopt;
    try {
      if (row > list.games.size()) {
        fetch_page(prompter, server, wanted, list);
      } else if (auto plan =
                     show_game(prompter, server, list.games[row - 1].id, answer.asks_for_review)) {
        return plan;
      }
    } catch (const Failure& failure) {
      error = failure.what();
    } catch (const BackedOut&) {
      continue;
    }
  }
}

}  // namespace

GameList fetch_games(Prompter& prompter, const ServerLocation& server,
                     const command::History& wanted) {
  GameList list;
  while (list.may_have_more && list.games.size() < most_for_a_script)
    fetch_page(prompter, server, wanted, list);
  return list;
}

std::optional<Plan> show_game(Prompter& prompter, const ServerLocation& server, std::int64_t id,
                              bool as_review) {
  const Replay replay = fetch_replay(prompter, server, id);
  return as_review || prompter.show(replay) ? prompter.review(server, replay) : std::nullopt;
}

Plan browse_games(Prompter& prompter, const ServerLocation& server, command::History wanted) {
  while (true) {
    if (auto plan = browse_list(prompter, server, wanted)) return *plan;
    wanted.name = wanted.name ? std::nullopt : Dialog{prompter, true}.ask_whose("games");
  }
}

}  // namespace tictactoe::client
