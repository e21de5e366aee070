// The end of the last stage: squares the product, or adds to it.
//
// The addend is read here, not at issue. That is why e6 can follow e5 by one cycle and still find T.
//
// Combinational.

`default_nettype none

module ecm_result #(
  parameter integer M = 163
) (
  input  wire [M-1:0] product_i,
  input  wire [M-1:0] x1_i,
  input  wire [M-1:0] x2_i,
  input  wire [M-1:0] t_i,
  input  wire [M-1:0] x_i,
  input  wire [M-1:0] y_i,
  input  wire [6:0]   finish_i,
  input  wire         negated_i,
  output wire [M-1:0] result_o
);
  localparam [M-1:0] ZERO = 0;

  wire       square;   // square the product
  wire [1:0] addend;   // 0: none. 1: T. 2: X1. 3: X2
  wire       raise;    // the addend to the fourth
  wire [1:0] add_x;    // 1: add x if kP is -P. 2: add x
  wire       add_y;
  assign {square, addend, raise, add_x, add_y} = finish_i;

  wire [M-1:0] squared, raised;
  wire [M-1:0] register = addend[1] ? (addend[0] ? x2_i : x1_i) : (addend[0] ? t_i : ZERO);
  wire [M-1:0] point    = (add_x[1] || (add_x[0] && negated_i) ? x_i : ZERO) ^ (add_y ? y_i : ZERO);

  ecm_square squarer (.a_i(product_i), .b_o(squared));
  ecm_quad quad (.a_i(register), .b_o(raised));

  assign result_o = ((square ? squared : product_i) ^ point) ^ (raise ? raised : register);
endmodule

`default_nettype wire
