#include <array>

#include <fmt/format.h>

#include "client/core/lookup/lookup.hpp"
#include "client/core/session/terms.hpp"
#include "client/core/setup/dialog.hpp"
#include "common/base/errors.hpp"
#include "common/protocol/limits.hpp"

namespace tictactoe::client {
namespace {

std::optional<Minutes> ask_how_long(Dialog& dialog) {
  constexpr std::array usual{15, 30, 45, 60};
  Question question{.title = "How long do you have?", .selected = 1};
  for (const int minutes : usual) question.choices.push_back({counted(minutes, "minute")});
  question.choices.push_back({"Another time"});
  question.choices.push_back({"As long as it takes", "everyone plays everyone"});
  const std::size_t chosen = dialog.choose_again("last-minutes", question);
  if (chosen < usual.size()) return Minutes{usual[chosen]};
  if (chosen > usual.size()) return std::nullopt;
  return Minutes{dialog.ask_number("How many minutes?", 20, limit_minutes)};
}

/// Games that cannot be read keep nobody from holding a tournament.
std::string estimate_text(Prompter& prompter, const ServerLocation& server,
                          const command::Estimate& query) try {
  const auto answers = only<message::Estimate>(prompter.look_up(server, query));
  if (answers.empty()) return {};
  const auto& [game, measured, each, minutes] = answers.front();
  return fmt::format("{} for each player, in about {}. A game takes {} s, {}.",
                     counted(each, "game"), counted(minutes.count(), "minute"), game.count(),
                     measured > 0
                         ? fmt::format("going by this server's last {}", counted(measured, "game"))
                         : "which is a default until this server has seen more");
} catch (const Failure& failure) {
  return fmt::format("There is no estimate. {}", failure.what());
}

}  // namespace

TournamentTerms ask_for_terms(Prompter& prompter, const ServerLocation& server,
                              TournamentTerms terms) {
  Dialog dialog{prompter, true};
  terms.minutes = ask_how_long(dialog);
  for (std::int64_t players = 8;;) {
    const std::size_t chosen = dialog.choose(
        {.title = title_of(terms.board, terms.opening),
         .choices = {{"Open the tournament"},
                     {"Time: " +
                          (terms.minutes ? counted(terms.minutes->count(), "minute") : "no limit"),
                      "no game begins later"},
                     {fmt::format("Players: about {}", players), "only for the estimate"},
                     {fmt::format("Games for each pair: {}", terms.games)},
                     {fmt::format("Clock: {} s a move", terms.clock.count())}},
         .note = estimate_text(prompter, server,
                               {terms.board, terms.minutes, players, terms.games, terms.pause})});
    if (chosen == 0) return terms;
    try {
      if (chosen == 1) terms.minutes = ask_how_long(dialog);
      if (chosen == 2) players = dialog.ask_number("How many will play?", players, entrant_counts);
      if (chosen == 3)
        terms.games = dialog.ask_number("Games for each pair", terms.games, games_per_pair);
      if (chosen == 4)
        terms.clock =
            Seconds{dialog.ask_number("Seconds for a move", terms.clock.count(), clock_seconds)};
    } catch (const BackedOut&) {
      continue;
    }
  }
}

std::string ask_whom_to_remove(Prompter& prompter, const Table& table, std::size_t row) {
  Question question{.title = "Remove whom?"};
  for (std::size_t n = 0; n < table.rows.size(); ++n) {
    const message::Standing& entrant = table.rows[n];
    if (entrant.removed) continue;
    if (n == row) question.selected = question.choices.size();
    const auto pace = entrant.cross ? entrant.cross->pace : std::nullopt;
    question.choices.push_back({entrant.name, pace ? pace_text(*pace) + " a move" : ""});
  }
  if (question.choices.empty()) throw Failure{"There is nobody to remove."};
  // The table may change while the question waits, so only the choices are read from here on.
  return question.choices[Dialog{prompter, true}.choose(question)].label;
}

}  // namespace tictactoe::client
