// Addition in GF(2^m): a bitwise XOR. Latency: one cycle.

`default_nettype none

module fap_adder #(
  parameter integer M = 163
) (
  input  wire         clk_i,
  input  wire         rst_ni,
  input  wire         start_i,
  input  wire [M-1:0] a_i,
  input  wire [M-1:0] b_i,
  output wire [M-1:0] sum_o
);
  reg [M-1:0] sum_q;

  assign sum_o = sum_q;

  always @(posedge clk_i) begin
    if (!rst_ni) sum_q <= 0;
    else if (start_i) sum_q <= a_i ^ b_i;
  end
endmodule

`default_nettype wire
