/* ---- SEC 1 strings ---- */

/* Reads a big-endian number of any length. Returns whether it has no more than BITS bits. */
static uint32_t from_bytes(element *a, const uint8_t *bytes, size_t length) {
  uint32_t excess = 0;
  clear(a->word, WORDS);
  for (size_t i = 0; i < length; i++) {
    const uint32_t byte = bytes[length - 1 - i];
    if (i < TAUSCOPE_BYTES) a->word[i / 4] |= byte << i % 4 * 8;
    else excess |= byte;
  }
  return fits(a) & (uint32_t)(excess == 0);
}

static void to_bytes(uint8_t *bytes, const element *a, unsigned length) {
  for (unsigned i = 0; i < length; i++) bytes[length - 1 - i] = (uint8_t)(a->word[i / 4] >> i % 4 * 8);
}

static int read_coordinate(element *a, const uint8_t *bytes) {
  return from_bytes(a, bytes, TAUSCOPE_BYTES) && in_field(a);
}

/* Reads a finite point of the curve. */
static tauscope_status read_point(affine *point, const uint8_t *string, size_t length) {
  const int full = length == TAUSCOPE_POINT_BYTES && string[0] == 4;
  const int compressed = length == 1 + TAUSCOPE_BYTES && (string[0] == 2 || string[0] == 3);
  if (!(full || compressed) || !read_coordinate(&point->x, string + 1)) return TAUSCOPE_BAD_ENCODING;
  if (full && !read_coordinate(&point->y, string + 1 + TAUSCOPE_BYTES)) return TAUSCOPE_BAD_ENCODING;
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
  if (tauscope_probe(device) != TAUSCOPE_OK) return TAUSCOPE_WRONG_CORE;
  if (!from_bytes(&k, scalar, length)) verdict = TAUSCOPE_BAD_SCALAR;
  if (verdict == TAUSCOPE_OK) verdict = multiply_point(device, &k, point);
  else tauscope_clear_key(device);
  wipe(&k, sizeof k);
  return verdict;
}

/* These two hand a result to the caller, or zeros if there is none, and pass its status on. */

static tauscope_status give_x(uint8_t bytes[TAUSCOPE_BYTES], affine *result, tauscope_status status) {
  if (status == TAUSCOPE_OK) to_bytes(bytes, &result->x, TAUSCOPE_BYTES);
  else wipe(bytes, TAUSCOPE_BYTES);
  wipe(result, sizeof *result);
  return status;
}

static tauscope_status give_point(uint8_t string[TAUSCOPE_POINT_BYTES], affine *result, tauscope_status status) {
  wipe(string, TAUSCOPE_POINT_BYTES);
  if (status == TAUSCOPE_OK) {
    string[0] = 4;
    to_bytes(string + 1 + TAUSCOPE_BYTES, &result->y, TAUSCOPE_BYTES);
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
  for (unsigned left = TAUSCOPE_COFACTOR; left > 1 && verdict == TAUSCOPE_OK; left /= 2) {
    if (!add_points(&result, &result)) verdict = TAUSCOPE_NOT_IN_SUBGROUP;
  }
  return give_x(secret, &result, multiply_if_valid(device, key, key_length, &result, verdict));
}

tauscope_status tauscope_multiply(const tauscope_device *device, const uint8_t scalar[TAUSCOPE_BYTES],
                                  const uint8_t *point, size_t length, uint8_t product[TAUSCOPE_POINT_BYTES]) {
  return tauscope_multiply_sized(device, scalar, TAUSCOPE_BYTES, point, length, product);
}

tauscope_status tauscope_public_key(const tauscope_device *device, const uint8_t key[TAUSCOPE_BYTES],
                                    uint8_t point[TAUSCOPE_POINT_BYTES]) {
  return tauscope_public_key_sized(device, key, TAUSCOPE_BYTES, point);
}

tauscope_status tauscope_ecdh(const tauscope_device *device, const uint8_t key[TAUSCOPE_BYTES],
                              const uint8_t *peer, size_t length, uint8_t secret[TAUSCOPE_BYTES]) {
  return tauscope_ecdh_sized(device, key, TAUSCOPE_BYTES, peer, length, secret);
}
