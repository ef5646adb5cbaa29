#include <utility>

#include <fmt/format.h>

#include "client/core/lookup/lookup.hpp"
#include "client/core/session/terms.hpp"
#include "client/core/setup/dialog.hpp"
#include "common/base/errors.hpp"

namespace tictactoe::client {

PlayerPage fetch_player(Prompter& prompter, const ServerLocation& server,
                        const command::Rating& wanted) {
  const auto lines = prompter.look_up(server, wanted);
  const auto ratings = only<message::Rating>(lines);
  const auto progress = only<message::Progress>(lines);
  if (ratings.empty() || progress.empty() || progress.front().ratings.empty()) {
    throw Failure{
        fmt::format("{} has no rated game at {}.", wanted.name.str(), title_of(wanted.board))};
  }
  constexpr std::int64_t first_rating = 1500;
  auto points = progress.front().ratings;
  points.insert(points.begin(), {points.front().at, first_rating});
  return {wanted.board, ratings.front(), points, only<message::Tally>(lines)};
}

void browse_ratings(Prompter& prompter, const ServerLocation& server, Rules board) {
  const auto ratings = only<message::Rating>(prompter.look_up(server, command::Ratings{board}));
  if (ratings.empty())
    throw Failure{fmt::format("Nobody has a rating at {} yet.", title_of(board))};
  Question table{.title = "Ratings: " + title_of(board)};
  for (const auto& row : ratings) {
    table.choices.push_back({fmt::format("{:>4}  {}", row.rating, row.name),
                             fmt::format("place {}, {}, last {}", row.rank,
                                         counted(row.games, "game"), change_text(row.change))});
  }
  table.choices.push_back({"Find a player by name"});

  Dialog dialog{prompter, true};
  while (true) {
    const std::size_t row = table.selected = dialog.choose(table);
    table.error.clear();
    std::optional<RecordedName> name;
    if (row == ratings.size()) {
      name = dialog.ask_whose("rating");
    } else if (auto listed = RecordedName::parse(ratings[row].name)) {
      name = std::move(*listed);
    }
    try {
      if (name) prompter.show(fetch_player(prompter, server, {*name, board}));
    } catch (const Failure& failure) {
      table.error = failure.what();
    } catch (const BackedOut&) {
      continue;
    }
  }
}

}  // namespace tictactoe::client
