/* ---- GF(p). It is used only on public points, so it may branch and use tables. ---- */

/* Montgomery's product works through this many digits of four bits, and so divides by R = 16^DIGITS. */
#define DIGITS ((BITS + 3) / 4)

static uint32_t in_field(const element *a) { return below(a, &MODULUS); }
static void add(element *a, const element *b) { add_modulo_if(a, b, &MODULUS, 1); }
static void subtract(element *a, const element *b) { subtract_modulo_if(a, b, &MODULUS, 1); }

/* a b/R. For each digit of a, it adds that multiple of b and the multiple of p that makes the sum end in a digit 0,
 * which it drops. The sum stays below 2p. */
static void montgomery_product(element *product, const element *a, const element *b) {
  multiple of_b[16], sum;
  clear(of_b[0].low.word, WORDS);
  of_b[0].high = 0;
  for (multiple *next = of_b + 1; next < of_b + 16; next++) {
    copy(&next->low, &next[-1].low);
    next->high = next[-1].high + add_if(&next->low, b, 1);
  }

  clear(sum.low.word, WORDS);
  sum.high = 0;
  for (unsigned digit = 0; digit < DIGITS; digit++) {
    const multiple *term = &of_b[a->word[digit / 8] >> digit % 8 * 4 & 15u];
    sum.high += term->high + add_if(&sum.low, &term->low, 1);
    term = &CANCELLING[sum.low.word[0] & 15u];
    sum.high += term->high + add_if(&sum.low, &term->low, 1);
    for (unsigned i = 0; i + 1 < WORDS; i++) sum.low.word[i] = sum.low.word[i] >> 4 | sum.low.word[i + 1] << 28;
    sum.low.word[WORDS - 1] = sum.low.word[WORDS - 1] >> 4 | sum.high << 28;
    sum.high >>= 4;
  }
  if (sum.high || !in_field(&sum.low)) subtract_if(&sum.low, &MODULUS, 1);
  copy(product, &sum.low);
}

static void multiply(element *product, const element *a, const element *b) {
  montgomery_product(product, a, b);
  montgomery_product(product, product, &R_SQUARED);
}

/* A square root of c if it has one, by the method of Tonelli and Shanks. With p - 1 = 2^TWOS q, it starts from
 * root = c^((q + 1)/2), whose square is c times the error c^q. The error's order is a power of 2, and each round lowers it.
 * If p = 3 mod 4, there is no error. All values are times R here, so that a product takes one montgomery_product. */
static void square_root(element *root, const element *c) {
  element one, scaled, error, mender, power;
  montgomery_product(&one, &ONE, &R_SQUARED);
  montgomery_product(&scaled, c, &R_SQUARED);
  montgomery_product(&mender, &ROOT_OF_UNITY, &R_SQUARED);

  copy(&power, &one);
  for (unsigned index = BITS - TWOS - 1; index-- > 0;) {
    montgomery_product(&power, &power, &power);
    if (bit(&HALF_Q, index)) montgomery_product(&power, &power, &scaled);
  }
  montgomery_product(root, &power, &scaled);
  montgomery_product(&error, &power, root);

  /* The mender has the order 2^twos. */
  for (unsigned twos = TWOS; !equal(&error, &one);) {
    unsigned error_twos = 0;
    for (copy(&power, &error); error_twos < twos && !equal(&power, &one); error_twos++) {
      montgomery_product(&power, &power, &power);
    }
    if (error_twos == twos) break; /* c is 0, or has no root */
    for (; twos > error_twos + 1; twos--) montgomery_product(&mender, &mender, &mender);
    montgomery_product(root, root, &mender);
    montgomery_product(&mender, &mender, &mender);
    montgomery_product(&error, &error, &mender);
    twos = error_twos;
  }
  montgomery_product(root, root, &ONE);
}

static void to_core(element *a) { (void)a; }
static void from_core(element *a) { (void)a; }

/* ---- The curve ---- */

/* x^3 + a x + b */
static void cubic(element *value, const element *x) {
  multiply(value, x, x);
  add(value, &A);
  multiply(value, value, x);
  add(value, &B);
}

static uint32_t on_curve(const affine *point) {
  element left, right;
  multiply(&left, &point->y, &point->y);
  cubic(&right, &point->x);
  return equal(&left, &right);
}

/* The number of points is prime. */
static uint32_t in_subgroup(const affine *point) {
  (void)point;
  return 1;
}

/* Finds y from x and its own lowest bit. If x is that of no point, the result is off the curve. */
static tauscope_status decompress(affine *point, uint32_t odd) {
  element value, root;
  cubic(&value, &point->x);
  square_root(&root, &value);
  clear(point->y.word, WORDS);
  if (bit(&root, 0) == odd) add(&point->y, &root);
  else subtract(&point->y, &root);
  return TAUSCOPE_OK;
}

/* Adds q to p, which may be the same. Returns 0 if the sum is infinity. */
static int add_points(affine *p, const affine *q) {
  element rise, span, slope, x;
  if (!equal(&p->x, &q->x)) {
    copy(&rise, &q->y);
    subtract(&rise, &p->y);
    copy(&span, &q->x);
    subtract(&span, &p->x);
  } else if (equal(&p->y, &q->y)) {
    /* The tangent has the slope (3 x^2 + a)/2y. No point has y = 0, since none has order 2. */
    multiply(&x, &p->x, &p->x);
    copy(&rise, &A);
    for (unsigned i = 0; i < 3; i++) add(&rise, &x);
    copy(&span, &p->y);
    add(&span, &span);
  } else {
    return 0;
  }
  divide_modulo(&slope, &rise, &span, &MODULUS);
  /* x3 = slope^2 - x1 - x2 */
  multiply(&x, &slope, &slope);
  subtract(&x, &p->x);
  subtract(&x, &q->x);
  /* y3 = slope (x1 - x3) - y1 */
  subtract(&p->x, &x);
  multiply(&rise, &slope, &p->x);
  subtract(&rise, &p->y);
  copy(&p->x, &x);
  copy(&p->y, &rise);
  return 1;
}
