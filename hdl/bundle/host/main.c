/* Keys, ECDH and ECDSA on a board, with OpenSSL's files. */

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "host.h"

/* Whether the core takes the same cycles for every scalar. */
#define FIXED_TIME @FIXED_TIME@

static const char USAGE[] =
    "Usage: host PORT COMMAND FILE...\n"
    "\n"
    "  generate KEY                               a new private key on " CURVE "\n"
    "  public KEY PUBLIC                          its public key\n"
    "  ecdh KEY PEER SECRET                       without the cofactor, like openssl pkeyutl -derive\n"
    "  ecdh-cofactor KEY PEER SECRET              with it, like -pkeyopt ecdh_cofactor_mode:1\n"
    "  sign KEY MESSAGE SIGNATURE [DIGEST]        like openssl dgst -sign; the digest is sha256 unless given\n"
    "  verify PUBLIC MESSAGE SIGNATURE [DIGEST]   like openssl dgst -verify\n"
    "\n"
    "PORT is the board's, such as /dev/ttyUSB0, or the one that build/simulated-board prints. No file is overwritten.\n"
    "The exit status is 1 if a signature does not hold, and 2 if anything else fails.";

static const char *const CAUSES[] = {
    [TAUSCOPE_WRONG_CORE] = "The board holds another core than this program was made for.",
    [TAUSCOPE_BAD_SCALAR] = "The private key is out of range.",
    [TAUSCOPE_BAD_ENCODING] = "The public key is no finite point of this field.",
    [TAUSCOPE_NOT_ON_CURVE] = "The public key is not on the curve.",
    [TAUSCOPE_NOT_IN_SUBGROUP] = "The public key is not in the subgroup of prime order.",
    [TAUSCOPE_INFINITY] = "The result is the point at infinity.",
    [TAUSCOPE_REFUSED] = "The core refused the point, or its watchdog ended the job. One with a fixed base takes no other point.",
    [TAUSCOPE_TIMEOUT] = "The core did not finish.",
#ifdef TAUSCOPE_RANDOM
    [TAUSCOPE_NO_RANDOMNESS] = "The system has no random bytes for the core's countermeasures.",
#endif
};

static tauscope_device board;

/* They are all here, so that one call wipes them however the program ends. */
static struct {
  uint8_t key[TAUSCOPE_ORDER_BYTES], nonce[TAUSCOPE_ORDER_BYTES], shared[TAUSCOPE_BYTES];
} secrets;

static void wipe_secrets(void) { OPENSSL_cleanse(&secrets, sizeof secrets); }

void fail(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vfprintf(stderr, format, arguments);
  va_end(arguments);
  fputc('\n', stderr);
  exit(2);
}

static void check(tauscope_status status) {
  if (status != TAUSCOPE_OK) fail("%s", CAUSES[status]);
}

/* Each command takes the words after its name, which end with NULL, and returns the exit status. */

static int generate(char **words) {
  uint8_t point[TAUSCOPE_POINT_BYTES];
  draw_scalar(secrets.key);
  check(tauscope_public_key_sized(&board, secrets.key, ORDER_BYTES, point));
  write_key(words[0], secrets.key, point);
  return 0;
}

static int public_key(char **words) {
  uint8_t point[TAUSCOPE_POINT_BYTES];
  read_private_key(words[0], secrets.key);
  check(tauscope_public_key_sized(&board, secrets.key, ORDER_BYTES, point));
  write_key(words[1], NULL, point);
  return 0;
}

static int agree(char **words, int with_cofactor) {
  uint8_t peer[TAUSCOPE_POINT_BYTES];
  read_private_key(words[0], secrets.key);
  const size_t length = read_public_key(words[1], peer);
  if (with_cofactor) check(tauscope_ecdh_cofactor(&board, secrets.key, ORDER_BYTES, peer, length, secrets.shared));
  else check(tauscope_ecdh_sized(&board, secrets.key, ORDER_BYTES, peer, length, secrets.shared));
  write_secret(words[2], secrets.shared);
  return 0;
}

static int ecdh(char **words) { return agree(words, 0); }
static int ecdh_cofactor(char **words) { return agree(words, 1); }

static int sign(char **words) {
  uint8_t digest[EVP_MAX_MD_SIZE], signature[TAUSCOPE_SIGNATURE_BYTES];
  tauscope_status status;
  read_private_key(words[0], secrets.key);
  const size_t length = digest_file(words[1], words[3] ? words[3] : "sha256", digest);
  if (!FIXED_TIME) fputs("Warning: this core's time depends on the nonce. Timing many signatures reveals the key.\n", stderr);
  do {
    draw_scalar(secrets.nonce);
    status = tauscope_ecdsa_sign(&board, secrets.key, ORDER_BYTES, secrets.nonce, ORDER_BYTES, digest,
                                 length, signature);
  } while (status == TAUSCOPE_BAD_NONCE);
  check(status);
  write_signature(words[2], signature);
  return 0;
}

static int verify(char **words) {
  uint8_t point[TAUSCOPE_POINT_BYTES], digest[EVP_MAX_MD_SIZE], signature[TAUSCOPE_SIGNATURE_BYTES];
  const size_t point_length = read_public_key(words[0], point);
  const size_t length = digest_file(words[1], words[3] ? words[3] : "sha256", digest);
  tauscope_status status = TAUSCOPE_BAD_SIGNATURE;
  if (read_signature(words[2], signature)) {
    status = tauscope_ecdsa_verify(&board, point, point_length, digest, length, signature);
  }
  if (status != TAUSCOPE_BAD_SIGNATURE) check(status);
  puts(status == TAUSCOPE_OK ? "The signature holds." : "The signature does not hold.");
  return status == TAUSCOPE_OK ? 0 : 1;
}

static const struct {
  const char *name;
  int least_words, most_words;
  int (*run)(char **words);
} COMMANDS[] = {
    {"generate", 1, 1, generate},           {"public", 2, 2, public_key}, {"ecdh", 3, 3, ecdh},
    {"ecdh-cofactor", 3, 3, ecdh_cofactor}, {"sign", 3, 4, sign},         {"verify", 3, 4, verify},
};

int main(int count, char **arguments) {
  const int words = count - 3;
  atexit(wipe_secrets);
  for (size_t i = 0; i < sizeof COMMANDS / sizeof COMMANDS[0]; i++) {
    const int fits = words >= COMMANDS[i].least_words && words <= COMMANDS[i].most_words;
    if (!fits || strcmp(arguments[2], COMMANDS[i].name) != 0) continue;
    board = open_board(arguments[1]);
    return COMMANDS[i].run(arguments + 3);
  }
  fail("%s", USAGE);
}
