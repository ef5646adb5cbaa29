#include "client/app/app.hpp"

#include <pwd.h>
#include <unistd.h>

#include <csignal>
#include <functional>

#include <fmt/format.h>

#include "client/app/options.hpp"
#include "client/core/setup/room_lookup.hpp"
#include "client/embedded/local_server.hpp"
#include "client/engine/engine_console.hpp"
#include "client/net/finder.hpp"
#include "client/net/tcp_transport.hpp"
#include "client/storage/seat_files.hpp"
#include "client/terminal/full_screen_console.hpp"
#include "client/terminal/plain_console.hpp"
#include "client/view/plain/room_table.hpp"

namespace tictactoe::client {
namespace {

std::string login_name() {
  const passwd* user = getpwuid(getuid());
  return user && Name::parse(user->pw_name) ? user->pw_name : "Player";
}

/// Whether the server may still hold the seat of a session that has ended so.
bool may_be_taken_back(const SessionEnd& end) {
  return end.cause == SessionEnd::Cause::dropped || end.cause == SessionEnd::Cause::unreachable;
}

/// The player, the console and the network, joined up.
class App final : Prompter {
 public:
  App(EventLoop& loop, Options options, bool with_person)
      : loop_{loop}, options_{std::move(options)}, with_person_{with_person} {
    if (const auto& engine = options_.request.engine) {
      console_ = make_engine_console(loop, *engine);
    } else if (!options_.plain && !options_.list) {
      console_ = make_full_screen_console(loop);
    }
    if (!console_) console_ = with_person ? make_typed_console(loop) : make_script_console(loop);
  }

  void run() {
    Setup setup{*this, with_person_, login_name(), seats_.abandoned()};
    if (options_.list) {
      print_now(room_table(fetch_rooms(setup.choose_server(options_.request))));
      return;
    }
    const Plan plan = setup.plan(options_.request);
    const SessionEnd end = plan.server ? play_remotely(plan) : play_locally(plan);
    if (!may_be_taken_back(end)) seats_.forget();
    if (end.cause == SessionEnd::Cause::name_refused) throw UsageError{end.failure};
    if (!end.failure.empty()) throw Failure{end.failure};
  }

 private:
  using Invite = std::function<Invitation(const command::Play&)>;

  SessionEnd play_remotely(const Plan& plan) {
    console_->show_progress(fmt::format("Connecting to {}...", to_string(*plan.server)));
    return play(*make_tcp_transport(loop_.context(), *plan.server), plan, Invitation::of_guest);
  }

  SessionEnd play_locally(const Plan& plan) {
    LocalServer server{loop_, options_.host};
    if (plan.host) server.host();
    SessionEnd end = play(*server.make_transport(), plan, [&](const command::Play& entry) {
      return plan.host ? server.invitation(client_command(), entry) : Invitation{};
    });
    server.stop();
    return end;
  }

  SessionEnd play(Transport& transport, const Plan& plan, const Invite& invite) {
    const auto listener = [&](const News& news, const Session& session) {
      const auto* entry = std::get_if<command::Play>(&session.entry());
      if (entry && message_in<message::Waiting>(news)) console_->set_invitation(invite(*entry));
      keep_seat(plan, news);
      console_->hear(news, session.room());
    };
    Session session{transport, settings_for(plan), listener, Clock::now()};
    // An empty script must be known as such before the session asks for a seat.
    if (!with_person_) console_->act(session);
    while (!session.end()) {
      session.update(Clock::now());
      console_->act(session);
      // A person leaves by Ctrl-C. Any other signal may be a closed window or a logout.
      if (loop_.asked_to_stop())
        with_person_ && !loop_.interrupted() ? session.drop() : session.quit();
      if (!session.end()) console_->wait(session);
    }
    return *session.end();
  }

  SessionSettings settings_for(const Plan& plan) {
    const bool returns = plan.kept && seats_.claim(*plan.kept);
    return {.identity = {plan.name, returns ? std::optional{plan.kept->token} : std::nullopt},
            .entry = plan.entry,
            .patience = with_person_ ? Patience::until_told : Patience::for_the_grace,
            .seeks_opponents = with_person_,
            .takes_any_board = plan.takes_any_board};
  }

  /// The server holds a seat only in a room that has a game.
  void keep_seat(const Plan& plan, const News& news) {
    if (!plan.server || std::holds_alternative<command::Watch>(plan.entry)) return;
    if (const auto* welcome = message_in<message::Welcome>(news)) {
      seat_ = {*plan.server, plan.name, plan.entry, welcome->token, welcome->grace};
    } else if (message_in<message::State>(news) && seat_) {
      seats_.keep(*seat_);
    } else if (message_in<message::Waiting>(news) || message_in<message::Closed>(news)) {
      seats_.forget();
    } else if (message_in<message::Pong>(news)) {
      seats_.touch();
    }
  }

  std::optional<std::string> ask(const Question& question) override {
    return console_->ask(question);
  }

  std::vector<FoundServer> find_servers() override {
    console_->show_progress("Looking for servers on this network...");
    return client::find_servers(loop_.context(), [this](Time deadline) { wait(deadline); });
  }

  RoomList list_rooms(const Address& server) override {
    console_->show_progress(fmt::format("Asking {} for its rooms...", to_string(server)));
    return fetch_rooms(server);
  }

  RoomList fetch_rooms(const Address& server) {
    const auto transport = make_tcp_transport(loop_.context(), server);
    RoomLookup lookup{*transport, Clock::now()};
    while (true) {
      if (auto list = lookup.update(Clock::now())) return *list;
      wait(lookup.next_deadline());
    }
  }

  void wait(Time deadline) {
    loop_.wait(deadline, EventLoop::Input::ignored);
    if (loop_.asked_to_stop()) throw Cancelled{};
  }

  EventLoop& loop_;
  Options options_;
  bool with_person_;
  SeatFiles seats_{with_person_ ? seats_folder() : std::filesystem::path{}};
  std::optional<KeptSeat> seat_;
  std::unique_ptr<Console> console_;
};

}  // namespace

void run(EventLoop& loop, Arguments arguments) {
  const bool at_terminal = isatty(STDIN_FILENO) != 0;
  const auto parsed = parse_options(arguments, at_terminal);
  if (const auto* information = std::get_if<Information>(&parsed)) {
    print_now(information->text);
    return;
  }

  const auto& options = std::get<Options>(parsed);
  const bool with_person = at_terminal && !options.request.engine;
  for (const int signal : {SIGINT, SIGTERM, SIGPIPE}) loop.catch_signal(signal);
  if (with_person || options.request.engine) {
    for (const int signal : {SIGHUP, SIGQUIT}) loop.catch_signal(signal);
  }
  try {
    App{loop, options, with_person}.run();
  } catch (const Cancelled&) {
    return;  // leaving before a game is a normal end
  }
}

}  // namespace tictactoe::client
