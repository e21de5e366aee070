/* ---- GF(2^BITS) in polynomial basis. An element has at least one spare bit. ----
 *
 * Products and quotients are only taken of public points, so they may branch and use tables. */

static uint32_t in_field(const element *a) { return fits(a); }

static void add(element *sum, const element *a, const element *b) {
  for (unsigned i = 0; i < WORDS; i++) sum->word[i] = a->word[i] ^ b->word[i];
}

/* Reduces a polynomial of twice the words and a spare one, which it overwrites. */
static void reduce(element *remainder, uint32_t wide[2 * WORDS + 1]) {
  for (unsigned i = (2 * BITS - 2) / 32 + 1; i-- > BITS / 32;) {
    /* Of the word that holds z^BITS, only the upper bits are too high. */
    const unsigned kept = i == BITS / 32 ? BITS % 32 : 0;
    /* Adding them times the field polynomial cancels them. In a small field, that brings new ones. */
    for (uint32_t high; (high = wide[i] >> kept) != 0;) {
      for (unsigned term = 0; term < TERMS; term++) {
        const unsigned place = 32 * i + kept - BITS + EXPONENTS[term];
        wide[place / 32] ^= high << place % 32;
        if (place % 32 != 0) wide[place / 32 + 1] ^= high >> (32 - place % 32);
      }
    }
  }
  volatile uint32_t *words = remainder->word;
  for (unsigned i = 0; i < WORDS; i++) words[i] = wide[i];
}

/* The comb method of Lopez and Dahab, with a window of two bits, so that each multiple of b still fits an element. */
static void multiply(element *product, const element *a, const element *b) {
  element multiples[4];
  clear(multiples[0].word, WORDS);
  copy(&multiples[1], b);
  copy(&multiples[2], b);
  add_if(&multiples[2], b, 1); /* as integers: a shift by one */
  add(&multiples[3], &multiples[2], b);

  uint32_t wide[2 * WORDS + 1];
  clear(wide, 2 * WORDS + 1);
  for (unsigned shift = 32; shift > 0;) {
    shift -= 2;
    for (unsigned i = 2 * WORDS - 1; i > 0; i--) wide[i] = wide[i] << 2 | wide[i - 1] >> 30;
    wide[0] <<= 2;
    for (unsigned i = 0; i < WORDS; i++) {
      const element *term = &multiples[a->word[i] >> shift & 3u];
      for (unsigned j = 0; j < WORDS; j++) wide[i + j] ^= term->word[j];
    }
  }
  reduce(product, wide);
}

static void square(element *result, const element *a) { multiply(result, a, a); }

/* y/x, as in divide_modulo, with polynomials in the place of integers. */
static void divide(element *quotient, const element *y, const element *x) {
  element a, b, u, v;
  copy(&a, x);
  copy(&b, &MODULUS);
  copy(&u, y);
  clear(v.word, WORDS);
  while (!is_zero(&a)) {
    if (bit(&a, 0)) {
      if (below(&a, &b)) {
        swap_if(&a, &b, 1);
        swap_if(&u, &v, 1);
      }
      add(&a, &a, &b);
      add(&u, &u, &v);
    }
    if (bit(&u, 0)) add(&u, &u, &MODULUS);
    halve(&a, 0);
    halve(&u, 0);
  }
  copy(quotient, &v);
}

/* The trace is linear, so it is the parity of some of the bits. */
static uint32_t trace(const element *a) {
  uint32_t sum = 0;
  for (unsigned i = 0; i < WORDS; i++) sum ^= a->word[i] & TRACE.word[i];
  for (unsigned shift = 16; shift > 0; shift /= 2) sum ^= sum >> shift;
  return sum & 1u;
}

#if LOADS_CURVES
/* A root of w^2 + w = c, if the trace of c is 0. For an even m there is no half-trace, so this takes any t of trace 1. The
 * root is the sum, over i < j, of t^(2^i) c^(2^j), and Horner's rule in the squarings gives it. */
static void solve_quadratic(element *root, const element *c) {
  element t, powers, term;
  unsigned index = 0;
  while (!bit(&TRACE, index)) index++;
  clear(t.word, WORDS);
  t.word[index / 32] = (uint32_t)1 << index % 32;
  copy(&powers, c);
  clear(root->word, WORDS);
  for (unsigned i = 1; i < BITS; i++) {
    square(root, root);
    square(&powers, &powers);
    multiply(&term, &powers, &t);
    add(root, root, &term);
    add(&powers, &powers, c);
  }
}
#else
/* Applies a linear map: the sum of the images of the bits that are set. This does see secrets, so it reads every row. */
static void map(element *a, const element images[BITS]) {
  element sum;
  clear(sum.word, WORDS);
  for (unsigned index = 0; index < BITS; index++, images++) {
    const uint32_t mask = mask_of(bit(a, index));
    for (unsigned i = 0; i < WORDS; i++) sum.word[i] ^= images->word[i] & mask;
  }
  copy(a, &sum);
  wipe(&sum, sizeof sum);
}

/* A root of w^2 + w = c, if the trace of c is 0. BITS is odd, so the half-trace is one. */
static void solve_quadratic(element *root, const element *c) {
  copy(root, c);
  map(root, HALF_TRACE);
}
#endif

/* ---- The core's basis ---- */

#if NORMAL_BASIS
static void to_core(element *a) { map(a, TO_NORMAL); }
static void from_core(element *a) { map(a, TO_POLYNOMIAL); }
#else
static void to_core(element *a) { (void)a; }
static void from_core(element *a) { (void)a; }
#endif

/* ---- The curve ---- */

static uint32_t on_curve(const affine *point) {
  element left, right, x_squared;
  add(&left, &point->x, &point->y);
  multiply(&left, &left, &point->y);
  square(&x_squared, &point->x);
  add(&right, &point->x, &A);
  multiply(&right, &right, &x_squared);
  add(&right, &right, &B);
  return equal(&left, &right);
}

/* Finds y from x and the lowest bit of w = y/x, which solves w^2 + w = x + a + b/x^2. If x is that of no point, the
 * result is off the curve. */
static tauscope_status decompress(affine *point, uint32_t odd) {
  element c, w;
  if (is_zero(&point->x)) return TAUSCOPE_NOT_IN_SUBGROUP; /* that point has order 2 */
  square(&c, &point->x);
  divide(&c, &B, &c);
  add(&c, &c, &point->x);
  add(&c, &c, &A);
  solve_quadratic(&w, &c);
  w.word[0] = (w.word[0] & ~1u) | odd;
  multiply(&point->y, &w, &point->x);
  return TAUSCOPE_OK;
}

/* Adds q to p, which may be the same. Returns 0 if the sum is infinity. */
static int add_points(affine *p, const affine *q) {
  element rise, span, slope, x;
  add(&rise, &p->y, &q->y);
  add(&span, &p->x, &q->x);
  if (!is_zero(&span)) {
    divide(&slope, &rise, &span);
  } else if (is_zero(&rise) && !is_zero(&p->x)) {
    /* The tangent has the slope x + y/x. */
    divide(&slope, &p->y, &p->x);
    add(&slope, &slope, &p->x);
  } else {
    return 0;
  }
  /* x3 = slope^2 + slope + x1 + x2 + a */
  square(&x, &slope);
  add(&x, &x, &slope);
  add(&x, &x, &span);
  add(&x, &x, &A);
  /* y3 = slope (x1 + x3) + x3 + y1 */
  add(&span, &p->x, &x);
  multiply(&rise, &slope, &span);
  add(&rise, &rise, &x);
  add(&p->y, &p->y, &rise);
  copy(&p->x, &x);
  return 1;
}

#if LOADS_CURVES
/* A public multiple of a point, by doubling and adding. Returns 0 if it is infinity. The product is not the point. */
static int multiply_in_software(affine *product, const element *k, const affine *point) {
  int is_finite = 0;
  for (unsigned index = 32 * WORDS; index-- > 0;) {
    if (is_finite) is_finite = add_points(product, product);
    if (!bit(k, index)) continue;
    if (is_finite) {
      is_finite = add_points(product, point);
    } else {
      copy(&product->x, &point->x);
      copy(&product->y, &point->y);
      is_finite = 1;
    }
  }
  return is_finite;
}
#endif

/* The subgroup holds the points that can be halved: once if the cofactor is 2, and twice if it is 4. A point
 * can be halved if Tr(x) = Tr(a). The x of its half then has the trace of y + lambda x, where
 * lambda^2 + lambda = x + a. */
static uint32_t in_subgroup(const affine *point) {
#if LOADS_CURVES
  /* With any other cofactor there is no such short cut. */
  affine multiple;
  if (COFACTOR != 2 && COFACTOR != 4) return !multiply_in_software(&multiple, &ORDER, point);
#endif
  element sum, lambda;
  add(&sum, &point->x, &A);
  if (trace(&sum) != 0) return 0;
  if (COFACTOR == 2) return 1;
  solve_quadratic(&lambda, &sum);
  multiply(&sum, &lambda, &point->x);
  add(&sum, &sum, &point->y);
  return trace(&sum) == 0;
}
