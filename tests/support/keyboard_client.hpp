#pragma once

#include <string_view>

#include "client/core/controls/game_controls.hpp"
#include "client/core/controls/input_decoder.hpp"
#include "common/text/unicode.hpp"
#include "tests/support/test_client.hpp"

namespace tictactoe::test {

/// A client in full-screen mode, but for the terminal.
struct KeyboardClient : TestClient {
  explicit KeyboardClient(std::string_view entry = "PLAY")
      : KeyboardClient{client::SessionSettings{.entry = parse_command(entry).value(),
                                               .seeks_opponents = true}} {}

  explicit KeyboardClient(const client::SessionSettings& settings) : TestClient{settings} {
    listener = [this](const client::SessionEvent& event, const client::KnownRoom& before) {
      controls.on_event(event, before);
    };
  }

  void press(const client::Input& input) { controls.press(input, session); }

  /// Each character as a terminal would send it on its own.
  void type(std::string_view keys) {
    for (const char32_t key : decode(keys))
      press(std::get<client::Input>(client::meaning_of(encode(key)).value()));
  }

  client::GameControls controls;
};

}  // namespace tictactoe::test
