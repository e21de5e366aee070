// kP on the Koblitz curve @CURVE@: a tau-NAF converter, a queue of digits and a field arithmetic processor.
//
// Coordinates are in the Gaussian normal basis of FIPS 186, with its bit 0 at the top. P must be in the
// subgroup of prime order. Latency depends on k, so this core is not constant-time.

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
  localparam integer DIGIT_BITS = POSITION_BITS + 2;
  localparam integer INSTRUCTION_BITS = 2 * ADDRESS_BITS + 17;

  wire                        push, valid, pop, swap, finite;
  wire [DIGIT_BITS-1:0]       newest, oldest;
  wire [INSTRUCTION_BITS-1:0] instruction;
  wire [4:0]                  shift;
  wire [1:0]                  zero;
  wire [M-1:0]                x, y;

  tnaf_converter #(.M(M), .TRACE(TRACE), .POSITION_BITS(POSITION_BITS)) converter[0:0] (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(start_i && !busy_o), .k_i(k_i), .valid_o(push), .digit_o(newest)
  );

  // At most every other digit is nonzero, so all of them and the end mark fit.
  fifo #(.WIDTH(DIGIT_BITS), .DEPTH((M + 5) / 2 + 1)) queue[0:0] (
    .clk_i(clk_i), .rst_ni(rst_ni), .push_i(push), .data_i(newest), .pop_i(pop), .valid_o(valid), .data_o(oldest)
  );

  fap_tnaf_control #(
    .POSITION_BITS(POSITION_BITS), .INSTRUCTION_BITS(INSTRUCTION_BITS), .PAUSE_BITS(PAUSE_BITS), .PC_BITS(PC_BITS)
  ) control[0:0] (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(start_i), .valid_i(valid), .digit_i(oldest), .pop_o(pop),
    .zero_i(zero), .instruction_o(instruction), .swap_o(swap), .shift_o(shift),
    .busy_o(busy_o), .done_o(done_o), .finite_o(finite), .infinity_o(infinity_o)
  );

  fap_unit #(
    .M(M), .DIGIT(DIGIT), .PARTS(PARTS), .MULTIPLIERS(MULTIPLIERS),
    .WORDS(WORDS), .ADDRESS_BITS(ADDRESS_BITS), .SWAP_WORDS(2), .ROOT_B(ROOT_B)
  ) fap[0:0] (
    .clk_i(clk_i), .rst_ni(rst_ni), .instruction_i(instruction), .swap_i(swap), .shift_i(shift),
    .x_i(x_i), .y_i(y_i), .zero_o(zero), .a_o(x), .b_o(y)
  );

  assign x_o     = finite ? x : {M{1'b0}};
  assign y_o     = finite ? y : {M{1'b0}};
  assign error_o = 1'b0;   // this core does not validate its point
endmodule

`default_nettype wire
