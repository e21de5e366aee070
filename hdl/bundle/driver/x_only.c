/* ---- The function of RFC 7748, Sect. 5 ---- */

/* Reads a little-endian string, without the bits beyond the field's. */
static void from_bytes(element *a, const uint8_t bytes[TAUSCOPE_BYTES]) {
  clear(a->word, WORDS);
  for (unsigned i = 0; i < TAUSCOPE_BYTES; i++) a->word[i / 4] |= (uint32_t)bytes[i] << i % 4 * 8;
  a->word[WORDS - 1] &= UINT32_MAX >> (32 * WORDS - BITS);
}

/* Clamps the key, and multiplies the point with this u. Unless all goes well, the result is zeros. */
static tauscope_status multiply_u(const tauscope_device *device, const uint8_t key[TAUSCOPE_BYTES], const element *u,
                                  uint8_t result[TAUSCOPE_BYTES]) {
  element k;
  affine point;
  from_bytes(&k, key);
  /* A multiple of the cofactor removes any part of small order from the point. The top bit gives all keys one length. */
  k.word[0] &= ~(TAUSCOPE_COFACTOR - 1u);
  k.word[WORDS - 1] |= UINT32_C(1) << (BITS - 1) % 32;
  copy(&point.x, u);
  clear(point.y.word, WORDS);

  tauscope_status status = tauscope_probe(device);
  if (status == TAUSCOPE_OK) status = run(device, &k, &point);
  /* The RFC writes infinity as 0, and its Sect. 6 checks for that. */
  if (status == TAUSCOPE_OK && is_zero(&point.x)) status = TAUSCOPE_INFINITY;
  if (status != TAUSCOPE_OK) clear(point.x.word, WORDS);
  for (unsigned i = 0; i < TAUSCOPE_BYTES; i++) result[i] = (uint8_t)(point.x.word[i / 4] >> i % 4 * 8);
  wipe(&k, sizeof k);
  wipe(&point, sizeof point);
  return status;
}

tauscope_status tauscope_public_key(const tauscope_device *device, const uint8_t key[TAUSCOPE_BYTES],
                                    uint8_t point[TAUSCOPE_BYTES]) {
  return multiply_u(device, key, &BASE_X, point);
}

tauscope_status tauscope_ecdh(const tauscope_device *device, const uint8_t key[TAUSCOPE_BYTES],
                              const uint8_t *peer, size_t length, uint8_t secret[TAUSCOPE_BYTES]) {
  element u;
  if (length != TAUSCOPE_BYTES) {
    wipe(secret, TAUSCOPE_BYTES);
    return TAUSCOPE_BAD_ENCODING;
  }
  from_bytes(&u, peer);
  /* The RFC accepts a u of p or more, and the core does not. It is below 2p. */
  subtract_if(&u, &MODULUS, below(&u, &MODULUS) ^ 1u);
  return multiply_u(device, key, &u, secret);
}
