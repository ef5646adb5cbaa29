#include "client/app/own_server.hpp"

#include <filesystem>

#include <fmt/format.h>

#include "client/storage/files.hpp"
#include "common/base/errors.hpp"
#include "common/cli/program.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe::client {
namespace {

/// A table is sent at most five times a second, and a projector's page must get the final one.
constexpr Milliseconds time_for_final_table{500};

/// The whole path would leave a small window no room for the cause.
std::string with_short_path(std::string failure, const std::filesystem::path& file) {
  const auto start = failure.find(file.native());
  if (start != std::string::npos) failure.replace(start, file.native().size(), file.filename());
  return printable(failure);
}

}  // namespace

OwnServer::OwnServer(EventLoop& loop, const Plan& plan, bool file_was_named)
    : loop_{loop},
      hosts_{plan.server.hosts},
      has_page_{hosts_ && plan.host.web},
      file_{plan.server.data_file} {
  const bool is_default = has_file() && file_ == default_data_file() && !file_was_named;
  try {
    if (is_default) make_folder_for(file_);
    server_.emplace(loop, plan.host, file_, FileUse::write);
  } catch (const Failure& failure) {
    if (!is_default) throw;
    why_no_file_ = with_short_path(failure.what(), file_);
    file_.clear();
    server_.emplace(loop, plan.host, file_, FileUse::write);
  }
  if (hosts_) server_->host();
}

std::string OwnServer::warning() const {
  if (why_no_file_) return "Games are not kept this time. " + *why_no_file_;
  const auto failure = server_->save_failure();
  return failure ? "Games are not being saved: " + with_short_path(*failure, file_) : "";
}

Invitation OwnServer::invitation(const Command& entry) const {
  Invitation invitation = server_->invitation(client_command(), entry);
  if (has_file() && !server_->save_failure())
    invitation.notes.push_back(fmt::format("Games are kept in {}", printable(file_)));
  return invitation;
}

void OwnServer::stop(const SessionEnd& end) {
  if (end.cause == SessionEnd::Cause::tournament_over && has_page_) {
    const Time until = Clock::now() + time_for_final_table;
    while (Clock::now() < until && !loop_.asked_to_stop())
      loop_.wait(until, EventLoop::Input::ignored);
  }
  // Only a host who means to stop ends the games of others.
  server_->stop(hosts_ && end.failure.empty() && !end.seat_may_be_held());
}

}  // namespace tictactoe::client
