#include "client/app/app.hpp"

#include <pwd.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include <fmt/core.h>

#include "client/app/options.hpp"
#include "client/core/room_lookup.hpp"
#include "client/embedded/local_server.hpp"
#include "client/net/finder.hpp"
#include "client/net/tcp_transport.hpp"
#include "client/terminal/full_screen_console.hpp"
#include "client/terminal/plain_console.hpp"
#include "client/view/room_table.hpp"

namespace tictactoe::client {
namespace {

std::string login_name() {
  const passwd* user = getpwuid(getuid());
  return user && Name::parse(user->pw_name) ? user->pw_name : "Player";
}

/// A launcher such as scripts/play sets this to its own name, for the join command.
std::string_view program_to_invite_with() {
  const char* launcher = std::getenv("TICTACTOE_COMMAND");
  return launcher ? launcher : program_name;
}

/// The player, the console and the network, joined up.
class App final : Informant {
 public:
  App(EventLoop& loop, Options options, bool with_person)
      : loop_{loop}, options_{std::move(options)}, with_person_{with_person} {
    if (!options_.plain && !options_.list) console_ = make_full_screen_console(loop);
    if (!console_) console_ = with_person ? make_typed_console(loop) : make_script_console(loop);
  }

  void run() {
    Interview interview{*this, with_person_, login_name()};
    if (options_.list) {
      print_now(room_table(fetch_rooms(interview.choose_server(options_.request))));
      return;
    }
    const Plan plan = interview.plan(options_.request);
    const SessionEnd end = plan.server ? play_remotely(plan) : play_locally(plan);
    if (end.kind == SessionEnd::Kind::failure) throw Failure{end.cause};
    if (end.kind == SessionEnd::Kind::name_refused) throw UsageError{end.cause};
  }

 private:
  SessionEnd play_remotely(const Plan& plan) {
    if (const auto* wanted = std::get_if<command::Play>(&plan.entry)) {
      console_->set_invitation(Invitation::of_guest(*wanted));
    }
    console_->show_progress(fmt::format("Connecting to {}...", to_string(*plan.server)));
    return play(*make_tcp_transport(loop_.context(), *plan.server), plan);
  }

  SessionEnd play_locally(const Plan& plan) {
    LocalServer server{loop_};
    if (plan.host) {
      server.host(options_.bind, options_.request.port);
      console_->set_invitation(
          server.invitation(program_to_invite_with(), std::get<command::Play>(plan.entry)));
    }
    SessionEnd end = play(*server.make_transport(), plan);
    server.stop();
    return end;
  }

  SessionEnd play(Transport& transport, const Plan& plan) {
    Session session{
        transport,
        {.name = plan.name, .entry = plan.entry, .waits_for_next_opponent = with_person_},
        [this](const News& news, const Table& before) { console_->hear(news, before); },
        Clock::now()};
    // An empty script must be known as such before the session asks for a seat.
    if (!with_person_) console_->act(session);
    while (!session.end()) {
      session.update(Clock::now());
      console_->act(session);
      if (loop_.asked_to_stop()) session.quit();
      if (!session.end()) console_->wait(session);
    }
    return *session.end();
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
  std::unique_ptr<Console> console_;
};

}  // namespace

void run(EventLoop& loop, Arguments arguments) {
  const bool with_person = isatty(STDIN_FILENO) != 0;
  const auto parsed = parse_options(arguments, with_person);
  if (const auto* information = std::get_if<Information>(&parsed)) {
    print_now(information->text);
    return;
  }

  for (const int signal : {SIGINT, SIGTERM, SIGPIPE}) loop.catch_signal(signal);
  if (with_person) loop.catch_signal(SIGHUP);
  try {
    App{loop, std::get<Options>(parsed), with_person}.run();
  } catch (const Cancelled&) {
    return;  // leaving before a game is a normal end
  }
}

}  // namespace tictactoe::client
