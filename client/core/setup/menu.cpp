#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "client/core/lookup/lookup.hpp"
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
            fmt::format("{}, {}", seat.name.str(), spell(*play->computer))};
  }
  return {tournament_of(seat.entry) ? "Back to your tournament" : "Back to your game",
          fmt::format("{} {}", seat.name.str(), place_of(seat.server))};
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
        Row{{"Past games", "see who won, and how"}, &Menu::browse}};

    Question menu{.title = "What would you like to do?",
                  .complaint = state.complaint,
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
        menu.complaint.clear();
      } catch (const Failure& failure) {
        menu.complaint = failure.what();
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
    auto rooms = terms.room || terms.clock ? std::vector<message::Listing>{} : other_rooms(server);
    std::erase_if(rooms, [&](const auto& room) {
      return !room.waiting || room.board != preferences.board.value_or(room.board);
    });
    if (!rooms.empty()) return plan(server, name, dialog.choose_opponent(rooms));
    return plan(server, name,
                command::Play{.room = terms.room, .clock = terms.clock, .board = ask_board()});
  }

  Plan play_the_computer() {
    const Name name = ask_name();
    const Rules board = ask_board();
    return plan(
        preferences.server, name,
        command::Play{.computer = dialog.ask_level(board), .clock = terms.clock, .board = board});
  }

  Plan share_the_keyboard() {
    const Name name = ask_name();
    const Name second = dialog.ask_second_name({});
    return plan(preferences.server, name, command::Hotseat{second, terms.clock, ask_board()});
  }

  Plan play_a_tournament() {
    const auto server = choose_server(
        "Tournament", Choice{"Hold one here", "everyone plays everyone"}, "last-tournament");
    if (!server.address) {
      command::Organise organise{dialog.ask_tournament_name(), {.board = ask_board()}};
      organise.terms.clock = terms.clock.value_or(organise.terms.clock);
      // An organiser's name is shown nowhere.
      return plan(server, dialog.ask_name(defaults.name, {}), organise);
    }
    auto open = only<message::Tournament>(prompter.look_up(server, command::ListTournaments{}));
    std::erase_if(open, [](const auto& listed) { return listed.status != TournamentStatus::open; });
    if (open.empty()) throw Failure{fmt::format("No tournament is open {}.", place_of(server))};
    Question question{.title = "Enter which tournament?"};
    for (const auto& listed : open) {
      question.choices.push_back(
          {listed.name.str() + (listed.paused ? " (paused)" : ""), terms_of(listed)});
    }
    const auto& chosen = open[dialog.choose(question)];
    return plan(server, ask_name(), command::Enter{chosen.name, chosen.board});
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
    browse_games(prompter,
                 choose_server("Which past games?", Choice{"On this machine"}, "last-history"), {});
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

  Name ask_name() {
    return dialog.ask_name(preferences.name, {.title = "Your name", .suggestion = defaults.name});
  }

  Rules ask_board() { return dialog.ask_board(preferences.board); }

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
