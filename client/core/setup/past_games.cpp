#include "client/core/setup/past_games.hpp"

#include <utility>

#include <fmt/format.h>

#include "client/core/link/lookup.hpp"
#include "client/core/session/terms.hpp"
#include "client/core/setup/dialog.hpp"
#include "common/base/errors.hpp"
#include "common/protocol/limits.hpp"

namespace tictactoe::client {
namespace {

constexpr std::size_t most_for_a_script = 1000;

void fetch_page(Prompter& prompter, const Venue& venue, command::History wanted, GameList& list) {
  if (!list.games.empty()) wanted.before = list.games.back().id;
  const auto page = only<message::PastGame>(prompter.look_up(venue, {wanted}));
  list.games.insert(list.games.end(), page.begin(), page.end());
  list.may_have_more = page.size() >= max_listed;
}

/// First the row for a name, then the games, and after a full page a row for more.
Question menu_of(const GameList& list, const command::History& wanted) {
  const auto& [games, may_have_more] = list;
  Question menu{.title = wanted.name ? "Games of " + wanted.name->str() : "Past games",
                .choices = {{wanted.name ? "Everyone's games" : "Only one player's games"}},
                .complaint = games.empty() ? "There are none." : "",
                .details_below = true};
  for (const auto& game : games) {
    menu.choices.push_back(
        {fmt::format("{}  {}", when_of(game), versus(game.names)),
         fmt::format("Game {}, {}{}. {}", game.id, title_of(game.board),
                     game.tournament ? ", in " + game.tournament->str() : "", result_of(game))});
  }
  if (may_have_more) menu.choices.push_back({"Older games"});
  return menu;
}

/// Returns when the player asks for other games than these.
void browse_list(Prompter& prompter, const Venue& venue, const command::History& wanted) {
  GameList list;
  fetch_page(prompter, venue, wanted, list);
  std::string complaint;
  for (std::size_t row = 1;;) {
    Question menu = menu_of(list, wanted);
    menu.preselected = std::min(row, menu.choices.size() - 1);
    if (!complaint.empty()) menu.complaint = std::exchange(complaint, {});
    row = Dialog{prompter, true}.choose(menu);
    if (row == 0) return;
    try {
      row > list.games.size()
          ? fetch_page(prompter, venue, wanted, list)
          : prompter.show(fetch_replay(prompter, venue, list.games[row - 1].id));
    } catch (const Failure& failure) {
      complaint = failure.what();
    }
  }
}

std::optional<RecordedName> ask_whose(Prompter& prompter) try {
  return *RecordedName::parse(
      Dialog{prompter, true}.ask_name(std::nullopt, {.title = "Whose games?"}).str());
} catch (const BackedOut&) {
  return std::nullopt;
}

}  // namespace

GameList fetch_games(Prompter& prompter, const Venue& venue, const command::History& wanted) {
  GameList list;
  while (list.may_have_more && list.games.size() < most_for_a_script)
    fetch_page(prompter, venue, wanted, list);
  return list;
}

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
