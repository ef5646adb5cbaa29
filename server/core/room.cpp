#include "server/core/room.hpp"

#include <utility>

#include <fmt/core.h>

#include "common/text/unicode.hpp"
#include "server/core/computer.hpp"
#include "server/core/wording.hpp"

namespace tictactoe::server {
namespace {

ErrorCode code_for(IllegalMove illegal) {
  switch (illegal) {
    case IllegalMove::game_over: return ErrorCode::game_over;
    case IllegalMove::not_your_turn: return ErrorCode::not_your_turn;
    case IllegalMove::taken: return ErrorCode::taken;
  }
  std::unreachable();
}

}  // namespace

template <class Action>
void Room::for_each_member(const Action& action) const {
  if (seats_.o) action(*seats_.o);
  if (seats_.x && seats_.x != seats_.o) action(*seats_.x);
  for (Player* watcher : watchers_) action(*watcher);
}

Room::Room(RoomName name, std::optional<Seconds> clock, Context& context)
    : name_{std::move(name)}, clock_{clock}, context_{context}, move_clock_{context.schedule} {}

message::Listing Room::listing() const {
  return {.room = name_,
          .waiting = waiting(),
          .watchers = std::ssize(watchers_),
          .names = waiting() ? labels_.o : fmt::format("{} vs {}", labels_.o, labels_.x),
          .clock = clock_};
}

void Room::seat_first(Player& player) {
  take_seat(player, Role::o);
  show_to(player);
}

void Room::seat_against_computer(Player& player, Level level) {
  take_seat(player, Role::o);
  computer_ = level;
  start_match("Computer");
  show_to(player);
  let_computer_move();
}

void Room::seat_twice(Player& player, const Name& x_name) {
  take_seat(player, Role::both);
  start_match(x_name.str());
  show_to(player);
}

void Room::seat_second(Player& player) {
  start_match(player.name.str());
  broadcast(seat_message(Mark::x));
  broadcast_state();
  take_seat(player, Role::x);
  show_to(player);
}

void Room::add_watcher(Player& watcher) {
  watcher.room = this;
  watcher.role = Role::watcher;
  watchers_.insert(&watcher);
  show_to(watcher);
}

void Room::show_to(const Player& player) const {
  player.tell(message::Room{.room = name_, .you = player.role, .clock = clock_});
  player.tell(seat_message(Mark::o));
  if (waiting()) {
    player.tell(wording::waiting());
    return;
  }
  player.tell(seat_message(Mark::x));
  player.connection->send_state(StateLines{state_message()});
  for (const Mark mark : both_marks) {
    if (match_->has_offered(mark)) player.tell(wording::offer(mark, labels_[mark]));
  }
}

void Room::announce_presence(const Player& player) const {
  for (const Mark mark : both_marks) {
    if (seats_[mark] == &player) broadcast(seat_message(mark), &player);
  }
}

Outcome Room::move(const Player& player, const command::Move& move) {
  const Game& game = match_->game();
  const bool stale = (move.game && *move.game != match_->game_number()) ||
                     (move.moves && *move.moves != game.board().mark_count());
  if (stale && match_->running()) return std::unexpected{ErrorCode::stale};

  const auto next = game.play(acting_mark(player), move.cell);
  if (!next) return std::unexpected{code_for(next.error())};
  ++context_.moves_accepted;
  update_game(*next);
  let_computer_move();
  return {};
}

Outcome Room::resign(const Player& player) {
  if (!match_->running()) return std::unexpected{ErrorCode::game_over};
  update_game(match_->game().lost_by(acting_mark(player), Ending::resign));
  return {};
}

Outcome Room::offer_again(const Player& player) {
  if (match_->running()) return std::unexpected{ErrorCode::game_running};
  const Mark mark = acting_mark(player);
  if (computer_ || player.role == Role::both || match_->has_offered(other(mark))) {
    match_->start_next_game(context_.chance.first_turn());
    restart_clock();
    broadcast_state();
    let_computer_move();
  } else if (match_->has_offered(mark)) {
    player.tell(wording::offer(mark, labels_[mark]));
  } else {
    match_->offer(mark);
    broadcast(wording::offer(mark, labels_[mark]));
  }
  return {};
}

Outcome Room::say(const Player& speaker, const ChatText& text) {
  const bool watches = speaker.role == Role::watcher;
  const Mark mark = mark_of(speaker.role);
  ChatAllowance& allowance = watches ? watcher_chat_ : seat_chat_[mark];
  if (!allowance.spend(context_.now())) return std::unexpected{ErrorCode::too_fast};

  const std::string& name = watches ? speaker.name.str() : labels_[mark];
  broadcast(message::Chat{.from = voice_of(speaker.role),
                          .text = fmt::format("{}: {}", name, text.str())});
  return {};
}

void Room::remove_watcher(Player& watcher) {
  watchers_.erase(&watcher);
  watcher.room = nullptr;
}

void Room::close(Player& leaver) {
  const Mark mark = acting_mark(leaver);
  leaver.room = nullptr;
  for (const Mark seat : both_marks) {
    if (seats_[seat] == &leaver) seats_[seat] = nullptr;
  }
  if (match_ && match_->running()) update_game(match_->game().lost_by(mark, Ending::forfeit));

  for_each_member([&](Player& member) {
    const auto closed = wording::closed_by(labels_[mark], member.role);
    member.room = nullptr;
    member.tell(closed);
    // One who pings may be away already, with the silence not yet noticed.
    const bool may_miss_it = member.away() || member.connection->is_expected_to_speak();
    if (may_miss_it && member.role != Role::watcher) {
      member.missed_ending = std::make_unique<RoomEnding>(state_message(), closed);
    }
  });
}

void Room::take_seat(Player& player, Role role) {
  player.room = this;
  player.role = role;
  for (const Mark mark : both_marks) {
    if (plays(role, mark)) seats_[mark] = &player;
  }
  if (plays(role, Mark::o)) labels_.o = player.name.str();
}

void Room::start_match(std::string_view x_name) {
  labels_.x = x_name;
  if (fold_case(labels_.x) == fold_case(labels_.o)) labels_.x += " (2)";
  match_.emplace(context_.chance.first_turn());
  restart_clock();
}

void Room::update_game(const Game& game) {
  match_->update_game(game);
  restart_clock();
  broadcast_state();
  if (const auto result = game.result()) {
    ++context_.games_ended;
    context_.log(LogLevel::info, wording::result_for_log(name_, labels_, *result));
  }
}

void Room::restart_clock() {
  if (!clock_ || !match_->running()) {
    move_clock_.cancel();
    return;
  }
  move_clock_.set(*clock_, [this] {
    const Game& game = match_->game();
    update_game(game.lost_by(*game.turn(), Ending::timeout));
  });
}

void Room::let_computer_move() {
  const Game& game = match_->game();
  if (!computer_ || game.turn() != Mark::x) return;
  const auto moves = best_moves(game, *computer_);
  ++context_.moves_accepted;
  update_game(*game.play(Mark::x, moves[context_.chance.pick(moves.size())]));
}

Mark Room::acting_mark(const Player& player) const {
  if (player.role == Role::both) return match_->game().turn().value_or(Mark::o);
  return mark_of(player.role);
}

message::Seat Room::seat_message(Mark mark) const {
  const Player* holder = seats_[mark];
  return {.mark = mark,
          .grace = holder ? holder->grace.left<Seconds>() : std::nullopt,
          .name = labels_[mark]};
}

message::State Room::state_message() const {
  auto state = match_->state();
  state.left = move_clock_.left<Milliseconds>();
  state.text = wording::status(match_->game(), labels_);
  return state;
}

void Room::broadcast(const Message& message, const Player* except) const {
  const std::string line = to_line(message);
  for_each_member([&](const Player& member) {
    if (&member != except && !member.away()) member.connection->send_line(line);
  });
}

void Room::broadcast_state() const {
  const StateLines lines{state_message()};
  for_each_member([&](const Player& member) {
    if (!member.away()) member.connection->send_state(lines);
  });
}

}  // namespace tictactoe::server
