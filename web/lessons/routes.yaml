# The ways through the lessons. Each keeps their order.

- id: use
  title: To P-256 in use
  summary: Keys, signatures and attacks, on the curves of today.
  lessons: [curve, double-and-add, projective, ladder, montgomery, signatures, power, today]
- id: hardware
  title: Fast hardware
  summary: Multipliers, schedules and pipelines, down to a routed clock.
  lessons:
    [
      curve,
      double-and-add,
      bases,
      multiplier,
      ladder,
      scheduling,
      karatsuba,
      pipeline,
      folding,
      montgomery,
      overlap,
      carries,
      verilog,
      clock,
    ]
- id: koblitz
  title: Koblitz curves
  summary: The mathematics of binary fields, and kP without doublings.
  lessons: [curve, double-and-add, bases, projective, inversion, frobenius, windows, splitting, today]
