#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <optional>
#include <string>
#include <utility>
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
  std::string suggestion;  // what an empty line of text stands for
  std::string complaint;   // what was wrong with the last answer
  std::string draft;       // the line of text so far
  std::string note;        // what else the player should know
  bool is_yes_or_no = false;
  bool is_the_menu = false;    // from which there is no further way back
  bool details_below = false;  // under the list, where they are too long for a row
};

struct FoundServer {
  Address address;
  DiscoveryAnswer answer;
};

/// The player has pressed Ctrl-C outside a game, or the program has been told to stop.
struct Cancelled : std::exception {};

/// The player has left a question or a look-up, which leads to whatever came before it.
struct BackedOut : std::exception {
  explicit BackedOut(bool quits = false) : quits{quits} {}

  bool quits;  // with q, which ends the program where nothing came before
};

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

  /// Lets the player step through the replay. It may end in BackedOut.
  virtual void show(Replay replay) = 0;
  virtual std::string local_time(std::int64_t unix_time) = 0;

  /// These keep a line of text from one run to the next. It is empty if nothing is known.
  virtual std::string recall(const char* what) = 0;
  virtual void remember(const char* what, const std::string& line) = 0;
};

/// Asks until an answer will do. A person is asked again after a wrong one, but a script is not.
/// A call that gets no answer throws BackedOut, Failure or UsageError.
class Dialog {
 public:
  Dialog(Prompter& prompter, bool with_person) : prompter_{prompter}, with_person_{with_person} {}

  std::size_t choose(Question question);

  /// Starts at what was chosen the last time, unless `selected` is given.
  std::size_t choose_again(const char* topic, Question question,
                           std::optional<std::size_t> selected = {});

  /// Backing out is a no.
  bool confirm(std::string title, std::string note);

  /// Asks only if nothing that will do has been `typed` already.
  Name ask_name(std::optional<std::string> typed, Question question);
  Name ask_second_name(std::optional<std::string> typed) {
    return ask_name(std::move(typed), {.title = "The other player's name", .suggestion = "Guest"});
  }

  std::optional<RecordedName> ask_whose_games();  // Backing out gives everyone's.
  Rules ask_board(std::optional<Rules> suggested);
  Level ask_level(Rules board);
  TournamentName ask_tournament_name();

  /// Accepts only an address at which a server answers.
  Address ask_address(std::uint16_t port);
  Address find_server();

  /// Gives the PLAY that meets one of those who wait in these rooms, of which there must be some.
  command::Play choose_opponent(const std::vector<message::Listing>& rooms);

 private:
  /// `read` gives the value, or throws Failure with the complaint.
  auto ask_text(Question question, const auto& read);

  Prompter& prompter_;
  bool with_person_;
};

std::vector<message::Listing> rooms_at(Prompter& prompter, const ServerLocation& server);
std::vector<Choice> choices_of(const std::vector<message::Listing>& rooms);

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
[[noreturn]] void browse_games(Prompter& prompter, const ServerLocation& server,
                               command::History wanted);

}  // namespace tictactoe::client
