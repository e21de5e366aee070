// One pipeline stage of the accelerated converter: a slice of each of its six adders. Combinational.
//
// The operands of the two long adders are aligned with their results, so that a division's shift costs
// nothing. That shift needs the lowest bits of the slice above, which arrive on top of d0_i and d1_i.

`default_nettype none

module tnaf_stage #(
  parameter integer D_BITS = 82,
  parameter integer B_BITS = 42
) (
  input  wire [6:0]        control_i,
  input  wire              raise_i,    // case 3.A: the second adder takes d0 + 2, the first d0 - 2
  input  wire [7:0]        below_i,    // from the slice below: two shifted bits and six carries
  input  wire [D_BITS+1:0] d0_i,
  input  wire [D_BITS:0]   d1_i,
  input  wire [D_BITS-1:0] gamma0_i,   // the bits of b that lie beside this slice of d
  input  wire [D_BITS-1:0] gamma1_i,
  input  wire [B_BITS-1:0] a0_i,
  input  wire [B_BITS-1:0] a1_i,
  input  wire [B_BITS-1:0] b0_i,
  input  wire [B_BITS-1:0] b1_i,
  output wire [D_BITS-1:0] d0_o,       // the registers' next values
  output wire [D_BITS-1:0] d1_o,
  output wire [B_BITS-1:0] a0_o,
  output wire [B_BITS-1:0] a1_o,
  output wire [B_BITS-1:0] b0_o,
  output wire [B_BITS-1:0] b1_o,
  output wire [2:0]        forward_o,  // for the slice below: the lowest bit of d1_o, and the lowest two of d0_o
  output wire [7:0]        above_o     // for the slice above; 0 for each adder that rests
);
  wire [1:0] operation;          // 0 nothing, 1 divide by tau^2, 2 divide by tau, 3 form gamma
  wire       minus;              // the first long adder subtracts, and the second adds
  wire       power;              // a moves on to the next power of tau^2
  wire       low, high;          // b gains a, or tau a,
  wire       negative;           // or loses it
  assign {operation, minus, power, low, high, negative} = control_i;

  // While nothing moves, the operands do not matter. So each multiplexer needs only one bit of the operation.
  wire divides = !operation[1];
  wire gamma   = operation[0];   // unless it divides
  wire moves   = operation != 2'd0;
  wire gains   = low || high;

  // (2 d1 + d0) / 4 and (2 d1 - d0) / 4; d1 - d0 / 2 and d0 / 2; or the two halves of gamma.
  wire [D_BITS-1:0] half    = d1_i[D_BITS:1] ^ {D_BITS{minus}};
  wire [D_BITS-1:0] left_0  = divides ? half : gamma ? gamma0_i : d1_i[D_BITS-1:0];
  wire [D_BITS-1:0] left_1  = divides ? half : gamma ? gamma1_i : {D_BITS{1'b0}};
  wire [D_BITS-1:0] right_0 = divides ? d0_i[D_BITS+1:2] : gamma ? d0_i[D_BITS-1:0] : d0_i[D_BITS:1];
  reg  [D_BITS-1:0] right_1;

  always @* begin
    right_1    = divides ? d0_i[D_BITS+1:2] : gamma ? d1_i[D_BITS-1:0] : d0_i[D_BITS:1];
    right_1[0] = right_1[0] || raise_i;
  end

  // -tau^2 a = 2 (a0 - a1) + (a0 + a1) tau, and tau a = -2 a1 + (a0 - a1) tau.
  wire [D_BITS-1:0] d0_sum, d1_sum;
  wire [B_BITS-1:0] a_diff, a_sum, b0_sum, b1_sum;
  wire [B_BITS:0]   diff_twice = {a_diff, below_i[7]};
  wire [B_BITS:0]   a1_twice   = {a1_i, below_i[6]};
  wire [B_BITS-1:0] term_0     = (low ? a0_i : a1_twice[B_BITS-1:0]) ^ {B_BITS{negative == low}};
  wire [B_BITS-1:0] term_1     = (low ? a1_i : a_diff) ^ {B_BITS{negative}};
  wire              d0_carry, d1_carry, diff_carry, a_carry, b0_carry, b1_carry;

  wire [D_BITS-1:0] addend_0 = right_0 ^ {D_BITS{minus}};
  wire [D_BITS-1:0] addend_1 = right_1 ^ {D_BITS{!minus}};

  tnaf_adder #(.WIDTH(D_BITS)) add_d0 (
    .a_i(left_0), .b_i(addend_0), .carry_i(below_i[0]), .sum_o(d0_sum), .carry_o(d0_carry)
  );
  tnaf_adder #(.WIDTH(D_BITS)) add_d1 (
    .a_i(left_1), .b_i(addend_1), .carry_i(below_i[1]), .sum_o(d1_sum), .carry_o(d1_carry)
  );
  carry_adder #(.WIDTH(B_BITS)) add_b0 (
    .a_i(b0_i), .b_i(term_0), .carry_i(below_i[2]), .sum_o(b0_sum), .carry_o(b0_carry)
  );
  carry_adder #(.WIDTH(B_BITS)) add_b1 (
    .a_i(b1_i), .b_i(term_1), .carry_i(below_i[3]), .sum_o(b1_sum), .carry_o(b1_carry)
  );
  carry_adder #(.WIDTH(B_BITS)) add_a0 (
    .a_i(a0_i), .b_i(~a1_i), .carry_i(below_i[4]), .sum_o(a_diff), .carry_o(diff_carry)
  );
  carry_adder #(.WIDTH(B_BITS)) add_a1 (
    .a_i(a0_i), .b_i(a1_i), .carry_i(below_i[5]), .sum_o(a_sum), .carry_o(a_carry)
  );

  assign d0_o = moves ? d0_sum : d0_i[D_BITS-1:0];
  assign d1_o = moves ? d1_sum : d1_i[D_BITS-1:0];
  assign a0_o = power ? diff_twice[B_BITS-1:0] : a0_i;
  assign a1_o = power ? a_sum : a1_i;
  assign b0_o = gains ? b0_sum : b0_i;
  assign b1_o = gains ? b1_sum : b1_i;

  // The forwarded bits pass the adders of the slice below in this same cycle. So they are added once more in plain
  // gates, which spares them the way into and out of a carry chain. If there is only the sign bit, it is the second too.
  localparam integer SECOND = D_BITS > 1 ? 1 : 0;

  wire d0_first  = left_0[0] ^ addend_0[0] ^ below_i[0];
  wire d0_spill  = left_0[0] == addend_0[0] ? left_0[0] : below_i[0];
  wire d0_second = D_BITS > 1 ? left_0[SECOND] ^ addend_0[SECOND] ^ d0_spill : d0_first;
  wire d1_first  = left_1[0] ^ addend_1[0] ^ below_i[1];

  assign forward_o = moves ? {d1_first, d0_second, d0_first} : {d1_i[0], d0_i[SECOND], d0_i[0]};

  assign above_o = {diff_twice[B_BITS], a1_twice[B_BITS], a_carry, diff_carry, b1_carry, b0_carry, d1_carry, d0_carry}
                 & {{4{power}}, {2{gains}}, {2{moves}}};
endmodule

`default_nettype wire
