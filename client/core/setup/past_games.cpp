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

/// The first row asks for a name. The games follow, and after a full page a row for more.
Question menu_of(Prompter& prompter, const GameList& list, const command::History& wanted) {
  const auto& [games, may_have_more] = list;
  Question menu{.title = wanted.name ? "Games of " + wanted.name->str() : "Past games",
                .choices = {{wanted.name ? "Everyone's games" : "Only one player's games"}},
                .complaint = games.empty() ? "There are none." : "",
                .details_below = true};
  for (const auto& game : games) {
    menu.choices.push_back(
        {fmt::format("{}  {}", prompter.local_time(game.at), versus(game.names)),
         fmt::format("Game {}, {}{}. {}", game.id, title_of(game.board),
                     game.tournament ? ", in " + game.tournament->str() : "", result_of(game))});
  }
  if (may_have_more) menu.choices.push_back({"Older games"});
  return menu;
}

/// Returns when the player asks for other games than these.
void browse_list(Prompter& prompter, const ServerLocation& server, const command::History& wanted) {
  GameList list;
  fetch_page(prompter, server, wanted, list);
  std::string complaint;
  for (std::size_t row = 1;;) {
    Question menu = menu_of(prompter, list, wanted);
    menu.selected = std::min(row, menu.choices.size() - 1);
    if (!complaint.empty()) menu.complaint = std::exchange(complaint, {});
    row = Dialog{prompter, true}.choose(menu);
    if (row == 0) return;
    try {
      row > list.games.size()
          ? fetch_page(prompter, server, wanted, list)
          : prompter.show(fetch_replay(prompter, server, list.games[row - 1].id));
    } catch (const Failure& failure) {
      complaint = failure.what();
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

Replay fetch_replay(Prompter& prompter, const ServerLocation& server, std::int64_t id) {
  const auto lines = prompter.look_up(server, command::Replay{.id = id, .all_moves = true});
  const auto games = only<message::PastGame>(lines);
  Replay replay{games.empty() ? message::PastGame{} : games.front()};
  for (const Message& line : lines) replay.learn(line);
  if (!replay.position()) throw Failure{"The server's replay of that game cannot be shown."};
  return replay;
}

void browse_games(Prompter& prompter, const ServerLocation& server, command::History wanted) {
  while (true) {
    browse_list(prompter, server, wanted);
    wanted.name = wanted.name ? std::nullopt : Dialog{prompter, true}.ask_whose_games();
  }
}

}  // namespace tictactoe::client
