// One level down the Karatsuba tree: each operand l + z^H h becomes the three operands l, h and l + h.
//
// A level's COUNT polynomials share one vector, with coefficient i of node n at bit i * COUNT + n, so that one
// word-wide operation serves them all. Node n's children are the nodes n, COUNT + n and 2 * COUNT + n.
//
// Combinational.

`default_nettype none

module ecm_split #(
  parameter integer N = 163,   // coefficients of an operand
  parameter integer COUNT = 1
) (
  input  wire [N*COUNT-1:0]         whole_i,
  output wire [(N+1)/2*3*COUNT-1:0] parts_o
);
  localparam integer H = (N + 1) / 2;

  function [H*3*COUNT-1:0] split(input [N*COUNT-1:0] whole);
    reg [H*COUNT-1:0] low, high, both;
    integer i;
    begin
      low  = whole[H*COUNT-1:0];
      high = 0;
      high[(N-H)*COUNT-1:0] = whole[N*COUNT-1:H*COUNT];
      both = low ^ high;
      for (i = 0; i < H; i = i + 1)
        split[i*3*COUNT +: 3*COUNT] = {both[i*COUNT +: COUNT], high[i*COUNT +: COUNT], low[i*COUNT +: COUNT]};
    end
  endfunction

  assign parts_o = split(whole_i);
endmodule

`default_nettype wire
