#define LOADS_CURVES 1

/* These follow the curve that is loaded. While there is none, they are 0. */
#define BITS loaded.bits
#define ORDER_BITS loaded.order_bits
#define COFACTOR loaded.cofactor
/* The wrapper's registers have a word more than the core's. It also holds the top of a field polynomial. */
#define WORDS ((TAUSCOPE_BITS + 31) / 32 + 1)
