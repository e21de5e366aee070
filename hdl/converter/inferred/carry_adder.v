// An integer adder whose structure is left to the synthesis tool. Combinational.

`default_nettype none

module carry_adder #(
  parameter integer WIDTH = 8
) (
  input  wire [WIDTH-1:0] a_i,
  input  wire [WIDTH-1:0] b_i,
  input  wire             carry_i,
  output reg  [WIDTH-1:0] sum_o,
  output reg              carry_o
);
  always @* {carry_o, sum_o} = {1'b0, a_i} + {1'b0, b_i} + {{WIDTH{1'b0}}, carry_i};
endmodule

`default_nettype wire
