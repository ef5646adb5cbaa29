#include "benchmarks/driver/machine.hpp"

#include <sched.h>
#include <sys/resource.h>

#include <vector>

#include "benchmarks/system/system.hpp"

namespace tictactoe::benchmark {
namespace {

std::vector<int> allowed_cores() {
  cpu_set_t allowed{};
  checked(sched_getaffinity(0, sizeof allowed, &allowed), "sched_getaffinity");
  std::vector<int> numbers;
  for (int core = 0; core < CPU_SETSIZE; ++core) {
    if (CPU_ISSET(core, &allowed)) numbers.push_back(core);
  }
  return numbers;
}

}  // namespace

Cores cores() {
  static const auto before_pinning = allowed_cores();
  return {.driver = before_pinning.front(), .server = before_pinning.back()};
}

void pin_to(int core) {
  cpu_set_t only{};
  CPU_SET(core, &only);
  checked(sched_setaffinity(0, sizeof only, &only), "sched_setaffinity");
}

void allow_most_descriptors() {
  rlimit limit{};
  checked(getrlimit(RLIMIT_NOFILE, &limit), "getrlimit");
  limit.rlim_cur = limit.rlim_max;
  checked(setrlimit(RLIMIT_NOFILE, &limit), "setrlimit");
}

}  // namespace tictactoe::benchmark
