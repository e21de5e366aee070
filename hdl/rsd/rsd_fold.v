// Makes one digit of the top two of W + 1. Combinational.
//
// If a value is at most 2^(W-1) in size, its digits from W - 1 on stand for -1, 0 or 1, and the lowest two decide which.

`default_nettype none

module rsd_fold #(
  parameter integer W = 8
) (
  input  wire [2*W+1:0] a_i,
  output wire [2*W-1:0] folded_o
);
  wire [1:0] top = a_i[2*W-1 -: 2];

  assign folded_o = {|a_i[2*W+1 -: 2] ? {top[0], top[1]} : top, a_i[2*W-3:0]};
endmodule

`default_nettype wire
