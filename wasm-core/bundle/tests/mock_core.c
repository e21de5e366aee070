/* Makes one call of the driver, on a device whose core is the program at the other end of the pipes.
 *
 *   mock_core public KEY | ecdh KEY POINT | sign KEY NONCE DIGEST | verify POINT DIGEST SIGNATURE
 *
 * For each run it prints "run K X Y", and reads the status register, x and y. It ends with "done STATUS OUTPUT". */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tauscope_driver.h"

#define WORDS ((TAUSCOPE_BITS + 31) / 32)

static uint32_t registers[256] = {TAUSCOPE_IDENTITY_VALUE, TAUSCOPE_SHAPE_VALUE, TAUSCOPE_CURVE_VALUE};

static void print_words(uint32_t offset) {
  printf(" ");
  for (unsigned i = WORDS; i-- > 0;) printf("%08x", registers[offset / 4 + i]);
}

static void scan_words(uint32_t offset, unsigned count) {
  while (count-- > 0) {
    if (scanf("%8x", &registers[offset / 4 + count]) != 1) exit(1);
  }
}

static uint32_t read_register(void *context, uint32_t offset) { return ((uint32_t *)context)[offset / 4]; }

static void write_register(void *context, uint32_t offset, uint32_t value) {
  ((uint32_t *)context)[offset / 4] = value;
  if (offset != TAUSCOPE_CONTROL) return;
  if (value & TAUSCOPE_CONTROL_CLEAR_KEY) memset(&registers[TAUSCOPE_K / 4], 0, 4 * WORDS);
  if (!(value & TAUSCOPE_CONTROL_START)) return;
  printf("run");
  print_words(TAUSCOPE_K);
  print_words(TAUSCOPE_X);
  print_words(TAUSCOPE_Y);
  printf("\n");
  fflush(stdout);
  scan_words(TAUSCOPE_STATUS, 1);
  scan_words(TAUSCOPE_RESULT_X, WORDS);
  scan_words(TAUSCOPE_RESULT_Y, WORDS);
}

int main(int count, char **words) {
  const tauscope_device device = {read_register, write_register, registers};
  uint8_t in[3][256], out[256];
  size_t length[3] = {0}, out_length = 0;
  tauscope_status status;
  memset(out, 0xaa, sizeof out);
  for (int word = 0; word + 2 < count; word++) {
    length[word] = strlen(words[word + 2]) / 2;
    for (size_t i = 0; i < length[word]; i++) sscanf(words[word + 2] + 2 * i, "%2hhx", &in[word][i]);
  }

  if (strcmp(words[1], "public") == 0) {
    status = tauscope_public_key(&device, in[0], out);
    out_length = TAUSCOPE_POINT_BYTES;
  } else if (strcmp(words[1], "ecdh") == 0) {
    status = tauscope_ecdh(&device, in[0], in[1], length[1], out);
    out_length = TAUSCOPE_BYTES;
#ifdef TAUSCOPE_SIGNATURE_BYTES
  } else if (strcmp(words[1], "sign") == 0) {
    status = tauscope_ecdsa_sign(&device, in[0], length[0], in[1], length[1], in[2], length[2], out);
    out_length = TAUSCOPE_SIGNATURE_BYTES;
  } else if (strcmp(words[1], "verify") == 0) {
    status = tauscope_ecdsa_verify(&device, in[0], length[0], in[1], length[1], in[2]);
#endif
  } else {
    return 1;
  }

  printf("done %d ", (int)status);
  for (size_t i = 0; i < out_length; i++) printf("%02x", out[i]);
  printf("\n");
  /* No key may be left behind. */
  for (unsigned i = 0; i < WORDS; i++) {
    if (registers[TAUSCOPE_K / 4 + i] != 0) return 1;
  }
  return 0;
}
