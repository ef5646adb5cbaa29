#pragma once

#include "server/core/base/log.hpp"

namespace tictactoe::server {

/// A log on standard error. While its reader has stalled, lines are dropped and counted, because
/// waiting for it would stop every game.
Log log_to_standard_error(LogLevel threshold);

}  // namespace tictactoe::server
