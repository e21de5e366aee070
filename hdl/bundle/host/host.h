/* What the parts of the host program share. A function that cannot do its job says why, and ends the program. */

#ifndef TAUSCOPE_HOST_H
#define TAUSCOPE_HOST_H

#include <openssl/evp.h>

#include "tauscope_driver.h"

#define CURVE "@CURVE@"
/* The lengths on that curve. The driver's macros are the room for them, which is more if it can load larger curves. */
#define FIELD_BYTES @FIELD_BYTES@
#define ORDER_BYTES @ORDER_BYTES@
#define POINT_BYTES (1 + 2 * FIELD_BYTES)

/* Takes the arguments of printf. The exit status is 2. */
_Noreturn void fail(const char *format, ...);

/* ---- serial.c ---- */

/* The registers behind a board's serial port. */
tauscope_device open_board(const char *port);

/* ---- files.c ---- */

/* A number in 1 ... n - 1, from the system's randomness. */
void draw_scalar(uint8_t scalar[TAUSCOPE_ORDER_BYTES]);

void read_private_key(const char *path, uint8_t key[TAUSCOPE_ORDER_BYTES]);

/* From a public key, a private key or a certificate. Returns the length of the point's string. */
size_t read_public_key(const char *path, uint8_t point[TAUSCOPE_POINT_BYTES]);

/* In PEM. It is a private key, unless `key` is NULL. */
void write_key(const char *path, const uint8_t *key, const uint8_t point[TAUSCOPE_POINT_BYTES]);

void write_secret(const char *path, const uint8_t secret[TAUSCOPE_BYTES]);

/* Returns the digest's length. */
size_t digest_file(const char *path, const char *algorithm, uint8_t digest[EVP_MAX_MD_SIZE]);

/* In DER. Returns 0 if r or s is too long for this curve. */
int read_signature(const char *path, uint8_t signature[TAUSCOPE_SIGNATURE_BYTES]);

void write_signature(const char *path, const uint8_t signature[TAUSCOPE_SIGNATURE_BYTES]);

#endif
