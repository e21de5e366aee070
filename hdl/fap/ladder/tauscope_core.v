// kP by Montgomery ladders on field arithmetic processors.
//
// With several processors, each takes one window of k and a multiple of a base point that is fixed here.
// Any other point raises error_o.
//
// Coordinates are in the Gaussian normal basis of FIPS 186, with its bit 0 at the top. P must be in the
// subgroup of prime order. Latency is the same for every k and P.

`default_nettype none

module tauscope_core #(
  parameter integer M = 7,                // the field is GF(2^M)
  parameter integer PROCESSORS = 1,       // field arithmetic processors
  parameter integer MULTIPLIERS = 1,      // multipliers in each
  parameter integer DIGIT = 2,            // bits of a product formed in one cycle
  parameter integer PARTS = 3,            // partial sums of the F-function
  parameter integer F_STAGES = 1,         // its pipeline stages
  parameter [0:0]   STREAMING = 1'b0,     // a multiplier loads its next operands while it finishes
  parameter integer WORDS = 14,           // words of RAM that the microcode uses
  parameter integer PC_BITS = 7,          // the width of a microcode address
  parameter [0:0]   PROJECTIVE = 1'b0,    // the processors' parts are added in projective coordinates
  parameter [0:0]   VALIDATE = 1'b0,      // the microcode checks the point
  parameter [0:0]   REGISTERED = 1'b0,    // the control is pipelined, for a faster clock
  parameter integer WINDOW = 7,           // bits of k for each processor
  // The square root of the curve's b.
  parameter [M-1:0] ROOT_B = 7'h0b,
  // With several processors, {x, y} of the base point of each. That of processor 0 is lowest.
  parameter [PROCESSORS*2*M-1:0] BASES = 0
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

  // ---- The processors. Each of these vectors has one slice for each. ----

  wire [N*INSTRUCTION_BITS-1:0] instruction;
  wire [N-1:0]                  root, launch, swap, loading, busy, done, finished, empty, invalid;
  wire [N*M-1:0]                next_x, next_y, next_z;   // the point that it reads
  wire [N*M-1:0]                x, y, z;                  // its result
  wire [N*2-1:0]                zero, round;
  wire [N*3-1:0]                peers, ready, infinite;   // see fap_merge
  wire [N*WINDOW-1:0]           scalars;

  fap_ladder_control #(
    .BITS(WINDOW), .PC_BITS(PC_BITS), .VALIDATE(VALIDATE), .REGISTERED(REGISTERED),
    .PROJECTIVE(PROJECTIVE)
  ) control[N-1:0] (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(launch), .k_i(scalars), .zero_i(zero),
    .root_i(root), .peers_i(peers), .ready_i(ready), .infinite_i(infinite), .round_o(round),
    .instruction_o(instruction), .swap_o(swap),
    .loading_o(loading), .busy_o(busy), .done_o(done), .finished_o(finished), .empty_o(empty), .invalid_o(invalid)
  );

  // A key bit exchanges four words: the two points of the ladder.
  fap_unit #(
    .M(M), .DIGIT(DIGIT), .PARTS(PARTS), .MULTIPLIERS(MULTIPLIERS), .WORDS(WORDS), .SWAP_WORDS(4), .ROOT_B(ROOT_B),
    .F_STAGES(F_STAGES), .STREAMING(STREAMING), .REGISTERED(REGISTERED)
  ) fap[N-1:0] (
    .clk_i(clk_i), .rst_ni(rst_ni), .instruction_i(instruction), .swap_i(swap), .entry_i({ADDRESS_BITS{1'b0}}), .shift_i(5'd0),
    .x_i(next_x), .y_i(next_y), .z_i(next_z), .zero_o(zero), .a_o(x), .b_o(y), .z_o(z)
  );

  assign scalars[M-1:0] = k_i;

  // The last windows may reach past the top of k.
  generate
    if (N * WINDOW > M) begin : padded
      assign scalars[N*WINDOW-1:M] = 0;
    end
  endgenerate

  // ---- Their base points. One processor needs no table, and takes any point. ----

  localparam FIXED_BASE = N > 1;

  wire [N*M-1:0] base_x, base_y;
  wire           known = !FIXED_BASE || {x_i, y_i} == BASES[0 +: 2*M];
  reg            refused_q;

  genvar j;
  generate
    for (j = 0; j < N; j = j + 1) begin : base
      localparam [2*M-1:0] POINT = BASES[j*2*M +: 2*M];

      assign base_x[j*M +: M] = FIXED_BASE ? POINT[M +: M] : x_i;
      assign base_y[j*M +: M] = FIXED_BASE ? POINT[0 +: M] : y_i;
    end
  endgenerate

  always @(posedge clk_i) begin
    if (!rst_ni) refused_q <= 1'b0;
    else if (launch[0]) refused_q <= !known;
  end

  // ---- The tree that joins their results. Processor 0 is its root, and finishes last. ----

  assign root = 1;

  fap_tree #(.M(M), .PROCESSORS(N), .PROJECTIVE(PROJECTIVE)) tree (
    .base_x_i(base_x), .base_y_i(base_y), .result_x_i(x), .result_y_i(y), .result_z_i(z),
    .finished_i(finished), .empty_i(empty), .round_i(round),
    .x_o(next_x), .y_o(next_y), .z_o(next_z), .peers_o(peers), .ready_o(ready), .infinite_o(infinite)
  );

  wire unused_status = |{loading, busy, done, invalid};
  wire answers       = finished[0] && !refused_q && !invalid[0];

  assign launch     = {N{start_i && !busy_o}};
  assign busy_o     = busy[0];
  assign done_o     = done[0];
  assign error_o    = finished[0] && !answers;
  assign infinity_o = answers && empty[0];
  assign x_o        = answers && !empty[0] ? x[M-1:0] : {M{1'b0}};
  assign y_o        = answers && !empty[0] ? y[M-1:0] : {M{1'b0}};
endmodule

`default_nettype wire
