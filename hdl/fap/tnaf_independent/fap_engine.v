// The hardware of tauscope_core as tauscope_top needs it: behind stream ports, and with its converters on
// a clock of their own.
//
// The core has no port for that clock, so this is a twin of it. Change the two together.

`default_nettype none

module fap_engine #(
  parameter integer M = 7,                // the field is GF(2^M)
  parameter integer PROCESSORS = 2,       // field arithmetic processors
  parameter integer MULTIPLIERS = 1,      // multipliers in each
  parameter integer DIGIT = 2,            // bits of a product formed in one cycle
  parameter integer PARTS = 1,            // partial sums of the F-function
  parameter integer F_STAGES = 1,         // its pipeline stages
  parameter [0:0]   STREAMING = 1'b0,     // a multiplier loads its next operands while it finishes
  parameter integer WORDS = 10,           // words of RAM that the microcode uses
  parameter integer PC_BITS = 7,          // the width of a microcode address
  parameter [0:0]   VALIDATE = 1'b0,      // the microcode checks the point
  parameter [0:0]   REGISTERED = 1'b1,    // the control is pipelined, for a faster clock
  parameter integer TRACE = 1,            // tau^2 = TRACE tau - 2
  parameter integer WIDTH = 2,            // of the tau-NAF; above 2 its digits name the points of a table
  parameter integer STAGES = 1,           // pipeline stages of a converter
  parameter integer DIVIDER = 1,          // cycles that a converter's step takes
  parameter integer POSITION_BITS = 6,    // the width of a digit's position
  parameter integer QUEUE_DEPTH = 7,      // digits that a processor's queue holds
  parameter integer CONVERTERS = 1,       // tau-NAF converters
  parameter [0:0]   AHEAD = 1'b0,         // a scalar is converted before a processor is free for it
  // The square root of the curve's b.
  parameter [M-1:0] ROOT_B = 7'h7f
) (
  input  wire         converter_clk_i,
  input  wire         converter_rst_ni,
  input  wire         clk_i,
  input  wire         rst_ni,   // synchronous, active low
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
  output wire [M-1:0] result_y_o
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
    .POSITION_BITS(POSITION_BITS), .WIDTH(WIDTH), .PC_BITS(PC_BITS), .VALIDATE(VALIDATE), .REGISTERED(REGISTERED)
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

  // ---- The dispatcher. It holds one point, so a job waits until the last one's has been loaded. ----

  wire [CONVERTERS-1:0] idle;
  wire                  room = |idle && loading == 0;

  wire [M-1:0] k, point_x, point_y;
  wire         unused_busy, unused_direct;

  // The job that it is offered, which may have waited in the backlog.
  wire           unused_waiting, next_valid, next_ready;
  wire [7:0]     next_tag;
  wire [2*M-1:0] next_point;

  fap_dispatcher #(.M(M), .PROCESSORS(N), .TAG_BITS(8)) dispatcher (
    .clk_i(clk_i), .rst_ni(rst_ni),
    .start_i(1'b0), .direct_i({3*M{1'b0}}), .busy_o(unused_busy), .direct_o(unused_direct),
    .job_valid_i(next_valid), .job_ready_o(next_ready), .job_tag_i(next_tag), .job_i({job_k_i, next_point}),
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

  // ---- The converters, and the switch that lends them to the processors. ----

  wire [CONVERTERS-1:0]            convert, plain_idle, plain_valid, wide_idle, wide_valid, bound, offered;
  wire [CONVERTERS*PLAIN_BITS-1:0] plain_digit;
  wire [CONVERTERS*DIGIT_BITS-1:0] wide_digit, digit;

  tnaf_remote #(
    .M(M), .TRACE(TRACE), .POSITION_BITS(POSITION_BITS), .STAGES(STAGES), .DIVIDER(DIVIDER)
  ) converter[CONVERTERS-1:0] (
    .converter_clk_i(converter_clk_i), .converter_rst_ni(converter_rst_ni), .clk_i(clk_i), .rst_ni(rst_ni),
    .start_i(convert), .k_i(k), .idle_o(plain_idle), .valid_o(plain_valid), .digit_o(plain_digit)
  );

  tnaf_widener #(.M(M), .TRACE(TRACE), .POSITION_BITS(POSITION_BITS)) widener[CONVERTERS-1:0] (
    .clk_i(clk_i), .rst_ni(rst_ni), .idle_i(plain_idle), .valid_i(plain_valid), .digit_i(plain_digit),
    .idle_o(wide_idle), .valid_o(wide_valid), .digit_o(wide_digit)
  );

  fap_backlog #(
    .M(M), .CONVERTERS(CONVERTERS), .TAG_BITS(8), .DIGIT_BITS(DIGIT_BITS), .QUEUE_DEPTH(QUEUE_DEPTH), .AHEAD(AHEAD)
  ) backlog (
    .clk_i(clk_i), .rst_ni(rst_ni), .closed_i(1'b0), .waiting_o(unused_waiting),
    .job_valid_i(job_valid_i), .job_ready_o(job_ready_o), .job_tag_i(job_tag_i), .job_point_i({job_x_i, job_y_i}),
    .next_valid_o(next_valid), .next_ready_i(next_ready), .next_tag_o(next_tag), .next_point_o(next_point),
    .idle_i(wide_idle), .convert_o(convert), .valid_i(wide_valid), .digit_i(wide_digit),
    .idle_o(idle), .bound_i(bound), .valid_o(offered), .digit_o(digit)
  );

  fap_switch #(.PROCESSORS(N), .CONVERTERS(CONVERTERS), .DIGIT_BITS(DIGIT_BITS)) router (
    .clk_i(clk_i), .rst_ni(rst_ni), .launch_i(launch), .idle_i(idle), .start_o(bound),
    .valid_i(offered), .digit_i(digit), .push_o(push), .digit_o(newest)
  );
endmodule

`default_nettype wire
