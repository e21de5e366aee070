// Converts an integer to a reduced tau-adic non-adjacent form, two digits a cycle.
//
// Algorithms 2 and 3 of Sinha Roy, Fan and Verbauwhede, "Accelerating Scalar Conversion for Koblitz
// Curve Cryptoprocessors on Hardware Platforms". The datapath is the one for tau^2 = -tau - 2. For
// TRACE = +1 the same datapath works in base -tau: gamma is formed with the other signs, and digits at
// odd positions are negated.
//
// Latency, from the edge that takes start_i: (M - 1) / 2 divisions by tau^2, one by tau, one cycle for
// gamma and (M + 5) / 2 digit pairs. The end mark is offered in cycle M + 4, for every k.

`default_nettype none

module tnaf_converter #(
  parameter integer M = 163,
  parameter integer TRACE = 1,
  parameter integer POSITION_BITS = 8   // enough for M + 5
) (
  input  wire                     clk_i,
  input  wire                     rst_ni,
  input  wire                     start_i,
  input  wire [M-1:0]             k_i,
  output wire                     valid_o,
  output wire [POSITION_BITS+1:0] digit_o   // {end mark, negative, position} of a nonzero digit
);
  localparam integer A_BITS = (M + 1) / 2 + 1;
  localparam integer B_BITS = A_BITS + 1;
  localparam integer COUNT_BITS = POSITION_BITS - 1;
  localparam integer LAST_DIVISION = (M - 1) / 2 - 1;
  localparam integer LAST_PAIR = (M + 5) / 2 - 1;
  // Every division by tau^2 leaves the quotient negated. Gamma makes up for it.
  localparam NEGATED = ((M - 1) / 2 % 2 == 1) != (TRACE == 1);

  localparam [2:0] IDLE = 3'd0, REDUCE = 3'd1, HALVE = 3'd2, GAMMA = 3'd3, DIGITS = 3'd4, DONE = 3'd5;

  // k = +-(d0 + d1 tau) tau^i + (b0 + b1 tau), where +-tau^i = a0 + a1 tau. All are two's complement.
  reg [2:0]            phase_q;
  reg [COUNT_BITS-1:0] count_q;
  reg [A_BITS-1:0]     a0_q, a1_q;
  reg [B_BITS-1:0]     b0_q, b1_q;
  reg [M:0]            d0_q;
  reg [M-1:0]          d1_q;
  reg                  sign_q;

  wire in_halve  = phase_q == HALVE;
  wire in_gamma  = phase_q == GAMMA;
  wire in_digits = phase_q == DIGITS;

  // Tables I and II: the remainder is +-1 ("low"), +-tau ("high") or 0.
  wire twos     = d0_q[1] ^ d1_q[0];
  wire low      = d0_q[0];
  wire high     = !low && twos && !in_halve;
  wire negative = !in_halve && (low ? twos : in_digits ? d0_q[2] ^ d1_q[1] : d0_q[1]);

  // Subtracting the remainder changes low bits only, except in three cases that the adders absorb.
  wire case_4  = !in_halve && d0_q[1:0] == 2'd3 && !d1_q[0];
  wire case_3a = in_digits && d0_q[2:0] == 3'd2 && d1_q[1:0] == 2'd0;
  wire case_5c = in_digits && d0_q[2:0] == 3'd0 && d1_q[1:0] == 2'd3;

  wire [1:0] d0_low = in_halve ? {d0_q[1], 1'b0} : low && !case_4 ? {d1_q[0], 1'b0} : d0_q[1:0];
  wire [1:0] d1_low = high && !case_3a && !case_5c ? d1_q[1:0] + {!negative, 1'b1} : d1_q[1:0];

  wire [M+1:0] d0_less  = {d0_q[M], d0_q[M:3], case_3a ? 3'd0 : {d0_q[2], d0_low}};
  wire [M+1:0] d0_more  = {d0_q[M], d0_q[M:3], case_3a ? 3'd4 : {d0_q[2], d0_low}};
  wire [M+1:0] d1_twice = {{d1_q[M-1], d1_q[M-1:2], d1_low} ^ {(M + 1){case_5c}}, 1'b0};

  // The two long adders: 2 d1 + d0 and 2 d1 - d0, or the two halves of gamma.
  wire [M+1:0] left_1  = in_gamma ? {{(M + 2 - B_BITS){b0_q[B_BITS-1]}}, b0_q} : d1_twice;
  wire [M+1:0] left_2  = in_gamma ? {{(M + 2 - B_BITS){b1_q[B_BITS-1]}}, b1_q} : d1_twice;
  wire [M+1:0] right_1 = in_gamma ? {d0_q[M], d0_q} : d0_less;
  wire [M+1:0] right_2 = in_gamma ? {{2{d1_q[M-1]}}, d1_q} : d0_more;
  wire         minus_1 = in_gamma ? NEGATED : case_5c;
  wire         minus_2 = !minus_1;
  wire         carry   = case_4 && !in_gamma;
  wire [M+1:0] sum_1   = left_1 + (right_1 ^ {(M + 2){minus_1}}) + {{(M + 1){1'b0}}, minus_1 ^ carry};
  wire [M+1:0] sum_2   = left_2 + (right_2 ^ {(M + 2){minus_2}}) + {{(M + 1){1'b0}}, minus_2 ^ carry};

  // b gains the remainder times a; tau a = -2 a1 + (a0 - a1) tau.
  wire [B_BITS-1:0] a0_wide = {a0_q[A_BITS-1], a0_q};
  wire [B_BITS-1:0] a1_wide = {a1_q[A_BITS-1], a1_q};
  wire [B_BITS-1:0] a_diff  = a0_wide - a1_wide;
  wire [B_BITS-1:0] term_0  = low ? a0_wide : {a1_q, 1'b0};
  wire [B_BITS-1:0] term_1  = low ? a1_wide : a_diff;
  wire              less_0  = negative == low;
  wire [B_BITS-1:0] b0_d    = b0_q + (term_0 ^ {B_BITS{less_0}}) + {{A_BITS{1'b0}}, less_0};
  wire [B_BITS-1:0] b1_d    = b1_q + (term_1 ^ {B_BITS{negative}}) + {{A_BITS{1'b0}}, negative};

  wire nonzero = in_digits && (low || high);
  assign valid_o = nonzero || phase_q == DONE;
  assign digit_o = nonzero ? {1'b0, negative ^ sign_q ^ (high && TRACE == 1), count_q, high}
                           : {phase_q == DONE, {(POSITION_BITS + 1){1'b0}}};

  always @(posedge clk_i) begin
    if (!rst_ni || start_i) begin
      phase_q <= rst_ni ? REDUCE : IDLE;
      count_q <= 0;
      a0_q    <= {{(A_BITS - 1){1'b0}}, rst_ni};
      a1_q    <= 0;
      b0_q    <= 0;
      b1_q    <= 0;
      d0_q    <= rst_ni ? {1'b0, k_i} : {(M + 1){1'b0}};
      d1_q    <= 0;
      sign_q  <= 1'b0;
    end else begin
      if ((phase_q == REDUCE || in_halve) && (low || high)) begin
        b0_q <= b0_d;
        b1_q <= b1_d;
      end
      if (phase_q == REDUCE || in_digits) begin
        d0_q    <= {sum_1[M+1], sum_1[M+1:2]};
        d1_q    <= sum_2[M+1:2];
        count_q <= count_q + 1'b1;
      end
      case (phase_q)
        REDUCE: begin
          a0_q <= {a_diff[A_BITS-2:0], 1'b0};
          a1_q <= a0_q + a1_q;
          if (count_q == LAST_DIVISION[COUNT_BITS-1:0]) phase_q <= HALVE;
        end
        HALVE: begin
          d0_q    <= sum_2[M+1:1];
          d1_q    <= d0_q[M:1];
          phase_q <= GAMMA;
        end
        GAMMA: begin
          d0_q    <= sum_1[M:0];
          d1_q    <= sum_2[M-1:0];
          count_q <= 0;
          phase_q <= DIGITS;
        end
        DIGITS: begin
          sign_q <= sign_q ^ !case_5c;
          if (count_q == LAST_PAIR[COUNT_BITS-1:0]) phase_q <= DONE;
        end
        default: phase_q <= IDLE;
      endcase
    end
  end
endmodule

`default_nettype wire
