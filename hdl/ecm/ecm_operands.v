// The start of the first stage: two read ports, the multiplier's operands, and the side result, which needs
// no product and is written at the end of this cycle.
//
// Combinational.

`default_nettype none

module ecm_operands #(
  parameter integer M = 163,
  parameter [M-1:0] B = 1   // the curve's coefficient
) (
  input  wire [M-1:0] x1_i,
  input  wire [M-1:0] z1_i,
  input  wire [M-1:0] x2_i,
  input  wire [M-1:0] z2_i,
  input  wire [M-1:0] t_i,
  input  wire [M-1:0] product_i,   // the product register, for forwarding
  input  wire [M-1:0] power_i,     // R
  input  wire [M-1:0] x_i,
  input  wire [M-1:0] y_i,
  input  wire [2:0]   a_i,         // the registers at the two ports
  input  wire [2:0]   b_i,
  input  wire [1:0]   left_i,
  input  wire         quad_i,      // the right operand is port b to the fourth, not port b
  input  wire         sum_i,       // the side result is (a + b)^2, not port a
  output wire [M-1:0] left_o,
  output wire [M-1:0] right_o,
  output wire [M-1:0] side_o
);
  // From the microcode's layout.
  localparam REGISTER_R = 3'd6;
  localparam LEFT_X = 2'd1;
  localparam LEFT_Y = 2'd2;
  localparam LEFT_B = 2'd3;

  // A port is a tree with a level for each bit of a register's number. Bit 2 is clear in a point's registers, where
  // bit 1 says which point and bit 0 which coordinate. Above them, bit 0 tells the product register from T.
  wire [M-1:0] a_point = a_i[1] ? (a_i[0] ? z2_i : x2_i) : (a_i[0] ? z1_i : x1_i);
  wire [M-1:0] b_point = b_i[1] ? (b_i[0] ? z2_i : x2_i) : (b_i[0] ? z1_i : x1_i);
  wire [M-1:0] a = !a_i[2] ? a_point : a_i[0] ? product_i : t_i;
  wire [M-1:0] b = !b_i[2] ? b_point : b_i[0] ? product_i : t_i;

  wire [M-1:0] raised, squared;

  ecm_quad quad (.a_i(b), .b_o(raised));
  ecm_square square (.a_i(a ^ b), .b_o(squared));

  assign left_o  = left_i == LEFT_B ? B : left_i == LEFT_Y ? y_i : left_i == LEFT_X ? x_i : a;
  // R is only ever multiplied as it is, so it joins after the port, off the path through the quad circuit.
  assign right_o = quad_i ? raised : b_i == REGISTER_R ? power_i : b;
  assign side_o  = sum_i ? squared : a;
endmodule

`default_nettype wire
