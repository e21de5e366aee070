// The quotient word E of a partial product: what to multiply f by, so that the word above x^m vanishes.
//
// It is a long division that looks only at the top bits of f (Algorithm 4 of the paper). Combinational.

`default_nettype none

module folded_quotient #(
  parameter integer WORD = 4
) (
  input  wire [WORD-1:0] excess_i,   // the word of the partial product above x^m
  input  wire [WORD-1:0] f_i,        // the top word of f, without x^m
  output reg  [WORD-1:0] quotient_o
);
  integer i;

  always @* begin
    quotient_o = excess_i;
    for (i = WORD - 1; i > 0; i = i - 1) quotient_o = quotient_o ^ ({WORD{quotient_o[i]}} & (f_i >> (WORD - i)));
  end
endmodule

`default_nettype wire
