// Converts an integer to a reduced tau-adic non-adjacent form, two digits a step.
//
// Algorithms 2 and 3 of Sinha Roy, Fan and Verbauwhede, "Accelerating Scalar Conversion for Koblitz
// Curve Cryptoprocessors on Hardware Platforms". The datapath is the one for tau^2 = -tau - 2. For
// TRACE = +1 the same datapath works in base -tau: gamma is formed with the other signs, and digits at
// odd positions are negated.
//
// Registers and adders are cut into STAGES slices. Slice s runs s steps behind slice 0, and takes its
// carries from flip-flops. The bits that a division shifts down are forwarded from the next value of the
// slice above.
//
// Latency, from the edge that takes start_i: (M - 1) / 2 divisions by tau^2, one by tau, STAGES - 1 steps
// for b to settle, one for gamma and (M + 5) / 2 digit pairs. The end mark is offered in step
// M + 3 + STAGES, for every k. A step takes DIVIDER cycles.

`default_nettype none

module tnaf_converter #(
  parameter integer M = 163,
  parameter integer TRACE = 1,
  parameter integer POSITION_BITS = 8,   // enough for M + 5
  parameter integer STAGES = 1,
  parameter integer DIVIDER = 1
) (
  input  wire                     clk_i,
  input  wire                     rst_ni,
  input  wire                     start_i,
  input  wire [M-1:0]             k_i,
  output wire                     idle_o,
  output wire                     valid_o,
  output wire [POSITION_BITS+1:0] digit_o   // {end mark, negative, position} of a nonzero digit
);
  localparam integer D_BITS = M + 1;
  localparam integer B_BITS = (M + 1) / 2 + 2;
  localparam integer PACE_BITS = DIVIDER > 1 ? $clog2(DIVIDER) : 1;
  localparam integer LAST_PACE = DIVIDER - 1;
  // The count in the last step of each phase. It goes up by two.
  localparam integer LAST_DIVISION = M - 3;
  localparam integer LAST_SETTLE = 2 * STAGES - 4;
  localparam integer LAST_PAIR = M + 3;
  // Every division by tau^2 leaves the quotient negated. Gamma makes up for it.
  localparam NEGATED = ((M - 1) / 2 % 2 == 1) != (TRACE == 1);

  localparam [2:0] IDLE = 3'd0, REDUCE = 3'd1, HALVE = 3'd2, GAMMA = 3'd3, DIGITS = 3'd4, DONE = 3'd5, SETTLE = 3'd6;

  // k = +-(d0 + d1 tau) tau^i + (b0 + b1 tau), where +-tau^i = a0 + a1 tau. All are two's complement.
  reg [2:0]               phase_q;
  reg [POSITION_BITS-1:0] count_q;   // the i above, or the position of the digit pair
  reg [PACE_BITS-1:0]     pace_q;
  reg [B_BITS-1:0]        a0_q, a1_q, b0_q, b1_q;
  reg [D_BITS-1:0]        d0_q, d1_q;
  reg                     sign_q;

  wire step      = pace_q == LAST_PACE[PACE_BITS-1:0];
  wire in_reduce = phase_q == REDUCE;
  wire in_halve  = phase_q == HALVE;
  wire in_gamma  = phase_q == GAMMA;
  wire in_digits = phase_q == DIGITS;
  wire divides   = in_reduce || in_digits;

  // Tables I and II: the remainder is +-1 ("low"), +-tau ("high") or 0.
  wire twos     = d0_q[1] ^ d1_q[0];
  wire low      = d0_q[0];
  wire high     = divides && !low && twos;
  wire negative = divides && (low ? twos : high && (in_digits ? d0_q[2] ^ d1_q[1] : d0_q[1]));

  // Subtracting the remainder changes low bits only, except in three cases that the adders absorb.
  wire case_4  = d0_q[1:0] == 2'd3 && !d1_q[0];
  wire case_3a = in_digits && d0_q[2:0] == 3'd2 && d1_q[1:0] == 2'd0;
  wire case_5c = in_digits && d0_q[2:0] == 3'd0 && d1_q[1:0] == 2'd3;

  wire [1:0] d0_low = case_3a ? 2'd0 : low && !case_4 ? {d1_q[0], 1'b0} : d0_q[1:0];
  wire [1:0] d1_low = high && !case_3a && !case_5c ? d1_q[1:0] + {!negative, 1'b1} : d1_q[1:0];

  // The two lowest bits of each sum are 0 and are divided away. They carry unless every addend is 0 there.
  wire minus   = in_gamma ? NEGATED : in_halve || case_5c;
  wire spills  = d1_low[0] != case_5c;
  wire carry_0 = divides ? spills || d0_low != {2{minus}} || minus != case_4 : minus;
  wire carry_1 = divides ? spills || d0_low != {2{!minus}} || minus == case_4 : !minus;

  wire       gains_low = (in_reduce || in_halve) && low;
  wire       loses     = in_reduce && negative;
  wire [6:0] control   = {in_halve || in_gamma, divides || in_gamma, minus, in_reduce, gains_low, in_reduce && high, loses};

  wire [D_BITS-1:0] d1_altered = {d1_q[D_BITS-1:2], d1_low[1], d1_q[0]};
  wire [D_BITS-1:0] gamma0     = {{(D_BITS - B_BITS){b0_q[B_BITS-1]}}, b0_q};
  wire [D_BITS-1:0] gamma1     = {{(D_BITS - B_BITS){b1_q[B_BITS-1]}}, b1_q};
  wire [D_BITS-1:0] d0_d, d1_d;
  wire [B_BITS-1:0] a0_d, a1_d, b0_d, b1_d;

  // Where slice s of d starts. The tables need three bits in slice 0, and forwarding two in the next. In a deep
  // pipeline slice 0 has no more than those, since it must also wait for the tables.
  function integer d_edge(input integer s);
    integer even_share;
    begin
      even_share = STAGES > 3 ? 3 + (s - 1) * (D_BITS - 3) / (STAGES - 1) : s * D_BITS / STAGES;
      d_edge     = s == 0 ? 0 : s == STAGES ? D_BITS : even_share > 2 * s ? even_share : 2 * s + 1;
    end
  endfunction

  genvar s;
  generate
    for (s = 0; s < STAGES; s = s + 1) begin : stage
      localparam integer D_LOW = d_edge(s), D = d_edge(s + 1) - D_LOW;
      localparam integer B_LOW = s * B_BITS / STAGES, B = (s + 1) * B_BITS / STAGES - B_LOW;

      wire [6:0]   command;
      wire [7:0]   below, above;
      wire [1:0]   d0_top;
      wire         d1_top;
      wire [2:0]   forwarded;

      if (s == 0) begin : first
        wire unused_forwarded = |forwarded;
        assign command = control;
        assign below   = {2'b00, 1'b0, 1'b1, loses, loses == gains_low, carry_1, carry_0};
      end else begin : lag
        reg [6:0] control_q;
        reg [7:0] carry_q;

        assign command = control_q;
        assign below   = carry_q;

        always @(posedge clk_i) begin
          if (!rst_ni || start_i) begin
            control_q <= 0;
            carry_q   <= 0;
          end else if (step) begin
            control_q <= stage[s-1].command;
            carry_q   <= stage[s-1].above;
          end
        end
      end

      if (s == STAGES - 1) begin : last
        wire unused_overflow = |above;
        // Above the last slice, the sign goes on.
        assign d0_top = {2{d0_q[M]}};
        assign d1_top = d1_q[M];
      end else begin : forward
        assign {d1_top, d0_top} = stage[s+1].forwarded;
      end

      tnaf_stage #(.D_BITS(D), .B_BITS(B)) adders (
        .control_i(command), .raise_i(s == 0 && case_3a), .below_i(below), .above_o(above),
        .d0_i({d0_top, d0_q[D_LOW+:D]}), .d1_i({d1_top, d1_altered[D_LOW+:D]}),
        .gamma0_i(gamma0[D_LOW+:D]), .gamma1_i(gamma1[D_LOW+:D]),
        .a0_i(a0_q[B_LOW+:B]), .a1_i(a1_q[B_LOW+:B]), .b0_i(b0_q[B_LOW+:B]), .b1_i(b1_q[B_LOW+:B]),
        .d0_o(d0_d[D_LOW+:D]), .d1_o(d1_d[D_LOW+:D]), .forward_o(forwarded),
        .a0_o(a0_d[B_LOW+:B]), .a1_o(a1_d[B_LOW+:B]), .b0_o(b0_d[B_LOW+:B]), .b1_o(b1_d[B_LOW+:B])
      );
    end
  endgenerate

  wire nonzero = in_digits && (low || high);
  assign idle_o  = phase_q == IDLE;
  assign valid_o = step && (nonzero || phase_q == DONE);
  assign digit_o = nonzero ? {1'b0, negative ^ sign_q ^ (high && TRACE == 1), count_q[POSITION_BITS-1:1], high}
                           : {phase_q == DONE, {(POSITION_BITS + 1){1'b0}}};

  always @(posedge clk_i) begin
    if (!rst_ni || start_i) begin
      phase_q <= rst_ni ? REDUCE : IDLE;
      count_q <= 0;
      pace_q  <= 0;
      a0_q    <= {{(B_BITS - 1){1'b0}}, rst_ni};
      a1_q    <= 0;
      b0_q    <= 0;
      b1_q    <= 0;
      d0_q    <= rst_ni ? {1'b0, k_i} : {D_BITS{1'b0}};
      d1_q    <= 0;
      sign_q  <= 1'b0;
    end else if (step) begin
      a0_q    <= a0_d;
      a1_q    <= a1_d;
      b0_q    <= b0_d;
      b1_q    <= b1_d;
      d0_q    <= d0_d;
      d1_q    <= d1_d;
      pace_q  <= 0;
      count_q <= divides || phase_q == SETTLE ? count_q + 2 : 0;
      sign_q  <= sign_q ^ (in_digits && !case_5c);
      case (phase_q)
        REDUCE:  if (count_q == LAST_DIVISION[POSITION_BITS-1:0]) phase_q <= HALVE;
        HALVE:   phase_q <= STAGES > 1 ? SETTLE : GAMMA;
        SETTLE:  if (count_q == LAST_SETTLE[POSITION_BITS-1:0]) phase_q <= GAMMA;
        GAMMA:   phase_q <= DIGITS;
        DIGITS:  if (count_q == LAST_PAIR[POSITION_BITS-1:0]) phase_q <= DONE;
        default: phase_q <= IDLE;
      endcase
    end else if (!idle_o) begin
      pace_q <= pace_q + 1'b1;
    end
  end
endmodule

`default_nettype wire
