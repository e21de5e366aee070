// Hands whole jobs to free processors, and offers their results in the order in which it finds them.
//
// A job is taken when a processor is free, a converter is, and the last job's point has been loaded. A
// job from start_i runs alone on processor 0, and its result stays at the core's own outputs.
//
// Latency: a processor starts at the edge that takes its job. Its result is offered one cycle after it
// finishes, or after the result before it is taken.

`default_nettype none

module fap_dispatcher #(
  parameter integer M = 163,
  parameter integer PROCESSORS = 2,
  parameter integer TAG_BITS = 8
) (
  input  wire                    clk_i,
  input  wire                    rst_ni,
  input  wire                    start_i,
  input  wire [3*M-1:0]          direct_i,     // {k, x, y} beside start_i
  output wire                    busy_o,
  output wire                    direct_o,     // the last job came from start_i
  input  wire                    job_valid_i,
  output wire                    job_ready_o,
  input  wire [TAG_BITS-1:0]     job_tag_i,
  input  wire [3*M-1:0]          job_i,
  output wire                    result_valid_o,
  input  wire                    result_ready_i,
  output reg  [TAG_BITS-1:0]     result_tag_o,
  output reg                     result_infinity_o,
  output reg                     result_error_o,
  output reg  [2*M-1:0]          result_o,     // {x, y}
  input  wire                    room_i,       // a converter is free, and no processor is loading
  output wire [PROCESSORS-1:0]   launch_o,
  output wire [M-1:0]            k_o,          // valid beside launch_o
  output wire [2*M-1:0]          point_o,      // valid after it
  input  wire [PROCESSORS-1:0]   running_i,
  input  wire [PROCESSORS-1:0]   empty_i,
  input  wire [PROCESSORS-1:0]   invalid_i,
  input  wire [PROCESSORS*M-1:0] x_i,
  input  wire [PROCESSORS*M-1:0] y_i
);
  reg [PROCESSORS-1:0]          held_q;     // has a streamed job, until its result is taken
  reg [PROCESSORS-1:0]          offer_q;    // the one whose result is offered
  reg [PROCESSORS*TAG_BITS-1:0] tags_q;
  reg [M-1:0]                   x_q, y_q;
  reg                           direct_q;

  // v & -v keeps the lowest set bit.
  wire [PROCESSORS-1:0] free     = ~held_q;
  wire [PROCESSORS-1:0] finished = held_q & ~running_i;
  wire                  starts   = start_i && !busy_o;
  wire                  takes    = job_valid_i && job_ready_o;
  wire [3*M-1:0]        job      = starts ? direct_i : job_i;

  assign busy_o         = |(held_q | running_i);
  assign direct_o       = direct_q;
  assign job_ready_o    = |free && room_i && !starts && !(direct_q && running_i[0]);
  assign launch_o       = free & -free & {PROCESSORS{starts || takes}};
  assign k_o            = job[3*M-1-:M];
  assign point_o        = {x_q, y_q};
  assign result_valid_o = |offer_q;

  always @* begin : select
    integer j;
    result_tag_o      = 0;
    result_error_o    = 1'b0;
    result_infinity_o = 1'b0;
    result_o          = 0;
    for (j = 0; j < PROCESSORS; j = j + 1) begin
      if (offer_q[j]) begin
        result_tag_o   = tags_q[j*TAG_BITS+:TAG_BITS];
        result_error_o = invalid_i[j];
      end
      if (offer_q[j] && !invalid_i[j]) result_infinity_o = empty_i[j];
      if (offer_q[j] && !invalid_i[j] && !empty_i[j]) result_o = {x_i[j*M+:M], y_i[j*M+:M]};
    end
  end

  wire [PROCESSORS-1:0] released = offer_q & {PROCESSORS{result_ready_i}};
  wire [PROCESSORS-1:0] claimed  = launch_o & {PROCESSORS{takes}};

  always @(posedge clk_i) begin : update
    integer j;
    if (!rst_ni) begin
      held_q   <= 0;
      offer_q  <= 0;
      tags_q   <= 0;
      x_q      <= 0;
      y_q      <= 0;
      direct_q <= 1'b0;
    end else begin
      held_q <= held_q & ~released | claimed;
      // An offer must not change until it is taken, even if a lower processor finishes meanwhile.
      if (!result_valid_o) offer_q <= finished & -finished;
      else if (result_ready_i) offer_q <= 0;
      if (starts || takes) begin
        direct_q <= starts;
        x_q      <= job[M+:M];
        y_q      <= job[0+:M];
      end
      for (j = 0; j < PROCESSORS; j = j + 1) begin
        if (claimed[j]) tags_q[j*TAG_BITS+:TAG_BITS] <= job_tag_i;
      end
    end
  end
endmodule

`default_nettype wire
