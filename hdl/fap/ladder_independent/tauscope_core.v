// Many kP at once: each job gets a field arithmetic processor of its own, which runs the Montgomery ladder.
//
// Coordinates are in the Gaussian normal basis of FIPS 186, with its bit 0 at the top. P must be in the
// subgroup of prime order. A processor takes the same time for every k and P.

`default_nettype none

module tauscope_core #(
  parameter integer M = 7,                // the field is GF(2^M)
  parameter integer PROCESSORS = 2,       // field arithmetic processors
  parameter integer MULTIPLIERS = 1,      // multipliers in each
  parameter integer DIGIT = 2,            // bits of a product formed in one cycle
  parameter integer PARTS = 1,            // partial sums of the F-function
  parameter integer F_STAGES = 1,         // its pipeline stages
  parameter [0:0]   STREAMING = 1'b0,     // a multiplier loads its next operands while it finishes
  parameter integer WORDS = 14,           // words of RAM that the microcode uses
  parameter integer PC_BITS = 7,          // the width of a microcode address
  parameter [0:0]   VALIDATE = 1'b0,      // the microcode checks the point
  parameter [0:0]   REGISTERED = 1'b1,    // the control is pipelined, for a faster clock
  // The square root of the curve's b.
  parameter [M-1:0] ROOT_B = 7'h0b
) (
  // Jobs, taken at an edge where both valid and ready are high.
  input  wire         job_valid_i,
  output wire         job_ready_o,
  input  wire [7:0]   job_tag_i,
  input  wire [M-1:0] job_k_i,
  input  wire [M-1:0] job_x_i,
  input  wire [M-1:0] job_y_i,
  // Results, each with its job's tag.
  output wire         result_valid_o,
  input  wire         result_ready_i,
  output wire [7:0]   result_tag_o,
  output wire         result_infinity_o,
  output wire         result_error_o,
  output wire [M-1:0] result_x_o,
  output wire [M-1:0] result_y_o,
  // One job at a time, as on every other core.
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
  wire [N*M-1:0]                scalars;

  fap_ladder_control #(
    .BITS(M), .PC_BITS(PC_BITS), .VALIDATE(VALIDATE), .REGISTERED(REGISTERED)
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

  // ---- The dispatcher. It holds one point, so a job waits until the last one's has been loaded. ----

  wire room = loading == 0;

  wire [M-1:0] k, point_x, point_y;
  wire         direct;

  fap_dispatcher #(.M(M), .PROCESSORS(N), .TAG_BITS(8)) dispatcher (
    .clk_i(clk_i), .rst_ni(rst_ni),
    .start_i(start_i), .direct_i({k_i, x_i, y_i}), .busy_o(busy_o), .direct_o(direct),
    .job_valid_i(job_valid_i), .job_ready_o(job_ready_o), .job_tag_i(job_tag_i), .job_i({job_k_i, job_x_i, job_y_i}),
    .result_valid_o(result_valid_o), .result_ready_i(result_ready_i), .result_tag_o(result_tag_o),
    .result_infinity_o(result_infinity_o), .result_error_o(result_error_o), .result_o({result_x_o, result_y_o}),
    .room_i(room), .launch_o(launch), .k_o(k), .point_o({point_x, point_y}),
    .running_i(busy), .empty_i(empty), .invalid_i(invalid), .x_i(x), .y_i(y)
  );

  assign next_x = {N{point_x}};
  assign next_y = {N{point_y}};

  // No processor adds another's point.
  assign next_z   = 0;
  assign root     = 0;
  assign peers    = 0;
  assign ready    = 0;
  assign infinite = 0;
  wire unused_status = |{z, round, done, finished};

  // A job from start_i runs on processor 0.
  wire answers = direct && finished[0] && !invalid[0];

  assign done_o     = direct && done[0];
  assign error_o    = direct && finished[0] && invalid[0];
  assign infinity_o = answers && empty[0];
  assign x_o        = answers && !empty[0] ? x[M-1:0] : {M{1'b0}};
  assign y_o        = answers && !empty[0] ? y[M-1:0] : {M{1'b0}};

  // ---- The scalars. A ladder reads its k to the end, and a streamed job is not held. ----

  genvar j;
  generate
    for (j = 0; j < N; j = j + 1) begin : scalar
      reg [M-1:0] k_q;

      assign scalars[j*M+:M] = k_q;

      always @(posedge clk_i) begin
        if (!rst_ni) k_q <= 0;
        else if (launch[j]) k_q <= k;
      end
    end
  endgenerate
endmodule

`default_nettype wire
