#include <pwd.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <ranges>

#include <fmt/format.h>

#include "client/app/session_runner.hpp"
#include "client/core/lookup/lookup.hpp"
#include "client/core/setup/dialog.hpp"
#include "client/core/tournament/tournament_session.hpp"
#include "client/engine/engine_console.hpp"
#include "client/net/sockets.hpp"
#include "client/storage/results_file.hpp"
#include "client/storage/user_state.hpp"
#include "client/terminal/console.hpp"
#include "client/view/narration.hpp"
#include "client/view/words.hpp"

namespace tictactoe::client {
namespace {

/// A script does the same on every run, so only a person gets the name that was last used.
std::string usual_name(bool with_person) {
  if (auto last = load_choice("last-name"); with_person && Name::parse(last)) return last;
  const passwd* user = getpwuid(getuid());
  return user && Name::parse(user->pw_name) ? user->pw_name : "Player";
}

bool organises(const Options& options) {
  return std::holds_alternative<request::Organise>(options.request);
}

std::unique_ptr<Console> make_console(EventLoop& loop, const Options& options) {
  if (options.engine) return make_engine_console(loop, *options.engine, options.preferences.board);
  auto full_screen =
      options.with_person && !options.plain ? make_full_screen_console(loop) : nullptr;
  if (full_screen) return full_screen;
  return make_line_console(loop, options.with_person, organises(options));
}

std::string who_is_in(const std::vector<message::Listing>& rooms,
                      const std::vector<message::Tournament>& tournaments) {
  constexpr std::size_t most_named = 2;
  std::string text = "On your server:";
  for (const auto& room : rooms | std::views::take(most_named)) {
    text += room.waiting ? fmt::format(" {} is waiting.", room.names.o)
                         : fmt::format(" {} and {} are playing.", room.names.o, room.names.x);
  }
  if (rooms.size() > most_named) text += fmt::format(" There are {} games in all.", rooms.size());
  if (!tournaments.empty())
    text += fmt::format(" Tournament {} is not over.", tournaments.front().name.str());
  return text;
}

Choice way_back_to(const Session& session) {
  const KnownRoom& room = session.room();
  if (const auto tournament = tournament_of(session.entry()))
    return {"Back to your tournament", tournament->str()};
  if (!room.state) return {"Back to your game", "waiting for an opponent"};
  return {room.watching() ? "Back to watching" : "Back to your game",
          versus({room.name_of(Mark::o), room.name_of(Mark::x)})};
}

/// Friends who have named a room meet there again, but their clock is not for every game.
request::Meet terms_for_menu(const Request& request) {
  if (const auto* menu = std::get_if<request::Menu>(&request)) return menu->terms;
  const auto* meet = std::get_if<request::Meet>(&request);
  return {.room = meet ? meet->room : std::nullopt};
}

/// Leads the player from the command line to a session, and from there to the menu and to others.
/// It also joins the setup to the console and the network.
class App final : Prompter {
 public:
  App(EventLoop& loop, const Options& options) : loop_{loop}, options_{options} {}

  void run() {
    SessionEnd end;
    try {
      end = run_to_the_end();
    } catch (const Cancelled&) {
      end = leave();
    }
    if (own_server_) stop_own_server(end);
    if (end.cause == SessionEnd::Cause::name_refused) throw UsageError{end.failure};
    if (!end.failure.empty()) throw Failure{end.failure};
    if (loop_.interrupted() && end.cause == SessionEnd::Cause::dropped) {
      console_.reset();
      print_now("The tournament is not cancelled. The same command leads back to it.\n");
    }
    const bool is_unfinished =
        organises(options_) && end.cause != SessionEnd::Cause::tournament_over;
    if (is_unfinished && !options_.with_person)
      throw Failure{"Stopped before the tournament had finished."};
  }

 private:
  /// Returns when the program is to end.
  SessionEnd run_to_the_end() {
    try {
      if (options_.query) {
        const auto plan =
            answer(*options_.query,
                   preferences_.find ? ServerLocation{dialog_.find_server()} : preferences_.server);
        if (!plan) return {};
        open(*plan);
        if (const auto end = run_session(false)) return *end;
      } else if (!std::holds_alternative<request::Menu>(options_.request)) {
        open(plan_for(options_.request, preferences_, defaults(), *this, options_.with_person));
        if (const auto end = run_session(menu_.hosts && options_.with_person)) return *end;
      }
    } catch (const BackedOut& out) {
      if (out.quits || !options_.with_person) return {};
    } catch (const QuitTyped&) {
      return {};
    }
    preferences_ = local_preferences();
    while (true) {
      if (const auto end = use_menu()) return *end;
    }
  }

  /// Gives the preferences with the server in this process, whichever the options have named.
  Preferences local_preferences() const {
    Preferences preferences = preferences_;
    preferences.find = false;
    preferences.server = {.data_file = options_.names_data_file ? preferences_.server.data_file
                                                                : default_data_file()};
    return preferences;
  }

  /// Shows the menu, and follows it to one session. Gives an end if the program is to end.
  std::optional<SessionEnd> use_menu() try {
    MenuState state = menu_;
    menu_.note = menu_.error = "";
    state.own_room = own_room();
    if (runner_) state.way_back = way_back_to(runner_->session());
    if (state.hosts && state.note.empty()) state.note = "Your server keeps running.";
    if (const auto plan = plan_from_menu(terms_for_menu(options_.request), preferences_, defaults(),
                                         state, *this)) {
      if (!change_to(*plan)) return std::nullopt;
    } else {
      runner_->session().show_again();
    }
    return run_session(true);
  } catch (const BackedOut&) {
    return quit_from_menu();
  } catch (const QuitTyped&) {
    return quit_from_menu();
  } catch (const Failure& failure) {
    menu_.error = failure.what();
    return std::nullopt;
  }

  std::optional<SessionEnd> quit_from_menu() {
    return confirm_leaving("Quit") && may_stop_server() ? std::optional{leave()} : std::nullopt;
  }

  /// Runs the open session. Gives an end if the program is to end, and nothing for the menu. One
  /// who `stays` gets the menu also after a session that has ended by itself.
  std::optional<SessionEnd> run_session(bool stays) {
    while (const auto request = runner_->run()) {
      if (request == SessionRequest::menu) return std::nullopt;
      if (request == SessionRequest::quit && may_stop_server()) return leave();
      if (!handle_request(*request)) runner_->session().show_again();
    }
    const std::string end_message = runner_->end_message();
    const SessionEnd end = leave();
    if (!stays || end.is_by_the_player()) return end;
    menu_.error = end.failure;
    if (end.failure.empty()) menu_.note = end_message;
    return std::nullopt;
  }

  /// Gives false if it has come to nothing.
  bool handle_request(SessionRequest request) try {
    if (request == SessionRequest::another_board) return offer_another_board();
    if (request == SessionRequest::remove_entrant) return remove_entrant();
    if (request == SessionRequest::next_level) return play_next_level();
    return request == SessionRequest::review && review_last_game();
  } catch (const BackedOut&) {
    return false;
  } catch (const QuitTyped&) {
    if (!confirm_leaving("Quit")) return false;
    runner_->session().ask_to_quit();
    return true;
  } catch (const Failure& failure) {
    if (!runner_) throw;
    runner_->session().refuse(failure.what());
    return true;
  }

  bool offer_another_board() {
    const bool is_classic = runner_->session().room().board().is_classic();
    const Rules board = dialog_.ask_board(is_classic ? Rules::gomoku() : Rules{});
    runner_->session().offer(board, dialog_.ask_opening(board));
    return true;
  }

  bool remove_entrant() {
    auto& session = dynamic_cast<TournamentSession&>(runner_->session());
    auto [name, row] = session.removal();
    if (name.empty()) name = ask_whom_to_remove(*this, *session.table(), row);
    const bool is_sure = dialog_.confirm(fmt::format("Remove {}?", name),
                                         "That name cannot enter this tournament again.");
    if (is_sure) session.remove(name);
    return is_sure;
  }

  bool play_next_level() {
    const auto play = runner_->session().next_level();
    const Plan& plan = runner_->plan();
    return play &&
           change_to({.server = plan.server, .name = plan.name, .entry = *play, .host = plan.host});
  }

  bool review_last_game() {
    const auto plan =
        show_game(*this, {runner_->plan().server.address}, *runner_->session().last_game(), true);
    return plan && change_to(*plan);
  }

  /// Gives false if the player would rather keep the open session.
  bool change_to(const Plan& plan) {
    if (!confirm_leaving("Leave")) return false;
    leave();
    open(plan);
    return true;
  }

  bool confirm_leaving(std::string_view action) {
    const auto cost =
        runner_ && !runner_->session().end() ? runner_->session().cost_of_leaving() : "";
    return cost.empty() ||
           dialog_.confirm(fmt::format("{}?", action), fmt::format("You would {}.", cost));
  }

  /// An organiser has already agreed to end the games of the tournament.
  bool may_stop_server() {
    if (!menu_.hosts || (runner_ && runner_->session().is_in_charge())) return true;
    auto rooms = rooms_at(*this, {.hosts = true});
    std::erase_if(rooms, [own = own_room()](const auto& room) { return room.room == own; });
    // A tournament has no room while its entrants are between games.
    const auto tournaments = unfinished_tournaments_at(*this, {.hosts = true});
    return (rooms.empty() && tournaments.empty()) ||
           dialog_.confirm("Quit, and end their games?", who_is_in(rooms, tournaments));
  }

  /// A room that the player only watches is that of others.
  std::optional<RoomName> own_room() {
    if (!runner_ || runner_->session().is_watcher()) return std::nullopt;
    const auto& info = runner_->session().room().info;
    return info ? std::optional{info->room} : std::nullopt;
  }

  Defaults defaults() const {
    auto seats = seat_files(options_).abandoned();
    // A seat on this machine is of use only with its file, and only one file is opened.
    std::erase_if(seats, [&](const Plan& seat) {
      const std::string& file = seat.server.data_file;
      return !seat.server.address &&
             (own_server_ ? file != own_server_->file() : access(file.c_str(), F_OK) != 0);
    });
    return {usual_name(options_.with_person), seats};
  }

  void open(Plan plan) {
    const auto& [address, hosts, file] = plan.server;
    if (!plan.results_file.empty()) check_writable(plan.results_file);
    if (options_.with_person && !std::holds_alternative<command::Organise>(plan.entry)) {
      preferences_.name = plan.name.str();
      save_choice("last-name", plan.name.str());
      if (address) save_choice("last-server", to_string(*address));
    }
    preferences_.board.reset();
    if (address) {
      console_->show_progress(fmt::format("Connecting to {}...", to_string(*address)));
    } else if (!own_server_) {
      const bool is_default =
          !file.empty() && file == default_data_file() && !options_.names_data_file;
      own_server_.emplace(loop_, plan.host.grace, file, FileUse::write, is_default);
    }
    if (!address && own_server_->has_file() && file != own_server_->file()) {
      plan.server.data_file = own_server_->file();
      plan.token.reset();  // it is for a seat in the other file
    }
    if (hosts && !menu_.hosts) own_server_->host(plan.host);
    menu_.hosts = menu_.hosts || hosts;
    if (address || hosts) menu_.server = address;
    runner_.emplace(loop_, *console_, options_, plan, address ? nullptr : &*own_server_);
  }

  /// Ends the open session, if there is one.
  SessionEnd leave() {
    if (!runner_)
      return {is_cut_off(loop_, options_) ? SessionEnd::Cause::dropped : SessionEnd::Cause::quit};
    const SessionEnd end = runner_->finish();
    runner_.reset();
    return end;
  }

  void stop_own_server(const SessionEnd& end) {
    if (end.cause == SessionEnd::Cause::tournament_over && menu_.hosts && preferences_.host.web) {
      // A table is sent at most five times a second, and a projector's page must get the final one.
      const Time until = Clock::now() + Milliseconds{500};
      while (Clock::now() < until && !loop_.asked_to_stop()) loop_.wait(until);
    }
    // Only a host who means to stop ends the games of others.
    const bool is_meant = end.cause == SessionEnd::Cause::suspended || !end.seat_may_be_held();
    const bool is_unasked = options_.with_person && loop_.interrupted();
    own_server_->stop(menu_.hosts && end.failure.empty() && is_meant && !is_unasked);
  }

  /// Gives a plan if a review has led to one.
  std::optional<Plan> answer(const Command& query, const ServerLocation& server) {
    if (const auto* asked = std::get_if<command::Replay>(&query))
      return show_game(*this, server, asked->id, false);
    if (const auto* asked = std::get_if<command::Review>(&query))
      return show_game(*this, server, asked->id, true);
    const auto* history = std::get_if<command::History>(&query);
    if (history && options_.with_person) return browse_games(*this, server, *history);
    if (history) {
      print_now(game_list(fetch_games(*this, server, *history)));
    } else if (const auto* player = std::get_if<command::Rating>(&query)) {
      show(fetch_player(*this, server, *player));
    } else if (const auto* ratings = std::get_if<command::Ratings>(&query)) {
      print_now(rating_list(look_up(server, query), ratings->board));
    } else {
      print_now(room_list(look_up(server, query)));
    }
    return std::nullopt;
  }

  std::optional<std::string> ask(const Question& question) override {
    return console_->ask(question);
  }

  bool show(Replay replay) override { return console_->show(std::move(replay)); }

  std::optional<Plan> review(const ServerLocation& server, Replay replay) override {
    const auto transport = transport_to(server);
    Lookup lookup{*transport, command::Review{replay.game().id}, Clock::now()};
    Review review{std::move(replay), preferences_.name.value_or(usual_name(options_.with_person))};
    while (console_->show(review, lookup) == ReviewExit::try_again) {
      try {
        return plan_to_try_again(review, local_preferences(), defaults(), *this);
      } catch (const BackedOut&) {
        continue;
      }
    }
    return std::nullopt;
  }

  void show(const PlayerPage& page) override { console_->show(page); }

  std::string local_time(std::int64_t unix_time) override { return local_time_text(unix_time); }

  std::string load_choice(const char* what) override { return client::load_choice(what); }
  void save_choice(const char* what, const std::string& line) override {
    client::save_choice(what, line);
  }

  std::vector<FoundServer> find_servers() override {
    console_->show_progress("Looking for servers on this network...");
    return client::find_servers(loop_.context(), wait_);
  }

  std::vector<Message> look_up(const ServerLocation& server, const Command& query) override {
    if (server.address && options_.with_person && !(options_.query && options_.plain))
      console_->show_progress(fmt::format("Asking {}...", to_string(*server.address)));
    return client::look_up(*transport_to(server), query, Clock::now(), wait_);
  }

  /// A location with neither an address nor a file is the server on which the player plays.
  std::unique_ptr<Transport> transport_to(const ServerLocation& server) {
    if (server.address) return make_tcp_transport(loop_.context(), *server.address);
    if (own_server_ &&
        (own_server_->has_file() || own_server_->hosts() || server.data_file.empty()))
      return own_server_->make_transport();
    // Whoever has never played here has no file, and no games.
    const bool has_file = options_.names_data_file || access(server.data_file.c_str(), F_OK) == 0;
    if (!file_reader_)
      file_reader_.emplace(loop_, std::nullopt, has_file ? server.data_file : "",
                           FileUse::read_only);
    return file_reader_->make_transport();
  }

  EventLoop& loop_;
  const Options& options_;
  Preferences preferences_ = options_.preferences;
  MenuState menu_;
  Dialog dialog_{*this, options_.with_person};
  const Wait wait_ = [this](Time deadline) {
    console_->await_look_up(deadline);
    if (loop_.asked_to_stop()) throw Cancelled{};
    return Clock::now();
  };
  std::unique_ptr<Console> console_ = make_console(loop_, options_);
  // These two must live as long as the loop is run.
  std::optional<LocalServer> file_reader_;
  std::optional<LocalServer> own_server_;
  std::optional<SessionRunner> runner_;  // of the open session
};

/// Throws Failure or UsageError, by which time the terminal is as it was.
void run(EventLoop& loop, Arguments arguments) {
  const bool at_terminal = isatty(STDIN_FILENO) != 0;
  const auto parsed = parse_options(arguments, at_terminal);
  if (const auto* information = std::get_if<Information>(&parsed)) {
    print_now(information->text);
    return;
  }

  Options options = std::get<Options>(parsed);
  const bool reads_the_past =
      options.query && !std::holds_alternative<command::List>(*options.query);
  if (reads_the_past && isatty(STDOUT_FILENO) == 0) options.with_person = false;
  for (const int signal : {SIGINT, SIGTERM, SIGPIPE}) loop.catch_signal(signal);
  if (options.with_person || options.engine || organises(options)) {
    for (const int signal : {SIGHUP, SIGQUIT}) loop.catch_signal(signal);
  }
  try {
    App{loop, options}.run();
  } catch (const Cancelled&) {
    return;  // An engine was stopped while it loaded.
  }
}

}  // namespace
}  // namespace tictactoe::client

int main(int argc, char** argv) {
  using namespace tictactoe;
  std::optional<client::EventLoop> loop;
  const int status = run_program(client::program_name, argc, argv, [&](Arguments arguments) {
    client::run(loop.emplace(), arguments);
  });
  // Unlike a return, this does not destroy the loop, which would wait for a name lookup that hangs.
  std::exit(status);
}
