// The five registers of the ladder, as flip-flops, and the flags that record a zero among them.
//
// The first stage may write a side result while the last stage writes a product. If both name one register,
// the side result wins: its instruction is the later one, and has read the product by forwarding.

`default_nettype none

module ecm_bank #(
  parameter integer M = 163
) (
  input  wire           clk_i,
  input  wire           rst_ni,
  input  wire           load_i,        // (X1 : Z1) becomes infinity, and (X2 : Z2) becomes P
  input  wire [M-1:0]   x_i,
  input  wire           side_valid_i,
  input  wire [2:0]     side_to_i,
  input  wire [M-1:0]   side_i,
  input  wire           result_valid_i,
  input  wire [2:0]     result_to_i,
  input  wire [M-1:0]   result_i,
  input  wire [1:0]     test_i,        // 1: how the ladder ended. 2: whether the curve's equation held
  output wire [5*M-1:0] registers_o,   // {T, Z2, X2, Z1, X1}
  output wire           infinity_o,    // kP is infinity
  output wire           negated_o,     // (k + 1)P is infinity, so kP is -P
  output wire           invalid_o      // P is off the curve
);
  localparam [M-1:0] ZERO = 0, ONE = 1;

  reg [M-1:0] x1_q, z1_q, x2_q, z2_q, t_q;
  reg         infinity_q, negated_q, invalid_q;

  wire [4:0] side   = {4'd0, side_valid_i} << side_to_i;
  wire [4:0] writes = side | {4'd0, result_valid_i} << result_to_i;

  always @(posedge clk_i) begin
    if (load_i) begin
      {x1_q, z1_q, x2_q, z2_q} <= {ONE, ZERO, x_i, ONE};
    end else begin
      if (writes[0]) x1_q <= side[0] ? side_i : result_i;
      if (writes[1]) z1_q <= side[1] ? side_i : result_i;
      if (writes[2]) x2_q <= side[2] ? side_i : result_i;
      if (writes[3]) z2_q <= side[3] ? side_i : result_i;
    end
    if (writes[4]) t_q <= side[4] ? side_i : result_i;
  end

  always @(posedge clk_i) begin
    if (!rst_ni || load_i) begin
      {infinity_q, negated_q, invalid_q} <= 3'b000;
    end else begin
      if (test_i[0]) {infinity_q, negated_q} <= {z1_q == 0, z2_q == 0};
      if (test_i[1]) invalid_q <= z1_q != 0;
    end
  end

  assign registers_o = {t_q, z2_q, x2_q, z1_q, x1_q};
  assign {infinity_o, negated_o, invalid_o} = {infinity_q, negated_q, invalid_q};
endmodule

`default_nettype wire
