/* ---- Loading a curve ----
 *
 * All calls above work on the curve that was loaded last. The macros give the room that their buffers need, on the
 * largest curve. Of that, they use only the loaded curve's lengths: where a comment says TAUSCOPE_BYTES or
 * TAUSCOPE_ORDER_BYTES, read the two functions below.
 *
 * The driver keeps that curve in one static variable, for all its devices. Do not load while another call runs. */

/* y^2 + xy = x^3 + a x^2 + b over GF(2)[z]/f. The numbers are in hex, with or without 0x. */
typedef struct {
  const char *f; /* with its term z^m: z^5 + z^2 + 1 is "25" */
  const char *a, *b;
  const char *x, *y; /* the base point G */
  const char *n;     /* its order, which must be prime: that is not checked */
  uint32_t h;        /* the cofactor */
} tauscope_curve;

/* Unless these return TAUSCOPE_OK, no curve is loaded afterwards, so that nothing runs on the wrong one. */

/* By a name such as "K-233" or "sect233k1", in any letter case. */
tauscope_status tauscope_load_named_curve(const tauscope_device *device, const char *name);

/* A curve of your own. It is checked for being a curve, and not for being a strong one. */
tauscope_status tauscope_load_curve(const tauscope_device *device, const tauscope_curve *curve);

/* The bytes of a coordinate, and of r or s, on the loaded curve. They are 0 if there is none. */
size_t tauscope_field_bytes(void);
size_t tauscope_order_bytes(void);
