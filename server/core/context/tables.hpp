#pragma once

#include <vector>

#include "server/core/context/context.hpp"

// Puts a tournament into messages.

namespace tictactoe::server {

enum class Detail { standings, cross_table };

EntrantStatus status_of(Context& context, const Entrant& entrant);

message::Tournament heading_of(const Tournament& tournament);
std::vector<message::Standing> rows_of(Context& context, const Tournament& tournament,
                                       Detail detail = Detail::standings);

/// The heading, the rows and END.
std::vector<Message> table_of(Context& context, const Tournament& tournament,
                              Detail detail = Detail::standings);

}  // namespace tictactoe::server
