#include "server/engine/engine.hpp"

#include "server/engine/exact.hpp"
#include "server/engine/in_a_row/casual.hpp"
#include "server/engine/in_a_row/search.hpp"
#include "server/engine/ultimate/casual.hpp"
#include "server/engine/ultimate/tree_search.hpp"

namespace tictactoe::server {

Cell Engine::choose(const Turn& turn, Level level, Effort& effort, std::uint64_t seed) {
  Random random{seed};
  const bool is_casual = level == Level::easy || level == Level::medium;
  if (turn.rules.is_classic()) return any_of(classic_moves(turn, level), random);
  if (turn.rules.has_small_boards()) {
    return is_casual ? ultimate::casual_move(turn, level, random)
                     : ultimate::search(turn, max_bytes_ / 2, effort, random);
  }
  if (is_casual) return in_a_row::casual_move(turn, level, random);
  if (exists_on(Level::perfect, turn.rules)) return any_of(perfect_moves(turn), random);

  if (!table_) table_.emplace(max_bytes_ / 2);
  const auto& weights = in_a_row::Weights::for_need(turn.rules.need());
  return in_a_row::search(turn, weights, *table_, effort, random).cell;
}

}  // namespace tictactoe::server
