// The end of the last stage: squares the product, or adds to it.
//
// The addend is read here, not at issue. That is why e6 can follow e5 by one cycle and still find T.
//
// Combinational.

`default_nettype none

module ecm_result #(
  parameter integer M = 163,
  // From the microcode's layout.
  parameter integer FINISH_BITS = 7
) (
  input  wire [M-1:0]           product_i,
  input  wire [M-1:0]           x1_i,
  input  wire [M-1:0]           x2_i,
  input  wire [M-1:0]           t_i,
  input  wire [M-1:0]           x_i,
  input  wire [M-1:0]           y_i,
  input  wire [FINISH_BITS-1:0] finish_i,
  input  wire                   negated_i,   // kP is -P
  output wire [M-1:0]           result_o
);
  // From the microcode's layout.
  localparam integer SQUARE_AT = 6;
  localparam integer ADDEND_AT = 4, ADDEND_BITS = 2;
  localparam integer RAISE_AT = 3;
  localparam integer ADD_X_AT = 1, ADD_X_BITS = 2;
  localparam integer ADD_Y_AT = 0;
  localparam ADDEND_T = 2'd1;
  localparam ADDEND_X1 = 2'd2;
  localparam ADDEND_X2 = 2'd3;
  localparam ADD_X_IF_NEGATED = 2'd1;
  localparam ADD_X_ALWAYS = 2'd2;

  localparam [M-1:0] ZERO = 0;

  wire                   square = finish_i[SQUARE_AT];
  wire [ADDEND_BITS-1:0] addend = finish_i[ADDEND_AT +: ADDEND_BITS];
  wire                   raise  = finish_i[RAISE_AT];
  wire [ADD_X_BITS-1:0]  add_x  = finish_i[ADD_X_AT +: ADD_X_BITS];
  wire                   add_y  = finish_i[ADD_Y_AT];

  wire         adds_x   = add_x == ADD_X_ALWAYS || (add_x == ADD_X_IF_NEGATED && negated_i);
  wire [M-1:0] point    = (adds_x ? x_i : ZERO) ^ (add_y ? y_i : ZERO);
  wire [M-1:0] register = addend == ADDEND_X2 ? x2_i : addend == ADDEND_X1 ? x1_i : addend == ADDEND_T ? t_i : ZERO;
  wire [M-1:0] squared, raised;

  ecm_square squarer (.a_i(product_i), .b_o(squared));
  ecm_quad quad (.a_i(register), .b_o(raised));

  assign result_o = ((square ? squared : product_i) ^ point) ^ (raise ? raised : register);
endmodule

`default_nettype wire
