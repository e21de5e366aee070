/* ---- GF(p). It is used only on the peer's point, which is public. ---- */

/* Adds b or its complement, and the carry. Returns the carry out of the top word. */
static uint32_t accumulate(element *sum, const element *b, uint32_t complement) {
  uint64_t carry = complement & 1u;
  for (unsigned i = 0; i < WORDS; i++) {
    carry += (uint64_t)sum->word[i] + (b->word[i] ^ complement);
    sum->word[i] = (uint32_t)carry;
    carry >>= 32;
  }
  return (uint32_t)carry;
}

static int in_field(element a) { return !accumulate(&a, &MODULUS, UINT32_MAX); }

static element add(element a, element b) {
  if (accumulate(&a, &b, 0) || !in_field(a)) accumulate(&a, &MODULUS, UINT32_MAX);
  return a;
}

static element subtract(element a, element b) {
  if (!accumulate(&a, &b, UINT32_MAX)) accumulate(&a, &MODULUS, 0);
  return a;
}

static element multiply(element a, element b) {
  element product = ZERO;
  for (unsigned index = BITS; index-- > 0;) {
    product = add(product, product);
    if (bit(&a, index)) product = add(product, b);
  }
  return product;
}

/* (t + w)^((p + 1)/2), where w^2 = t^2 - c, is a root of c if w^2 has none (Cipolla). That holds for half of all t. If
 * the result's square is not c for any of 64, then c has no root. */
static element root(element c) {
  const element one = {{1}};
  element t = ZERO, u = ZERO;
  for (unsigned tries = 0; tries < 64 && !equal(multiply(u, u), c); tries++) {
    element v = ZERO, square;
    t = add(t, one);
    square = subtract(multiply(t, t), c);
    u = one;
    for (unsigned index = BITS; index-- > 0;) {
      element next = add(multiply(u, u), multiply(multiply(v, v), square));
      v = multiply(add(u, u), v);
      u = next;
      if (!bit(&HALF, index)) continue;
      next = add(multiply(u, t), multiply(v, square));
      v = add(multiply(v, t), u);
      u = next;
    }
    if (equal(u, ZERO)) break; /* the power is a multiple of w, which shows that c has no root */
  }
  return u;
}

static element to_core(element a) { return a; }
static element from_core(element a) { return a; }

/* ---- The curve. All its points are in the subgroup. ---- */

/* Finds y first, if only its lowest bit is given. */
static tauscope_status complete(element x, element *y, int compressed, uint32_t odd) {
  const element cubic = add(multiply(add(multiply(x, x), A), x), B);
  if (compressed) {
    *y = root(cubic);
    if (bit(y, 0) != odd) *y = subtract(ZERO, *y);
  }
  return equal(multiply(*y, *y), cubic) ? TAUSCOPE_OK : TAUSCOPE_NOT_ON_CURVE;
}
