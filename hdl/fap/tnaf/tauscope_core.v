// kP on a Koblitz curve: a tau-NAF converter deals its digits to field arithmetic processors, and a tree of
// additions joins their results.
//
// Coordinates are in the Gaussian normal basis of FIPS 186, with its bit 0 at the top. P must be in the
// subgroup of prime order. Latency depends on k, so this core is not constant-time.

`default_nettype none

module tauscope_core #(
  parameter integer M = 7,                // the field is GF(2^M)
  parameter integer PROCESSORS = 2,       // field arithmetic processors
  parameter integer MULTIPLIERS = 1,      // multipliers in each
  parameter integer DIGIT = 2,            // bits of a product formed in one cycle
  parameter integer PARTS = 3,            // partial sums of the F-function
  parameter integer F_STAGES = 1,         // its pipeline stages
  parameter [0:0]   STREAMING = 1'b0,     // a multiplier loads its next operands while it finishes
  parameter integer WORDS = 10,           // words of RAM that the microcode uses
  parameter integer PC_BITS = 7,          // the width of a microcode address
  parameter [0:0]   PROJECTIVE = 1'b0,    // the processors' parts are added in projective coordinates
  parameter [0:0]   VALIDATE = 1'b0,      // the microcode checks the point
  parameter [0:0]   REGISTERED = 1'b0,    // the control is pipelined, for a faster clock
  parameter integer TRACE = 1,            // tau^2 = TRACE tau - 2
  parameter integer WIDTH = 2,            // of the tau-NAF; above 2 its digits name the points of a table
  parameter integer STAGES = 1,           // pipeline stages of a converter
  parameter integer DIVIDER = 1,          // cycles that a converter's step takes
  parameter integer POSITION_BITS = 6,    // the width of a digit's position
  parameter integer QUEUE_DEPTH = 4,      // digits that a processor's queue holds
  parameter integer WINDOW = 0,           // positions for each processor; 0 deals the digits in turn
  // The square root of the curve's b.
  parameter [M-1:0] ROOT_B = 7'h7f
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
  localparam integer INSTRUCTION_BITS = 25;
  localparam integer ADDRESS_BITS = 4;

  localparam integer N = PROCESSORS;
  localparam integer DIGIT_BITS = POSITION_BITS + WIDTH;   // {end mark, negative, place in the table, position}
  localparam integer PLAIN_BITS = POSITION_BITS + 2;       // the same with no table

  // ---- The processors. Each of these vectors has one slice for each. ----

  wire [N*INSTRUCTION_BITS-1:0] instruction;
  wire [N-1:0]                  root, launch, swap, loading, busy, done, finished, empty, invalid;
  wire [N*M-1:0]                next_x, next_y, next_z;   // the point that it reads
  wire [N*M-1:0]                x, y, z;                  // its result
  wire [N*2-1:0]                zero, round;
  wire [N*3-1:0]                peers, ready, infinite;   // see fap_merge
  wire [N*ADDRESS_BITS-1:0]     entry;
  wire [N*5-1:0]                shift;
  wire [N*DIGIT_BITS-1:0]       newest, next_digit;       // what enters and leaves its queue
  wire [N-1:0]                  push, valid, pop;

  // A queue holds all of its processor's nonzero digits and the end mark, so a converter never stalls.
  fifo #(.WIDTH(DIGIT_BITS), .DEPTH(QUEUE_DEPTH), .REVERSED(WIDTH > 2)) queue[N-1:0] (
    .clk_i(clk_i), .rst_ni(rst_ni), .push_i(push), .data_i(newest), .pop_i(pop), .valid_o(valid), .data_o(next_digit)
  );

  fap_tnaf_control #(
    .POSITION_BITS(POSITION_BITS), .WIDTH(WIDTH), .PC_BITS(PC_BITS), .VALIDATE(VALIDATE), .REGISTERED(REGISTERED),
    .PROJECTIVE(PROJECTIVE)
  ) control[N-1:0] (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(launch), .valid_i(valid), .digit_i(next_digit), .pop_o(pop), .zero_i(zero),
    .root_i(root), .peers_i(peers), .ready_i(ready), .infinite_i(infinite), .round_o(round),
    .instruction_o(instruction), .swap_o(swap), .entry_o(entry), .shift_o(shift),
    .loading_o(loading), .busy_o(busy), .done_o(done), .finished_o(finished), .empty_o(empty), .invalid_o(invalid)
  );

  // A negative digit exchanges two words, y and x + y.
  fap_unit #(
    .M(M), .DIGIT(DIGIT), .PARTS(PARTS), .MULTIPLIERS(MULTIPLIERS), .WORDS(WORDS), .SWAP_WORDS(2), .ROOT_B(ROOT_B),
    .F_STAGES(F_STAGES), .STREAMING(STREAMING), .ENTRIES(2 ** (WIDTH - 2)), .REGISTERED(REGISTERED)
  ) fap[N-1:0] (
    .clk_i(clk_i), .rst_ni(rst_ni), .instruction_i(instruction), .swap_i(swap), .entry_i(entry), .shift_i(shift),
    .x_i(next_x), .y_i(next_y), .z_i(next_z), .zero_o(zero), .a_o(x), .b_o(y), .z_o(z)
  );

  // ---- The converter, whose digits they share. ----

  wire                  plain_idle, plain_valid, idle, offered;
  wire [PLAIN_BITS-1:0] plain_digit;
  wire [DIGIT_BITS-1:0] digit;

  tnaf_converter #(
    .M(M), .TRACE(TRACE), .POSITION_BITS(POSITION_BITS), .STAGES(STAGES), .DIVIDER(DIVIDER)
  ) converter[0:0] (
    .clk_i(clk_i), .rst_ni(rst_ni),
    .start_i(launch[0]), .k_i(k_i), .idle_o(plain_idle), .valid_o(plain_valid), .digit_o(plain_digit)
  );

  tnaf_widener #(.M(M), .TRACE(TRACE), .POSITION_BITS(POSITION_BITS)) widener[0:0] (
    .clk_i(clk_i), .rst_ni(rst_ni), .idle_i(plain_idle), .valid_i(plain_valid), .digit_i(plain_digit),
    .idle_o(idle), .valid_o(offered), .digit_o(digit)
  );

  // Every queue sees every digit, and the dealer says which one takes it.
  assign newest = {N{digit}};

  fap_dealer #(.PROCESSORS(N), .WINDOW(WINDOW), .POSITION_BITS(POSITION_BITS)) dealer (
    .clk_i(clk_i), .rst_ni(rst_ni), .valid_i(offered), .end_i(digit[DIGIT_BITS-1]),
    .position_i(digit[POSITION_BITS-1:0]), .push_o(push)
  );

  // ---- The tree that joins their results. Processor 0 is its root, and finishes last. ----

  assign root = 1;

  fap_tree #(.M(M), .PROCESSORS(N), .PROJECTIVE(PROJECTIVE)) tree (
    .base_x_i({N{x_i}}), .base_y_i({N{y_i}}), .result_x_i(x), .result_y_i(y), .result_z_i(z),
    .finished_i(finished), .empty_i(empty), .round_i(round),
    .x_o(next_x), .y_o(next_y), .z_o(next_z), .peers_o(peers), .ready_o(ready), .infinite_o(infinite)
  );

  wire unused_status = |{idle, loading, busy, done, invalid};
  wire answers       = finished[0] && !invalid[0];

  assign launch     = {N{start_i && !busy_o}};
  assign busy_o     = busy[0];
  assign done_o     = done[0];
  assign error_o    = finished[0] && invalid[0];
  assign infinity_o = answers && empty[0];
  assign x_o        = answers && !empty[0] ? x[M-1:0] : {M{1'b0}};
  assign y_o        = answers && !empty[0] ? y[M-1:0] : {M{1'b0}};
endmodule

`default_nettype wire
