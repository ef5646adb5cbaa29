#include "client/terminal/line_console.hpp"

#include <iostream>

#include "client/terminal/window_size.hpp"
#include "client/view/plain/narration.hpp"
#include "client/view/table_words.hpp"
#include "common/cli/program.hpp"

namespace tictactoe::client {

void LineConsole::show(Replay replay) { print_now(replay_text(std::move(replay))); }

void LineConsole::hear(const News& news, const KnownRoom& before) {
  print_now(text_of(news, before));
}

void LineConsole::wait(const Session& session) {
  loop.wait(session.next_deadline(), EventLoop::Input::ignored);
}

std::string LineConsole::text_of(const News& news, const KnownRoom& before) const {
  const auto window = window_size();
  return narrate(
      news, before,
      {invitation_, window ? std::optional{window->width} : std::nullopt, takes_commands()});
}

void OrganiserConsole::hear(const News& news, const KnownRoom& before) {
  const auto* change = std::get_if<TableChanged>(&news);
  const bool is_final = change && change->table.is_finished();
  if (is_final) std::cerr << games_played_in(change->table) << '\n';
  (is_final ? std::cout : std::cerr) << text_of(news, before) << std::flush;
}

}  // namespace tictactoe::client
