// The start of the first stage: two read ports, the multiplier's operands, and the side result, which needs
// no product and is written at the end of this cycle.
//
// Combinational.

`default_nettype none

module ecm_operands #(
  parameter integer M = 163,
  parameter [M-1:0] B = 1   // the curve's coefficient
) (
  input  wire [5*M-1:0] registers_i,
  input  wire [M-1:0]   product_i,   // the product register, for forwarding
  input  wire [M-1:0]   power_i,     // R
  input  wire [M-1:0]   x_i,
  input  wire [M-1:0]   y_i,
  input  wire [2:0]     a_i,         // the ports' sources: see ecm_decoder
  input  wire [2:0]     b_i,
  input  wire [1:0]     left_i,      // 0: port a. 1: x. 2: y. 3: B
  input  wire           quad_i,      // the right operand is port b to the fourth, not port b
  input  wire           sum_i,       // the side result is (a + b)^2, not port a
  output wire [M-1:0]   left_o,
  output wire [M-1:0]   right_o,
  output wire [M-1:0]   side_o
);
  wire [M-1:0] x1, z1, x2, z2, t, raised, squared;
  assign {t, z2, x2, z1, x1} = registers_i;

  wire [M-1:0] a_point = a_i[1] ? (a_i[0] ? z2 : x2) : (a_i[0] ? z1 : x1);
  wire [M-1:0] b_point = b_i[1] ? (b_i[0] ? z2 : x2) : (b_i[0] ? z1 : x1);
  wire [M-1:0] a = !a_i[2] ? a_point : a_i[0] ? product_i : t;
  wire [M-1:0] b = !b_i[2] ? b_point : b_i[0] ? product_i : t;

  ecm_quad quad (.a_i(b), .b_o(raised));
  ecm_square square (.a_i(a ^ b), .b_o(squared));

  assign left_o  = left_i[1] ? (left_i[0] ? B : y_i) : (left_i[0] ? x_i : a);
  assign right_o = quad_i ? raised : b_i[2] && b_i[1] ? power_i : b;
  assign side_o  = sum_i ? squared : a;
endmodule

`default_nettype wire
