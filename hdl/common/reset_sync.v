// Brings a reset into another clock domain. Latency: two cycles of that clock, in both directions.

`default_nettype none

module reset_sync (
  input  wire clk_i,
  input  wire rst_ni,
  output wire rst_no
);
  (* ASYNC_REG = "TRUE" *) reg [1:0] stages_q;

  assign rst_no = stages_q[1];

  always @(posedge clk_i) stages_q <= {stages_q[0], rst_ni};
endmodule

`default_nettype wire
