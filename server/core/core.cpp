#include "server/core/core.hpp"

#include <exception>
#include <functional>
#include <utility>

#include <fmt/format.h>

#include "common/base/overloaded.hpp"
#include "common/base/take_front.hpp"
#include "common/protocol/limits.hpp"

namespace tictactoe::server {
namespace {

/// A web page can make a browser post lines of its choice to any port. They follow such a line.
bool is_http_request_line(std::string_view line) {
  take_word(line);  // the method
  take_word(line);  // the target
  return take_word(line).starts_with("HTTP/") && line.empty();
}

}  // namespace

Core::Core(const Limits& limits, Chance& chance, Searcher& searcher, Store& store, Log log,
           Time now)
    : limits_{limits},
      searcher_{searcher},
      log_{std::move(log)},
      connections_{limits_, schedule_, log_},
      followers_{schedule_, connections_},
      presence_{limits_, chance, schedule_, connections_, log_},
      archive_{store, schedule_, log_},
      reviews_{searcher, connections_},
      rooms_{limits_, chance, searcher, schedule_, presence_, archive_, events_, log_},
      tournaments_{chance, schedule_, presence_, archive_, rooms_, log_} {
  schedule_.set_real_time(now);
  const Snapshot snapshot = archive_.load();
  presence_.restore(snapshot.players, snapshot.last_player);
  rooms_.restore(snapshot.rooms, snapshot.last_room);
  tournaments_.restore(snapshot);
  flush();
}

ConnectionId Core::connect(const std::shared_ptr<Transport>& transport, std::string address,
                           Time now) {
  schedule_.set_real_time(now);
  Connection& connection = connections_.add(transport, std::move(address));
  const ConnectionId id = connection.id;
  connections_.send(connection,
                    message::Hello{.protocol = protocol_version,
                                   .text = "Tic-tac-toe. Type NAME and your name, or HELP.",
                                   .release = protocol_release,
                                   .web_port = endpoints_.web_port,
                                   .port = endpoints_.port});
  flush();
  return id;
}

Receipt Core::receive(ConnectionId id, std::string_view bytes, Time now) {
  Connection* connection = begin_event(id, now);
  if (!connection) return {bytes.size()};

  const std::size_t last_line_of_turn = connections_.lines_sent() + lines_per_turn;
  Receipt receipt;
  while (receipt.taken < bytes.size() && !connection->ended) {
    if (const auto line = connection->reader.push(bytes[receipt.taken++])) {
      take_line(*connection, *line);
      receipt.turn_is_used_up = connections_.lines_sent() >= last_line_of_turn;
      if (receipt.turn_is_used_up || connection->backed_up()) break;
    } else if (connection->reader.too_long()) {
      connections_.dismiss(*connection, ByeReason::too_long);
      if (connection->player) rooms_.note_cut_off(*connection->player, spell(Lateness::too_long));
    }
  }
  connections_.note_input(*connection);
  if (receipt.turn_is_used_up || connection->ended || connection->backed_up()) flush();
  return receipt;
}

void Core::flush() {
  while (true) {
    pass_on_events();
    archive_.save_before_sending();
    tournaments_.trim_cache();
    const auto ended = connections_.flush();
    if (!ended) return;
    followers_.remove(ended->id);
    reviews_.stop(ended->id);
    if (ended->player) drop(*ended->player, ended->address);  // which others may have to be told
  }
}

void Core::end_of_input(ConnectionId id, Time now) {
  if (Connection* connection = begin_event(id, now)) {
    if (const auto line = connection->reader.finish()) take_line(*connection, *line);
    connections_.end(*connection);
    flush();
  }
}

void Core::disconnect(ConnectionId id, Time now) {
  if (Connection* connection = begin_event(id, now)) {
    connections_.end(*connection);
    flush();
  }
}

void Core::put_to_sleep(std::string_view token, Time now) {
  schedule_.set_real_time(now);
  const auto player = presence_.owner_of(token);
  if (!player || !rooms_.has_seat(*player)) return;
  const Room& room = *rooms_.room_of(*player);
  if (room.fixture || !(room.match.computer(Mark::x) || room.match.is_hot_seat())) return;
  presence_.send_away(*player);
  rooms_.put_to_sleep(room.id);
  flush();
}

void Core::take_search_result(RoomId room, Cell cell, Time now) {
  schedule_.set_real_time(now);
  rooms_.take_search_result(room, cell);
  flush();
}

void Core::take_judgement(ConnectionId id, const Judgement& judgement, Time now) {
  schedule_.set_real_time(now);
  reviews_.take_judgement(id, judgement);
  flush();
}

void Core::advance_to(Time now) {
  schedule_.set_real_time(now);
  while (const auto due = schedule_.take_due()) {
    on_deadline(*due);
    flush();
  }
}

std::optional<std::string> Core::shut_down(bool for_good) {
  followers_.update(std::bind_front(&Core::text_of, this));
  const bool can_resume = archive_.is_durable() && !for_good;
  connections_.dismiss_all(can_resume ? std::optional{limits_.grace} : std::nullopt);
  if (for_good) {
    tournaments_.cancel_all_awake();
    rooms_.close_all_awake();
  }
  auto loss = archive_.save_at_last();
  while (connections_.flush()) {
  }
  searcher_.cancel_all();
  schedule_ = {};
  return loss;
}

const Table* Core::table_of(const TournamentName& name) {
  const Tournament* tournament = tournaments_.find(name);
  return tournament ? tournaments_.table(tournament->id) : nullptr;
}

std::vector<message::Address> Core::addresses() const {
  std::vector<message::Address> found;
  if (!endpoints_.port) return found;
  for (auto& host : endpoints_.hosts()) {
    found.push_back({std::move(host), *endpoints_.port, endpoints_.web_port});
  }
  return found;
}

bool Core::empty() const {
  return connections_.empty() && presence_.empty() && reviews_.empty() &&
         rooms_.lobby().count() == 0 && tournaments_.unfinished_count() == 0 &&
         next_deadline() == never;
}

Connection* Core::begin_event(ConnectionId id, Time now) {
  schedule_.set_real_time(now);
  return connections_.find(id);
}

void Core::take_line(Connection& connection, std::string_view line) try {
  const Room* room = connection.player ? rooms_.room_of(*connection.player) : nullptr;
  if (connection.player) presence_.note_line(*connection.player);
  // Outside a room, cells are those of the classic board.
  const auto command = parse_command(line, room ? room->match.terms().board : Rules{});

  if (std::exchange(connection.awaits_first_line, false) && !command &&
      is_http_request_line(line)) {
    connections_.dismiss(connection, ByeReason::not_this_protocol);
  } else if (!connection.admitted) {
    const auto* resumption = command ? std::get_if<command::Resume>(&*command) : nullptr;
    if (!resumption || !resume(connection, resumption->token))
      connections_.dismiss(connection, ByeReason::full);
  } else if (!command) {
    refuse_line(connection, command.error(), nullptr);
  } else if (const Outcome outcome = execute(connection, *command); !outcome) {
    refuse_line(connection, outcome.error(), &*command);
  } else {
    connection.refusals_in_a_row = 0;
  }
  pass_on_events();
} catch (const std::exception& error) {
  log_(LogLevel::error, fmt::format("Failed to serve {}: {}", connection.address, error.what()));
  connections_.dismiss(connection, ByeReason::server_error);
}

void Core::refuse_line(Connection& connection, const message::Error& refusal,
                       const Command* command) {
  connections_.send(connection, refusal);
  const bool is_last = ++connection.refusals_in_a_row == max_refusals_in_a_row;
  if (is_last) connections_.dismiss(connection, ByeReason::too_many_errors);
  if (!connection.player) return;

  rooms_.note_refusal(*connection.player, *refusal.code, std::get_if<command::Move>(command));
  if (is_last) rooms_.note_cut_off(*connection.player, spell(*refusal.code));
}

/// Tournaments are directed only when the queue is empty, so that they know every result by then.
void Core::pass_on_events() {
  do {
    empty_queue();
  } while (tournaments_.direct_next());
}

void Core::empty_queue() {
  const Overloaded pass_on{
      [this](const event::ComputerToMove& turn) { rooms_.on_computer_to_move(turn.room); },
      [this](const event::TournamentGameEnded& ended) { tournaments_.on_game_ended(ended); }};
  while (const auto event = take_front(events_)) std::visit(pass_on, *event);
}

void Core::on_deadline(Schedule::Owner due) {
  const auto run = [this](Schedule::Task task) {
    // Saving is tried again by the flush that follows.
    if (task == Schedule::Task::update_followers)
      followers_.update(std::bind_front(&Core::text_of, this));
  };
  std::visit(Overloaded{[this](ConnectionId id) { connections_.on_deadline(id); },
                        [this](PlayerId id) { end_grace(id); },
                        [this](RoomId id) { rooms_.on_deadline(id); },
                        [this](TournamentId id) { tournaments_.on_deadline(id); }, run},
             due);
}

Followers::Text Core::text_of(Followers::Topic topic) try {
  if (topic == Followers::Topic{Followers::List::rooms}) return {to_lines(lobby().list(true))};
  if (topic == Followers::Topic{Followers::List::tournaments}) {
    auto list = tournaments_.list();
    std::string lines = to_lines(list);
    for (Message& line : list) {
      if (auto* heading = std::get_if<message::Tournament>(&line)) heading->left.reset();
    }
    return {std::move(lines), false, std::hash<std::string>{}(to_lines(list))};
  }
  const Table* table = tournaments_.table(std::get<TournamentId>(topic));
  if (!table) return {"", true};
  return {to_lines({tournaments_.heading_now(*table)}) + table->cross_table, table->is_final(),
          table->hash};
} catch (const StoreError& error) {
  log_(LogLevel::warn, fmt::format("Cannot read the store for FOLLOW: {}", error.what()));
  return {};
}

bool Core::is_held(PlayerId player) const {
  return rooms_.has_seat(player) || tournaments_.entered_by(player) ||
         tournaments_.organised_by(player);
}

Outcome Core::resume(Connection& connection, std::string_view token) {
  const auto player = presence_.owner_of(token);
  if (!player || !(is_held(*player) || presence_.has_missed_ending(*player))) {
    return refuse(ErrorCode::bad_token, "No seat is held for that token. Start afresh with NAME.");
  }
  presence_.resume(*player, connection);
  rooms_.on_return(*player);
  tournaments_.on_return(*player);
  return {};
}

void Core::drop(PlayerId player, const std::string& address) {
  presence_.drop(player, address);
  if (limits_.grace == Seconds::zero()) return end_grace(player);
  rooms_.on_drop(player);
  tournaments_.on_drop(player);
  if (!is_held(player) && !presence_.has_missed_ending(player)) return remove(player);
  log_(LogLevel::info,
       fmt::format("{:?} dropped, and may come back", presence_.player(player).name));
}

/// What sleeps keeps the player's place, and starts a new grace when it wakes.
void Core::end_grace(PlayerId player) {
  const auto is_awake = [](const Tournament* tournament) {
    return tournament && !tournament->slept_at;
  };
  const Room* room = rooms_.room_of(player);
  room && room->match.asleep() ? rooms_.on_drop(player) : rooms_.leave(player);
  if (is_awake(tournaments_.entered_by(player))) tournaments_.withdraw_entrant(player);
  if (const Tournament* organised = tournaments_.organised_by(player); is_awake(organised)) {
    if (presence_.extend_grace(player, organised->terms.hold.value_or(Seconds{}))) return;
    tournaments_.withdraw_organiser(player);
  }
  tournaments_.on_drop(player);
  is_held(player) ? presence_.send_away(player) : remove(player);
}

void Core::quit(PlayerId player) {
  rooms_.leave(player);
  if (tournaments_.entered_by(player)) tournaments_.withdraw_entrant(player);
  if (tournaments_.organised_by(player)) tournaments_.withdraw_organiser(player);
  remove(player);
}

void Core::remove(PlayerId player) {
  rooms_.remove_player(player);
  archive_.remove(player);
  presence_.remove(player);
}

}  // namespace tictactoe::server
