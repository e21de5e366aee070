#define POLLS @POLLS@u

/* The curves on which the core's formulas hold. Bits 0, 1 and 2 are for a = 0, a = 1 and any other a, where b = 1. Bits 3
 * to 5 are the same for any other b. */
#define CLASSES @CLASSES@u

/* The curve that all calls work on: y^2 + xy = x^3 + a x^2 + b, with the base point (x, y). */
static struct {
  unsigned bits, order_bits;
  uint32_t cofactor, uses_tau;
  element modulus, a, b, x, y, order;
  /* The bits whose parity is the trace. */
  element trace;
  /* Those of the field polynomial, from the highest. */
  unsigned terms;
  uint16_t exponents[TAUSCOPE_BITS + 1];
} loaded = {
@FIRST_CURVE@
};

/* The rest of the driver is shared with cores for one curve, where these are constants. */
#define MODULUS loaded.modulus
#define A loaded.a
#define B loaded.b
#define BASE_X loaded.x
#define BASE_Y loaded.y
#define ORDER loaded.order
#define TRACE loaded.trace
#define TERMS loaded.terms
#define EXPONENTS loaded.exponents
#define NORMAL_BASIS 0

typedef struct {
  const char *name, *openssl_name;
  uint32_t uses_tau;
  tauscope_curve curve;
} named_curve;

@NAMED_CURVES@
