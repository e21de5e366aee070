/* ---- GF(2^BITS) in polynomial basis. BITS is odd, so the top word has a spare bit. ---- */

/* Adds b to the sum if the condition is 1. */
static void add_if(element *sum, const element *b, uint32_t condition) {
  for (unsigned i = 0; i < WORDS; i++) sum->word[i] ^= b->word[i] & (0u - condition);
}

static element add(element a, element b) {
  add_if(&a, &b, 1);
  return a;
}

static element multiply(element a, element b) {
  element product = ZERO;
  for (unsigned index = BITS; index-- > 0;) {
    for (unsigned i = WORDS - 1; i > 0; i--) product.word[i] = product.word[i] << 1 | product.word[i - 1] >> 31;
    product.word[0] <<= 1;
    add_if(&product, &MODULUS, bit(&product, BITS));
    add_if(&product, &b, bit(&a, index));
  }
  return product;
}

static element square(element a) { return multiply(a, a); }

/* The parity of the bits that a mask selects. Every linear map to GF(2), such as the trace, has this form. */
static uint32_t parity(element a, const element *mask) {
  uint32_t sum = 0;
  for (unsigned i = 0; i < WORDS; i++) sum ^= a.word[i] & mask->word[i];
  for (unsigned shift = 16; shift > 0; shift /= 2) sum ^= sum >> shift;
  return sum & 1u;
}

/* a^(2^BITS - 2), which is 1/a. */
static element invert(element a) {
  element power = a;
  for (unsigned i = 2; i < BITS; i++) power = multiply(square(power), a);
  return square(power);
}

/* A root of w^2 + w = c, if the trace of c is 0. */
static element half_trace(element c) {
  element sum = c;
  for (unsigned i = 0; i < BITS / 2; i++) sum = add(square(square(sum)), c);
  return sum;
}

/* ---- The core's basis ---- */

#if NORMAL_BASIS
/* Squaring rotates the normal coordinates, so each in turn passes the place that FIRST_COORDINATE reads. */
static element to_core(element a) {
  element normal = ZERO;
  for (unsigned i = 0; i < BITS; i++) {
    a = square(a);
    normal.word[i / 32] |= parity(a, &FIRST_COORDINATE) << i % 32;
  }
  return normal;
}

/* Bit BITS - 1 - i is the coefficient of BETA^(2^i). This is Horner's rule with squarings. */
static element from_core(element normal) {
  element a = ZERO;
  for (unsigned i = 0; i < BITS; i++) {
    a = square(a);
    add_if(&a, &BETA, bit(&normal, i));
  }
  return a;
}
#else
static element to_core(element a) { return a; }
static element from_core(element a) { return a; }
#endif

/* ---- The curve ---- */

static int in_field(element a) { return fits(a); }

/* The subgroup holds the points that can be halved: once if the cofactor is 2, and twice if it is 4. A point
 * can be halved if Tr(x) = Tr(a). The x of its half then has the trace of y + lambda x, where
 * lambda^2 + lambda = x + a. */
static int in_subgroup(element x, element y) {
  if (parity(add(x, A), &TRACE) != 0) return 0;
  return COFACTOR == 2 || parity(add(y, multiply(half_trace(add(x, A)), x)), &TRACE) == 0;
}

/* Finds y first, if only the lowest bit of y/x is given. */
static tauscope_status complete(element x, element *y, int compressed, uint32_t odd) {
  if (compressed) {
    element slope;
    if (equal(x, ZERO)) return TAUSCOPE_NOT_IN_SUBGROUP; /* that point has order 2 */
    slope = half_trace(add(add(x, A), multiply(B, invert(square(x)))));
    slope.word[0] ^= (slope.word[0] ^ odd) & 1u;
    *y = multiply(slope, x);
  }
  if (!equal(multiply(*y, add(x, *y)), add(multiply(square(x), add(x, A)), B))) return TAUSCOPE_NOT_ON_CURVE;
  return in_subgroup(x, *y) ? TAUSCOPE_OK : TAUSCOPE_NOT_IN_SUBGROUP;
}
