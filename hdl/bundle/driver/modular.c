/* ---- Integers modulo an odd m, in constant time. Operands are below m. ---- */

static const element ONE = {{1}};

static uint32_t bit(const element *a, unsigned index) { return a->word[index / 32] >> index % 32 & 1u; }

static uint32_t equal(const element *a, const element *b) {
  uint32_t difference = 0;
  for (unsigned i = 0; i < WORDS; i++) difference |= a->word[i] ^ b->word[i];
  return difference == 0;
}

/* Whether a number has no more than BITS bits. */
#if LOADS_CURVES
static uint32_t fits(const element *a) {
  uint32_t excess = a->word[BITS / 32] >> BITS % 32;
  for (unsigned i = BITS / 32 + 1; i < WORDS; i++) excess |= a->word[i];
  return excess == 0;
}
#else
static uint32_t fits(const element *a) { return a->word[WORDS - 1] >> (BITS - 1) % 32 <= 1; }
#endif

/* Adds a word and the carry to another word, and returns the next carry. */
static uint32_t add_word(uint32_t *a, uint32_t b, uint32_t carry) {
  const uint32_t sum = *a + b;
  *a = sum + carry;
  return (uint32_t)(sum < b) | (uint32_t)(*a < carry);
}

/* Adds the integer b if the condition holds, and returns the carry. */
static uint32_t add_if(element *a, const element *b, uint32_t condition) {
  uint32_t carry = 0;
  for (unsigned i = 0; i < WORDS; i++) carry = add_word(&a->word[i], b->word[i] & mask_of(condition), carry);
  return carry;
}

static void swap_if(element *a, element *b, uint32_t condition) {
  for (unsigned i = 0; i < WORDS; i++) {
    const uint32_t change = (a->word[i] ^ b->word[i]) & mask_of(condition);
    a->word[i] ^= change;
    b->word[i] ^= change;
  }
}

/* Shifts right by one bit. The bit `top` enters the highest word. */
static void halve(element *a, uint32_t top) {
  for (unsigned i = WORDS; i-- > 0;) {
    const uint32_t word = a->word[i];
    a->word[i] = word >> 1 | top << 31;
    top = word & 1u;
  }
}

static void add_modulo_if(element *a, const element *b, const element *m, uint32_t condition) {
  const uint32_t carry = add_if(a, b, condition);
  subtract_if(a, m, carry | (below(a, m) ^ 1u));
}

static void subtract_modulo_if(element *a, const element *b, const element *m, uint32_t condition) {
  add_if(a, m, subtract_if(a, b, condition));
}

/* By doubling and adding. The factor a may be m or more, so with b = 1 this reduces it. The product is neither factor. */
static void multiply_modulo(element *product, const element *a, const element *b, const element *m) {
  clear(product->word, WORDS);
  for (unsigned index = BITS; index-- > 0;) {
    add_modulo_if(product, product, m, 1);
    add_modulo_if(product, b, m, bit(a, index));
  }
}

/* y/x, by the binary GCD of x and m with a fixed number of steps. Throughout, u = a y/x and v = b y/x modulo m, and b is
 * odd. Each step takes a bit off a or b. So in the end a is 0, b is the GCD 1, and v is the quotient. */
static void divide_modulo(element *quotient, const element *y, const element *x, const element *m) {
  struct {
    element a, b, u, v;
  } gcd;
  copy(&gcd.a, x);
  copy(&gcd.b, m);
  copy(&gcd.u, y);
  clear(gcd.v.word, WORDS);
  for (unsigned step = 0; step < 2 * BITS; step++) {
    /* Make a even, without making it negative. */
    const uint32_t odd = bit(&gcd.a, 0);
    const uint32_t swaps = odd & below(&gcd.a, &gcd.b);
    swap_if(&gcd.a, &gcd.b, swaps);
    swap_if(&gcd.u, &gcd.v, swaps);
    subtract_if(&gcd.a, &gcd.b, odd);
    subtract_modulo_if(&gcd.u, &gcd.v, m, odd);
    /* Halve it. An odd u is first made even by adding m. */
    halve(&gcd.a, 0);
    halve(&gcd.u, add_if(&gcd.u, m, bit(&gcd.u, 0)));
  }
  copy(quotient, &gcd.v);
  wipe(&gcd, sizeof gcd);
}
