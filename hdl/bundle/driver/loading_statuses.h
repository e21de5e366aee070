  TAUSCOPE_NO_CURVE,        /* none has been loaded, or the latest load has failed */
  TAUSCOPE_UNKNOWN_CURVE,   /* no binary curve has that name */
  TAUSCOPE_CURVE_TOO_LARGE, /* its m is above TAUSCOPE_BITS, the core's capacity */
  TAUSCOPE_BAD_FIELD,       /* f is not hex, is reducible, or has a degree below 4 */
  TAUSCOPE_BAD_CURVE,       /* a, b, x or y is no element of the field in hex, b is 0, or G is off the curve */
  TAUSCOPE_BAD_ORDER,       /* n is not odd, nG is not infinity, or the curve cannot have hn points */
  TAUSCOPE_UNFIT_FORMULAS   /* the core's formulas were edited, and do not hold for this a and b */
