#include <algorithm>
#include <array>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/udp.hpp>

#include "client/net/sockets.hpp"
#include "common/net/interfaces.hpp"

namespace tictactoe::client {
namespace {

using asio::ip::udp;

// Wi-Fi loses broadcasts more often than anything else, so the question is repeated. The search
// ends with the round after the first answer, which gives slower servers their chance.
constexpr Milliseconds round_time{200};
constexpr int most_rounds = 8;
constexpr std::size_t most_answers_a_round = 256;

void broadcast_question(udp::socket& socket) {
  const auto question = discovery_question();
  for (const auto& address : broadcast_addresses()) {
    error_code unreachable;  // One network that is down must not end the search on the others.
    socket.send_to(asio::buffer(question), {asio::ip::make_address(address), discovery_port}, 0,
                   unreachable);
  }
}

void collect_answers(udp::socket& socket, std::vector<FoundServer>& servers) {
  std::array<char, discovery_bytes> datagram{};
  for (std::size_t n = 0; n < most_answers_a_round; ++n) {
    udp::endpoint sender;
    error_code none_left;
    const auto size = socket.receive_from(asio::buffer(datagram), sender, 0, none_left);
    if (none_left) return;
    const auto answer = parse_discovery_answer({datagram.data(), size});
    const auto is_same = [&](const FoundServer& known) { return known.answer.id == answer->id; };
    if (answer && std::ranges::none_of(servers, is_same)) {
      servers.push_back(
          {.address = {sender.address().to_string(), answer->port}, .answer = *answer});
    }
  }
}

}  // namespace

std::vector<FoundServer> find_servers(asio::io_context& io, const Wait& wait) {
  udp::socket socket{io, udp::v4()};
  socket.set_option(udp::socket::broadcast{true});
  socket.non_blocking(true);

  std::vector<FoundServer> servers;
  for (int round = 0; round < most_rounds; ++round) {
    const bool last = !servers.empty();
    broadcast_question(socket);
    for (const Time end = Clock::now() + round_time; Clock::now() < end;) wait(end);
    collect_answers(socket, servers);
    if (last) break;
  }
  return servers;
}

}  // namespace tictactoe::client
