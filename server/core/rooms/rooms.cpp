#include "server/core/rooms/rooms.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include <fmt/format.h>

#include "server/engine/engine.hpp"

namespace tictactoe::server {
namespace {

constexpr std::size_t losses_on_time_remembered = 16;

/// A restart forfeits nothing, but a tournament must go on for an opponent who is back.
bool forfeits_by_leaving(const Room& room, Mark leaver) {
  const auto is_back = [&](Mark mark) {
    return room.match.attendance(mark) != Attendance::not_back;
  };
  return room.match.running() && (is_back(leaver) || (room.fixture && is_back(other(leaver))));
}

void note_why_too_late(const Room& room, Mark loser, GameRecord& game) {
  const auto& [refused, move, cut_off_for] = room.mishaps;
  if (!cut_off_for[loser].empty()) {
    game.cause = cut_off_for[loser];
  } else if (room.match.attendance(loser) != Attendance::here) {
    game.cause = spell(Lateness::away);
  } else {
    game.cause = refused.empty() ? spell(Lateness::silent) : refused;
  }
  if (game.cause == refused) game.refused = move;
}

/// None if a restart has left some of its turns untimed.
std::optional<Seconds> length_of(const Match& match) {
  TimeSpent both = match.spent().o;
  both += match.spent().x;
  if (std::cmp_less(both.turns, match.record().moves.size() - match.record().laid)) return {};
  return std::chrono::round<Seconds>(both.time);
}

std::string result_for_log(const Room& room, Result result) {
  const auto& names = room.match.names();
  if (!result.winner)
    return fmt::format("room {}: {:?} and {:?} drew", room.name.str(), names.o, names.x);
  return fmt::format("room {}: {:?} won against {:?} by {}", room.name.str(), names[*result.winner],
                     names[other(*result.winner)], spell(result.by));
}

message::Closed closed_message(const Room& room, std::optional<Mark> leaver, Role listener) {
  if (!leaver || plays(listener, *leaver)) return {ClosedReason::match_over, "This match is over."};
  return {listener == Role::watcher ? ClosedReason::player_left : ClosedReason::opponent_left,
          fmt::format("{} {} the room.", room.match.names()[*leaver],
                      room.fixture ? "is no longer in" : "left")};
}

}  // namespace

/// What follows from each event of a match. A new event does not compile without its part here.
struct Rooms::Reactions {
  Rooms& rooms;
  Room& room;
  std::optional<PlayerId> except;

  void operator()(match::SeatFilled filled) const { tell_seat(filled.mark, except); }

  void operator()(match::AttendanceChanged of) const {
    tell_seat(of.mark, *room.match.person(of.mark));
    if (room.match.attendance(of.mark) == Attendance::here) room.mishaps.cut_off_for[of.mark] = {};
  }

  void operator()(match::ClockStarted) const { tell_state(); }

  void operator()(match::TermsChanged) const {
    room.for_each_member(
        [&](PlayerId member) { rooms.show_seats(member, room, room.match.role_of(member)); });
  }

  void operator()(match::GameStarted) const {
    room.game_id.reset();
    room.mishaps = {};
    rooms.lobby_.list_as_playing(room);
    for (const Mark mark : both_marks) {
      const auto* person = room.match.person(mark);
      if (person && rooms.archive_.is_durable())
        rooms.archive_.put(rooms.presence_.player(*person));
    }
    tell_state();
  }

  void operator()(match::Moved) const {
    ++rooms.moves_accepted_;
    room.mishaps.refused_in_turn = {};
    rooms.cancel_search(room);
    if (room.match.running()) tell_state();  // else GameEnded follows
  }

  void operator()(match::TakenBack) const {
    rooms.cancel_search(room);
    tell_state();
  }

  void operator()(match::GameEnded) const {
    rooms.cancel_search(room);
    rooms.record_game(room);
    tell_state();
  }

  void operator()(match::Offered offered) const {
    const Message offer = offer_message(room.match, offered.mark);
    offered.repeated ? rooms.presence_.tell(*room.match.person(offered.mark), offer)
                     : rooms.tell(room, offer);
  }

  void operator()(match::ComputerToMove) const {
    rooms.events_.emplace_back(event::ComputerToMove{room.id});
  }

  void operator()(match::HintWanted) const { rooms.search(room, Level::hard); }

  void tell_state() const { rooms.tell(room, state_message(room, rooms.schedule_.now()), except); }
  void tell_seat(Mark mark, std::optional<PlayerId> but) const {
    rooms.tell(room, seat_message(room.match, mark, rooms.presence_), but);
  }
};

void Rooms::restore(const std::vector<RoomRecord>& rooms, RoomId last) {
  lobby_ = Lobby{chance_, last};
  for (const auto& [id, name, match, fixture, game_id, slept_at] : rooms) {
    Room& room = lobby_.add({id, name, Match{match}, fixture, game_id});
    room.for_each_member([&](PlayerId player) { by_member_[player] = &room; });
    room.slept_at = slept_at;
    if (!fixture) begin_sleep(room);
  }
}

void Rooms::put_to_sleep(RoomId id) {
  Room& room = lobby_.at(id);
  act(id, match::Sleep{});
  cancel_search(room);
  lobby_.unlist(room);
  begin_sleep(room);
}

void Rooms::begin_sleep(Room& room) {
  if (!room.slept_at) {
    room.slept_at = archive_.unix_time();
    save(room);
  }
  schedule_.set(room.id, archive_.end_of_sleep(*room.slept_at));
}

Outcome Rooms::play(PlayerId player, const command::Play& play) {
  lost_on_time_.erase(player);  // a room outside a tournament numbers its games anew
  if (play.computer) {
    Room& room = lobby_.open(
        Match{{play.board, play.clock, play.start.opening}, play.start.from, play.start.first});
    enter(player, room, Role::o);
    return act(room.id, match::Sit{Mark::x, *play.computer, "Computer"});
  }

  const Terms terms{play.board, play.clock ? play.clock : limits_.clock, play.start.opening};
  Room* room = play.room ? lobby_.find(*play.room) : &lobby_.room_for_anyone(terms);
  if (room && room->match.asleep()) {
    lobby_.give_another_name(*room);
    save(*room);
    room = nullptr;
  }
  if (!room) room = &lobby_.open(Match{terms}, play.room);
  if (!room->match.waiting()) {
    return refuse(ErrorCode::room_full,
                  "Both seats in that room are taken. Watch, or try another.");
  }
  if (const Rules board = room->match.terms().board; board != play.board) {
    return refuse_other_board(board, command::Play{play.room, {}, play.clock, board});
  }
  enter(player, *room, room->match.person(Mark::o) ? Role::x : Role::o);
  if (room->match.waiting()) show_game(player, *room);
  return {};
}

Outcome Rooms::hotseat(PlayerId player, const command::Hotseat& hotseat) {
  lost_on_time_.erase(player);
  Room& room = lobby_.open(Match{{hotseat.board, hotseat.clock, hotseat.start.opening},
                                 hotseat.start.from,
                                 hotseat.start.first});
  enter(player, room, Role::both);
  return act(room.id, match::Sit{Mark::x, player, hotseat.x_name.str()});
}

Outcome Rooms::watch(PlayerId player, const command::Watch& watch) {
  Room* room = lobby_.find(watch.room);
  if (!room) return refuse(ErrorCode::no_room, "There is no such room. LIST shows the rooms.");
  if (const Rules board = room->match.terms().board; board != watch.board) {
    return refuse_other_board(board, command::Watch{watch.room, board});
  }
  enter(player, *room, Role::watcher);
  show_game(player, *room);
  return {};
}

Outcome Rooms::reserve(PlayerId player) {
  const Room& room = *by_member_.at(player);
  if (!room.match.waiting())
    return refuse(ErrorCode::game_running, "The other seat is taken already.");
  lobby_.reserve(room);
  show_game(player, room);
  return {};
}

Outcome Rooms::say(PlayerId player, const ChatText& text) {
  Room& room = *by_member_.at(player);
  const Role role = room.match.role_of(player);
  const bool watches = role == Role::watcher;
  auto& recent = watches ? room.watcher_chat : room.seat_chat[mark_of(role)];
  std::erase_if(recent, [this](Time sent) { return schedule_.now() - sent >= chat_window; });
  if (recent.size() == max_chats_per_window) {
    return refuse(ErrorCode::too_fast,
                  fmt::format("At most {} messages in {} seconds. Wait a moment.",
                              max_chats_per_window, chat_window.count()));
  }
  recent.push_back(schedule_.now());
  const auto& name = watches ? presence_.player(player).name : room.match.names()[mark_of(role)];
  tell(room, message::Chat{voice_of(role), fmt::format("{}: {}", name, text.str())});
  return {};
}

Outcome Rooms::act(RoomId id, const match::Action& action, std::optional<PlayerId> except) {
  Room& room = lobby_.at(id);
  const auto events = room.match.apply(action, schedule_.now(), chance_);
  if (!events) return std::unexpected{events.error()};

  if (!room.match.asleep()) schedule_.set(id, room.match.deadline());
  for (const match::Event& event : *events) std::visit(Reactions{*this, room, except}, event);
  if (!room.match.waiting()) save(room);
  return {};
}

void Rooms::leave(PlayerId player) {
  const auto member = by_member_.extract(player);
  if (!member) return;
  Room& room = *member.mapped();
  const Role role = room.match.role_of(player);
  if (role == Role::watcher) {
    std::erase(room.watchers, player);
    return;
  }
  give_up_seat(room.id, room.match.acting_mark(role), player);
}

void Rooms::give_up_seat(RoomId id, Mark leaver, std::optional<PlayerId> except) {
  if (forfeits_by_leaving(lobby_.at(id), leaver)) {
    act(id, match::GiveUp{leaver, Ending::forfeit}, except);
  }
  close(id, leaver);
}

void Rooms::hand_over(PlayerId from, PlayerId to) {
  const auto member = by_member_.extract(from);
  if (!member) return;
  by_member_[to] = member.mapped();
  act(member.mapped()->id, match::HandOver{from, to});
  on_return(to);
}

void Rooms::on_drop(PlayerId player) {
  const Room* room = room_of(player);
  if (!has_seat(player) || room->match.waiting()) return leave(player);
  act(room->id, match::SetAway{player, true});
}

void Rooms::on_return(PlayerId player) {
  const Room* room = room_of(player);
  if (!room) return;
  // Coming back may start the clock, which the player must be shown, or else the next game, which
  // must follow what is shown.
  if (room->match.asleep() && !room->fixture) wake(room->id, player);
  if (room->match.running()) act(room->id, match::SetAway{player, false}, player);
  show_seats(player, *room, room->match.role_of(player));
  show_game(player, *room);
  if (!room->match.running()) act(room->id, match::SetAway{player, false});
}

void Rooms::note_refusal(PlayerId player, ErrorCode code, const command::Move* move) {
  if (!has_seat(player)) return;
  Room& room = *by_member_.at(player);
  if (!room.match.running() || !plays(room.match.role_of(player), *room.match.game().turn()))
    return;
  const auto losses = lost_on_time_.find(player);
  const bool is_late = move && code == ErrorCode::stale && losses != lost_on_time_.end() &&
                       std::ranges::count(losses->second, move->guards.game.value_or(0)) > 0;
  room.mishaps.refused_in_turn = is_late ? spell(Lateness::late) : spell(code);
  room.mishaps.refused_move = move ? std::optional{move->cell} : std::nullopt;
}

void Rooms::note_cut_off(PlayerId player, std::string_view cause) {
  if (!has_seat(player)) return;
  Room& room = *by_member_.at(player);
  for (const Mark mark : both_marks) {
    if (plays(room.match.role_of(player), mark)) room.mishaps.cut_off_for[mark] = cause;
  }
}

void Rooms::open_fixture(const Fixture& fixture, const Terms& terms, const PerMark<Seat>& seats,
                         const match::Arrange& first_game) {
  Room& room = lobby_.open(Match{terms}, std::nullopt, fixture);
  act(room.id, first_game);
  for (const Mark mark : both_marks) {
    if (const auto* level = std::get_if<Level>(&seats[mark])) {
      act(room.id, match::Sit{mark, *level, computer_name(*level)});
    } else {
      enter(std::get<PlayerId>(seats[mark]), room, role_of(mark));
    }
  }
}

void Rooms::wake(RoomId id, std::optional<PlayerId> except) {
  Room& room = lobby_.at(id);
  room.slept_at.reset();
  lobby_.list_as_playing(room);
  for (const Mark mark : both_marks) {
    const auto* person = room.match.person(mark);
    if (!person || presence_.attendance(*person) == Attendance::here) continue;
    presence_.start_grace(*person);
    tell(room, seat_message(room.match, mark, presence_), except);
  }
  act(id, match::Wake{}, except);
}

void Rooms::close(RoomId id, std::optional<Mark> leaver) {
  Room& room = lobby_.at(id);
  room.for_each_member([&](PlayerId player) {
    if (by_member_.erase(player) == 0) return;  // the leaver
    const Role role = room.match.role_of(player);
    const Message closed = closed_message(room, leaver, role);
    presence_.tell(player, closed);
    if (role == Role::watcher || room.fixture || room.match.waiting()) return;
    presence_.keep_ending(player, {state_message(room, schedule_.now()), closed});
    if (room.match.asleep()) presence_.start_grace(player);
  });
  cancel_search(room);
  archive_.remove(id);
  schedule_.cancel(id);
  lobby_.remove(room);
}

void Rooms::close_all_awake() {
  for (const Room* room : lobby_.all()) {
    if (!room->match.asleep()) close(room->id);
  }
}

void Rooms::on_deadline(RoomId id) {
  Room& room = lobby_.at(id);
  if (room.match.asleep()) return close(id);
  const Game& game = room.match.game();
  const Level* level = room.match.computer(*game.turn());
  if (!level) {
    act(id, match::TimeOut{});
    return;
  }
  // So many wait for the search that it has not reached this room. The computer must not lose on
  // time for that, so it plays the best move that it finds without one.
  cancel_search(room);
  Effort none = Effort::of_positions(0);
  take_search_result(id, Engine{}.choose(Turn::of(game), std::min(*level, Level::medium), none,
                                         chance_.pick(UINT_MAX)));
}

void Rooms::on_computer_to_move(RoomId id) {
  Room& room = lobby_.at(id);
  search(room, *room.match.computer(*room.match.game().turn()));
}

void Rooms::take_search_result(RoomId id, Cell cell) {
  Room& room = lobby_.at(id);
  room.is_searching = false;
  const Match& match = room.match;
  const Mark mover = *match.game().turn();
  if (const auto* person = match.person(mover)) {
    presence_.tell(*person, message::Hint{cell, match.record().game_number, match.game().moves()});
  } else {
    act(id, match::Move{mover, {.cell = cell}});
  }
}

const Room* Rooms::room_of(PlayerId player) const {
  const auto found = by_member_.find(player);
  return found == by_member_.end() ? nullptr : found->second;
}

bool Rooms::has_seat(PlayerId player) const {
  const Room* room = room_of(player);
  return room && room->match.role_of(player) != Role::watcher;
}

void Rooms::enter(PlayerId player, Room& room, Role role) {
  const auto& name = presence_.player(player).name;
  log_(LogLevel::info,
       fmt::format("room {}: {:?} entered as {}", room.name.str(), name, spell(role)));
  by_member_[player] = &room;
  show_seats(player, room, role);
  if (role == Role::watcher) {
    room.watchers.push_back(player);
  } else {
    act(room.id, match::Sit{mark_of(role), player, name, presence_.attendance(player)});
  }
}

void Rooms::show_seats(PlayerId player, const Room& room, Role role) {
  presence_.tell(player, room_message(room, role));
  for (const Mark mark : both_marks) {
    if (room.match.record().seats[mark] == Seat{}) continue;
    presence_.tell(player, seat_message(room.match, mark, presence_));
  }
}

void Rooms::show_game(PlayerId player, const Room& room) {
  if (room.match.waiting()) {
    return presence_.tell(player, message::Waiting{"Waiting for an opponent."});
  }
  presence_.tell(player, state_message(room, schedule_.now()));
  for (const Mark mark : both_marks) {
    if (room.match.record().offers[mark]) presence_.tell(player, offer_message(room.match, mark));
  }
}

void Rooms::tell(const Room& room, const Message& message, std::optional<PlayerId> except) {
  const Formatted formatted{message};
  room.for_each_member([&](PlayerId player) {
    if (player != except) presence_.tell(player, formatted);
  });
}

void Rooms::record_game(Room& room) {
  const MatchRecord& match = room.match.record();
  const Result result = *match.result;
  GameRecord game{.board = match.terms.board,
                  .names = recorded_names(room.match),
                  .starter = match.starter,
                  .moves = match.moves,
                  .laid = static_cast<std::int64_t>(match.laid),
                  .result = result,
                  .helped = match.helped,
                  .hot_seat = room.match.is_hot_seat(),
                  .has_given_moves = match.has_given_moves(),
                  .length = length_of(room.match)};
  Contest contest = game.is_walkover() ? Contest::walkover : Contest::played;
  if (result.by == Ending::timeout) {
    const Mark loser = other(*result.winner);
    note_why_too_late(room, loser, game);
    if (room.match.attendance(loser) != Attendance::here) contest = Contest::absence;
    auto& losses = lost_on_time_[*room.match.person(loser)];
    if (losses.size() == losses_on_time_remembered) losses.erase(losses.begin());
    losses.push_back(match.game_number);
  }
  if (const auto& fixture = room.fixture) {
    game.tournament = {fixture->tournament, fixture->name};
    events_.emplace_back(event::TournamentGameEnded{fixture->tournament, fixture->pair, result,
                                                    contest, match.moves.size() > match.laid,
                                                    match.starter, room.match.spent()});
  }
  room.game_id = archive_.record(std::move(game));
  ++games_ended_;
  log_(LogLevel::info, result_for_log(room, result));
}

void Rooms::save(const Room& room) {
  if (!archive_.is_durable()) return;
  archive_.put(RoomRecord{room.id, room.name, room.match.record(), room.fixture, room.game_id,
                          room.slept_at});
}

void Rooms::search(Room& room, Level level) {
  const Game& game = room.match.game();
  if (game.rules().is_classic()) {  // at once, as programs count on the move before their next line
    const auto cells = classic_moves(Turn::of(game), level);
    take_search_result(room.id, cells[chance_.pick(cells.size())]);
  } else if (!std::exchange(room.is_searching, true)) {
    searcher_.start({room.id, game, level, chance_.pick(UINT_MAX), room.match.terms().clock});
  }
}

void Rooms::cancel_search(Room& room) {
  if (std::exchange(room.is_searching, false)) searcher_.cancel(room.id);
}

std::unexpected<message::Error> refuse_other_board(Rules board, const Command& entry) {
  return std::unexpected{message::Error{
      .code = ErrorCode::other_board,
      .text =
          fmt::format("The board there is {}. To enter, send: {}", board.name(), to_line(entry)),
      .board = board}};
}

}  // namespace tictactoe::server
