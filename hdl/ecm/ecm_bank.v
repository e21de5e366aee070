// The five registers of the ladder, as flip-flops, and the flags that record a zero among them.
//
// The first stage may write a side result while the last stage writes a product. If both name one register,
// the side result wins: its instruction is the later one, and has read the product by forwarding.

`default_nettype none

module ecm_bank #(
  parameter integer M = 163
) (
  input  wire         clk_i,
  input  wire         rst_ni,
  input  wire         load_i,       // (X1 : Z1) becomes infinity, and (X2 : Z2) becomes P
  input  wire [M-1:0] x_i,
  input  wire         side_valid_i,
  input  wire [2:0]   side_to_i,
  input  wire [M-1:0] side_i,
  input  wire         result_valid_i,
  input  wire [2:0]   result_to_i,
  input  wire [M-1:0] result_i,
  input  wire [1:0]   test_i,
  output wire [M-1:0] x1_o,
  output wire [M-1:0] z1_o,
  output wire [M-1:0] x2_o,
  output wire [M-1:0] z2_o,
  output wire [M-1:0] t_o,
  output wire         infinity_o,   // kP is infinity
  output wire         negated_o,    // (k + 1)P is infinity, so kP is -P
  output wire         invalid_o     // P is off the curve
);
  // From the microcode's layout.
  localparam REGISTER_X1 = 3'd0;
  localparam REGISTER_Z1 = 3'd1;
  localparam REGISTER_X2 = 3'd2;
  localparam REGISTER_Z2 = 3'd3;
  localparam REGISTER_T = 3'd4;
  localparam TEST_LADDER = 2'd1;   // how the ladder ended
  localparam TEST_CURVE = 2'd2;    // whether the curve's equation held

  reg [M-1:0] x1_q, z1_q, x2_q, z2_q, t_q;
  reg         infinity_q, negated_q, invalid_q;

  // One bit for each register: whether it takes the side result, and whether it is written at all.
  wire [4:0] side   = {4'd0, side_valid_i} << side_to_i;
  wire [4:0] writes = side | {4'd0, result_valid_i} << result_to_i;

  always @(posedge clk_i) begin
    if (load_i) begin
      x1_q <= 1;
      z1_q <= 0;
      x2_q <= x_i;
      z2_q <= 1;
    end else begin
      if (writes[REGISTER_X1]) x1_q <= side[REGISTER_X1] ? side_i : result_i;
      if (writes[REGISTER_Z1]) z1_q <= side[REGISTER_Z1] ? side_i : result_i;
      if (writes[REGISTER_X2]) x2_q <= side[REGISTER_X2] ? side_i : result_i;
      if (writes[REGISTER_Z2]) z2_q <= side[REGISTER_Z2] ? side_i : result_i;
    end
    if (writes[REGISTER_T]) t_q <= side[REGISTER_T] ? side_i : result_i;
  end

  always @(posedge clk_i) begin
    if (!rst_ni || load_i) begin
      infinity_q <= 1'b0;
      negated_q  <= 1'b0;
      invalid_q  <= 1'b0;
    end else begin
      if (test_i == TEST_LADDER) begin
        infinity_q <= z1_q == 0;
        negated_q  <= z2_q == 0;
      end
      // The validation leaves the sum of the equation's two sides in Z1.
      if (test_i == TEST_CURVE) invalid_q <= z1_q != 0;
    end
  end

  assign x1_o       = x1_q;
  assign z1_o       = z1_q;
  assign x2_o       = x2_q;
  assign z2_o       = z2_q;
  assign t_o        = t_q;
  assign infinity_o = infinity_q;
  assign negated_o  = negated_q;
  assign invalid_o  = invalid_q;
endmodule

`default_nettype wire
