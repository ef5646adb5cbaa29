#include <csignal>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/signal_set.hpp>
#include <fmt/format.h>

#include "common/base/overloaded.hpp"
#include "common/cli/state_folder.hpp"
#include "common/net/address.hpp"
#include "common/text/unicode.hpp"
#include "server/app/error_log.hpp"
#include "server/app/options.hpp"
#include "server/store/data_file.hpp"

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
  if (!data) return lines + "Games are not kept after this server stops.\n";
  return lines + fmt::format("Games are kept in {}\n", printable(absolute(data->file).string()));
}

/// A default file gives way to one beside it if another server has it, and to none if it cannot be
/// made. `options` then says which.
std::unique_ptr<CoreRunner> start_core(asio::io_context& io, Options& options, const Log& log) try {
  if (options.has_default_file) {
    constexpr Seconds time_to_stop{2};  // the other server may be the one that this replaces
    auto& file = options.game.data->file;
    make_folder_for(file);
    if (const auto usual = std::exchange(file, first_unused(file, time_to_stop)); usual != file) {
      log(LogLevel::warn,
          fmt::format("Cannot use {}: another server is using it. This one has a file of its own.",
                      printable(usual.string())));
    }
  }
  return std::make_unique<CoreRunner>(io, options.game, log);
} catch (const FileUnavailable& failure) {
  if (!options.has_default_file) throw;
  log(LogLevel::warn, fmt::format("{} Name another with --data.", failure.what()));
  options.game.data.reset();
  return std::make_unique<CoreRunner>(io, options.game, log);
}

void serve(Options options) {
  // Neither a reader of the log that goes away nor a terminal that refuses it must end the games.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGTTOU, SIG_IGN);
  const ErrorLog log{options.log_level};

  asio::io_context io{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO};  // one thread uses the sockets
  asio::signal_set stop_signals{io, SIGINT, SIGTERM};
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) stop_signals.add(SIGHUP);  // else under nohup
  stop_signals.async_wait([&](const error_code&, int) { io.stop(); });

  const auto runner = start_core(io, options, std::cref(log));
  Server server{io, *runner, options.network};
  print_now(start_up_lines(server.addresses(), options.game.data));
  log(LogLevel::info,
      fmt::format("{} {} started on port {}", program_name, version(), server.addresses().port));
  for (const auto& warning : server.warnings()) log(LogLevel::warn, warning);

  while (!io.stopped()) {
    try {
      io.run();
    } catch (const std::exception& error) {
      runner->recover_from(error);
    }
  }
  log(LogLevel::info, "stopping");
  if (const auto loss = server.stop()) throw Failure{*loss};
}

void run(Arguments arguments) {
  const Overloaded carry_out{[](const Options& options) { serve(options); },
                             [](const Information& information) { print_now(information.text); },
                             [](const Backup& task) { print_now(back_up(task.file, task.copy)); },
                             [](const Restore& task) {
                               if (task.is_default) make_folder_for(task.file);
                               print_now(restore(task.file, task.copy));
                             },
                             [](const Forget& task) {
                               const ErrorLog log{LogLevel::info};
                               print_now(forget(task.file, task.name, std::cref(log)));
                             }};
  std::visit(carry_out, parse_options(arguments));
}

}  // namespace
}  // namespace tictactoe::server

int main(int argc, char** argv) {
  using namespace tictactoe;
  return run_program(server::program_name, argc, argv, server::run);
}
