#include "client/view/narration.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "client/core/lookup/lookup.hpp"
#include "client/view/commentary.hpp"
#include "client/view/drawing/text_layout.hpp"
#include "client/view/words.hpp"
#include "common/base/overloaded.hpp"
#include "common/protocol/board_text.hpp"
#include "common/protocol/limits.hpp"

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

std::string heading_of(const message::PastGame& game) {
  return fmt::format("Game {}, {}, {}: {} (O) vs {} (X).\n{}", game.id, title_of(game.board),
                     local_time_text(game.at), game.names.o, game.names.x,
                     game.helped ? "It was played with help.\n" : "");
}

/// Marks a free cell with `*`, where board_text() would show a mark that stood there.
std::string board_text(message::State state, Rules board, Cell marked) {
  auto text = board_text(state, board);
  state.cells.set(marked, Mark::o);
  const auto with_mark = board_text(state, board);
  const auto place = std::ranges::mismatch(text, with_mark).in1;
  if (place != text.end()) *place = '*';
  return text;
}

/// Tells each kind of message.
struct Narrator {
  const KnownRoom& room;
  const NarrationOptions& options;

  std::string operator()(const message::Room& entered) const {
    if (room.info == entered) return {};  // The player is back after a break.
    const auto board =
        entered.board.is_classic() ? "" : ", at " + title_of(entered.board, entered.opening);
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
    if (state.laid > 0 && state.moves == state.laid && !state.over())
      text += laid_text(state, room) + '\n';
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
                  ? "Type again to play again, board for another board, review, menu or quit.\n"
                  : "Type again to play again, or quit.\n";
    }
    return text;
  }

  std::string operator()(const message::Beaten& beaten) const {
    const auto known = room.beaten.find(beaten.board.name());
    const bool is_new = known == room.beaten.end() || known->second != beaten.level;
    return is_new && beaten.board == room.board() ? beaten_text(beaten.level) + '\n' : "";
  }

  std::string operator()(const message::Hint& hint) const {
    return hint_text(hint.cell, room.board()) + '\n';
  }

  std::string operator()(const message::Tally& tally) const {
    const auto score = room.all_time_by(tally);
    return score ? all_time_text(*score, room) + '\n' : "";
  }

  std::string operator()(const message::Rating& rating) const { return rating_text(rating) + '\n'; }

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
    return result_of_quitting(bye, room, options.for_person);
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

/// Tells an organiser whose removal has taken effect.
std::string removals_in(const Table& before, const Table& table) {
  std::string text;
  for (const auto& row : table.rows) {
    const auto earlier = row.removed && !table.own_row ? before.row_of(row.name) : std::nullopt;
    if (earlier && !before.rows[*earlier].removed) text += row.name + " was removed.\n";
  }
  return text;
}

/// An entrant is told of others' games only where they change the player's own place.
std::string table_change_text(const TableChanged& change, const NarrationOptions& options) {
  const auto& [before, table] = change;
  if (table.is_finished()) return table_text(table);
  const auto summary = [](const Table& of) {
    const auto wait = wait_of(of);
    return of.own_row ? own_place_in(of) + (wait.empty() ? "" : ' ' + wait) : progress_of(of);
  };
  const bool can_start = table.can_be_started() && !table.own_row && options.says_what_to_type;
  const std::string how_to_start = !can_start        ? ""
                                   : table.is_open() ? "Type start when all are in, or cancel.\n"
                                                     : "Type start to go on without the others.\n";
  if (!before) return invitation_text(options.invitation) + table_text(table) + how_to_start;
  auto text = summary(*before) == summary(table) ? "" : summary(table) + '\n';
  if (!text.empty() && !forecast_of(table).empty()) text += forecast_of(table) + '\n';
  text.insert(0, removals_in(*before, table));
  if (pause_of(*before) == pause_of(table)) return text;
  if (!table.heading.paused) return text + "The tournament goes on.\n";
  return fmt::format("{}{}\n{}", text, pause_of(table), how_to_start);
}

/// These come after the names, as scripts count on the columns before them.
std::string unusual_terms(const message::Listing& room) {
  std::string terms;
  if (!room.board.is_classic()) terms += fmt::format("  ({})", room.board.name());
  if (room.clock) terms += fmt::format("  ({} s a move)", room.clock->count());
  if (room.opening == Opening::even) terms += "  (even opening)";
  return terms;
}

}  // namespace

std::string narrate(const SessionEvent& event, const KnownRoom& before,
                    const NarrationOptions& options) {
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
          [](LevelOffered offered) {
            return fmt::format("Type harder to play level {}.\n", number_of(offered.level));
          },
          [](Suspended) { return std::string{how_to_continue}; },
          [](Link::Interrupted link) {
            return std::string{link.by_restart ? "The server is restarting; waiting for it...\n"
                                               : "The connection broke; reconnecting...\n"};
          },
          [&](Stepped) { return position_text(*before.replay); },
          [&](const TableChanged& change) { return table_change_text(change, options); },
          [](const TableRequested& requested) { return table_text(requested.table); },
          [&](InvitationRequested) { return invitation_text(options.invitation); },
          [](Reconnected) { return std::string{"Connected again.\n"}; },
      },
      event);
}

std::string line_for_menu(const SessionEvent& event, const KnownRoom& before) {
  if (const auto* state = message_in<message::State>(event)) return state->text;
  if (const auto* offer = message_in<message::Offer>(event)) return offer_text(*offer, before);
  if (const auto* chat = message_in<message::Chat>(event)) return "Chat: " + fit(chat->text, 70);
  if (const auto* closed = message_in<message::Closed>(event)) return closed->text;
  if (const auto* notice = std::get_if<Notice>(&event)) return notice->text;
  if (std::holds_alternative<Reconnected>(event)) return "Connected again.";
  if (const auto* change = std::get_if<TableChanged>(&event); change && change->table.is_finished())
    return progress_of(change->table);
  // The answer to the client's own QUIT would hide why the session has ended.
  const auto* bye = message_in<message::Bye>(event);
  return bye && bye->reason != ByeReason::quit ? bye->text : "";
}

std::string replay_text(Replay replay, bool for_person) {
  const message::PastGame& game = replay.game();
  auto text = heading_of(game);
  for (replay.step(Step::first); replay.at() < game.moves;) {
    replay.step(Step::next);
    text += position_text(replay);
  }
  return fmt::format("{}\n{}\n", text, result_of(game, for_person));
}

std::string review_text(const Review& review) {
  constexpr int bar_width = 20;
  const message::PastGame& game = review.replay().game();
  auto text = heading_of(game) + "\nMOVE  CELL   O'S CHANCE\n";
  Review walk = review;
  for (const auto& [moves, judgement] : review.judgements()) {
    walk.go_to(moves);
    const auto remark = moves <= game.laid ? "laid" : judgement.verdict ? comment_on(walk) : "";
    const std::string bar((judgement.chance * bar_width + 50) / 100, '#');
    text += fmt::format("{:4}  {} {:3}  {:3}% {:.<{}}{}{}\n", moves, spell(*mover_of(walk.shown())),
                        cell_name(judgement.cell), judgement.chance, bar, bar_width,
                        remark.empty() ? "" : "  ", remark);
  }
  return fmt::format("{}\n{}\n{}", text, summary_of(review), position_text(review));
}

std::string position_text(const Review& review) {
  const Rules board = review.replay().game().board;
  const auto better = better_move_in(review);
  auto text = fmt::format(
      "\n{}\n\n{}\n", caption_of(review),
      better ? board_text(review.shown(), board, *better) : board_text(review.shown(), board));
  if (review.is_in_line()) return text;
  for (const auto& line : {comment_on(review), chances_in(review)})
    text += line.empty() ? "" : line + '\n';
  if (review.has_line())
    text += fmt::format("The forced win: {}.\n", cell_names(review.judgement()->line, ' '));
  return text;
}

std::string question_text(const Question& question, bool for_person) {
  std::string text;
  for (const auto& line : {question.error, question.note}) text += line.empty() ? "" : line + '\n';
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
  return text + fmt::format("\nType a number{}{} [{}]: ",
                            question.lists_games ? ", review and a number" : "", way_out,
                            question.selected + 1);
}

std::string exit_text(const message::State& state, const KnownRoom& room) {
  return fmt::format("{}\n{}\n", score_line(state, room),
                     state.over() ? state.text : "That game was not finished.");
}

std::string result_of_quitting(const message::Bye& bye, const KnownRoom& room, bool for_person) {
  const bool has_opponent = room.role() == Role::o || room.role() == Role::x;
  if (bye.reason != ByeReason::quit || !room.running() || !has_opponent) return {};
  const Mark winner = other(mark_of(room.role()));
  message::State ended = *room.state;
  ended.winner = winner;
  ended.by = Ending::forfeit;
  ended.text =
      fmt::format("{} forfeited. {} wins!", room.name_of(other(winner)), room.name_of(winner));
  ++ended.score.wins[winner];
  reword_result(ended, room, for_person);
  return fmt::format("{}\n{}\n", score_line(ended, room), ended.text);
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
                result_of(game, false) + tournament + (game.helped ? "  (helped)" : ""));
  }
  if (list.may_have_more) text += "Any older games are in games.csv, on the server's page.\n";
  return text;
}

std::string rating_list(const std::vector<Message>& answer, Rules board) {
  const auto ratings = only<message::Rating>(answer);
  if (ratings.empty()) return fmt::format("Nobody has a rating at {} yet.\n", title_of(board));
  const auto row = [](const auto&... columns) {
    return fmt::format("{:>4}  {:>6}  {:>5}  {:>4}  {}\n", columns...);
  };
  auto text = row("RANK", "RATING", "GAMES", "LAST", "NAME");
  for (const auto& one : ratings)
    text += row(one.rank, one.rating, one.games, change_text(one.change), one.name);
  if (ratings.size() >= max_listed)
    text += "Any others are in ratings.csv, on the server's page.\n";
  return text;
}

std::string player_text(const PlayerPage& page) {
  auto text =
      fmt::format("{}, at {}: {}.\n\n", page.rating.name, title_of(page.board), summary_of(page));
  for (const auto& [at, rating] : page.progress) {
    const std::string bar(1 + static_cast<std::size_t>(19 * share_of(rating, page)), '#');
    text += fmt::format("{}  {:4}  {}\n", local_time_text(at), rating, bar);
  }
  for (const auto& line : lines_of(page.opponents, 80)) text += '\n' + line;
  return text + '\n';
}

}  // namespace tictactoe::client
