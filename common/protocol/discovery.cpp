#include "common/protocol/discovery.hpp"

#include "common/protocol/fields.hpp"

namespace tictactoe {
namespace {

constexpr std::string_view question_verb = "DISCOVER";
constexpr std::string_view answer_verb = "SERVER";

std::string_view without_padding(std::string_view datagram) {
  return datagram.substr(0, datagram.find_last_not_of(" \r\n") + 1);
}

}  // namespace

std::string discovery_question() {
  auto question = LineWriter{question_verb}.key("protocol", protocol_version).finish();
  question.resize(discovery_bytes, ' ');
  return question;
}

bool is_discovery_question(std::string_view datagram) {
  return datagram.size() >= discovery_bytes &&
         equal_ignoring_case(without_padding(datagram), without_padding(discovery_question()));
}

std::string to_datagram(const DiscoveryAnswer& answer) {
  LineWriter line{answer_verb};
  line.key("protocol", protocol_version).key("id", answer.id).key("port", answer.port);
  line.key("waiting", answer.waiting).key("others", answer.others).text(answer.host_name);
  return line.finish().substr(0, discovery_bytes);
}

std::optional<DiscoveryAnswer> parse_discovery_answer(std::string_view datagram) {
  const Fields fields{without_padding(datagram)};
  if (fields.verb() != answer_verb || fields.number("protocol") != protocol_version) {
    return std::nullopt;
  }
  const auto port = fields.number("port", {1, UINT16_MAX});
  if (!port || fields.value("id").empty()) return std::nullopt;
  return DiscoveryAnswer{.id = std::string{fields.value("id")},
                         .port = static_cast<std::uint16_t>(*port),
                         .waiting = fields.number("waiting").value_or(0),
                         .host_name = fields.text(),
                         .others = fields.number("others").value_or(0)};
}

}  // namespace tictactoe
