// Converts an integer to a reduced tau-adic non-adjacent form by lazy reduction, without acceleration.
//
// With DOUBLE = 0 it divides by tau and gives one digit a cycle (Brumley and Jarvinen). With DOUBLE = 1 it
// divides by tau^2 and gives two (Adikari, Dimitrov and Jarvinen). Both are as Sinha Roy, Fan and
// Verbauwhede describe them: the remainder is subtracted by a long adder, and the quotient is negated by
// another, so that long adders lie in series.
//
// Latency, from the edge that takes start_i: the end mark is offered in cycle M + 4, or 2 M + 6 with
// DOUBLE = 0, for every k.

`default_nettype none

module tnaf_lazy #(
  parameter integer M = 163,
  parameter integer TRACE = 1,
  parameter integer POSITION_BITS = 8,   // enough for M + 5
  parameter integer DOUBLE = 1
) (
  input  wire                     clk_i,
  input  wire                     rst_ni,
  input  wire                     start_i,
  input  wire [M-1:0]             k_i,
  output wire                     idle_o,
  output wire                     valid_o,
  output wire [POSITION_BITS+1:0] digit_o   // {end mark, negative, position} of a nonzero digit
);
  localparam integer D_BITS = M + 2;
  localparam integer B_BITS = (M + 1) / 2 + 3;
  localparam integer STRIDE = DOUBLE + 1;
  // The count in the last step of each phase.
  localparam integer LAST_DIVISION = M - 1 - 2 * DOUBLE;
  localparam integer LAST_DIGIT = M + 4 - DOUBLE;
  localparam PLUS = TRACE == 1;

  localparam [2:0] IDLE = 3'd0, REDUCE = 3'd1, HALVE = 3'd2, GAMMA = 3'd3, DIGITS = 3'd4, DONE = 3'd5;

  // k = (d0 + d1 tau) tau^i + (b0 + b1 tau), where tau^i = a0 + a1 tau. All are two's complement.
  reg [2:0]               phase_q;
  reg [POSITION_BITS-1:0] count_q;   // the i above, or the position of the next digit
  reg [B_BITS-1:0]        a0_q, a1_q, b0_q, b1_q;
  reg [D_BITS-1:0]        d0_q, d1_q;

  wire in_gamma  = phase_q == GAMMA;
  wire in_digits = phase_q == DIGITS;
  wire by_tau    = DOUBLE == 0 || phase_q == HALVE;

  // The remainder: 0, 1, tau or 1 + tau while reducing, and 0, +-1 or +-tau while generating.
  wire twos     = d0_q[1] ^ d1_q[0];
  wire low      = d0_q[0];
  wire high     = !by_tau && twos && !(in_digits && low);
  wire negative = in_digits && (low ? twos : d0_q[2] ^ d1_q[1] ^ (PLUS && d0_q[1]));

  // First in series: e = d - remainder, or gamma = d + b.
  wire [D_BITS-1:0] b0_wide = {{(D_BITS - B_BITS){b0_q[B_BITS-1]}}, b0_q};
  wire [D_BITS-1:0] b1_wide = {{(D_BITS - B_BITS){b1_q[B_BITS-1]}}, b1_q};
  wire [D_BITS-1:0] e0, e1, sum, difference, opposite;
  wire [4:0]        unused_carry;

  carry_adder #(.WIDTH(D_BITS)) remove_0 (
    .a_i(d0_q), .b_i(in_gamma ? b0_wide : {{(D_BITS - 1){low && !negative}}, low}), .carry_i(1'b0),
    .sum_o(e0), .carry_o(unused_carry[0])
  );
  carry_adder #(.WIDTH(D_BITS)) remove_1 (
    .a_i(d1_q), .b_i(in_gamma ? b1_wide : {{(D_BITS - 1){high && !negative}}, high}), .carry_i(1'b0),
    .sum_o(e1), .carry_o(unused_carry[1])
  );

  // Second: e1 + e0 / 2, and their difference. Third: a subtraction from zero.
  wire [D_BITS-1:0] half = {e0[D_BITS-1], e0[D_BITS-1:1]};
  wire              flip = !PLUS && !by_tau;

  carry_adder #(.WIDTH(D_BITS)) add (
    .a_i(e1), .b_i(half), .carry_i(1'b0), .sum_o(sum), .carry_o(unused_carry[2])
  );
  carry_adder #(.WIDTH(D_BITS)) subtract (
    .a_i(e1 ^ {D_BITS{flip}}), .b_i(half ^ {D_BITS{!flip}}), .carry_i(1'b1), .sum_o(difference), .carry_o(unused_carry[3])
  );
  carry_adder #(.WIDTH(D_BITS)) negate (
    .a_i({D_BITS{1'b0}}), .b_i(~(by_tau ? half : sum)), .carry_i(1'b1), .sum_o(opposite), .carry_o(unused_carry[4])
  );

  wire [D_BITS-1:0] half_difference = {difference[D_BITS-1], difference[D_BITS-1:1]};
  wire [D_BITS-1:0] half_opposite   = {opposite[D_BITS-1], opposite[D_BITS-1:1]};

  // tau a and tau^2 a. These adders are half as long, and never on the longest path.
  wire [B_BITS-1:0] once_0  = -(a1_q << 1);
  wire [B_BITS-1:0] once_1  = PLUS ? a0_q + a1_q : a0_q - a1_q;
  wire [B_BITS-1:0] twice_0 = -(once_1 << 1);
  wire [B_BITS-1:0] twice_1 = (PLUS ? a0_q : -a0_q) - a1_q;

  wire nonzero = in_digits && (low || high);
  assign idle_o  = phase_q == IDLE;
  assign valid_o = nonzero || phase_q == DONE;
  assign digit_o = nonzero ? {1'b0, negative, count_q[POSITION_BITS-1:1], count_q[0] || high}
                           : {phase_q == DONE, {(POSITION_BITS + 1){1'b0}}};

  always @(posedge clk_i) begin
    if (!rst_ni || start_i) begin
      phase_q <= rst_ni ? REDUCE : IDLE;
      count_q <= 0;
      a0_q    <= {{(B_BITS - 1){1'b0}}, rst_ni};
      a1_q    <= 0;
      b0_q    <= 0;
      b1_q    <= 0;
      d0_q    <= rst_ni ? {2'b00, k_i} : {D_BITS{1'b0}};
      d1_q    <= 0;
    end else begin
      count_q <= phase_q == REDUCE || in_digits ? count_q + STRIDE[POSITION_BITS-1:0] : 0;
      if (phase_q == REDUCE) begin
        a0_q <= by_tau ? once_0 : twice_0;
        a1_q <= by_tau ? once_1 : twice_1;
      end
      if (phase_q == REDUCE || phase_q == HALVE) begin
        b0_q <= b0_q + (a0_q & {B_BITS{low}}) + (once_0 & {B_BITS{high}});
        b1_q <= b1_q + (a1_q & {B_BITS{low}}) + (once_1 & {B_BITS{high}});
      end
      if (in_gamma) begin
        d0_q <= e0;
        d1_q <= e1;
      end else if (!idle_o && phase_q != DONE) begin
        if (by_tau) begin
          d0_q <= PLUS ? sum : difference;
          d1_q <= opposite;
        end else begin
          d0_q <= PLUS ? half_difference : half_opposite;
          d1_q <= PLUS ? half_opposite : half_difference;
        end
      end
      case (phase_q)
        REDUCE:  if (count_q == LAST_DIVISION[POSITION_BITS-1:0]) phase_q <= DOUBLE == 1 ? HALVE : GAMMA;
        HALVE:   phase_q <= GAMMA;
        GAMMA:   phase_q <= DIGITS;
        DIGITS:  if (count_q == LAST_DIGIT[POSITION_BITS-1:0]) phase_q <= DONE;
        default: phase_q <= IDLE;
      endcase
    end
  end
endmodule

`default_nettype wire
