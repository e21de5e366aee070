// One of COUNT words. An index that is out of range gives the first. Combinational.

`default_nettype none

module custom_select #(
  parameter integer W = 8,
  parameter integer COUNT = 2
) (
  input  wire [COUNT*W-1:0] words_i,
  input  wire [4:0]         index_i,
  output reg  [W-1:0]       word_o
);
  wire unused_with_one_word = |index_i;

  always @* begin : choose
    integer i;
    word_o = words_i[0 +: W];
    for (i = 1; i < COUNT; i = i + 1) if (index_i == i[4:0]) word_o = words_i[i*W +: W];
  end
endmodule

`default_nettype wire
