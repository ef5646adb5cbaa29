#include "server/core/commands/commands.hpp"

#include <fmt/format.h>

#include "common/protocol/verbs.hpp"
#include "server/core/base/drawing.hpp"
#include "server/core/base/wording.hpp"
#include "server/core/commands/history.hpp"
#include "server/core/commands/membership.hpp"
#include "server/core/commands/presence.hpp"
#include "server/core/commands/tournaments.hpp"
#include "server/core/context/telling.hpp"

namespace tictactoe::server {
namespace {

/// A visitor of Command, so a new command does not compile without its part here.
struct Commands {
  Context& context;
  Connection& sender;
  Player* player = sender.player ? &context.players.at(*sender.player) : nullptr;
  Room* room = player && player->membership ? &context.room_of(*player) : nullptr;

  Outcome operator()(const command::SetName& set) const {
    if (player && !is_free()) return refuse_unfree();
    set_name(context, sender, set.name);
    return {};
  }

  Outcome operator()(const command::Resume& command) const {
    if (player) return refuse(room ? ErrorCode::in_room : ErrorCode::bad_argument);
    return resume(context, sender, command.token);
  }

  Outcome operator()(const command::Play& command) const {
    return is_free() ? play(context, *player, command) : refuse_unfree();
  }

  Outcome operator()(const command::Hotseat& command) const {
    return is_free() ? hotseat(context, *player, command) : refuse_unfree();
  }

  Outcome operator()(const command::Watch& command) const {
    return is_free() ? watch(context, *player, command) : refuse_unfree();
  }

  Outcome operator()(const command::Move& move) const { return from_seat<match::Move>(move); }
  Outcome operator()(const command::Undo& undo) const {
    return from_seat<match::TakeBack>(undo.guards);
  }
  Outcome operator()(const command::Hint&) const { return from_seat<match::AskHint>(); }
  Outcome operator()(const command::Again&) const {
    return is_entrant() ? refuse_unfree() : from_seat<match::Again>();
  }
  Outcome operator()(const command::Resign&) const {
    return from_seat<match::GiveUp>(Ending::resign);
  }

  Outcome operator()(const command::Say& say) const {
    if (!room) return refuse(ErrorCode::no_room);
    const Role role = player->membership->role;
    auto& allowance = player->seated() ? room->seat_chat[mark_of(role)] : room->watcher_chat;
    if (!allowance.spend(context.now())) return refuse(ErrorCode::too_fast);

    const auto& name = player->seated() ? room->match.names()[mark_of(role)] : player->name.str();
    tell_room(
        context, *room,
        message::Chat{.from = voice_of(role), .text = fmt::format("{}: {}", name, say.text.str())});
    return {};
  }

  Outcome operator()(const command::Leave&) const {
    if (!room && !is_entrant() && !(player && player->organises)) return refuse(ErrorCode::no_room);
    const auto farewell = wording::you_left(room && !is_entrant() ? "room" : "tournament");
    if (room) leave(context, *player);
    if (is_entrant()) {
      withdraw_entrant(context, *player);
    } else if (!room) {
      withdraw_organiser(context, *player);
    }
    return answer(farewell);
  }

  Outcome operator()(const command::List& list) const {
    for (const auto& listing : context.lobby.listings(list.any_board)) answer(listing);
    const auto& [waiting, playing] = context.lobby.classic();
    const auto rooms =
        list.any_board ? context.lobby.room_count() : waiting.size() + playing.size();
    return answer(message::End{Listed::rooms, static_cast<std::int64_t>(rooms)});
  }

  Outcome operator()(const command::History& history) const {
    list_games(context, sender, history);
    return {};
  }

  Outcome operator()(const command::Replay& command) const {
    return replay(context, sender, command);
  }

  Outcome operator()(const command::Tally& tally) const {
    if (!tally.name && !room) return refuse(ErrorCode::no_room);
    if (!tally.name && room->match.waiting()) return refuse(ErrorCode::not_playing);
    tally.name ? list_tallies(context, sender, *tally.name)
               : tell_tally(context, sender, room->match);
    return {};
  }

  Outcome operator()(const command::Organise& command) const {
    if (!player || room) return refuse(room ? ErrorCode::in_room : ErrorCode::no_name);
    return organise(context, *player, command);
  }

  Outcome operator()(const command::Enter& command) const {
    return is_free() ? enter(context, *player, command) : refuse_unfree();
  }

  Outcome operator()(const command::Start& command) const {
    return start(context, sender, command.tournament);
  }

  Outcome operator()(const command::Cancel& command) const {
    return cancel(context, sender, command.tournament);
  }

  Outcome operator()(const command::Standings& command) const {
    return show_table(context, sender, command.tournament);
  }

  Outcome operator()(const command::CrossTable& command) const {
    return show_table(context, sender, command.tournament, Detail::cross_table);
  }

  Outcome operator()(const command::ListTournaments&) const {
    list_tournaments(context, sender);
    return {};
  }

  Outcome operator()(const command::Follow& follow) const {
    if (follow.table && !context.tournaments.find(*follow.table))
      return refuse(ErrorCode::no_tournament);
    context.followers[sender.id] = {follow};
    sender.name_due = never;
    tell_followers(context);
    return {};
  }

  Outcome operator()(const command::Stats&) const {
    return answer(
        message::Stats{.connections = static_cast<std::int64_t>(context.connections.count()),
                       .rooms = static_cast<std::int64_t>(context.lobby.room_count()),
                       .games = context.games_ended,
                       .moves = context.moves_accepted});
  }

  Outcome operator()(const command::Ping& ping) const {
    if (ping.within) sender.silence_limit = ping.within;
    return answer(message::Pong{});
  }

  Outcome operator()(const command::Help&) const {
    for (const auto& line : wording::help()) answer(line);
    for (const auto& row : drawing({}, Rules{})) answer(row);
    return {};
  }

  Outcome operator()(const command::DrawBoards&) const {
    sender.wants_boards_drawn = true;
    answer(wording::boards_will_be_drawn());
    if (room && !room->match.waiting()) {
      const Game& game = room->match.game();
      for (const auto& row : drawing(state_of(game), game.rules())) answer(row);
    }
    return {};
  }

  Outcome operator()(const command::Quit&) const {
    if (player) depart(context, *player);
    context.connections.dismiss(sender, ByeReason::quit);
    return {};
  }

  bool is_entrant() const { return player && player->entered; }

  /// To go into a room or a tournament.
  bool is_free() const { return player && !room && !is_entrant(); }
  Outcome refuse_unfree() const {
    if (is_entrant()) return std::unexpected{wording::not_allowed(wording::is_an_entrant)};
    return refuse(room ? ErrorCode::in_room : ErrorCode::no_name);
  }

  template <class MatchCommand>
  Outcome from_seat(const auto&... details) const {
    if (!room || !player->seated()) return refuse(ErrorCode::not_playing);
    const Mark mark = room->match.acting_mark(player->membership->role);
    return act(context, *room, MatchCommand{mark, details...});
  }

  Outcome answer(const Message& message) const {
    context.connections.send(sender, message);
    return {};
  }
};

}  // namespace

void tell_followers(Context& context) {
  std::erase_if(context.followers,
                [&](const auto& f) { return !context.connections.find(f.first); });
  for (auto& [id, follower] : context.followers) {
    std::array<std::vector<Message>, 3> now;
    if (follower.follow.rooms) {
      for (const auto& listing : context.lobby.listings(true)) now[0].emplace_back(listing);
      now[0].emplace_back(
          message::End{Listed::rooms, static_cast<std::int64_t>(context.lobby.room_count())});
    }
    if (follower.follow.tournaments) {
      for (const auto* one : context.tournaments.listed()) now[1].emplace_back(heading_of(*one));
      now[1].emplace_back(message::End{Listed::tournaments, std::ssize(now[1])});
    }
    if (const auto* one =
            follower.follow.table ? context.tournaments.find(*follower.follow.table) : nullptr) {
      now[2] = table_of(context, *one, Detail::cross_table);
      if (one->status == TournamentStatus::finished) follower.follow.table.reset();
    }
    for (std::size_t n = 0; n < now.size(); ++n) {
      if (now[n] == follower.sent[n]) continue;
      for (const Message& line : now[n]) context.connections.send(context.connections.at(id), line);
    }
    follower.sent = now;
  }
}

std::optional<message::Error> execute(Context& context, Connection& sender,
                                      const Command& command) {
  Outcome outcome = std::visit(Commands{context, sender}, command);
  if (outcome) return std::nullopt;
  outcome.error().refused_verb = verb_of(command);
  return std::move(outcome).error();
}

}  // namespace tictactoe::server
