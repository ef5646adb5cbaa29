// Checks that a command fits where its sender is, and hands it to the feature that decides.

#include <functional>

#include <fmt/format.h>

#include "common/protocol/limits.hpp"
#include "common/protocol/verbs.hpp"
#include "server/core/core.hpp"

namespace tictactoe::server {
namespace {

constexpr std::string_view help_text =
    R"(Type NAME and your name, then BOARD, then PLAY. On your turn, type a cell.
NAME Ann            give your name
BOARD               draw the grid after every move
PLAY                play whoever comes next; add clock=30 for 30 seconds a move
PLAY room=den       meet a friend in that room
PLAY computer=easy  play the computer: 1 to 10, easy, medium, hard or perfect
PLAY board=gomoku   another board: gomoku, ultimate, or a size such as 7x6x4
                    on gomoku, opening=even makes the game fair
HOTSEAT Bob         two players on this connection; Bob is X
LIST, WATCH den     list the classic rooms; watch one
LIST board=any      list all rooms; add board= to play or watch in one
MOVE 5              or just 5, or b2; on other boards only like b2
UNDO, HINT          when playing alone: take a move back; ask for a good one
RESIGN, AGAIN       give up this game; ask for another, with board= on another board
SAY hello           talk to the room
LEAVE, QUIT         leave the room; leave the server
RESUME token        after a lost connection, with the token from WELCOME
HISTORY, REPLAY 7   list past games; show one, with moves=3 after three moves
REVIEW 7            judge each move of that game
TALLY :Ann          that player's score of all time
RATINGS             the best players; RATING :Ann shows one
TOURNAMENTS         list the tournaments; ENTER cup plays in one
STANDINGS cup       show its table; CROSSTABLE cup shows more
FOLLOW table=cup    show that table whenever it changes; FOLLOW alone stops
TOURNAMENT cup      organise one; then START cup, REMOVE cup :Ann or CANCEL cup
STATS, PING, HELP   count games; test the connection; show this
The classic cells, of which three in a row win:)";

constexpr auto is_in_no_room = "You are in no room. PLAY enters one.";

}  // namespace

/// A visitor of Command, so a new command does not compile without its part here.
struct Core::Commands {
  Core& core;
  Connection& sender;
  std::optional<PlayerId> player = sender.player;
  Rooms& rooms = core.rooms_;
  Tournaments& tournaments = core.tournaments_;
  Archive& archive = core.archive_;
  const Room* room = player ? rooms.room_of(*player) : nullptr;

  // Presence.

  Outcome operator()(const command::SetName& set) const {
    if (player && !is_free()) return refuse_unfree();
    core.presence_.set_name(sender, set.name);
    if (player && tournaments.organised_by(*player)) archive.put(core.presence_.player(*player));
    return {};
  }

  Outcome operator()(const command::Resume& resume) const {
    if (room) return refuse_in_room();
    if (!player) return core.resume(sender, resume.token);
    return refuse(ErrorCode::bad_argument, "RESUME works only on a new connection, before NAME.");
  }

  Outcome operator()(const command::Ping& ping) const {
    if (ping.within) sender.silence_limit = ping.within;
    return answer(message::Pong{});
  }

  Outcome operator()(const command::Follow& follow) const {
    std::vector<Followers::Topic> topics;
    if (follow.rooms) topics.emplace_back(Followers::List::rooms);
    if (follow.tournaments) topics.emplace_back(Followers::List::tournaments);
    if (follow.table) {
      const Tournament* tournament = tournaments.find(*follow.table);
      if (!tournament) return refuse(ErrorCode::no_tournament, no_such_tournament);
      topics.emplace_back(tournament->id);
    }
    core.followers_.follow(sender, topics, std::bind_front(&Core::text_of, &core));
    return {};
  }

  Outcome operator()(const command::Addresses&) const {
    const auto addresses = core.addresses();
    for (const auto& address : addresses) answer(address);
    return answer(message::End{Listed::addresses, std::ssize(addresses)});
  }

  Outcome operator()(const command::Quit&) const {
    if (player) core.quit(*player);
    core.connections_.dismiss(sender, ByeReason::quit);
    return {};
  }

  // Rooms.

  Outcome operator()(const command::Play& play) const {
    return is_free() ? rooms.play(*player, play) : refuse_unfree();
  }

  Outcome operator()(const command::Hotseat& hotseat) const {
    return is_free() ? rooms.hotseat(*player, hotseat) : refuse_unfree();
  }

  Outcome operator()(const command::Watch& watch) const {
    return is_free() ? rooms.watch(*player, watch) : refuse_unfree();
  }

  Outcome operator()(const command::Reserve&) const {
    if (!room || !rooms.has_seat(*player)) return refuse(ErrorCode::not_playing, needs_an_opponent);
    return rooms.reserve(*player);
  }

  Outcome operator()(const command::Move& move) const { return from_seat<match::Move>(move); }
  Outcome operator()(const command::Undo& undo) const {
    return from_seat<match::TakeBack>(undo.guards);
  }
  Outcome operator()(const command::Hint&) const { return from_seat<match::AskHint>(); }
  Outcome operator()(const command::Again& again) const {
    return is_entrant() ? refuse_unfree() : from_seat<match::Again>(again);
  }
  Outcome operator()(const command::Resign&) const {
    return from_seat<match::GiveUp>(Ending::resign);
  }

  Outcome operator()(const command::Say& say) const {
    return room ? rooms.say(*player, say.text) : refuse(ErrorCode::no_room, is_in_no_room);
  }

  Outcome operator()(const command::Leave&) const {
    const bool leaves_tournament = is_entrant() || !room;
    if (is_entrant()) {
      rooms.leave(*player);
      tournaments.withdraw_entrant(*player);
    } else if (room) {
      rooms.leave(*player);
    } else if (player && tournaments.organised_by(*player)) {
      tournaments.withdraw_organiser(*player);
    } else {
      return refuse(ErrorCode::no_room, is_in_no_room);
    }
    return answer(message::Closed{
        ClosedReason::left, leaves_tournament ? "You left the tournament." : "You left the room."});
  }

  Outcome operator()(const command::List& list) const {
    return answer(rooms.lobby().list(list.any_board));
  }

  // The archive.

  Outcome operator()(const command::History& history) const {
    GameFilter filter;
    if (history.name) filter.name = history.name->str();
    if (history.tournament) {
      const Tournament* tournament = tournaments.find(*history.tournament);
      if (!tournament || history.against > std::ssize(tournament->entrants)) {
        return answer(message::End{Listed::games, 0});
      }
      filter.tournament = tournament->id;
      if (history.against) filter.opponent = tournament->entrants[*history.against - 1].name;
    }
    return answer(archive.history(history.before.value_or(INT64_MAX), filter));
  }

  Outcome operator()(const command::Replay& replay) const {
    const Answer lines = archive.replay(replay);
    return lines ? answer(*lines) : std::unexpected{lines.error()};
  }

  Outcome operator()(const command::Tally& tally) const {
    if (tally.name) return answer(archive.tallies(*tally.name));
    if (!room) return refuse(ErrorCode::no_room, is_in_no_room);
    if (room->match.waiting()) return refuse(ErrorCode::not_playing, needs_an_opponent);
    return answer(archive.tally(recorded_names(room->match)));
  }

  Outcome operator()(const command::Names& names) const {
    return answer(archive.names(names.prefix));
  }

  Outcome operator()(const command::Review& review) const {
    const auto game = archive.game(review.id);
    if (!game) return std::unexpected{game.error()};
    core.reviews_.start(sender, *game);
    return {};
  }

  Outcome operator()(const command::Ratings& ratings) const {
    const auto best = archive.ratings().on(ratings.board).top(max_listed);
    for (const auto& rating : best) answer(rating);
    return answer(message::End{Listed::players, std::ssize(best)});
  }

  Outcome operator()(const command::Rating& rating) const {
    return answer(archive.ratings().on(rating.board).profile(rating.name.str()));
  }

  Outcome operator()(const command::Beaten& beaten) const {
    return answer(archive.ratings().beaten_by(beaten.name.str()));
  }

  // Tournaments.

  Outcome operator()(const command::Estimate& estimate) const {
    return answer(tournaments.estimate(estimate));
  }

  Outcome operator()(const command::Organise& organise) const {
    if (room) return refuse_in_room();
    if (!player) return refuse_unfree();
    return show_standings_after(tournaments.open(*player, organise), organise.tournament);
  }

  Outcome operator()(const command::Enter& enter) const {
    return is_free() ? tournaments.enter(*player, enter) : refuse_unfree();
  }

  Outcome operator()(const command::Start& start) const {
    return show_standings_after(tournaments.start(player, start.tournament), start.tournament);
  }

  Outcome operator()(const command::Cancel& cancel) const {
    return show_standings_after(tournaments.cancel(player, cancel.tournament), cancel.tournament);
  }

  Outcome operator()(const command::Remove& remove) const {
    const Outcome outcome = tournaments.remove(player, remove);
    core.empty_queue();  // so that the table has the game that was forfeited
    return show_standings_after(outcome, remove.tournament);
  }

  Outcome operator()(const command::Standings& standings) const {
    return show(standings.tournament, &Table::standings);
  }

  Outcome operator()(const command::CrossTable& cross_table) const {
    return show(cross_table.tournament, &Table::cross_table);
  }

  Outcome operator()(const command::ListTournaments&) const { return answer(tournaments.list()); }

  // For a person at nc or telnet.

  Outcome operator()(const command::Stats&) const {
    return answer(
        message::Stats{.connections = static_cast<std::int64_t>(core.connections_.count()),
                       .rooms = static_cast<std::int64_t>(rooms.lobby().count()),
                       .games = rooms.games_ended(),
                       .moves = rooms.moves_accepted()});
  }

  Outcome operator()(const command::Help&) const {
    for (auto rest = help_text; !rest.empty();)
      answer(message::Info{std::string{take_until(rest, '\n')}});
    return answer(drawing_of({}));
  }

  Outcome operator()(const command::DrawBoards&) const {
    sender.wants_boards_drawn = true;
    answer(message::Info{"The grid is drawn before each STATE from now on."});
    if (room && !room->match.waiting()) answer(drawing_of(state_of(room->match.game())));
    return {};
  }

  bool is_entrant() const { return player && tournaments.entered_by(*player); }

  /// To go into a room or a tournament.
  bool is_free() const { return player && !room && !is_entrant(); }

  Outcome refuse_unfree() const {
    if (!player) return refuse(ErrorCode::no_name, "Give your name first, such as NAME Ann.");
    if (!is_entrant()) return refuse_in_room();
    return refuse(ErrorCode::not_allowed,
                  "You are in a tournament, which arranges your games. LEAVE withdraws you.");
  }

  static Outcome refuse_in_room() {
    return refuse(ErrorCode::in_room, "You are in a room. LEAVE it first.");
  }

  template <class Action>
  Outcome from_seat(const auto&... details) const {
    const Role role = room ? room->match.role_of(*player) : Role::watcher;
    if (role == Role::watcher) return refuse(ErrorCode::not_playing, needs_an_opponent);
    return rooms.act(room->id, Action{room->match.acting_mark(role), details...});
  }

  Outcome show_standings_after(const Outcome& outcome, const TournamentName& name) const {
    return outcome ? show(name, &Table::standings) : outcome;
  }

  Outcome show(const TournamentName& name, std::string Table::* lines) const {
    const Table* table = core.table_of(name);
    if (!table) return refuse(ErrorCode::no_tournament, no_such_tournament);
    answer(tournaments.heading_now(*table));
    core.connections_.send_lines(sender, table->*lines);
    return {};
  }

  Outcome answer(const Message& message) const {
    core.connections_.send(sender, message);
    return {};
  }

  Outcome answer(const std::vector<Message>& messages) const {
    for (const Message& message : messages) answer(message);
    return {};
  }
};

Outcome Core::execute(Connection& sender, const Command& command) {
  Outcome outcome;
  try {
    outcome = std::visit(Commands{*this, sender}, command);
  } catch (const StoreError& error) {
    log_(LogLevel::warn,
         fmt::format("Cannot read the store for {}: {}", verb_of(command), error.what()));
    outcome = refuse(ErrorCode::unavailable,
                     "The server cannot read its stored games just now. Its log says why.");
  }
  if (!outcome) outcome.error().refused_verb = verb_of(command);
  return outcome;
}

}  // namespace tictactoe::server
