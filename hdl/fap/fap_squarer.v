// 0 to 31 squarings in normal basis: a barrel shifter that rotates right. Latency: one cycle.

`default_nettype none

module fap_squarer #(
  parameter integer M = 163
) (
  input  wire         clk_i,
  input  wire         rst_ni,
  input  wire         start_i,
  input  wire [4:0]   shift_i,
  input  wire [M-1:0] a_i,
  output wire [M-1:0] power_o
);
  reg [M-1:0] power_d;
  reg [M-1:0] power_q;

  function [M-1:0] rotate_right(input [M-1:0] value, input integer by);
    rotate_right = value >> by % M | value << M - by % M;
  endfunction

  assign power_o = power_q;

  always @* begin
    power_d = a_i;
    if (shift_i[0]) power_d = rotate_right(power_d, 1);
    if (shift_i[1]) power_d = rotate_right(power_d, 2);
    if (shift_i[2]) power_d = rotate_right(power_d, 4);
    if (shift_i[3]) power_d = rotate_right(power_d, 8);
    if (shift_i[4]) power_d = rotate_right(power_d, 16);
  end

  always @(posedge clk_i) begin
    if (!rst_ni) power_q <= 0;
    else if (start_i) power_q <= power_d;
  end
endmodule

`default_nettype wire
