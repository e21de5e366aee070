/* The driver's two functions, over the bridge on a board's serial port. The README has its commands. */

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <openssl/rand.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "host.h"

/* How long the board may be silent, in tenths of a second. */
#define PATIENCE 50

static int line;

/* Sends a command, and returns the number in its answer, which has so many digits. */
static uint32_t ask(const char *command, size_t digits) {
  char answer[10] = {0};
  const size_t length = strlen(command);
  if (write(line, command, length) != (ssize_t)length) fail("Cannot write to the port: %s.", strerror(errno));
  for (size_t count = 0; count <= digits; count++) {
    if (read(line, &answer[count], 1) != 1) fail("The board does not answer. Is this its port, and is the bitstream loaded?");
  }
  if (answer[digits] == '!') fail("The board refused an access to its registers.");
  if (answer[digits] != '\n' || strspn(answer, "0123456789abcdef") != digits) {
    fail("What answers on this port is not the bridge. Is the bitstream loaded?");
  }
  return (uint32_t)strtoul(answer, NULL, 16);
}

static uint32_t read_register(void *context, uint32_t offset) {
  char command[16];
  (void)context;
  snprintf(command, sizeof command, "%03" PRIx32 "r", offset);
  return ask(command, 8);
}

static void write_register(void *context, uint32_t offset, uint32_t value) {
  char command[24];
  (void)context;
  snprintf(command, sizeof command, "%03" PRIx32 "%08" PRIx32 "w", offset, value);
  ask(command, 0);
  OPENSSL_cleanse(command, sizeof command);
}

#ifdef TAUSCOPE_RANDOM
static int draw_bytes(void *context, uint8_t *bytes, size_t length) {
  (void)context;
  return RAND_priv_bytes(bytes, (int)length) == 1;
}
#endif

tauscope_device open_board(const char *port) {
  struct termios mode;
  /* Without O_NONBLOCK, opening would wait for a modem's carrier. */
  line = open(port, O_RDWR | O_NOCTTY | O_NONBLOCK);
  if (line < 0) fail("Cannot open %s: %s.", port, strerror(errno));
  if (tcgetattr(line, &mode) != 0) fail("%s is not a serial port.", port);
  cfmakeraw(&mode);
  cfsetspeed(&mode, B115200);
  mode.c_cflag |= CLOCAL | CREAD;
  mode.c_cflag &= ~(tcflag_t)(CRTSCTS | CSTOPB);
  mode.c_cc[VMIN] = 0;
  mode.c_cc[VTIME] = PATIENCE;
  /* TCSAFLUSH drops what an earlier program left unread. */
  if (tcsetattr(line, TCSAFLUSH, &mode) != 0 || fcntl(line, F_SETFL, 0) != 0) {
    fail("Cannot set up %s: %s.", port, strerror(errno));
  }
  tauscope_device board = {.read = read_register, .write = write_register};
#ifdef TAUSCOPE_RANDOM
  board.random = draw_bytes;
#endif
  return board;
}
