// The handshakes of the stream ports, for a core that takes one job at a time.
//
// That core needs its inputs held. So a job is taken only together with its result: until then it stays at the
// head of its queue.

`default_nettype none

module fap_one_job (
  input  wire       clk_i,
  input  wire       rst_ni,
  input  wire       job_valid_i,
  output wire       job_ready_o,
  input  wire [7:0] job_tag_i,
  output wire       result_valid_o,
  input  wire       result_ready_i,
  output wire [7:0] result_tag_o,
  output wire       start_o,
  input  wire       busy_i
);
  reg started_q;

  assign start_o        = job_valid_i && !started_q;
  assign result_valid_o = started_q && !busy_i;
  assign result_tag_o   = job_tag_i;
  assign job_ready_o    = result_valid_o && result_ready_i;

  always @(posedge clk_i) started_q <= rst_ni && (start_o || (started_q && !job_ready_o));
endmodule

`default_nettype wire
