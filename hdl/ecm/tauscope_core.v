// kP by a Montgomery ladder on one pipelined multiplier.
//
// Coordinates are in polynomial basis: bit i is the coefficient of z^i. P must be in the subgroup of prime
// order. Latency is the same for every k and P.

`default_nettype none

module tauscope_core #(
  parameter integer M = 7,                // the field is GF(2^M)
  parameter integer STAGES = 4,           // as ecm_multiplier is cut and the program is timed
  parameter [0:0]   FORWARDING = 1'b1,    // the last cut is at the multiplier's output
  parameter integer QUADS = 2,            // quad circuits in a circuit of the powerblock
  parameter integer CASCADE = 1,          // such circuits in series
  parameter integer INTERVAL = 8,         // cycles for each key bit
  parameter integer SAME = 0,             // the address of the ladder step
  parameter integer LAST = 46,            // that of the program's last word
  parameter integer PC_BITS = 6,          // the width of an address
  // The curve's b.
  parameter [M-1:0] B = 7'h03
) (
  input  wire         clk_i,
  input  wire         rst_ni,    // synchronous, active low
  input  wire         start_i,   // one cycle; ignored while busy
  // Held until done_o.
  input  wire [M-1:0] k_i,
  input  wire [M-1:0] x_i,
  input  wire [M-1:0] y_i,
  output wire         busy_o,
  output wire         done_o,    // one cycle
  // Valid from done_o until the next start, and 0 otherwise.
  output wire         infinity_o,
  output wire         error_o,
  output wire [M-1:0] x_o,
  output wire [M-1:0] y_o
);
  // From the microcode's layout.
  localparam integer WORD_BITS = 34;
  localparam integer FINISH_BITS = 7;
  localparam SIDE_NONE = 2'd0;
  localparam SIDE_SQUARED_SUM = 2'd2;

  wire [WORD_BITS-1:0]   word;
  wire                   key_bit, loading, last, finished, quad, again, forwards_t, infinity, negated, invalid;
  wire [1:0]             test, left_from, side_kind;
  wire [2:0]             a, b, side_to, to;
  wire [3:0]             taps;
  wire [FINISH_BITS-1:0] finish;
  wire [STAGES-1:0]      valid;
  wire [M-1:0]           x1, z1, x2, z2, t;
  wire [M-1:0]           left, right, side, product, power, result;

  // With forwarding, the product comes straight from the last pipeline register.
  wire [M-1:0] forwarded = FORWARDING ? product : t;

  ecm_sequencer #(.M(M), .PC_BITS(PC_BITS), .SAME(SAME), .INTERVAL(INTERVAL), .LAST(LAST)) sequencer (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(start_i), .k_i(k_i), .last_i(last), .word_o(word), .bit_o(key_bit),
    .loading_o(loading), .busy_o(busy_o), .done_o(done_o), .finished_o(finished)
  );

  ecm_decoder #(.STAGES(STAGES), .FORWARDING(FORWARDING)) decoder (
    .clk_i(clk_i), .rst_ni(rst_ni), .word_i(word), .bit_i(key_bit), .last_o(last), .test_o(test), .a_o(a), .b_o(b),
    .left_o(left_from), .quad_o(quad), .side_o(side_kind), .side_to_o(side_to), .taps_o(taps), .again_o(again),
    .forwards_t_o(forwards_t), .valid_o(valid), .to_o(to), .finish_o(finish)
  );

  ecm_bank #(.M(M)) bank (
    .clk_i(clk_i), .rst_ni(rst_ni), .load_i(loading), .x_i(x_i),
    .side_valid_i(side_kind != SIDE_NONE), .side_to_i(side_to), .side_i(side),
    .result_valid_i(valid[STAGES-1]), .result_to_i(to), .result_i(result), .test_i(test),
    .x1_o(x1), .z1_o(z1), .x2_o(x2), .z2_o(z2), .t_o(t), .infinity_o(infinity), .negated_o(negated), .invalid_o(invalid)
  );

  ecm_operands #(.M(M), .B(B)) operands (
    .x1_i(x1), .z1_i(z1), .x2_i(x2), .z2_i(z2), .t_i(t), .product_i(forwarded), .power_i(power), .x_i(x_i), .y_i(y_i),
    .a_i(a), .b_i(b), .left_i(left_from), .quad_i(quad), .sum_i(side_kind == SIDE_SQUARED_SUM),
    .left_o(left), .right_o(right), .side_o(side)
  );

  ecm_multiplier multiplier (.clk_i(clk_i), .valid_i(valid), .a_i(left), .b_i(right), .product_o(product));

  ecm_result #(.M(M)) finisher (
    .product_i(product), .x1_i(x1), .x2_i(x2), .t_i(t), .x_i(x_i), .y_i(y_i), .finish_i(finish),
    .negated_i(negated), .result_o(result)
  );

  ecm_powerblock #(.M(M), .QUADS(QUADS), .CASCADE(CASCADE)) powerblock (
    .clk_i(clk_i), .taps_i(taps), .again_i(again), .forwards_t_i(forwards_t), .t_i(t), .product_i(forwarded),
    .power_o(power)
  );

  // The program leaves x of kP in X1, and y in Z1.
  wire answers = finished && !invalid && !infinity;

  assign error_o    = finished && invalid;
  assign infinity_o = finished && !invalid && infinity;
  assign x_o        = answers ? x1 : {M{1'b0}};
  assign y_o        = answers ? z1 : {M{1'b0}};
endmodule

`default_nettype wire
