#include "client/app/app.hpp"

#include <pwd.h>
#include <unistd.h>

#include <csignal>

#include <fmt/format.h>

#include "client/app/stay.hpp"
#include "client/core/link/lookup.hpp"
#include "client/core/setup/past_games.hpp"
#include "client/engine/engine_console.hpp"
#include "client/net/finder.hpp"
#include "client/net/tcp_transport.hpp"
#include "client/storage/results_file.hpp"
#include "client/storage/state_folder.hpp"
#include "client/terminal/full_screen_console.hpp"
#include "client/terminal/line_console.hpp"
#include "client/terminal/plain_console.hpp"
#include "client/view/plain/lists.hpp"

namespace tictactoe::client {
namespace {

/// A script does the same on every run, so only a person gets the name that was last used.
std::string usual_name(bool with_person) {
  if (auto last = recall("last-name"); with_person && Name::parse(last)) return last;
  const passwd* user = getpwuid(getuid());
  return user && Name::parse(user->pw_name) ? user->pw_name : "Player";
}

std::unique_ptr<Console> make_console(EventLoop& loop, const Options& options) {
  if (const auto& engine = options.request.engine) {
    return make_engine_console(loop, *engine, options.request.board);
  }
  if (!options.with_person) {
    return options.request.to_organise ? std::make_unique<OrganiserConsole>(loop)
                                       : make_script_console(loop);
  }
  auto full_screen = options.plain ? nullptr : make_full_screen_console(loop);
  return full_screen ? std::move(full_screen) : make_typed_console(loop);
}

/// The player, the console and the network, joined up.
class App final : Prompter {
 public:
  App(EventLoop& loop, const Options& options) : loop_{loop}, options_{options} {}

  void run() {
    const bool keeps_seats = options_.with_person || options_.request.to_organise;
    SeatFiles seats{keeps_seats ? state_path("seats") : std::filesystem::path{}};
    Setup setup{
        *this,
        options_.with_person,
        {usual_name(options_.with_person), recall("last-server"), host_file(), seats.abandoned()}};
    if (options_.question) return answer(*options_.question, setup.venue_to_read(options_.request));

    const Plan plan = setup.plan(options_.request);
    if (!plan.results_file.empty()) check_writable(plan.results_file);
    if (options_.with_person && !std::holds_alternative<command::Organise>(plan.entry)) {
      remember("last-name", plan.name.str());
      if (plan.venue.server) remember("last-server", to_string(*plan.venue.server));
    }
    Stay{loop_, *console_, seats, options_, plan}.run();
  }

 private:
  void answer(const Command& question, const Venue& venue) {
    const auto* history = std::get_if<command::History>(&question);
    if (const auto* replay = std::get_if<command::Replay>(&question)) {
      show(fetch_replay(*this, venue, replay->id));
    } else if (history && options_.with_person) {
      browse_games(*this, venue, *history);
    } else if (history) {
      print_now(game_list(fetch_games(*this, venue, *history)));
    } else {
      print_now(room_list(look_up(venue, {question})));
    }
  }

  std::optional<std::string> ask(const Question& question) override {
    return console_->ask(question);
  }

  void show(Replay replay) override { console_->show(std::move(replay)); }

  std::vector<FoundServer> find_servers() override {
    console_->show_progress("Looking for servers on this network...");
    return client::find_servers(loop_.context(), [this](Time deadline) { wait(deadline); });
  }

  std::vector<Message> look_up(const Venue& venue, std::vector<Command> questions) override {
    if (venue.server) {
      if (!options_.question)
        console_->show_progress(fmt::format("Asking {}...", to_string(*venue.server)));
      return fetch(*make_tcp_transport(loop_.context(), *venue.server), std::move(questions));
    }
    // Whoever has never hosted has no file, and no games.
    const bool has_file = venue.data_file != host_file() || access(host_file().c_str(), F_OK) == 0;
    if (!file_reader_)
      file_reader_.emplace(loop_, HostSettings{}, has_file ? venue.data_file : "", FileUse::read);
    return fetch(*file_reader_->make_transport(), std::move(questions));
  }

  std::vector<Message> fetch(Transport& transport, std::vector<Command> questions) {
    Lookup lookup{transport, std::move(questions), Clock::now()};
    while (true) {
      if (auto lines = lookup.update(Clock::now())) return *lines;
      wait(lookup.next_deadline());
    }
  }

  void wait(Time deadline) {
    loop_.wait(deadline, EventLoop::Input::ignored);
    if (loop_.asked_to_stop()) throw Cancelled{};
  }

  EventLoop& loop_;
  const Options& options_;
  std::unique_ptr<Console> console_ = make_console(loop_, options_);
  std::optional<LocalServer> file_reader_;  // it lives as long as the loop is run
};

}  // namespace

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
  if (options.with_person || options.request.engine || options.request.to_organise) {
    for (const int signal : {SIGHUP, SIGQUIT}) loop.catch_signal(signal);
  }
  try {
    App{loop, options}.run();
  } catch (const Cancelled&) {
    return;  // leaving before a game is a normal end
  }
}

}  // namespace tictactoe::client
