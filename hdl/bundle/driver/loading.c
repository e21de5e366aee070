/* ---- Loading a curve. All of it is public, so it may branch. ---- */

size_t tauscope_field_bytes(void) { return BYTES; }
size_t tauscope_order_bytes(void) { return ORDER_BYTES; }

static unsigned length_of(const element *a) {
  unsigned length = 32 * WORDS;
  while (length > 0 && !bit(a, length - 1)) length--;
  return length;
}

static void flip(element *a, unsigned index) { a->word[index / 32] ^= (uint32_t)1 << index % 32; }

static int lower_case(char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; }

/* Returns whether a text is hex. A number that is too long for an element stays too long for any field. */
static int from_hex(element *a, const char *text) {
  clear(a->word, WORDS);
  if (text == NULL) return 0;
  if (text[0] == '0' && lower_case(text[1]) == 'x') text += 2;
  if (*text == 0) return 0;
  for (; *text != 0; text++) {
    const int letter = lower_case(*text);
    const int is_decimal = letter >= '0' && letter <= '9';
    if (!is_decimal && (letter < 'a' || letter > 'f')) return 0;
    if (a->word[WORDS - 1] >> 28 != 0) continue;
    for (unsigned i = 0; i < 4; i++) add_if(a, a, 1);
    a->word[0] |= (uint32_t)(is_decimal ? letter - '0' : letter - 'a' + 10);
  }
  return 1;
}

/* The trace of z^i is the sum of the i-th powers of the field polynomial's roots. Newton's identities give those sums from
 * its coefficients. */
static void find_traces(void) {
  clear(TRACE.word, WORDS);
  if (BITS % 2 == 1) flip(&TRACE, 0);
  for (unsigned i = 1; i < BITS; i++) {
    uint32_t sum = i & bit(&MODULUS, BITS - i);
    for (unsigned j = 1; j < i; j++) sum ^= bit(&TRACE, i - j) & bit(&MODULUS, BITS - j);
    if (sum) flip(&TRACE, i);
  }
}

/* Each irreducible polynomial of degree i divides z^(2^i) + z. So f has no factor if the product of those, for i up to m/2,
 * has an inverse modulo f. */
static int is_irreducible(void) {
  element power, factor, product, inverse;
  clear(power.word, WORDS);
  flip(&power, 1);
  copy(&product, &ONE);
  for (unsigned i = 1; i <= BITS / 2; i++) {
    square(&power, &power);
    copy(&factor, &power);
    flip(&factor, 1);
    multiply(&product, &product, &factor);
  }
  divide(&inverse, &ONE, &product);
  multiply(&product, &product, &inverse);
  return (int)equal(&product, &ONE);
}

/* By Hasse's theorem, the number of points is within 2^(m/2 + 1) of 2^m + 1. For an odd m, this rounds m/2 up. */
static int could_count_the_points(void) {
  element points, middle;
  clear(points.word, WORDS);
  for (unsigned index = 32; index-- > 0;) {
    add_if(&points, &points, 1);
    add_if(&points, &ORDER, COFACTOR >> index & 1u);
    if (length_of(&points) > BITS + 1) return 0;
  }
  copy(&middle, &ONE);
  flip(&middle, BITS);
  swap_if(&points, &middle, below(&points, &middle));
  subtract_if(&points, &middle, 1);
  /* The number is even, so its distance is odd, and not the bound itself. */
  return COFACTOR % 2 == 0 && length_of(&points) <= (BITS + 1) / 2 + 1;
}

static tauscope_status take_field(const char *f) {
  if (!from_hex(&MODULUS, f)) return TAUSCOPE_BAD_FIELD;
  const unsigned length = length_of(&MODULUS);
  if (length > TAUSCOPE_BITS + 1) return TAUSCOPE_CURVE_TOO_LARGE;
  if (length < 5 || !bit(&MODULUS, 0)) return TAUSCOPE_BAD_FIELD;
  BITS = length - 1;
  TERMS = 0;
  for (unsigned exponent = length; exponent-- > 0;) {
    if (bit(&MODULUS, exponent)) EXPONENTS[TERMS++] = (uint16_t)exponent;
  }
  find_traces();
  return TAUSCOPE_OK;
}

static int take_element(element *a, const char *text) { return from_hex(a, text) && fits(a); }

static int formulas_hold(void) {
  const unsigned by_a = is_zero(&A) ? 0 : equal(&A, &ONE) ? 1 : 2;
  const unsigned by_b = equal(&B, &ONE) ? 0 : 3;
  return CLASSES >> (by_a + by_b) & 1u;
}

/* Reads a curve into `loaded`, and lets the core prove on it that nG is infinity. */
static tauscope_status take_curve(const tauscope_device *device, const tauscope_curve *curve) {
  affine base;
  if (tauscope_probe(device) != TAUSCOPE_OK) return TAUSCOPE_WRONG_CORE;
  if (curve == NULL) return TAUSCOPE_BAD_CURVE;
  tauscope_status status = take_field(curve->f);
  if (status != TAUSCOPE_OK) return status;
  if (!is_irreducible()) return TAUSCOPE_BAD_FIELD;

  if (!take_element(&A, curve->a) || !take_element(&B, curve->b) || is_zero(&B)) return TAUSCOPE_BAD_CURVE;
  if (!take_element(&BASE_X, curve->x) || !take_element(&BASE_Y, curve->y)) return TAUSCOPE_BAD_CURVE;
  copy_base(&base);
  if (!on_curve(&base)) return TAUSCOPE_BAD_CURVE;
  if (!formulas_hold()) return TAUSCOPE_UNFIT_FORMULAS;

  COFACTOR = curve->h;
  if (!take_element(&ORDER, curve->n) || !bit(&ORDER, 0) || !could_count_the_points()) return TAUSCOPE_BAD_ORDER;
  ORDER_BITS = length_of(&ORDER);
  status = run(device, &ORDER, &base);
  if (status == TAUSCOPE_OK) return TAUSCOPE_BAD_ORDER;
  return status == TAUSCOPE_INFINITY ? TAUSCOPE_OK : status;
}

/* Passes a status on, and forgets the curve unless that is TAUSCOPE_OK. */
static tauscope_status settle(tauscope_status status) {
  if (status != TAUSCOPE_OK) BITS = ORDER_BITS = 0;
  return status;
}

tauscope_status tauscope_load_curve(const tauscope_device *device, const tauscope_curve *curve) {
  loaded.uses_tau = 0;
  return settle(take_curve(device, curve));
}

static int is_same_name(const char *one, const char *other) {
  for (; lower_case(*one) == lower_case(*other); one++, other++) {
    if (*one == 0) return 1;
  }
  return 0;
}

tauscope_status tauscope_load_named_curve(const tauscope_device *device, const char *name) {
  const named_curve *end = NAMED + sizeof NAMED / sizeof NAMED[0];
  for (const named_curve *named = NAMED; name != NULL && named != end; named++) {
    if (!is_same_name(name, named->name) && !is_same_name(name, named->openssl_name)) continue;
    if (named->curve.f == NULL) return settle(TAUSCOPE_CURVE_TOO_LARGE);
    loaded.uses_tau = named->uses_tau;
    return settle(take_curve(device, &named->curve));
  }
  return settle(TAUSCOPE_UNKNOWN_CURVE);
}
