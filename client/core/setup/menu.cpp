#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "client/core/session/terms.hpp"
#include "client/core/setup/setup.hpp"
#include "common/base/errors.hpp"

namespace tictactoe::client {
namespace {

std::string place_of(const ServerLocation& server) {
  return server.address ? "at " + to_string(*server.address) : "on this machine";
}

Choice row_for(const Plan& seat) {
  const auto* play = std::get_if<command::Play>(&seat.entry);
  if (play && play->computer && !seat.server.address) {
    return {"Continue against the computer",
            versus({seat.name.str(), computer_name(*play->computer)})};
  }
  // An organiser was never asked for a name, and knows the tournament's.
  const auto* organise = std::get_if<command::Organise>(&seat.entry);
  return {tournament_of(seat.entry) ? "Back to your tournament" : "Back to your game",
          fmt::format("{} {}", organise ? organise->tournament.str() : seat.name.str(),
                      place_of(seat.server))};
}

/// Each row asks only for what applies to it, and returns to the menu if the player backs out.
struct Menu {
  const request::Meet& terms;
  const Preferences& preferences;
  const Defaults& defaults;
  const MenuState& state;
  Prompter& prompter;
  Dialog dialog{prompter, true};

  std::optional<Plan> run() {
    struct Row {
      Choice choice;
      Plan (Menu::*follow)();
    };
    const std::array rows{
        Row{{"Play a friend", "on this network, or at an address"}, &Menu::play_a_friend},
        Row{{"Play the computer", "at a level that you choose"}, &Menu::play_the_computer},
        Row{{"Tournament", "enter one, or hold your own"}, &Menu::play_a_tournament},
        Row{{"Two at one keyboard", "take turns"}, &Menu::share_the_keyboard},
        Row{{"Watch a game", "see others play"}, &Menu::watch},
        Row{{"Past games", "see who won, and how"}, &Menu::browse},
        Row{{"Ratings", "see who is best on each board"}, &Menu::look_at_ratings}};

    Question menu{.title = "What would you like to do?",
                  .error = state.error,
                  .note = state.note,
                  .is_the_menu = true};
    const auto seat = std::ranges::find(defaults.saved_seats, false, &Plan::has_lapsed);
    if (state.way_back) menu.choices.push_back(*state.way_back);
    if (seat != defaults.saved_seats.end()) menu.choices.push_back(row_for(*seat));
    const std::size_t first_row = menu.choices.size();
    for (const Row& row : rows) menu.choices.push_back(row.choice);

    for (auto chosen = first_row > 0 ? std::optional<std::size_t>{0} : std::nullopt;;) {
      chosen = choose_row(menu, chosen);
      if (state.way_back && chosen == 0U) return std::nullopt;
      if (*chosen < first_row) return *seat;
      try {
        return (this->*rows[*chosen - first_row].follow)();
      } catch (const BackedOut&) {
        menu.error.clear();
      } catch (const Failure& failure) {
        menu.error = failure.what();
      }
    }
  }

  /// Esc takes the way back if there is one, but never quits.
  std::size_t choose_row(const Question& menu, std::optional<std::size_t> selected) {
    while (true) {
      try {
        return dialog.choose_again("last-menu", menu, selected);
      } catch (const BackedOut& out) {
        if (out.quits) throw;
        if (state.way_back) return 0;
      }
    }
  }

  Plan play_a_friend() {
    const Name name = ask_name();
    const auto server = choose_server(
        "Play a friend", Choice{"Host a game", "others join this machine"}, "last-friend");
    auto rooms = !terms.takes_any_terms() ? std::vector<message::Listing>{} : other_rooms(server);
    std::erase_if(rooms, [&](const auto& room) {
      return !room.waiting || room.board != preferences.board.value_or(room.board);
    });
    if (!rooms.empty()) return plan(server, name, dialog.choose_opponent(rooms));
    const Rules board = ask_board();
    return plan(
        server, name,
        command::Play{
            .room = terms.room, .clock = terms.clock, .board = board, .start = ask_start(board)});
  }

  Plan play_the_computer() {
    const Name name = ask_name();
    const Rules board = ask_board();
    command::Play play{.clock = terms.clock, .board = board, .start = ask_start(board)};
    play.computer = dialog.ask_level(preferences.server, name, board);
    play.start.first = dialog.ask_who_begins();
    return plan(preferences.server, name, play);
  }

  Plan share_the_keyboard() {
    const Name name = ask_name();
    const Name second = dialog.ask_second_name({});
    const Rules board = ask_board();
    return plan(preferences.server, name,
                command::Hotseat{second, terms.clock, board, ask_start(board)});
  }

  Plan play_a_tournament() {
    const auto server = choose_server(
        "Tournament", Choice{"Hold one here", "everyone plays everyone"}, "last-tournament");
    if (!server.address) return hold_a_tournament(server);
    const auto open = unfinished_tournaments_at(prompter, server);
    Question question{.title = "Enter which tournament?", .details_below = true};
    if (open.empty()) question.note = fmt::format("No tournament is open {}.", place_of(server));
    for (const auto& listed : open) {
      const auto state = listed.paused                                ? " (paused)"
                         : listed.status == TournamentStatus::running ? " (has begun)"
                                                                      : "";
      question.choices.push_back({listed.name.str() + state, terms_of(listed)});
    }
    question.choices.push_back({"Hold a new one there"});
    const std::size_t chosen = dialog.choose(question);
    if (chosen == open.size()) return hold_a_tournament(server);
    return plan(server, ask_name(), command::Enter{open[chosen].name, open[chosen].board});
  }

  Plan hold_a_tournament(const ServerLocation& server) {
    constexpr Seconds clock_for_people{30};
    const TournamentName name = dialog.ask_tournament_name();
    TournamentTerms proposed{.board = ask_board(),
                             .clock = terms.clock.value_or(clock_for_people),
                             .games = 1,
                             .hold = organisers_hold};
    if (terms.opening && proposed.board == preferences.board) proposed.opening = *terms.opening;
    const command::Organise organise{name, ask_for_terms(prompter, server, proposed)};
    return plan(server,
                dialog.ask_own_name(preferences.name.value_or(defaults.name), defaults.name),
                organise);
  }

  Plan watch() {
    const auto here = state.hosts ? std::optional{Choice{"On this machine"}} : std::nullopt;
    const auto server = choose_server("Watch where?", here, "last-watch");
    const auto rooms = other_rooms(server);
    if (rooms.empty()) throw Failure{fmt::format("Nobody is playing {}.", place_of(server))};
    const auto& chosen =
        rooms[dialog.choose({.title = "Watch which game?", .choices = choices_of(rooms)})];
    return plan(server, ask_name(), command::Watch{chosen.room, chosen.board});
  }

  Plan browse() {
    return browse_games(
        prompter, choose_server("Which past games?", Choice{"On this machine"}, "last-history"),
        {});
  }

  Plan look_at_ratings() {
    const auto server = choose_server("Which ratings?", Choice{"On this machine"}, "last-history");
    browse_ratings(prompter, server, ask_board());
  }

  /// The server that was last used comes first, then `here` for the one in this process.
  ServerLocation choose_server(std::string title, const std::optional<Choice>& here,
                               const char* topic) {
    Question question{.title = std::move(title)};
    std::vector<ServerLocation> known;
    if (state.server) {
      question.choices.push_back({"At " + to_string(*state.server), "where you have just been"});
      known.push_back({state.server});
    }
    if (here) {
      question.choices.push_back(*here);
      known.push_back({.hosts = true, .data_file = preferences.server.data_file});
    }
    question.choices.push_back({"Find it on this network", "no address needed"});
    question.choices.push_back({"Type an address", "the host tells you which"});
    const std::size_t chosen = state.server || state.hosts ? dialog.choose(question)
                                                           : dialog.choose_again(topic, question);
    if (chosen < known.size()) return known[chosen];
    return {chosen == known.size() ? dialog.find_server()
                                   : dialog.ask_address(preferences.host.port)};
  }

  std::vector<message::Listing> other_rooms(const ServerLocation& server) const {
    if (!server.address && !state.hosts) return {};
    auto rooms = rooms_at(prompter, server);
    std::erase_if(rooms, [&](const auto& room) { return room.room == state.own_room; });
    return rooms;
  }

  Name ask_name() { return dialog.ask_own_name(preferences.name, defaults.name); }

  Rules ask_board() { return dialog.ask_board(preferences.board); }

  StartTerms ask_start(Rules board) {
    const bool is_given = terms.opening && board == preferences.board;
    return {(is_given ? terms.opening : dialog.ask_opening(board)).value_or(Opening::none)};
  }

  /// A seat that seems to have lapsed is worth a try, once the player asks for the same again.
  Plan plan(const ServerLocation& server, const Name& name, const Command& entry) const {
    for (const Plan& seat : defaults.saved_seats) {
      if (server.address && seat.server == server && seat.name == name && seat.entry == entry)
        return seat;
    }
    return {.server = server,
            .name = name,
            .entry = entry,
            .takes_any_board = true,
            .host = preferences.host};
  }
};

}  // namespace

std::optional<Plan> plan_from_menu(const request::Meet& terms, const Preferences& preferences,
                                   const Defaults& defaults, const MenuState& state,
                                   Prompter& prompter) {
  return Menu{terms, preferences, defaults, state, prompter}.run();
}

}  // namespace tictactoe::client
