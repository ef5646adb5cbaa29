#include "client/app/own_server.hpp"

#include <fmt/format.h>

#include "client/storage/seat_files.hpp"
#include "client/storage/state_folder.hpp"
#include "common/base/errors.hpp"
#include "common/cli/program.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe::client {
namespace {

/// A projector's page asks once a second, and must get the final table before the server goes.
constexpr Milliseconds time_for_last_look{1500};

/// Last month's games would only hold on to the names of their rooms.
FileUse use_of_host_file(const std::filesystem::path& file) {
  std::error_code missing;
  const auto written = last_write_time(file, missing);
  const bool is_stale = !missing && decltype(written)::clock::now() - written > own_server_waits;
  return is_stale ? FileUse::start_afresh : FileUse::take_up;
}

}  // namespace

OwnServer::OwnServer(EventLoop& loop, Plan& plan, bool file_was_named) : loop_{loop}, plan_{plan} {
  std::string& file = plan.venue.data_file;
  const bool is_default = !file.empty() && file == host_file() && !file_was_named;
  if (!file.empty()) note_on_file_ = fmt::format("Games are kept in {}", printable(file));
  try {
    if (is_default) make_folder_for(file);
    const bool may_be_stale = plan.venue.hosts && !plan.kept;
    server_.emplace(loop, plan.host, file,
                    may_be_stale ? use_of_host_file(file) : FileUse::take_up);
  } catch (const Failure& failure) {
    if (!is_default) throw;
    note_on_file_ = fmt::format("Games are not kept this time. {}", printable(failure.what()));
    file.clear();
    plan.kept.reset();
    server_.emplace(loop, plan.host, file, FileUse::take_up);
  }
  if (plan.venue.hosts) server_->host();
}

Invitation OwnServer::invitation(const Command& entry) const {
  Invitation invitation = server_->invitation(client_command(), entry);
  if (!note_on_file_.empty()) invitation.notes.push_back(note_on_file_);
  return invitation;
}

void OwnServer::stop(const SessionEnd& end) {
  if (end.cause == SessionEnd::Cause::tournament_over && plan_.host.web) {
    const Time until = Clock::now() + time_for_last_look;
    while (Clock::now() < until && !loop_.asked_to_stop())
      loop_.wait(until, EventLoop::Input::ignored);
  }
  // Only a host who means to stop ends the games of others.
  server_->stop(plan_.venue.hosts && end.failure.empty() && !end.may_be_taken_back());
}

}  // namespace tictactoe::client
