// A block times a word, as polynomials. Combinational.

`default_nettype none

module folded_partial #(
  parameter integer BLOCK = 82,
  parameter integer WORD = 4
) (
  input  wire [BLOCK-1:0]      block_i,
  input  wire [WORD-1:0]       word_i,
  output reg  [BLOCK+WORD-1:0] product_o
);
  integer i;

  always @* begin
    product_o = 0;
    for (i = 0; i < WORD; i = i + 1) product_o = product_o ^ ({{WORD{1'b0}}, block_i & {BLOCK{word_i[i]}}} << i);
  end
endmodule

`default_nettype wire
