/* A portable C99 driver for tauscope_axi on @SUBJECT@. It needs no heap and no library. */

#ifndef TAUSCOPE_DRIVER_H
#define TAUSCOPE_DRIVER_H

#include <stddef.h>
#include <stdint.h>

#include "tauscope_registers.h"

#ifdef __cplusplus
extern "C" {
#endif

#define TAUSCOPE_BYTES ((TAUSCOPE_BITS + 7) / 8)
@DEFINITIONS@

typedef enum {
  TAUSCOPE_OK = 0,
  TAUSCOPE_WRONG_CORE,      /* the identity registers are not those that this driver was made for */
  TAUSCOPE_BAD_SCALAR,      /* wider than the field; for a signature, not in 1 ... n - 1 */
  TAUSCOPE_BAD_ENCODING,    /* no string of a finite point of this field */
  TAUSCOPE_NOT_ON_CURVE,
  TAUSCOPE_NOT_IN_SUBGROUP,
  TAUSCOPE_INFINITY,        /* the result is the point at infinity */
  TAUSCOPE_REFUSED,         /* the core set ERROR */
  TAUSCOPE_TIMEOUT,
  TAUSCOPE_BAD_NONCE,       /* not in 1 ... n - 1, or it gives r = 0 or s = 0: draw another */
  TAUSCOPE_BAD_SIGNATURE@STATUSES@
#ifdef TAUSCOPE_RANDOM
  , TAUSCOPE_NO_RANDOMNESS  /* the device has no source of random bytes, or that has failed */
#endif
} tauscope_status;

/* How to reach the registers. Offsets are in bytes. One caller uses a device at a time. */
typedef struct {
  uint32_t (*read)(void *context, uint32_t offset);
  void (*write)(void *context, uint32_t offset, uint32_t value);
  void *context;
#ifdef TAUSCOPE_RANDOM
  /* Fills the bytes from a cryptographic generator, and returns 1 if it could. The core is not run without it. */
  int (*random)(void *context, uint8_t *bytes, size_t length);
#endif
} tauscope_device;

/* Whether the device is the core that this driver was made for. */
tauscope_status tauscope_probe(const tauscope_device *device);

/* Ends any run, and zeroes the key and the result in the device. */
void tauscope_clear_key(const tauscope_device *device);

@CALLS@

#ifdef __cplusplus
}
#endif

#endif
