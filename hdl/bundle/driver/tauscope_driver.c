/* See tauscope_driver.h. What touches a key, a nonce or a shared secret has no branch or index that depends on them,
 * except for the verdict that a call returns.
 *
 * A small processor has no multiplier, and its compiler's routine for one branches on the operands. So there is no
 * product of two variables here. Nor is a structure ever assigned, for which a compiler would call memcpy.
 */

#include "tauscope_driver.h"

@SIZES@

/* A field element or a scalar, least significant word first. A function's result is its first argument. */
typedef struct {
  uint32_t word[WORDS];
} element;

typedef struct {
  element x, y;
} affine;

/* An element of GF(p) times a small number. */
typedef struct {
  element low;
  uint32_t high;
} multiple;

@CONSTANTS@

/* ---- Numbers ---- */

/* These three write through volatile pointers. A compiler then neither drops the loop, nor calls a library for it. */

static void wipe(void *memory, size_t length) {
  volatile uint8_t *bytes = (volatile uint8_t *)memory;
  while (length > 0) bytes[--length] = 0;
}

static void clear(volatile uint32_t *words, unsigned count) {
  for (unsigned i = 0; i < count; i++) words[i] = 0;
}

static void copy(volatile element *to, const element *from) {
  for (unsigned i = 0; i < WORDS; i++) to->word[i] = from->word[i];
}

/* A condition is 0 or 1. This is a word of that bit. */
static uint32_t mask_of(uint32_t condition) { return 0u - condition; }

static uint32_t is_zero(const element *a) {
  uint32_t any = 0;
  for (unsigned i = 0; i < WORDS; i++) any |= a->word[i];
  return any == 0;
}

/* Subtracts a word and the borrow from another word, and returns the next borrow. */
static uint32_t subtract_word(uint32_t *a, uint32_t b, uint32_t borrow) {
  const uint32_t difference = *a - b;
  const uint32_t next = (uint32_t)(*a < b) | (uint32_t)(difference < borrow);
  *a = difference - borrow;
  return next;
}

/* Whether a < b, as integers. */
static uint32_t below(const element *a, const element *b) {
  uint32_t borrow = 0;
  for (unsigned i = 0; i < WORDS; i++) {
    uint32_t word = a->word[i];
    borrow = subtract_word(&word, b->word[i], borrow);
  }
  return borrow;
}

/* Subtracts the integer b if the condition holds, and returns the borrow. */
static uint32_t subtract_if(element *a, const element *b, uint32_t condition) {
  uint32_t borrow = 0;
  for (unsigned i = 0; i < WORDS; i++) borrow = subtract_word(&a->word[i], b->word[i] & mask_of(condition), borrow);
  return borrow;
}

/* ---- The device ---- */

tauscope_status tauscope_probe(const tauscope_device *device) {
  const int same = device->read(device->context, TAUSCOPE_IDENTITY) == TAUSCOPE_IDENTITY_VALUE &&
                   device->read(device->context, TAUSCOPE_SHAPE) == TAUSCOPE_SHAPE_VALUE &&
                   device->read(device->context, TAUSCOPE_CURVE) == TAUSCOPE_CURVE_VALUE;
  return same ? TAUSCOPE_OK : TAUSCOPE_WRONG_CORE;
}

void tauscope_clear_key(const tauscope_device *device) {
  device->write(device->context, TAUSCOPE_CONTROL, TAUSCOPE_CONTROL_CLEAR_KEY);
}

static void store(const tauscope_device *device, uint32_t offset, const element *a) {
  for (unsigned i = 0; i < WORDS; i++) device->write(device->context, offset + 4 * i, a->word[i]);
}

static void fetch(const tauscope_device *device, uint32_t offset, element *a) {
  for (unsigned i = 0; i < WORDS; i++) a->word[i] = device->read(device->context, offset + 4 * i);
}

/* Each read takes at least one cycle of the core, so no run outlasts POLLS of them. */
static tauscope_status await_result(const tauscope_device *device) {
  for (uint32_t polls = 0; polls < POLLS; polls++) {
    const uint32_t status = device->read(device->context, TAUSCOPE_STATUS);
    if (!(status & TAUSCOPE_STATUS_DONE)) continue;
    if (status & TAUSCOPE_STATUS_ERROR) return TAUSCOPE_REFUSED;
    return status & TAUSCOPE_STATUS_INFINITY ? TAUSCOPE_INFINITY : TAUSCOPE_OK;
  }
  return TAUSCOPE_TIMEOUT;
}

#if LOADS_CURVES
/* Writes one part of the curve, at its address. */
static tauscope_status write_part(const tauscope_device *device, uint32_t address, const element *value) {
  store(device, TAUSCOPE_X, value);
  device->write(device->context, TAUSCOPE_LOAD, address + 1);
  device->write(device->context, TAUSCOPE_CONTROL, TAUSCOPE_CONTROL_START);
  return await_result(device);
}

static tauscope_status write_curve(const tauscope_device *device) {
  element number;
  clear(number.word, WORDS);
  number.word[0] = BITS;
  tauscope_status status = write_part(device, 0, &number);
  if (status == TAUSCOPE_OK) status = write_part(device, 1, &MODULUS);
  if (status == TAUSCOPE_OK) status = write_part(device, 2, &A);
  if (status == TAUSCOPE_OK) status = write_part(device, 3, &B);
  number.word[0] = loaded.uses_tau;
  if (status == TAUSCOPE_OK) status = write_part(device, 4, &number);
  device->write(device->context, TAUSCOPE_LOAD, 0);
  return status;
}
#endif

#ifdef TAUSCOPE_RANDOM
/* Gives the countermeasures their bits. A source that leaves all of them 0 has failed, whatever it says. */
static tauscope_status write_random(const tauscope_device *device) {
  uint32_t words[TAUSCOPE_RANDOM_WORDS + 2], any = 0;
  clear(words, TAUSCOPE_RANDOM_WORDS + 2);
  /* Two words more than the core takes, so that even on a toy they are never all 0 by chance. */
  const int is_filled = device->random != NULL && device->random(device->context, (uint8_t *)words, sizeof words) == 1;
  for (unsigned i = 0; i < TAUSCOPE_RANDOM_WORDS + 2; i++) any |= words[i];
  const int is_sound = is_filled && any != 0;
  for (unsigned i = 0; is_sound && i < TAUSCOPE_RANDOM_WORDS; i++) {
    device->write(device->context, TAUSCOPE_RANDOM + 4 * i, words[i]);
  }
  wipe(words, sizeof words);
  return is_sound ? TAUSCOPE_OK : TAUSCOPE_NO_RANDOMNESS;
}
#endif

/* Replaces a point, in the core's basis, with k times it. Nothing of k or the result stays in the device's registers. */
static tauscope_status run(const tauscope_device *device, const element *k, affine *point) {
  /* This also ends a run that another program may have left behind. */
  tauscope_clear_key(device);
#if LOADS_CURVES
  /* It has reset the core, and with that its curve. */
  const tauscope_status written = write_curve(device);
  if (written != TAUSCOPE_OK) return written;
#endif
#ifdef TAUSCOPE_RANDOM
  if (write_random(device) != TAUSCOPE_OK) return TAUSCOPE_NO_RANDOMNESS;
#endif
  store(device, TAUSCOPE_X, &point->x);
  store(device, TAUSCOPE_Y, &point->y);
  store(device, TAUSCOPE_K, k);
  device->write(device->context, TAUSCOPE_CONTROL, TAUSCOPE_CONTROL_START);
  const tauscope_status status = await_result(device);
  if (status == TAUSCOPE_OK) {
    fetch(device, TAUSCOPE_RESULT_X, &point->x);
    fetch(device, TAUSCOPE_RESULT_Y, &point->y);
  }
  tauscope_clear_key(device);
  return status;
}

@PARTS@
