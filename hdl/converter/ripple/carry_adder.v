// A ripple-carry integer adder, whose delay grows with its width. Combinational.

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
  always @* begin : ripple
    integer i;
    reg carry;
    reg [WIDTH-1:0] sum;   // apart from sum_o, so that a simulator sees one change and not WIDTH
    carry = carry_i;
    for (i = 0; i < WIDTH; i = i + 1) begin
      sum[i] = a_i[i] ^ b_i[i] ^ carry;
      carry  = a_i[i] & b_i[i] | carry & (a_i[i] ^ b_i[i]);
    end
    carry_o = carry;
    sum_o   = sum;
  end
endmodule

`default_nettype wire
