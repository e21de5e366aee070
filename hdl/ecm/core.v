// kP on the curve @CURVE@: a Montgomery ladder on one pipelined multiplier.
//
// Coordinates are in polynomial basis: bit i is the coefficient of z^i. P must be in the subgroup of prime
// order. Latency is the same for every k and P.

`default_nettype none

module @MODULE@ (
@POINT_PORTS@
);
@CONSTANTS@

  wire [33:0]       word;
  wire              key_bit, loading, last, finished, quad, infinity, negated, invalid;
  wire [1:0]        test, left_from, side_kind, base;
  wire [2:0]        a, b, side_to, to;
  wire [3:0]        taps;
  wire [6:0]        finish;
  wire [STAGES-1:0] valid;
  wire [5*M-1:0]    registers;
  wire [M-1:0]      left, right, side, product, power, result;

  wire [M-1:0] x1 = registers[0 +: M], z1 = registers[M +: M], x2 = registers[2*M +: M], t = registers[4*M +: M];
  // With forwarding, the product comes straight from the last pipeline register.
  wire [M-1:0] forwarded = FORWARDING ? product : t;

  ecm_sequencer #(.M(M), .PC_BITS(PC_BITS), .SAME(SAME), .INTERVAL(INTERVAL), .LAST(LAST)) sequencer (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(start_i), .k_i(k_i), .last_i(last), .word_o(word), .bit_o(key_bit),
    .loading_o(loading), .busy_o(busy_o), .done_o(done_o), .finished_o(finished)
  );

  ecm_decoder #(.STAGES(STAGES), .FORWARDING(FORWARDING)) decoder (
    .clk_i(clk_i), .rst_ni(rst_ni), .word_i(word), .bit_i(key_bit), .last_o(last), .test_o(test), .a_o(a), .b_o(b),
    .left_o(left_from), .quad_o(quad), .side_o(side_kind), .side_to_o(side_to), .taps_o(taps), .base_o(base),
    .valid_o(valid), .to_o(to), .finish_o(finish)
  );

  ecm_bank #(.M(M)) bank (
    .clk_i(clk_i), .rst_ni(rst_ni), .load_i(loading), .x_i(x_i),
    .side_valid_i(side_kind != 0), .side_to_i(side_to), .side_i(side),
    .result_valid_i(valid[STAGES-1]), .result_to_i(to), .result_i(result), .test_i(test),
    .registers_o(registers), .infinity_o(infinity), .negated_o(negated), .invalid_o(invalid)
  );

  ecm_operands #(.M(M), .B(B)) operands (
    .registers_i(registers), .product_i(forwarded), .power_i(power), .x_i(x_i), .y_i(y_i), .a_i(a), .b_i(b),
    .left_i(left_from), .quad_i(quad), .sum_i(side_kind[1]), .left_o(left), .right_o(right), .side_o(side)
  );

  ecm_multiplier multiplier (@CLOCKING@.a_i(left), .b_i(right), .product_o(product));

  ecm_result #(.M(M)) finisher (
    .product_i(product), .x1_i(x1), .x2_i(x2), .t_i(t), .x_i(x_i), .y_i(y_i), .finish_i(finish),
    .negated_i(negated), .result_o(result)
  );

  ecm_powerblock #(.M(M), .QUADS(QUADS), .CASCADE(CASCADE)) powerblock (
    .clk_i(clk_i), .taps_i(taps), .base_i(base), .t_i(t), .product_i(forwarded), .power_o(power)
  );

  // The program leaves x of kP in X1, and y in Z1.
  wire answers = finished && !invalid && !infinity;
  assign error_o    = finished && invalid;
  assign infinity_o = finished && !invalid && infinity;
  assign x_o        = answers ? x1 : {M{1'b0}};
  assign y_o        = answers ? z1 : {M{1'b0}};
endmodule

`default_nettype wire
