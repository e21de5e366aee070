/* ---- ECDSA, as in SEC 1, Sect. 4.1. The letters are those of that text. ---- */

/* Reads a number, and returns whether it is one of 1 ... n - 1. */
static uint32_t read_scalar(element *a, const uint8_t *bytes, size_t length) {
  const uint32_t whole = from_bytes(a, bytes, length);
  return whole & (is_zero(a) ^ 1u) & below(a, &ORDER);
}

/* A digest's first bits, as many as n has, modulo n. */
static void read_digest(element *e, const uint8_t *digest, size_t length) {
  const size_t taken = length < ORDER_BYTES ? length : ORDER_BYTES;
  from_bytes(e, digest, taken);
  for (size_t bits = 8 * taken; bits > ORDER_BITS; bits--) halve(e, 0);
  subtract_if(e, &ORDER, below(e, &ORDER) ^ 1u);
}

/* r is the x of kG, modulo n, and s = (e + r d)/k. */
static tauscope_status sign(const tauscope_device *device, const element *d, const element *k, const element *e,
                            uint8_t signature[TAUSCOPE_SIGNATURE_BYTES]) {
  affine point;
  element r, s;
  copy_base(&point);
  const tauscope_status status = multiply_point(device, k, &point);
  if (status != TAUSCOPE_OK) return status;
  multiply_modulo(&r, &point.x, &ONE, &ORDER);
  multiply_modulo(&s, &r, d, &ORDER);
  add_modulo_if(&s, e, &ORDER, 1);
  divide_modulo(&s, &s, k, &ORDER);
  to_bytes(signature, &r, ORDER_BYTES);
  to_bytes(signature + ORDER_BYTES, &s, ORDER_BYTES);
  const uint32_t unusable = is_zero(&r) | is_zero(&s);
  wipe(&s, sizeof s);
  return unusable ? TAUSCOPE_BAD_NONCE : TAUSCOPE_OK;
}

tauscope_status tauscope_ecdsa_sign(const tauscope_device *device, const uint8_t *key, size_t key_length,
                                    const uint8_t *nonce, size_t nonce_length, const uint8_t *digest,
                                    size_t digest_length, uint8_t signature[TAUSCOPE_SIGNATURE_BYTES]) {
  element d, k, e;
  tauscope_status status = readiness(device);
  if (status == TAUSCOPE_OK) {
    tauscope_clear_key(device);
    read_digest(&e, digest, digest_length);
    if (!read_scalar(&d, key, key_length)) status = TAUSCOPE_BAD_SCALAR;
    else if (!read_scalar(&k, nonce, nonce_length)) status = TAUSCOPE_BAD_NONCE;
    else status = sign(device, &d, &k, &e, signature);
  }
  if (status != TAUSCOPE_OK) wipe(signature, SIGNATURE_BYTES);
  wipe(&d, sizeof d);
  wipe(&k, sizeof k);
  return status;
}

/* The signature holds if r is the x of (e/s) G + (r/s) Q, modulo n. The core multiplies twice, and the driver adds. */
tauscope_status tauscope_ecdsa_verify(const tauscope_device *device, const uint8_t *public_key, size_t length,
                                      const uint8_t *digest, size_t digest_length,
                                      const uint8_t signature[TAUSCOPE_SIGNATURE_BYTES]) {
  affine sum, term;
  element r, s, e, u;
  if (tauscope_probe(device) != TAUSCOPE_OK) return TAUSCOPE_WRONG_CORE;
  tauscope_status status = read_point_of_subgroup(&sum, public_key, length);
  if (status != TAUSCOPE_OK) return status;
  if (!read_scalar(&r, signature, ORDER_BYTES)) return TAUSCOPE_BAD_SIGNATURE;
  if (!read_scalar(&s, signature + ORDER_BYTES, ORDER_BYTES)) return TAUSCOPE_BAD_SIGNATURE;
  read_digest(&e, digest, digest_length);

  divide_modulo(&u, &r, &s, &ORDER);
  status = multiply_point(device, &u, &sum);
  if (status != TAUSCOPE_OK) return status;
  /* With e = 0, the other term is infinity. */
  if (!is_zero(&e)) {
    divide_modulo(&u, &e, &s, &ORDER);
    copy_base(&term);
    status = multiply_point(device, &u, &term);
    if (status != TAUSCOPE_OK) return status;
    if (!add_points(&sum, &term)) return TAUSCOPE_BAD_SIGNATURE;
  }
  multiply_modulo(&u, &sum.x, &ONE, &ORDER);
  return equal(&u, &r) ? TAUSCOPE_OK : TAUSCOPE_BAD_SIGNATURE;
}
