/* ---- SEC 1 strings ---- */

#define BYTES ((BITS + 7) / 8)
#define POINT_BYTES (1 + 2 * BYTES)
#define ORDER_BYTES ((ORDER_BITS + 7) / 8)
#define SIGNATURE_BYTES (2 * ORDER_BYTES)

/* Reads a big-endian number of any length. Returns whether it has no more than BITS bits. */
static uint32_t from_bytes(element *a, const uint8_t *bytes, size_t length) {
  uint32_t excess = 0;
  clear(a->word, WORDS);
  for (size_t i = 0; i < length; i++) {
    const uint32_t byte = bytes[length - 1 - i];
    if (i < BYTES) a->word[i / 4] |= byte << i % 4 * 8;
    else excess |= byte;
  }
  return fits(a) & (uint32_t)(excess == 0);
}

static void to_bytes(uint8_t *bytes, const element *a, unsigned length) {
  for (unsigned i = 0; i < length; i++) bytes[length - 1 - i] = (uint8_t)(a->word[i / 4] >> i % 4 * 8);
}

static int read_coordinate(element *a, const uint8_t *bytes) {
  return from_bytes(a, bytes, BYTES) && in_field(a);
}

/* Reads a finite point of the curve. */
static tauscope_status read_point(affine *point, const uint8_t *string, size_t length) {
#if LOADS_CURVES
  if (BITS == 0) return TAUSCOPE_NO_CURVE;
#endif
  const int full = length == POINT_BYTES && string[0] == 4;
  const int compressed = length == 1 + BYTES && (string[0] == 2 || string[0] == 3);
  if (!(full || compressed) || !read_coordinate(&point->x, string + 1)) return TAUSCOPE_BAD_ENCODING;
  if (full && !read_coordinate(&point->y, string + 1 + BYTES)) return TAUSCOPE_BAD_ENCODING;
  const tauscope_status status = compressed ? decompress(point, string[0] & 1u) : TAUSCOPE_OK;
  if (status != TAUSCOPE_OK) return status;
  return on_curve(point) ? TAUSCOPE_OK : TAUSCOPE_NOT_ON_CURVE;
}

static tauscope_status read_point_of_subgroup(affine *point, const uint8_t *string, size_t length) {
  const tauscope_status status = read_point(point, string, length);
  if (status != TAUSCOPE_OK) return status;
  return in_subgroup(point) ? TAUSCOPE_OK : TAUSCOPE_NOT_IN_SUBGROUP;
}

tauscope_status tauscope_check_point(const uint8_t *point, size_t length) {
  affine unused;
  return read_point_of_subgroup(&unused, point, length);
}

/* ---- Multiples of points ---- */

/* Whether a run can start. */
static tauscope_status readiness(const tauscope_device *device) {
#if LOADS_CURVES
  if (BITS == 0) return TAUSCOPE_NO_CURVE;
#endif
  return tauscope_probe(device);
}

static void copy_base(affine *point) {
  copy(&point->x, &BASE_X);
  copy(&point->y, &BASE_Y);
}

/* Replaces a point of the subgroup with k times it. */
static tauscope_status multiply_point(const tauscope_device *device, const element *k, affine *point) {
  to_core(&point->x);
  to_core(&point->y);
  const tauscope_status status = run(device, k, point);
  from_core(&point->x);
  from_core(&point->y);
  return status;
}

/* The same for a scalar and a point that come from the caller. `verdict` is what reading the point gave. */
static tauscope_status multiply_if_valid(const tauscope_device *device, const uint8_t *scalar, size_t length,
                                         affine *point, tauscope_status verdict) {
  element k;
  const tauscope_status ready = readiness(device);
  if (ready != TAUSCOPE_OK) return ready;
  if (!from_bytes(&k, scalar, length)) verdict = TAUSCOPE_BAD_SCALAR;
  if (verdict == TAUSCOPE_OK) verdict = multiply_point(device, &k, point);
  else tauscope_clear_key(device);
  wipe(&k, sizeof k);
  return verdict;
}

/* These two hand a result to the caller, or zeros if there is none, and pass its status on. */

static tauscope_status give_x(uint8_t bytes[TAUSCOPE_BYTES], affine *result, tauscope_status status) {
  if (status == TAUSCOPE_OK) to_bytes(bytes, &result->x, BYTES);
  else wipe(bytes, BYTES);
  wipe(result, sizeof *result);
  return status;
}

static tauscope_status give_point(uint8_t string[TAUSCOPE_POINT_BYTES], affine *result, tauscope_status status) {
  wipe(string, POINT_BYTES);
  if (status == TAUSCOPE_OK) {
    string[0] = 4;
    to_bytes(string + 1 + BYTES, &result->y, BYTES);
  }
  return give_x(string + 1, result, status);
}

tauscope_status tauscope_multiply_sized(const tauscope_device *device, const uint8_t *scalar, size_t scalar_length,
                                        const uint8_t *point, size_t length, uint8_t product[TAUSCOPE_POINT_BYTES]) {
  affine result;
  const tauscope_status verdict = read_point_of_subgroup(&result, point, length);
  return give_point(product, &result, multiply_if_valid(device, scalar, scalar_length, &result, verdict));
}

tauscope_status tauscope_public_key_sized(const tauscope_device *device, const uint8_t *key, size_t key_length,
                                          uint8_t point[TAUSCOPE_POINT_BYTES]) {
  affine result;
  copy_base(&result);
  return give_point(point, &result, multiply_if_valid(device, key, key_length, &result, TAUSCOPE_OK));
}

tauscope_status tauscope_ecdh_sized(const tauscope_device *device, const uint8_t *key, size_t key_length,
                                    const uint8_t *peer, size_t length, uint8_t secret[TAUSCOPE_BYTES]) {
  affine result;
  const tauscope_status verdict = read_point_of_subgroup(&result, peer, length);
  return give_x(secret, &result, multiply_if_valid(device, key, key_length, &result, verdict));
}

tauscope_status tauscope_ecdh_cofactor(const tauscope_device *device, const uint8_t *key, size_t key_length,
                                       const uint8_t *peer, size_t length, uint8_t secret[TAUSCOPE_BYTES]) {
  affine result;
  tauscope_status verdict = read_point(&result, peer, length);
  /* The cofactor goes on the public point, and not on the key. That puts the point where the core is defined. */
#if LOADS_CURVES
  if (verdict == TAUSCOPE_OK) {
    affine given;
    element cofactor;
    copy(&given.x, &result.x);
    copy(&given.y, &result.y);
    clear(cofactor.word, WORDS);
    cofactor.word[0] = COFACTOR;
    if (!multiply_in_software(&result, &cofactor, &given)) verdict = TAUSCOPE_NOT_IN_SUBGROUP;
  }
#else
  for (unsigned left = COFACTOR; left > 1 && verdict == TAUSCOPE_OK; left /= 2) {
    if (!add_points(&result, &result)) verdict = TAUSCOPE_NOT_IN_SUBGROUP;
  }
#endif
  return give_x(secret, &result, multiply_if_valid(device, key, key_length, &result, verdict));
}

tauscope_status tauscope_multiply(const tauscope_device *device, const uint8_t scalar[TAUSCOPE_BYTES],
                                  const uint8_t *point, size_t length, uint8_t product[TAUSCOPE_POINT_BYTES]) {
  return tauscope_multiply_sized(device, scalar, BYTES, point, length, product);
}

tauscope_status tauscope_public_key(const tauscope_device *device, const uint8_t key[TAUSCOPE_BYTES],
                                    uint8_t point[TAUSCOPE_POINT_BYTES]) {
  return tauscope_public_key_sized(device, key, BYTES, point);
}

tauscope_status tauscope_ecdh(const tauscope_device *device, const uint8_t key[TAUSCOPE_BYTES],
                              const uint8_t *peer, size_t length, uint8_t secret[TAUSCOPE_BYTES]) {
  return tauscope_ecdh_sized(device, key, BYTES, peer, length, secret);
}
