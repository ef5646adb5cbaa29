#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/core/lookup/player_page.hpp"
#include "client/core/lookup/replay.hpp"
#include "client/core/setup/plan.hpp"
#include "client/core/tournament/table.hpp"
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
  std::string error;       // what was wrong with the last answer
  std::string draft;       // the line of text so far
  std::string note;        // what else the player should know
  bool is_yes_or_no = false;
  bool is_the_menu = false;    // from which there is no further way back
  bool details_below = false;  // under the list, where they are too long for a row
  bool lists_games = false;    // so that the answer may be `review` and a number
};

struct FoundServer {
  Address address;
  DiscoveryAnswer answer;
};

/// The player has pressed Ctrl-C outside a game, or the program has been told to stop.
struct Cancelled : std::exception {};

/// The player has typed `quit` in plain mode, outside a session.
struct QuitTyped : std::exception {};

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
  virtual std::vector<Message> look_up(const ServerLocation& server, const Command& query) = 0;

  /// Lets the player step through the replay, and gives true if they ask for its review. It may end
  /// in BackedOut.
  virtual bool show(Replay replay) = 0;

  /// Reviews a game of that server. Gives a plan if the player wants to try again. Throws Failure.
  virtual std::optional<Plan> review(const ServerLocation& server, Replay replay) = 0;
  virtual void show(const PlayerPage& page) = 0;
  virtual std::string local_time(std::int64_t unix_time) = 0;

  /// These keep a line of text from one run to the next. It is empty if nothing is known.
  virtual std::string load_choice(const char* what) = 0;
  virtual void save_choice(const char* what, const std::string& line) = 0;
};

/// Asks until an answer will do. A person is asked again after a wrong one, but a script is not.
/// A call that gets no answer throws BackedOut, Failure or UsageError.
class Dialog {
 public:
  Dialog(Prompter& prompter, bool with_person) : prompter_{prompter}, with_person_{with_person} {}

  struct Answer {
    std::size_t row = 0;
    bool asks_for_review = false;
  };

  Answer answer_to(Question question);
  std::size_t choose(Question question) { return answer_to(std::move(question)).row; }

  /// Starts at what was chosen the last time, unless `selected` is given.
  std::size_t choose_again(const char* topic, Question question,
                           std::optional<std::size_t> selected = {});

  /// Backing out is a no.
  bool confirm(std::string title, std::string note);

  /// Asks only if nothing that will do has been `typed` already.
  Name ask_own_name(std::optional<std::string> typed, std::string suggestion) {
    return ask_name(std::move(typed), {.title = "Your name", .suggestion = std::move(suggestion)});
  }
  Name ask_second_name(std::optional<std::string> typed) {
    return ask_name(std::move(typed), {.title = "The other player's name", .suggestion = "Guest"});
  }

  std::optional<RecordedName> ask_whose(const char* what);  // Backing out gives nothing.
  std::int64_t ask_number(std::string title, std::int64_t suggested, Range range);
  Rules ask_board(std::optional<Rules> suggested);

  /// Gives nothing on a board that has no even opening.
  std::optional<Opening> ask_opening(Rules board);

  /// Shows how far that name has come on that server.
  Level ask_level(const ServerLocation& server, const Name& name, Rules board,
                  const std::string& note = {});
  std::optional<Mark> ask_who_begins();
  TournamentName ask_tournament_name();

  /// Accepts only an address at which a server answers.
  Address ask_address(std::uint16_t port);
  Address find_server();

  /// Gives the PLAY that meets one of those who wait in these rooms, of which there must be some.
  command::Play choose_opponent(const std::vector<message::Listing>& rooms);

 private:
  Name ask_name(std::optional<std::string> typed, Question question);

  /// `read` gives the value, or throws Failure with the reason.
  auto ask_text(Question question, const auto& read);

  Prompter& prompter_;
  bool with_person_;
};

std::vector<message::Listing> rooms_at(Prompter& prompter, const ServerLocation& server);
std::vector<message::Tournament> unfinished_tournaments_at(Prompter& prompter,
                                                           const ServerLocation& server);
std::vector<Choice> choices_of(const std::vector<message::Listing>& rooms);

/// Proposes terms that suit people, and shows what follows from them on that server.
TournamentTerms ask_for_terms(Prompter& prompter, const ServerLocation& server,
                              TournamentTerms terms);

/// The list starts at that row of the table.
std::string ask_whom_to_remove(Prompter& prompter, const Table& table, std::size_t row);

struct GameList {
  std::vector<message::PastGame> games;  // newest first
  bool may_have_more = true;
};

// These look at finished games. Each throws Failure if the server does not answer, or refuses.

/// Fetches as many games as a script is given.
GameList fetch_games(Prompter& prompter, const ServerLocation& server,
                     const command::History& wanted);

/// Shows the replay, its review, or the one and then the other. It gives what a review gives.
std::optional<Plan> show_game(Prompter& prompter, const ServerLocation& server, std::int64_t id,
                              bool as_review);

/// Offers the list, and shows what a person picks, until they back out or want to try a game again.
Plan browse_games(Prompter& prompter, const ServerLocation& server, command::History wanted);

PlayerPage fetch_player(Prompter& prompter, const ServerLocation& server,
                        const command::Rating& wanted);

/// Offers the table, and shows the page of whom a person picks, until they back out.
[[noreturn]] void browse_ratings(Prompter& prompter, const ServerLocation& server, Rules board);

}  // namespace tictactoe::client
