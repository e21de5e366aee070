// W signed digits times one. Combinational.

`default_nettype none

module rsd_scale #(
  parameter integer W = 8
) (
  input  wire [2*W-1:0] a_i,
  input  wire [1:0]     digit_i,
  output wire [2*W-1:0] product_o
);
  localparam [2*W-1:0] LOW = {W{2'b01}};

  wire [2*W-1:0] negated = (a_i & LOW) << 1 | a_i >> 1 & LOW;

  assign product_o = digit_i[1] ? a_i : digit_i[0] ? negated : {2*W{1'b0}};
endmodule

`default_nettype wire
