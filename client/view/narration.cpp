#include "client/view/narration.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "client/core/lookup/lookup.hpp"
#include "client/view/drawing/text_layout.hpp"
#include "client/view/words.hpp"
#include "common/base/overloaded.hpp"
#include "common/protocol/board_text.hpp"

namespace tictactoe::client {
namespace {

constexpr auto ultimate_for_scripts =
    "Win three small boards in a line. Your cell picks the small board of the next move. If that "
    "one is won or full, any will do.\n";

std::string numbered_board(const message::State& state) {
  const auto cell_text = [&](Cell cell) {
    return state.cells.at(cell) ? mark_text(state, cell) : fmt::format(" {} ", cell.index(3) + 1);
  };
  std::string text;
  for (int row = 0; row < 3; ++row) {
    if (row > 0) text += "  ---+---+---\n";
    const auto cells =
        fmt::format("  {}|{}|{}", cell_text({0, row}), cell_text({1, row}), cell_text({2, row}));
    text += cells.substr(0, cells.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

std::string board_text(const message::State& state, Rules board) {
  if (board.is_classic()) return numbered_board(state);
  std::string text;
  for (const auto& line : lettered_board(state)) text += line + '\n';
  return text;
}

std::string how_to_move(const message::State& state, Rules board) {
  const auto what = board.is_classic() ? "a free cell's number"
                    : numbered_small_board(state)
                        ? "1 to 9 for a cell of that small board, or a cell's name,"
                        : "a free cell's letter and number, such as b2,";
  return fmt::format("Type {} to place your {}.\n", what, spell(*state.turn));
}

std::string score_line(const message::State& state, const KnownRoom& room) {
  const auto side = [&](Mark mark) {
    return fmt::format("{} ({}{}) {}", room.name_of(mark), spell(mark),
                       room.role() == role_of(mark) ? ", you" : "", state.score.wins[mark]);
  };
  return fmt::format("Game {}. Score: {}, {}, draws {}.", state.game, side(Mark::o), side(Mark::x),
                     state.score.draws);
}

std::string invitation_text(const Invitation& invitation) {
  std::string text;
  const auto add_list = [&](std::string_view heading, const std::vector<std::string>& items) {
    if (!items.empty()) text += fmt::format("{}:\n", heading);
    for (const auto& item : items) text += fmt::format("  {}\n", item);
  };
  add_list(invitation.heading, invitation.commands);
  add_list("or in a browser", invitation.pages);
  for (const auto& note : invitation.notes) text += note + '\n';
  return text;
}

std::string position_text(const Replay& replay) {
  return fmt::format("\n{}\n\n{}", caption_of(replay),
                     board_text(*replay.position(), replay.game().board));
}

/// Tells each kind of message.
struct Narrator {
  const KnownRoom& room;
  const NarrationOptions& options;

  std::string operator()(const message::Room& entered) const {
    if (room.info == entered) return {};  // The player is back after a break.
    const auto board = entered.board.is_classic() ? "" : ", at " + title_of(entered.board);
    const auto clock =
        entered.clock ? fmt::format(", with {} a move", counted(entered.clock->count(), "second"))
                      : "";
    if (entered.you == Role::both)
      return fmt::format("Two at {} keyboard{}{}.\n", options.for_person ? "one" : "this", board,
                         clock);
    const auto part = entered.you == Role::watcher ? "watching" : spell(entered.you);
    const auto where = options.for_person ? "" : " in room " + entered.room.str();
    return fmt::format("You are {}{}{}{}.\n", part, where, board, clock);
  }

  std::string operator()(const message::Seat& seat) const {
    const auto& known = room.seats[seat.mark];
    auto text = known ? "" : fmt::format("{} plays {}.\n", seat.name, spell(seat.mark));
    if (seat.grace && room.pause != Pause::none) {
      text += fmt::format("{} is away.\n", seat.name);
    } else if (seat.grace) {
      text += fmt::format("{} is away. The seat is held for {}.\n", seat.name,
                          counted(seat.grace->count(), "second"));
    } else if (known && known->away_until) {
      text += fmt::format("{} is back.\n", seat.name);
    }
    return text;
  }

  std::string operator()(const message::Waiting& waiting) const {
    return invitation_text(options.invitation) + waiting.text + '\n';
  }

  std::string operator()(const message::State& state) const {
    auto text = fmt::format("\n{}\n\n{}\n{}\n", score_line(state, room),
                            board_text(state, room.board()), state.text);
    if (!room.state && state.smalls && state.game == 1 && !options.for_person)
      text.insert(0, ultimate_for_scripts);
    if (!room.state && state.smalls && options.for_person)
      text.insert(0, rules_of(room.board()) + '\n');
    if (state.left) {
      text += counted(std::chrono::ceil<Seconds>(*state.left).count(), "second") + " left.\n";
    }
    if (room.is_computer(state.turn)) text += "Thinking...\n";
    if (!options.says_what_to_type) return text;
    if (state.turn && plays(room.role(), *state.turn)) {
      text += how_to_move(state, room.board());
    } else if (state.over() && !room.watching() && state.by != Ending::forfeit &&
               !room.in_tournament()) {
      text += options.for_person
                  ? "Type again to play again, board for another board, menu or quit.\n"
                  : "Type again to play again, or quit.\n";
    }
    return text;
  }

  std::string operator()(const message::Hint& hint) const {
    return hint_text(hint.cell, room.board()) + '\n';
  }

  std::string operator()(const message::Tally& tally) const {
    const auto score = room.all_time_by(tally);
    return score ? all_time_text(*score, room) + '\n' : "";
  }

  std::string operator()(const message::Entered& entered) const {
    return fmt::format("You are in tournament {}.\n", entered.tournament.str());
  }

  std::string operator()(const message::Offer& offer) const {
    // A script's `again` is always for the same board.
    const bool can_agree =
        room.role() == role_of(other(offer.mark)) && (options.for_person || !offer.board);
    return offer_text(offer, room) + (can_agree ? " Type again to agree.\n" : "\n");
  }

  std::string operator()(const message::Chat& chat) const {
    const auto prefix = fmt::format("[chat {}] ", spell(chat.from));
    if (!options.width) return prefix + chat.text + '\n';
    std::string text;
    for (const auto& line : wrap(chat.text, *options.width - width_of(prefix)))
      text += prefix + line + '\n';
    return text;
  }

  std::string operator()(const message::Closed& closed) const { return closed.text + '\n'; }
  std::string operator()(const message::Bye& bye) const {
    return words_on_quitting(bye, room, options.for_person);
  }
  std::string operator()(const message::Info& info) const { return info.text + '\n'; }
  std::string operator()(const auto&) const { return {}; }
};

std::string others_text(const KnownRoom& room) {
  std::string text;
  for (const auto& other : room.others) {
    text += fmt::format("{}: {}. Type {} {}.\n", versus(other.names), terms_of(other),
                        other.waiting ? "join" : "watch", other.names.o);
  }
  return text;
}

/// An entrant is told of others' games only where they change the player's own place.
std::string change_text(const TableChanged& change, const NarrationOptions& options) {
  const auto& [before, table] = change;
  if (table.is_finished()) return table_text(table);
  const auto summary = [](const Table& of) {
    return of.own_row ? own_place_in(of) : progress_of(of);
  };
  const bool can_start = table.can_be_started() && !table.own_row && options.says_what_to_type;
  const std::string how_to_start = !can_start        ? ""
                                   : table.is_open() ? "Type start when all are in, or cancel.\n"
                                                     : "Type start to go on without the others.\n";
  if (!before) return invitation_text(options.invitation) + table_text(table) + how_to_start;
  auto text = summary(*before) == summary(table) ? "" : summary(table) + '\n';
  if (before->heading.paused == table.heading.paused) return text;
  if (!table.heading.paused) return text + "The tournament goes on.\n";
  return fmt::format("{}{}\n{}", text, pause_of(table), how_to_start);
}

/// These come after the names, as scripts count on the columns before them.
std::string unusual_terms(const message::Listing& room) {
  std::string terms;
  if (!room.board.is_classic()) terms += fmt::format("  ({})", room.board.name());
  if (room.clock) terms += fmt::format("  ({} s a move)", room.clock->count());
  return terms;
}

}  // namespace

std::string narrate(const News& news, const KnownRoom& before, const NarrationOptions& options) {
  return std::visit(
      Overloaded{
          [&](const Message& message) { return std::visit(Narrator{before, options}, message); },
          [](const Refusal& refusal) { return refusal.why + '\n'; },
          [](const Notice& notice) { return notice.text + '\n'; },
          [](const OtherBoard& other) { return other.text() + '\n'; },
          [&](OthersChanged) { return others_text(before); },
          [&](Returned) {
            const Narrator narrator{before, options};
            if (before.waiting) return narrator(*before.waiting) + others_text(before);
            if (!before.state) return std::string{};
            message::State state = *before.state;
            state.left.reset();  // That time has run on.
            return narrator(state) +
                   (before.opponents_offer() ? narrator(*before.opponents_offer()) : "");
          },
          [](Suspended) { return std::string{how_to_continue}; },
          [](Link::Interrupted link) {
            return std::string{link.by_restart ? "The server is restarting; waiting for it...\n"
                                               : "The connection broke; reconnecting...\n"};
          },
          [&](Stepped) { return position_text(*before.replay); },
          [&](const TableChanged& change) { return change_text(change, options); },
          [](const TableRecalled& recalled) { return table_text(recalled.table); },
          [](Reconnected) { return std::string{"Connected again.\n"}; },
      },
      news);
}

std::string replay_text(Replay replay, bool for_person) {
  const message::PastGame& game = replay.game();
  auto text = fmt::format("Game {}, {}, {}: {} (O) vs {} (X).\n", game.id, title_of(game.board),
                          local_time_text(game.at), game.names.o, game.names.x);
  for (replay.step(Step::first); replay.at() < game.moves;) {
    replay.step(Step::next);
    text += position_text(replay);
  }
  return fmt::format("{}\n{}\n", text, result_of(game, for_person));
}

std::string pose(const Question& question, bool for_person) {
  std::string text;
  for (const auto& line : {question.complaint, question.note})
    text += line.empty() ? "" : line + '\n';
  text += question.title;
  if (question.is_yes_or_no) return text + " Type yes or no [no]: ";
  if (question.choices.empty()) {
    return text +
           (question.suggestion.empty() ? ": " : fmt::format(" [{}]: ", question.suggestion));
  }
  int number = 0;
  for (const auto& [label, detail] : question.choices) {
    text += fmt::format("\n  {}. {}", ++number, label);
    if (!detail.empty()) text += fmt::format(" ({})", detail);
  }
  const auto way_out = !for_person ? "" : question.is_the_menu ? ", or quit" : ", or back";
  return text + fmt::format("\nType a number{} [{}]: ", way_out, question.selected + 1);
}

std::string parting_words(const message::State& state, const KnownRoom& room) {
  return fmt::format("{}\n{}\n", score_line(state, room),
                     state.over() ? state.text : "That game was not finished.");
}

std::string words_on_quitting(const message::Bye& bye, const KnownRoom& room, bool for_person) {
  const bool has_opponent = room.role() == Role::o || room.role() == Role::x;
  if (bye.reason != ByeReason::quit || !room.running() || !has_opponent) return {};
  const Mark winner = other(mark_of(room.role()));
  message::State ended = *room.state;
  ++ended.score.wins[winner];
  if (for_person)
    return fmt::format("{}\n{}\n", score_line(ended, room), left_the_game(other(winner), room));
  return fmt::format("{}\n{} forfeited. {} wins!\n", score_line(ended, room),
                     room.name_of(other(winner)), room.name_of(winner));
}

std::string room_list(const std::vector<Message>& answer) {
  const auto rooms = only<message::Listing>(answer);
  if (rooms.empty()) return "No rooms are open.\n";

  std::size_t width = std::string_view{"ROOM"}.size();
  for (const auto& room : rooms) width = std::max(width, room.room.str().size());
  const auto row = [&](std::string_view room, std::string_view status, std::string_view watchers,
                       std::string_view players) {
    return fmt::format("{:{}}  {:7}  {:>8}  {}\n", room, width, status, watchers, players);
  };

  auto text = row("ROOM", "STATUS", "WATCHERS", "PLAYERS");
  for (const auto& room : rooms) {
    text += row(room.room.str(), room.waiting ? "waiting" : "playing",
                std::to_string(room.watchers), versus(room.names) + unusual_terms(room));
  }
  for (const auto& end : only<message::End>(answer)) {
    if (end.count > std::ssize(rooms))
      text += fmt::format("and {} more\n", end.count - std::ssize(rooms));
  }
  return text;
}

std::string game_list(const GameList& list) {
  const auto& games = list.games;
  if (games.empty()) return "There are no past games.\n";

  int width = width_of("PLAYERS");
  for (const auto& game : games) width = std::max(width, width_of(versus(game.names)));
  const auto row = [&](const auto& id, std::string_view when, std::string_view board,
                       std::string_view players, std::string_view result) {
    return fmt::format("{:>7}  {:16}  {:8}  {}  {}\n", id, when, board, pad(players, width),
                       result);
  };
  auto text = row("GAME", "ENDED", "BOARD", "PLAYERS", "RESULT");
  for (const auto& game : games) {
    const auto tournament = game.tournament ? fmt::format("  ({})", game.tournament->str()) : "";
    text += row(game.id, local_time_text(game.at), game.board.name(), versus(game.names),
                result_of(game, false) + tournament);
  }
  if (list.may_have_more) text += "Any older games are in games.csv, on the server's page.\n";
  return text;
}

}  // namespace tictactoe::client
