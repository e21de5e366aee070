// The HX8K board's top under Verilator, with its serial pins on a pseudo-terminal. It prints the terminal's path, which a
// program then opens like a board's port, and runs until it is stopped.

#include <fcntl.h>
#include <termios.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "Vboard.h"

// Cycles of the board's clock in a bit of the line. They need not be whole, as they are not on a real line.
constexpr double BIT_CYCLES = 12e6 / 115200;

class Board {
 public:
  explicit Board(int terminal) : terminal(terminal) {
    while (!top.led_o) hold(1);
  }

  void send(unsigned char byte) {
    hold(0);
    for (int index = 0; index < 8; index++) hold(byte >> index & 1);
    hold(1);
  }

  // Runs until the board has nothing more to say. It never pauses for two bits before or within an answer.
  void drain() {
    for (int silence = 0; silence < 2; silence = bits_heard > 0 ? 0 : silence + 1) hold(1);
  }

 private:
  Vboard top;
  const int terminal;
  double now = 0, end_of_bit = 0, next_sample = 0;
  int bits_heard = 0;  // of the byte that the board is sending, its start bit included
  unsigned char heard = 0;

  // Keeps the line to the board at a level for the time of a bit.
  void hold(bool level) {
    top.serial_i = level;
    for (end_of_bit += BIT_CYCLES; now < end_of_bit; now++) {
      top.clk_i = 0;
      top.eval();
      top.clk_i = 1;
      top.eval();
      if (top.led_o) listen();
    }
  }

  // Samples the line from the board in the middle of each bit.
  void listen() {
    if (bits_heard == 0 && !top.serial_o) {
      bits_heard = 1;
      next_sample = now + 1.5 * BIT_CYCLES;
    }
    if (bits_heard == 0 || now < next_sample) return;
    next_sample += BIT_CYCLES;
    if (bits_heard++ <= 8) {
      heard = heard >> 1 | top.serial_o << 7;
      return;
    }
    bits_heard = 0;
    const bool has_stop_bit = top.serial_o;
    if (has_stop_bit && write(terminal, &heard, 1) != 1) std::exit(1);
  }
};

int main() {
  const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
  const bool opened = terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0;
  // While this end is held open too, the terminal outlives the programs that come and go.
  const int far_end = opened ? open(ptsname(terminal), O_RDWR | O_NOCTTY) : -1;
  termios mode;
  if (far_end < 0 || tcgetattr(far_end, &mode) != 0) {
    std::perror("There is no pseudo-terminal");
    return 1;
  }
  cfmakeraw(&mode);
  tcsetattr(far_end, TCSANOW, &mode);

  Board board(terminal);
  std::printf("%s\n", ptsname(terminal));
  std::fflush(stdout);
  // The clock stands still between commands. A run of the core goes on whenever its status is asked for.
  unsigned char bytes[64];
  for (ssize_t count; (count = read(terminal, bytes, sizeof bytes)) > 0;) {
    for (ssize_t index = 0; index < count; index++) board.send(bytes[index]);
    board.drain();
  }
}
