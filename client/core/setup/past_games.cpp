#include "client/core/setup/past_games.hpp"

#include <fmt/format.h>

#include "client/core/link/lookup.hpp"
#include "client/core/past/results.hpp"
#include "client/core/session/terms.hpp"
#include "client/core/setup/dialog.hpp"
#include "common/base/errors.hpp"
#include "common/protocol/limits.hpp"

namespace tictactoe::client {
namespace {

using Games = std::vector<message::PastGame>;

/// First the row for a name, then the games, and after a full page a row for more.
Question menu_of(const Games& games, const command::History& wanted, bool has_more) {
  Question menu{.title = wanted.name ? "Games of " + wanted.name->str() : "Past games",
                .choices = {{wanted.name ? "Everyone's games" : "Only one player's games"}},
                .complaint = games.empty() ? "There are none." : "",
                .details_below = true};
  for (const auto& game : games) {
    menu.choices.push_back(
        {fmt::format("{}  {}", when_of(game), game.text),
         fmt::format("Game {}, {}. {}", game.id, title_of(game.board), result_of(game))});
  }
  if (has_more) menu.choices.push_back({"Older games"});
  return menu;
}

/// Returns when the player asks for other games than these.
void browse_list(Prompter& prompter, const Venue& venue, command::History wanted) {
  Games games;
  bool has_more = false;
  const auto fetch_more = [&] {
    const auto page = only<message::PastGame>(prompter.look_up(venue, {wanted}));
    games.insert(games.end(), page.begin(), page.end());
    has_more = page.size() >= max_listed;
    if (has_more) wanted.before = page.back().id;
  };
  fetch_more();

  for (std::size_t row = 1;;) {
    Question menu = menu_of(games, wanted, has_more);
    menu.preselected = std::min(row, menu.choices.size() - 1);
    row = Dialog{prompter, true}.choose(menu);
    if (row == 0) return;
    row > games.size() ? fetch_more()
                       : prompter.show(fetch_replay(prompter, venue, games[row - 1].id));
  }
}

std::optional<Name> ask_whose(Prompter& prompter) try {
  return Dialog{prompter, true}.ask_name(std::nullopt, {.title = "Whose games?"});
} catch (const BackedOut&) {
  return std::nullopt;
}

}  // namespace

Replay fetch_replay(Prompter& prompter, const Venue& venue, std::int64_t id) {
  const auto games = only<message::PastGame>(prompter.look_up(venue, {command::Replay{id}}));
  Replay replay{id, games.empty() ? 0 : games.front().moves};
  for (const Message& line : prompter.look_up(venue, replay.questions())) replay.learn(line);
  if (!replay.is_complete()) throw Failure{"The server's replay of that game cannot be shown."};
  return replay;
}

void browse_games(Prompter& prompter, const Venue& venue, command::History wanted) {
  while (true) {
    browse_list(prompter, venue, wanted);
    wanted.name = wanted.name ? std::nullopt : ask_whose(prompter);
  }
}

}  // namespace tictactoe::client
