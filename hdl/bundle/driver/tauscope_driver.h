/* A portable C99 driver for tauscope_axi on the curve @CURVE@. It needs no heap and no library.
 *
 * Scalars and secrets are big-endian strings of TAUSCOPE_BYTES bytes. Points are SEC 1 strings:
 * 04 || x || y, or as input also 02 || x and 03 || x. The driver converts them to the core's own basis.
 */

#ifndef TAUSCOPE_DRIVER_H
#define TAUSCOPE_DRIVER_H

#include <stddef.h>
#include <stdint.h>

#include "tauscope_registers.h"

#ifdef __cplusplus
extern "C" {
#endif

#define TAUSCOPE_BYTES ((TAUSCOPE_BITS + 7) / 8)
#define TAUSCOPE_POINT_BYTES (1 + 2 * TAUSCOPE_BYTES)

typedef enum {
  TAUSCOPE_OK = 0,
  TAUSCOPE_WRONG_CORE,      /* the identity registers are not those that this driver was made for */
  TAUSCOPE_BAD_SCALAR,      /* wider than the field */
  TAUSCOPE_BAD_ENCODING,    /* no SEC 1 string of a finite point of this field */
  TAUSCOPE_NOT_ON_CURVE,
  TAUSCOPE_NOT_IN_SUBGROUP,
  TAUSCOPE_INFINITY,        /* the result is the point at infinity */
  TAUSCOPE_REFUSED,         /* the core set ERROR */
  TAUSCOPE_TIMEOUT
} tauscope_status;

/* How to reach the registers. Offsets are in bytes. One caller uses a device at a time. */
typedef struct {
  uint32_t (*read)(void *context, uint32_t offset);
  void (*write)(void *context, uint32_t offset, uint32_t value);
  void *context;
} tauscope_device;

/* Whether the device is the core that this driver was made for. */
tauscope_status tauscope_probe(const tauscope_device *device);

/* Whether a string is a point of the subgroup of prime order. It does not use the device. */
tauscope_status tauscope_check_point(const uint8_t *point, size_t length);

/* Ends any run, and zeroes the key and the result in the device. */
void tauscope_clear_key(const tauscope_device *device);

/* The three below check their point first. Whatever happens they clear the key, and unless they return
 * TAUSCOPE_OK their output is all zeros. */

tauscope_status tauscope_multiply(const tauscope_device *device, const uint8_t scalar[TAUSCOPE_BYTES],
                                  const uint8_t *point, size_t length, uint8_t product[TAUSCOPE_POINT_BYTES]);

/* The key times the curve's base point G. */
tauscope_status tauscope_public_key(const tauscope_device *device, const uint8_t key[TAUSCOPE_BYTES],
                                    uint8_t point[TAUSCOPE_POINT_BYTES]);

/* The x-coordinate of the key times the peer's point (SEC 1, Sect. 3.3.1). */
tauscope_status tauscope_ecdh(const tauscope_device *device, const uint8_t key[TAUSCOPE_BYTES],
                              const uint8_t *peer, size_t length, uint8_t secret[TAUSCOPE_BYTES]);

#ifdef __cplusplus
}
#endif

#endif
