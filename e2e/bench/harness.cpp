// Times a Verilated core on the jobs of standard input: each line has k, and then x and y if the core takes a point.
// Prints the cycles and the seconds of the fastest of five rounds.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#include "Vcore.h"

template <std::size_t WORDS>
static void read(std::istream &line, VlWide<WORDS> &port) {
  std::string hex;
  line >> hex;
  hex.insert(0, 8 * WORDS, '0');
  for (std::size_t word = 0; word < WORDS; word++) port[word] = std::stoul(hex.substr(hex.size() - 8 * word - 8, 8), nullptr, 16);
}

int main() {
  Vcore core;
  using Port = std::remove_reference_t<decltype(core.k_i)>;
  struct Job {
    Port k, x, y;
  };
  std::vector<Job> jobs;
  for (std::string text; std::getline(std::cin, text);) {
    std::istringstream line(text);
    jobs.emplace_back();
    for (Port *port : {&jobs.back().k, &jobs.back().x, &jobs.back().y}) read(line, *port);
  }
  const auto tick = [&] {
    core.clk_i = 0;
    core.eval();
    core.clk_i = 1;
    core.eval();
  };
  tick();
  tick();
  core.rst_ni = 1;

  long cycles = 0;
  double best = 1e9;
  for (int round = 0; round < 5; round++) {
    const auto start = std::chrono::steady_clock::now();
    cycles = -1;
    for (const Job &job : jobs) {
      core.k_i = job.k;
#ifdef POINT
      core.x_i = job.x;
      core.y_i = job.y;
#endif
      core.start_i = 1;
      do {
        tick();
        core.start_i = 0;
        cycles++;
      } while (!core.done_o);
    }
    best = std::min(best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  }
  std::printf("%ld %g\n", cycles, best);
}
