// Lets a job's scalar be converted while every processor is still busy, as eq. 19 of the paper assumes.
//
// It stands between the stream ports and the dispatcher, and between the converters and the switch. Each converter
// has a place for one job and its digits. The places are filled and emptied in turn, so the jobs keep their order.
// A job from start_i never waits: it only borrows the next place's converter and queue.
//
// Latency: a cycle for a job, and one for each digit. Without AHEAD this module is only wires.

`default_nettype none

module fap_backlog #(
  parameter integer M = 163,
  parameter integer CONVERTERS = 1,
  parameter integer TAG_BITS = 8,
  parameter integer DIGIT_BITS = 10,
  parameter integer QUEUE_DEPTH = 85,
  parameter [0:0] AHEAD = 1'b1
) (
  input  wire                             clk_i,
  input  wire                             rst_ni,
  input  wire                             closed_i,       // a job from start_i starts or runs
  output wire                             waiting_o,      // it holds a job
  // From the stream ports.
  input  wire                             job_valid_i,
  output wire                             job_ready_o,
  input  wire [TAG_BITS-1:0]              job_tag_i,
  input  wire [2*M-1:0]                   job_point_i,    // {x, y}
  // To the dispatcher.
  output wire                             next_valid_o,
  input  wire                             next_ready_i,
  output wire [TAG_BITS-1:0]              next_tag_o,
  output wire [2*M-1:0]                   next_point_o,
  // The converters.
  input  wire [CONVERTERS-1:0]            idle_i,
  output wire [CONVERTERS-1:0]            convert_o,
  input  wire [CONVERTERS-1:0]            valid_i,
  input  wire [CONVERTERS*DIGIT_BITS-1:0] digit_i,
  // What the switch takes for them.
  output wire [CONVERTERS-1:0]            idle_o,
  input  wire [CONVERTERS-1:0]            bound_i,        // one is bound to the processor that is launched
  output wire [CONVERTERS-1:0]            valid_o,
  output wire [CONVERTERS*DIGIT_BITS-1:0] digit_o
);
  localparam integer JOB_BITS = TAG_BITS + 2 * M;

  genvar c;
  generate
    if (AHEAD) begin : ahead
      // Each has one bit set.
      reg [CONVERTERS-1:0] head_q;   // the place whose job gets the next free processor
      reg [CONVERTERS-1:0] tail_q;   // the place for the next job to come

      wire [CONVERTERS-1:0]          waiting, draining;
      wire [CONVERTERS*JOB_BITS-1:0] jobs;
      reg  [JOB_BITS-1:0]            next_job;

      // A place that has passed on its end mark has an idle converter.
      wire                  unused   = |{idle_i, next_ready_i};
      wire                  takes    = job_valid_i && job_ready_o;
      wire [CONVERTERS-1:0] filled   = tail_q & {CONVERTERS{takes}};
      wire                  releases = |(bound_i & waiting);

      assign waiting_o    = |waiting;
      assign job_ready_o  = |(tail_q & ~waiting & ~draining) && !closed_i;
      assign next_valid_o = |(head_q & waiting);
      assign convert_o    = filled | bound_i & ~waiting;
      assign idle_o       = head_q;

      assign {next_tag_o, next_point_o} = next_job;

      always @* begin : select
        integer i;
        next_job = 0;
        for (i = 0; i < CONVERTERS; i = i + 1) if (head_q[i]) next_job = jobs[i*JOB_BITS+:JOB_BITS];
      end

      always @(posedge clk_i) begin
        if (!rst_ni) begin
          head_q <= 1;
          tail_q <= 1;
        end else begin
          if (releases) head_q <= head_q << 1 | head_q >> CONVERTERS - 1;
          if (takes) tail_q <= tail_q << 1 | tail_q >> CONVERTERS - 1;
        end
      end

      for (c = 0; c < CONVERTERS; c = c + 1) begin : place
        reg                waiting_q;    // its job has no processor yet
        reg                draining_q;   // it has one, to which the digits are passing
        reg [TAG_BITS-1:0] tag_q;
        reg [M-1:0]        x_q, y_q;

        wire queued;
        wire ends = valid_o[c] && digit_o[(c+1)*DIGIT_BITS-1];

        fifo #(.WIDTH(DIGIT_BITS), .DEPTH(QUEUE_DEPTH)) digits (
          .clk_i(clk_i), .rst_ni(rst_ni), .push_i(valid_i[c]), .data_i(digit_i[c*DIGIT_BITS+:DIGIT_BITS]),
          .pop_i(valid_o[c]), .valid_o(queued), .data_o(digit_o[c*DIGIT_BITS+:DIGIT_BITS])
        );

        assign valid_o[c]                 = queued && draining_q;
        assign waiting[c]                 = waiting_q;
        assign draining[c]                = draining_q;
        assign jobs[c*JOB_BITS+:JOB_BITS] = {tag_q, x_q, y_q};

        always @(posedge clk_i) begin
          waiting_q  <= rst_ni && (filled[c] || (waiting_q && !bound_i[c]));
          draining_q <= rst_ni && (bound_i[c] || (draining_q && !ends));
          if (!rst_ni) {tag_q, x_q, y_q} <= 0;
          else if (filled[c]) {tag_q, x_q, y_q} <= {job_tag_i, job_point_i};
        end
      end
    end else begin : on_demand
      wire unused = |{clk_i, rst_ni, closed_i, QUEUE_DEPTH[0], JOB_BITS[0]};

      assign waiting_o    = 1'b0;
      assign job_ready_o  = next_ready_i;
      assign next_valid_o = job_valid_i;
      assign next_tag_o   = job_tag_i;
      assign next_point_o = job_point_i;
      assign convert_o    = bound_i;
      assign idle_o       = idle_i;
      assign valid_o      = valid_i;
      assign digit_o      = digit_i;
    end
  endgenerate
endmodule

`default_nettype wire
