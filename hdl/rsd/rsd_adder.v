// The two-layer adder and subtracter of signed digits, modulo 2^W. Combinational, and as deep for any W.
//
// Digit i is bits 2i+1 and 2i: 10 is 1, 01 is -1, and 00 is 0. For a carry out, extend both operands by a digit.

`default_nettype none

module rsd_adder #(
  parameter integer W = 8
) (
  input  wire [2*W-1:0] a_i,
  input  wire [2*W-1:0] b_i,
  input  wire           subtract_i,
  output wire [2*W-1:0] sum_o
);
  // Each vector below has one flag for each digit, in that digit's low bit.
  localparam [2*W-1:0] LOW = {W{2'b01}};

  wire [2*W-1:0] a_plus  = a_i >> 1 & LOW;
  wire [2*W-1:0] a_minus = a_i & LOW;
  wire [2*W-1:0] b_plus  = (subtract_i ? b_i : b_i >> 1) & LOW;
  wire [2*W-1:0] b_minus = (subtract_i ? b_i >> 1 : b_i) & LOW;

  // Layer 1. A position with a digit -1 cannot carry 1, and one without cannot carry -1. So where two digits add up
  // to 1 or -1, a look at the position below tells which interim digit leaves room for its carry.
  wire [2*W-1:0] negative = a_minus | b_minus;
  wire [2*W-1:0] wary     = negative << 2;
  wire [2*W-1:0] odd      = (a_plus | a_minus) ^ (b_plus | b_minus);
  wire [2*W-1:0] up       = a_plus & b_plus | odd & ~negative & ~wary;
  wire [2*W-1:0] down     = a_minus & b_minus | odd & negative & wary;

  // Layer 2. An interim digit and a carry never have the same sign.
  wire [2*W-1:0] plus  = odd & wary | up << 2;
  wire [2*W-1:0] minus = odd & ~wary | down << 2;

  assign sum_o = (plus & ~minus) << 1 | minus & ~plus;
endmodule

`default_nettype wire
