// A hybrid Karatsuba multiplier for GF(2^7): 2 levels of splitting, and 9 schoolbook multipliers of 2 bits.
// Generated. The pipeline registers stand where the delay model for 6-input LUTs puts them. The first and
// last stage also hold circuits outside this module.
//
// Latency: 3 cycles.

`default_nettype none

module ecm_multiplier (
  input  wire clk_i,
  input  wire [3:0] valid_i,
  input  wire [6:0] a_i,
  input  wire [6:0] b_i,
  output wire [6:0] product_o
);
  // Stage 1: read, quad, select

  // Stage 2: split, schoolbook, combine
  wire [6:0] a_stage2;
  ecm_cut #(.WIDTH(7)) a2 (.clk_i(clk_i), .valid_i(valid_i[0]), .d_i(a_i), .q_o(a_stage2));
  wire [6:0] b_stage2;
  ecm_cut #(.WIDTH(7)) b2 (.clk_i(clk_i), .valid_i(valid_i[0]), .d_i(b_i), .q_o(b_stage2));
  wire [11:0] a_level1;
  ecm_split #(.N(7), .COUNT(1)) split_a0 (.whole_i(a_stage2), .parts_o(a_level1));
  wire [11:0] b_level1;
  ecm_split #(.N(7), .COUNT(1)) split_b0 (.whole_i(b_stage2), .parts_o(b_level1));
  wire [17:0] a_level2;
  ecm_split #(.N(4), .COUNT(3)) split_a1 (.whole_i(a_level1), .parts_o(a_level2));
  wire [17:0] b_level2;
  ecm_split #(.N(4), .COUNT(3)) split_b1 (.whole_i(b_level1), .parts_o(b_level2));
  wire [26:0] p_rows2;
  ecm_schoolbook #(.N(2), .COUNT(9), .FIRST(0), .ROWS(2)) rows0
    (.a_i(a_level2[0 +: 18]), .b_i(b_level2), .sum_i(27'd0), .sum_o(p_rows2));
  wire [20:0] p_level1;
  ecm_combine #(.N(4), .COUNT(3)) combine1 (.parts_i(p_rows2), .whole_o(p_level1));

  // Stage 3: combine, reduce
  wire [20:0] p_stage3;
  ecm_cut #(.WIDTH(21)) p3 (.clk_i(clk_i), .valid_i(valid_i[1]), .d_i(p_level1), .q_o(p_stage3));
  wire [12:0] p_level0;
  ecm_combine #(.N(7), .COUNT(1)) combine0 (.parts_i(p_stage3), .whole_o(p_level0));
  wire [6:0] reduced;
  ecm_reduce reduce (.a_i(p_level0), .b_o(reduced));

  // Stage 4: square, add, write
  wire [6:0] p_stage4;
  ecm_cut #(.WIDTH(7)) p4 (.clk_i(clk_i), .valid_i(valid_i[2]), .d_i(reduced), .q_o(p_stage4));

  // No register follows the last stage.
  wire unused_last = &{clk_i, valid_i[3]};
  assign product_o = p_stage4;
endmodule

`default_nettype wire
