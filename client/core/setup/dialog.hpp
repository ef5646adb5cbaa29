#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <optional>
#include <string>
#include <vector>

#include "client/core/lookup/replay.hpp"
#include "client/core/setup/plan.hpp"
#include "common/protocol/discovery.hpp"

namespace tictactoe::client {

struct Choice {
  std::string label;
  std::string detail;
};

/// The answer to a question is a line of text, or the number of a choice.
struct Question {
  std::string title;
  std::vector<Choice> choices;  // none for a line of text
  std::size_t selected = 0;
  std::string suggestion;      // what an empty line of text stands for
  std::string complaint;       // what was wrong with the last answer
  std::string draft;           // the line of text so far
  bool details_below = false;  // under the list, where they are too long for a row
};

struct FoundServer {
  Address address;
  DiscoveryAnswer answer;
};

/// The player has left before a game, which is a normal end.
struct Cancelled : std::exception {};

/// The player has backed out of a question. From a menu, that leads back to the menu.
struct BackedOut : Cancelled {};

/// The setup reaches the player, the network and the system through this. Each call returns when it
/// has its answer.
class Prompter {
 public:
  virtual ~Prompter() = default;

  /// Gives nothing if the player backs out, or the input has ended.
  virtual std::optional<std::string> ask(const Question& question) = 0;
  virtual std::vector<FoundServer> find_servers() = 0;

  /// Gives the lines of the answer. Throws Failure.
  virtual std::vector<Message> look_up(const ServerLocation& server, const Command& question) = 0;

  /// Lets the player step through the replay.
  virtual void show(Replay replay) = 0;
  virtual std::string local_time(std::int64_t unix_time) = 0;
};

/// Asks until an answer will do. A person is asked again after a wrong one, but a script is not.
/// A call that gets no answer throws BackedOut, Failure or UsageError.
class Dialog {
 public:
  Dialog(Prompter& prompter, bool with_person) : prompter_{prompter}, with_person_{with_person} {}

  std::size_t choose(Question question);

  /// Asks only if nothing that will do has been `typed` already.
  Name ask_name(std::optional<std::string> typed, Question question);

  std::optional<RecordedName> ask_whose_games();  // Backing out gives everyone's.
  Rules ask_board(Rules current);
  Level ask_level(Rules board);
  TournamentName ask_tournament_name();

  /// Accepts only an address at which a server answers.
  Address ask_address(std::uint16_t port, std::string suggestion);
  Address find_server();

 private:
  /// `read` gives the value, or throws Failure with the complaint.
  auto ask_text(Question question, const auto& read);

  Prompter& prompter_;
  bool with_person_;
};

/// Where `perfect` exists, `hard` is the same.
Level strongest_on(Rules board);

struct GameList {
  std::vector<message::PastGame> games;  // newest first
  bool may_have_more = true;
};

// These look at finished games. Each throws Failure if the server does not answer, or refuses.

/// Fetches as many games as a script is given.
GameList fetch_games(Prompter& prompter, const ServerLocation& server,
                     const command::History& wanted);

Replay fetch_replay(Prompter& prompter, const ServerLocation& server, std::int64_t id);

/// Offers the list, and shows what a person picks, until they back out.
void browse_games(Prompter& prompter, const ServerLocation& server, command::History wanted);

}  // namespace tictactoe::client
