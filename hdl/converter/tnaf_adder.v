// A slice of one of the converter's two long adders. Combinational.
//
// The operands of its top two bits come late, since they are forwarded from the slice above. So those two bits are
// added in plain gates, which spares them the way into and out of an FPGA's carry chain.

`default_nettype none

module tnaf_adder #(
  parameter integer WIDTH = 8
) (
  input  wire [WIDTH-1:0] a_i,
  input  wire [WIDTH-1:0] b_i,
  input  wire             carry_i,
  output wire [WIDTH-1:0] sum_o,
  output wire             carry_o
);
  localparam integer EARLY = WIDTH > 2 ? WIDTH - 2 : 0;

  wire                 early_carry;
  reg                  carry;
  reg  [WIDTH-1:EARLY] late_sum;

  generate
    if (EARLY > 0) begin : chain
      carry_adder #(.WIDTH(EARLY)) adder (
        .a_i(a_i[EARLY-1:0]), .b_i(b_i[EARLY-1:0]), .carry_i(carry_i), .sum_o(sum_o[EARLY-1:0]), .carry_o(early_carry)
      );
    end else begin : no_chain
      assign early_carry = carry_i;
    end
  endgenerate

  always @* begin : late_bits
    integer i;
    carry = early_carry;
    for (i = EARLY; i < WIDTH; i = i + 1) begin
      late_sum[i] = a_i[i] ^ b_i[i] ^ carry;
      carry       = a_i[i] == b_i[i] ? a_i[i] : carry;
    end
  end

  assign sum_o[WIDTH-1:EARLY] = late_sum;
  assign carry_o              = carry;
endmodule

`default_nettype wire
