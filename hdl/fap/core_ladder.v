// kP on the curve @CURVE@: a Montgomery ladder on a field arithmetic processor.
//
// Coordinates are in the Gaussian normal basis of FIPS 186, with its bit 0 at the top. P must be in the
// subgroup of prime order. Latency is the same for every k and P.

`default_nettype none

module tauscope_core (
  input  wire clk_i,
  input  wire rst_ni,      // synchronous, active low
  input  wire start_i,     // one cycle; ignored while busy
  input  wire [@MSB@:0] k_i,  // k_i, x_i and y_i are held until done_o
  input  wire [@MSB@:0] x_i,
  input  wire [@MSB@:0] y_i,
  output wire busy_o,
  output wire done_o,      // one cycle
  output wire infinity_o,
  output wire error_o,
  output wire [@MSB@:0] x_o,  // valid from done_o until the next start, and 0 otherwise
  output wire [@MSB@:0] y_o
);
@CONSTANTS@
  localparam integer INSTRUCTION_BITS = 2 * ADDRESS_BITS + 17;

  wire                        swap, finite;
  wire [INSTRUCTION_BITS-1:0] instruction;
  wire [1:0]                  zero;
  wire [M-1:0]                x, y;

  fap_ladder_control #(
    .M(M), .INSTRUCTION_BITS(INSTRUCTION_BITS), .PAUSE_BITS(PAUSE_BITS), .PC_BITS(PC_BITS)
  ) control[0:0] (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(start_i), .k_i(k_i),
    .zero_i(zero), .instruction_o(instruction), .swap_o(swap),
    .busy_o(busy_o), .done_o(done_o), .finite_o(finite), .infinity_o(infinity_o)
  );

  fap_unit #(
    .M(M), .DIGIT(DIGIT), .PARTS(PARTS), .MULTIPLIERS(MULTIPLIERS),
    .WORDS(WORDS), .ADDRESS_BITS(ADDRESS_BITS), .SWAP_WORDS(4), .ROOT_B(ROOT_B)
  ) fap[0:0] (
    .clk_i(clk_i), .rst_ni(rst_ni), .instruction_i(instruction), .swap_i(swap), .shift_i(5'd0),
    .x_i(x_i), .y_i(y_i), .zero_o(zero), .a_o(x), .b_o(y)
  );

  assign x_o     = finite ? x : {M{1'b0}};
  assign y_o     = finite ? y : {M{1'b0}};
  assign error_o = 1'b0;   // this core does not validate its point
endmodule

`default_nettype wire
