#include <csignal>
#include <functional>

#include <boost/asio/io_context.hpp>
#include <boost/asio/signal_set.hpp>
#include <fmt/format.h>

#include "common/net/address.hpp"
#include "common/text/unicode.hpp"
#include "server/app/error_log.hpp"
#include "server/app/options.hpp"

namespace tictactoe::server {
namespace {

std::string start_up_lines(const Addresses& server, const std::optional<DataSettings>& data) {
  auto lines = fmt::format("Listening on port {}\n", server.port);
  for (const auto& host : server.hosts) {
    lines += fmt::format("Join from a terminal:  {} {}\n", client_command(),
                         to_argument({host, server.port}));
    if (server.web_port) {
      lines += fmt::format("Join from a browser:   {}\n", page_url({host, *server.web_port}));
    }
  }
  if (data)
    lines += fmt::format("Games are kept in {}\n", printable(absolute(data->file).string()));
  return lines;
}

void serve(const Options& options) {
  // Neither a reader of the log that goes away nor a terminal that refuses it must end the games.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGTTOU, SIG_IGN);
  const ErrorLog log{options.log_level};

  asio::io_context io{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO};  // one thread uses the sockets
  asio::signal_set stop_signals{io, SIGINT, SIGTERM};
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) stop_signals.add(SIGHUP);  // else under nohup
  stop_signals.async_wait([&](const error_code&, int) { io.stop(); });

  CoreRunner runner{io, options.game, std::cref(log)};
  Server server{io, runner, options.network};
  print_now(start_up_lines(server.addresses(), options.game.data));
  log(LogLevel::info,
      fmt::format("{} {} started on port {}", program_name, version(), server.addresses().port));
  for (const auto& warning : server.addresses().warnings) log(LogLevel::warn, warning);

  io.run();
  log(LogLevel::info, "stopping");
  server.stop();
}

void run(Arguments arguments) {
  const auto parsed = parse_options(arguments);
  if (const auto* information = std::get_if<Information>(&parsed)) {
    print_now(information->text);
  } else {
    serve(std::get<Options>(parsed));
  }
}

}  // namespace
}  // namespace tictactoe::server

int main(int argc, char** argv) {
  using namespace tictactoe;
  return run_program(server::program_name, argc, argv, server::run);
}
