#include "benchmarks/driver/crowd.hpp"

#include <stdexcept>
#include <utility>

namespace tictactoe::benchmark {

Crowd::Crowd(ServerProcess& server, CrowdSize size, Observers observers)
    : venue_{std::move(observers), server.port(), size.board} {
  constexpr int entering_at_once = 100;  // fits any listen queue
  for (int n = 0; n < size.tables; ++n) {
    tables_.emplace_back(venue_, server.unused_room_number(), size.watchers_each);
    run_while_busier_than(entering_at_once);
  }
  run_while_busier_than(0);
}

void Crowd::play(int moves_each) {
  for (Table& table : tables_) table.play(moves_each);
  run_while_busier_than(0);
}

void Crowd::run_while_busier_than(int busy_tables) {
  while (venue_.busy_tables > busy_tables) {
    const auto events = venue_.poller.wait(patience);
    if (events.empty()) throw std::runtime_error{"The server stopped answering."};
    for (const epoll_event& event : events) static_cast<Table::Member*>(event.data.ptr)->read();
  }
}

}  // namespace tictactoe::benchmark
