
#include <pwd.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include <fmt/format.h>

#include "client/app/session_runner.hpp"
#include "client/core/lookup/lookup.hpp"
#include "client/core/setup/dialog.hpp"
#include "client/engine/engine_console.hpp"
#include "client/net/sockets.hpp"
#include "client/storage/files.hpp"
#include "client/terminal/console.hpp"
#include "client/view/narration.hpp"
#include "client/view/words.hpp"

namespace tictactoe::client {
namespace {

/// A script does the same on every run, so only a person gets the name that was last used.
std::string usual_name(bool with_person) {
  if (auto last = recall("last-name"); with_person && Name::parse(last)) return last;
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

/// Joins the setup to the console and the network, and then carries out its plan.
class App final : Prompter {
 public:
  App(EventLoop& loop, const Options& options) : loop_{loop}, options_{options} {}

  void run() {
    const Preferences& preferences = options_.preferences;
    const bool with_person = options_.with_person;
    if (options_.question) {
      return answer(*options_.question,
                    preferences.find ? ServerLocation{Dialog{*this, with_person}.find_server()}
                                     : preferences.server);
    }
    SeatFiles seats{with_person || organises(options_) ? state_path("seats")
                                                       : std::filesystem::path{}};
    Setup setup{
        *this, with_person, {usual_name(with_person), recall("last-server"), seats.abandoned()}};
    const Plan plan = setup.plan(options_.request, preferences);
    if (!plan.results_file.empty()) check_writable(plan.results_file);
    if (with_person && !std::holds_alternative<command::Organise>(plan.entry)) {
      remember("last-name", plan.name.str());
      if (plan.server.address) remember("last-server", to_string(*plan.server.address));
    }
    play(plan, seats);
  }

 private:
  void play(const Plan& plan, SeatFiles& seats) {
    if (plan.server.address) {
      console_->show_progress(fmt::format("Connecting to {}...", to_string(*plan.server.address)));
    } else {
      const std::string& file = plan.server.data_file;
      own_server_ = std::make_unique<LocalServer>(
          loop_, plan.host, file, FileUse::write,
          !file.empty() && file == default_data_file() && !options_.names_data_file);
      if (plan.server.hosts) own_server_->host();
    }
    const SessionEnd end =
        SessionRunner{loop_, *console_, seats, options_, plan, own_server_.get()}.run();
    if (own_server_) stop_own_server(plan, end);
    if (end.cause == SessionEnd::Cause::name_refused) throw UsageError{end.failure};
    if (!end.failure.empty()) throw Failure{end.failure};
    const bool is_unfinished =
        organises(options_) && end.cause != SessionEnd::Cause::tournament_over;
    if (is_unfinished && !options_.with_person)
      throw Failure{"Stopped before the tournament had finished."};
  }

  void stop_own_server(const Plan& plan, const SessionEnd& end) {
    if (end.cause == SessionEnd::Cause::tournament_over && plan.server.hosts && plan.host.web) {
      // A table is sent at most five times a second, and a projector's page must get the final one.
      const Time until = Clock::now() + Milliseconds{500};
      while (Clock::now() < until && !loop_.asked_to_stop()) loop_.wait(until);
    }
    // Only a host who means to stop ends the games of others.
    own_server_->stop(plan.server.hosts && end.failure.empty() && !end.seat_may_be_held());
  }

  void answer(const Command& question, const ServerLocation& server) {
    const auto* history = std::get_if<command::History>(&question);
    if (const auto* replay = std::get_if<command::Replay>(&question)) {
      show(fetch_replay(*this, server, replay->id));
    } else if (history && options_.with_person) {
      browse_games(*this, server, *history);
    } else if (history) {
      print_now(game_list(fetch_games(*this, server, *history)));
    } else {
      print_now(room_list(look_up(server, question)));
    }
  }

  std::optional<std::string> ask(const Question& question) override {
    return console_->ask(question);
  }

  void show(Replay replay) override { console_->show(std::move(replay)); }

  std::string local_time(std::int64_t unix_time) override { return local_time_text(unix_time); }

  std::vector<FoundServer> find_servers() override {
    console_->show_progress("Looking for servers on this network...");
    return client::find_servers(loop_.context(), wait_);
  }

  std::vector<Message> look_up(const ServerLocation& server, const Command& question) override {
    if (server.address) {
      if (!options_.question)
        console_->show_progress(fmt::format("Asking {}...", to_string(*server.address)));
      return fetch(*make_tcp_transport(loop_.context(), *server.address), question);
    }
    // Whoever has never played here has no file, and no games.
    const bool has_file = options_.names_data_file || access(server.data_file.c_str(), F_OK) == 0;
    if (!file_reader_)
      file_reader_.emplace(loop_, HostSettings{}, has_file ? server.data_file : "", FileUse::read);
    return fetch(*file_reader_->make_transport(), question);
  }

  std::vector<Message> fetch(Transport& transport, const Command& question) {
    return client::look_up(transport, question, Clock::now(), wait_);
  }

  EventLoop& loop_;
  const Options& options_;
  const Wait wait_ = [this](Time deadline) {
    loop_.wait(deadline);
    if (loop_.asked_to_stop()) throw Cancelled{};
    return Clock::now();
  };
  std::unique_ptr<Console> console_ = make_console(loop_, options_);
  // These two must live as long as the loop is run.
  std::optional<LocalServer> file_reader_;
  std::unique_ptr<LocalServer> own_server_;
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
      options.question && !std::holds_alternative<command::List>(*options.question);
  if (reads_the_past && isatty(STDOUT_FILENO) == 0) options.with_person = false;
  for (const int signal : {SIGINT, SIGTERM, SIGPIPE}) loop.catch_signal(signal);
  if (options.with_person || options.engine || organises(options)) {
    for (const int signal : {SIGHUP, SIGQUIT}) loop.catch_signal(signal);
  }
  try {
    App{loop, options}.run();
  } catch (const Cancelled&) {
    return;  // Leaving before a game is a normal end.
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
