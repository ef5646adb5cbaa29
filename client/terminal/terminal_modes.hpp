#pragma once

#include <optional>

#include "client/view/drawing/canvas.hpp"

// ncurses does not look after these modes of the terminal. Each holds while its object lives.

namespace tictactoe::client {

/// Ctrl-S would stop the output, and with it the program, until the server gave the seat away.
class NoFlowControl {
 public:
  NoFlowControl();
  NoFlowControl(const NoFlowControl&) = delete;
  NoFlowControl& operator=(const NoFlowControl&) = delete;
  ~NoFlowControl();

 private:
  bool was_on_;
};

/// Has the terminal report clicks in any column, and mark where a paste begins and ends. It is
/// asked whatever its description says, as many that can do this are not described so.
/// It must be made after ncurses has started, whose handling of Ctrl-Z it adds to.
class ClickAndPasteReports {
 public:
  ClickAndPasteReports();
  ClickAndPasteReports(const ClickAndPasteReports&) = delete;
  ClickAndPasteReports& operator=(const ClickAndPasteReports&) = delete;
  ~ClickAndPasteReports();
};

/// Gives nothing unless standard output is a terminal that knows its size.
std::optional<Size> window_size();

}  // namespace tictactoe::client
