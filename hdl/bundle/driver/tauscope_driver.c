/* See tauscope_driver.h. What touches the key or the result has no branch or index that depends on them. */

#include "tauscope_driver.h"

#define BITS TAUSCOPE_BITS
#define WORDS ((BITS + 31) / 32)

/* A field element or a scalar, least significant word first. */
typedef struct {
  uint32_t word[WORDS];
} element;

@CONSTANTS@

static const element ZERO = {{0}};

static void wipe(void *memory, size_t length) {
  volatile uint8_t *bytes = (volatile uint8_t *)memory;
  while (length > 0) bytes[--length] = 0;
}

static uint32_t bit(const element *a, unsigned index) { return a->word[index / 32] >> index % 32 & 1u; }

static int equal(element a, element b) {
  uint32_t difference = 0;
  for (unsigned i = 0; i < WORDS; i++) difference |= a.word[i] ^ b.word[i];
  return difference == 0;
}

static int fits(element a) { return a.word[WORDS - 1] >> (BITS - 1) % 32 <= 1; }

@FIELD@

/* ---- SEC 1 strings ---- */

/* Returns whether the number has no more than BITS bits. */
static int from_bytes(element *a, const uint8_t *bytes) {
  *a = ZERO;
  for (unsigned i = 0; i < TAUSCOPE_BYTES; i++) a->word[i / 4] |= (uint32_t)bytes[TAUSCOPE_BYTES - 1 - i] << i % 4 * 8;
  return fits(*a);
}

static void to_bytes(uint8_t *bytes, element a) {
  for (unsigned i = 0; i < TAUSCOPE_BYTES; i++) bytes[TAUSCOPE_BYTES - 1 - i] = (uint8_t)(a.word[i / 4] >> i % 4 * 8);
}

static tauscope_status read_point(element *x, element *y, const uint8_t *point, size_t length) {
  const int full = length == TAUSCOPE_POINT_BYTES && point[0] == 4;
  const int compressed = length == 1 + TAUSCOPE_BYTES && (point[0] == 2 || point[0] == 3);
  if (!(full || compressed) || !from_bytes(x, point + 1) || !in_field(*x)) return TAUSCOPE_BAD_ENCODING;
  if (full && !(from_bytes(y, point + 1 + TAUSCOPE_BYTES) && in_field(*y))) return TAUSCOPE_BAD_ENCODING;
  return complete(*x, y, compressed, point[0] & 1u);
}

/* ---- The device ---- */

static void store(const tauscope_device *device, uint32_t offset, const element *a) {
  for (unsigned i = 0; i < WORDS; i++) device->write(device->context, offset + 4 * i, a->word[i]);
}

static void fetch(const tauscope_device *device, uint32_t offset, uint8_t *bytes) {
  element a;
  for (unsigned i = 0; i < WORDS; i++) a.word[i] = device->read(device->context, offset + 4 * i);
  to_bytes(bytes, from_core(a));
  wipe(&a, sizeof a);
}

/* Each read takes at least one cycle of the core, so no run outlasts POLLS of them. */
static tauscope_status run(const tauscope_device *device) {
  device->write(device->context, TAUSCOPE_CONTROL, TAUSCOPE_CONTROL_START);
  for (uint32_t polls = 0; polls < POLLS; polls++) {
    const uint32_t status = device->read(device->context, TAUSCOPE_STATUS);
    if (!(status & TAUSCOPE_STATUS_DONE)) continue;
    if (status & TAUSCOPE_STATUS_ERROR) return TAUSCOPE_REFUSED;
    return status & TAUSCOPE_STATUS_INFINITY ? TAUSCOPE_INFINITY : TAUSCOPE_OK;
  }
  return TAUSCOPE_TIMEOUT;
}

tauscope_status tauscope_probe(const tauscope_device *device) {
  const int same = device->read(device->context, TAUSCOPE_IDENTITY) == TAUSCOPE_IDENTITY_VALUE &&
                   device->read(device->context, TAUSCOPE_SHAPE) == TAUSCOPE_SHAPE_VALUE &&
                   device->read(device->context, TAUSCOPE_CURVE) == TAUSCOPE_CURVE_VALUE;
  return same ? TAUSCOPE_OK : TAUSCOPE_WRONG_CORE;
}

tauscope_status tauscope_check_point(const uint8_t *point, size_t length) {
  element x, y;
  return read_point(&x, &y, point, length);
}

void tauscope_clear_key(const tauscope_device *device) {
  device->write(device->context, TAUSCOPE_CONTROL, TAUSCOPE_CONTROL_CLEAR_KEY);
}

tauscope_status tauscope_multiply(const tauscope_device *device, const uint8_t scalar[TAUSCOPE_BYTES],
                                  const uint8_t *point, size_t length, uint8_t product[TAUSCOPE_POINT_BYTES]) {
  element k, x, y;
  tauscope_status status = tauscope_probe(device);
  const int ours = status == TAUSCOPE_OK;
  if (ours) status = from_bytes(&k, scalar) ? read_point(&x, &y, point, length) : TAUSCOPE_BAD_SCALAR;
  if (status == TAUSCOPE_OK) {
    x = to_core(x);
    y = to_core(y);
    tauscope_clear_key(device);
    store(device, TAUSCOPE_X, &x);
    store(device, TAUSCOPE_Y, &y);
    store(device, TAUSCOPE_K, &k);
    status = run(device);
  }
  wipe(product, TAUSCOPE_POINT_BYTES);
  if (status == TAUSCOPE_OK) {
    product[0] = 4;
    fetch(device, TAUSCOPE_RESULT_X, product + 1);
    fetch(device, TAUSCOPE_RESULT_Y, product + 1 + TAUSCOPE_BYTES);
  }
  if (ours) tauscope_clear_key(device);
  wipe(&k, sizeof k);
  return status;
}

tauscope_status tauscope_public_key(const tauscope_device *device, const uint8_t key[TAUSCOPE_BYTES],
                                    uint8_t point[TAUSCOPE_POINT_BYTES]) {
  uint8_t base[TAUSCOPE_POINT_BYTES] = {4};
  to_bytes(base + 1, BASE_X);
  to_bytes(base + 1 + TAUSCOPE_BYTES, BASE_Y);
  return tauscope_multiply(device, key, base, sizeof base, point);
}

tauscope_status tauscope_ecdh(const tauscope_device *device, const uint8_t key[TAUSCOPE_BYTES],
                              const uint8_t *peer, size_t length, uint8_t secret[TAUSCOPE_BYTES]) {
  uint8_t product[TAUSCOPE_POINT_BYTES];
  const tauscope_status status = tauscope_multiply(device, key, peer, length, product);
  for (unsigned i = 0; i < TAUSCOPE_BYTES; i++) secret[i] = product[1 + i];
  wipe(product, sizeof product);
  return status;
}
